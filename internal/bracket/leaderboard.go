package bracket

import (
	"cmp"
	"log/slog"
	"strings"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

// mostLeaders keeps the picture near the shape of a link's preview.
const mostLeaders = 10

// Leaderboard is a campaign's PCs, best first, to be drawn like its brackets.
type Leaderboard struct {
	Name     string
	Locale   *locale.Locale
	Currency money.Currency
	Leaders  []Leader
}

// Leader is one line of a leaderboard.
type Leader struct {
	Name              string
	Rank, Games, Wins int
	Net               money.Amount
}

// SVG draws the leaderboard.
func (b Leaderboard) SVG(theme Theme) []byte {
	return b.layOut(b.Locale, typeset.New(typeset.Embedded), func(rune) bool { return false }).asSVG(theme, oneLine(b.Name), b.Locale.T("page.leaderboard"))
}

// PNG draws the leaderboard.
func (b Leaderboard) PNG(theme Theme, log *slog.Logger) ([]byte, error) {
	return installed.legible(b.Locale, log, b.layOut).asPNG(theme, bestScale)
}

func (b Leaderboard) layOut(l *locale.Locale, setter *typeset.Setter, lacks func(rune) bool) *scene {
	const top, leastHeight = 104.0, 264.0
	s, leaders := &scene{Locale: l, setter: setter, width: 800}, b.Leaders[:min(mostLeaders, len(b.Leaders))]
	s.add(box{w: s.width, h: 6, fill: felt})
	s.write(margin, 48, locale.Isolate(cmp.Or(drawable(b.Name, lacks), "Croupier")), titleStyle, left, s.inner())
	s.write(margin, 82, strings.ToUpper(l.T("page.leaderboard")), captionStyle.in(felt), left, s.inner())

	currency, step := drawableCurrency(b.Currency, lacks), max(48, min(66, leastHeight/float64(max(1, len(leaders)))))
	var most money.Amount
	netWidth := 0.0
	for _, leader := range leaders {
		most, netWidth = max(most, money.Abs(leader.Net)), max(netWidth, min(220, s.measure(winnerStyle, oneLine(l.Gain(currency, leader.Net)))+8))
	}
	for i, leader := range leaders {
		leader.Name = cmp.Or(drawable(leader.Name, lacks), l.T("bracket.pc"))
		s.leader(leader, box{x: margin, y: top + float64(i)*step, w: s.inner(), h: step - 6}, oneLine(l.Gain(currency, leader.Net)), netWidth, most)
	}
	if len(leaders) == 0 {
		s.write(margin, top+24, l.T("page.unplayed"), statusStyle, left, s.inner())
	}
	s.height = top + max(leastHeight, step*float64(len(leaders))) + 50
	if rest := len(b.Leaders) - len(leaders); rest > 0 {
		s.write(margin, s.height-30, l.T("page.more", "count", rest), noteStyle, left, s.inner()-80)
	}
	s.write(s.width-margin, s.height-30, "Croupier", noteStyle, right, 70)
	return s
}

// leader draws one line: rank, name, a bar from the middle, and the net.
func (s *scene) leader(leader Leader, row box, net string, netWidth float64, most money.Amount) {
	const halfBar = 80.0
	row.radius, row.fill, row.stroke = radius, card, rule
	if leader.Rank == 1 {
		row.fill, row.stroke = goldWash, gold
	}
	s.add(row)
	y, zero := row.y+row.h/2, row.x+row.w-32-netWidth-halfBar
	s.write(row.x+26, y, s.Number(leader.Rank), winnerStyle, centre, 40)
	s.write(row.x+52, y-8, locale.Isolate(leader.Name), valueStyle, left, zero-halfBar-row.x-64)
	s.write(row.x+52, y+11, s.Tally(leader.Games, leader.Wins), noteStyle, left, zero-halfBar-row.x-64)

	bar := box{x: zero, y: y - 6, w: halfBar * float64(money.Abs(leader.Net)) / float64(max(1, most)), h: 12, fill: felt}
	if leader.Net < 0 {
		bar.x, bar.fill = zero-bar.w, red
	}
	s.add(bar, box{x: zero - 0.5, y: y - 11, w: 1, h: 22, fill: muted})
	s.write(row.x+row.w-16, y, net, s.shrunk(net, winnerStyle.in(bar.fill), netWidth), right, netWidth)
}

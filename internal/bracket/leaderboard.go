package bracket

import (
	"cmp"
	"log/slog"
	"strings"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

// maxLeaders keeps the picture close to the proportions of a link preview.
const maxLeaders = 10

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
	s := b.layOut(b.Locale, typeset.New(typeset.Embedded), lacksNothing)
	return s.asSVG(theme, oneLine(b.Name), b.Locale.T("page.leaderboard"))
}

// PNG draws the leaderboard.
func (b Leaderboard) PNG(theme Theme, log *slog.Logger) ([]byte, error) {
	return installed.layOut(b.Locale, log, b.layOut).asPNG(theme, bestScale)
}

func (b Leaderboard) layOut(l *locale.Locale, setter *typeset.Setter, lacks func(rune) bool) *scene {
	const top, minHeight = 104.0, 264.0
	s := &scene{Locale: l, setter: setter, width: 800}
	leaders := b.Leaders[:min(maxLeaders, len(b.Leaders))]
	s.add(box{w: s.width, h: 6, fill: felt})
	s.write(margin, 48, locale.Isolate(cmp.Or(drawable(b.Name, lacks), "Croupier")), titleStyle, left, s.inner())
	s.write(margin, 82, strings.ToUpper(l.T("page.leaderboard")), captionStyle.in(felt), left, s.inner())

	currency := drawableCurrency(b.Currency, lacks)
	netText := func(leader Leader) string { return oneLine(l.Gain(currency, leader.Net)) }
	rowStep := max(48, min(66, minHeight/float64(max(1, len(leaders)))))
	var largestNet money.Amount
	netWidth := 0.0
	for _, leader := range leaders {
		largestNet = max(largestNet, money.Abs(leader.Net))
		netWidth = max(netWidth, min(220, s.measure(winnerStyle, netText(leader))+8))
	}
	for i, leader := range leaders {
		leader.Name = cmp.Or(drawable(leader.Name, lacks), l.T("bracket.pc"))
		y := top + float64(i)*rowStep
		row := box{x: margin, y: y, w: s.inner(), h: rowStep - 6, radius: radius, fill: card, stroke: rule}
		s.leader(leader, row, netText(leader), netWidth, largestNet)
	}
	if len(leaders) == 0 {
		s.write(margin, top+24, l.T("page.unplayed"), statusStyle, left, s.inner())
	}
	s.height = top + max(minHeight, rowStep*float64(len(leaders))) + 50
	rest := len(b.Leaders) - len(leaders)
	if rest > 0 {
		s.write(margin, s.height-30, l.T("page.more", "count", rest), noteStyle, left, s.inner()-80)
	}
	s.write(s.width-margin, s.height-30, "Croupier", noteStyle, right, 70)
	return s
}

// leader draws one line: the rank, the name, a bar to the left or right of zero, and the net winnings.
func (s *scene) leader(leader Leader, row box, net string, netWidth float64, largestNet money.Amount) {
	const halfBar = 80.0
	if leader.Rank == 1 {
		row.fill = goldWash
		row.stroke = gold
	}
	s.add(row)
	y := row.y + row.h/2
	zeroX := row.x + row.w - 32 - netWidth - halfBar
	s.write(row.x+26, y, s.Number(leader.Rank), winnerStyle, centre, 40)
	s.write(row.x+52, y-8, locale.Isolate(leader.Name), valueStyle, left, zeroX-halfBar-row.x-64)
	s.write(row.x+52, y+11, s.Tally(leader.Games, leader.Wins), noteStyle, left, zeroX-halfBar-row.x-64)

	barWidth := halfBar * float64(money.Abs(leader.Net)) / float64(max(1, largestNet))
	bar := box{x: zeroX, y: y - 6, w: barWidth, h: 12, fill: felt}
	if leader.Net < 0 {
		bar.x = zeroX - bar.w
		bar.fill = red
	}
	s.add(bar, box{x: zeroX - 0.5, y: y - 11, w: 1, h: 22, fill: muted})
	s.write(row.x+row.w-16, y, net, s.shrunk(net, winnerStyle.in(bar.fill), netWidth), right, netWidth)
}

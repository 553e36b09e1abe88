package bracket

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/locale"
)

const (
	margin   = 32.0
	minWidth = 720.0
	radius   = 8.0
	// widestAmount is as far as a part of the picture grows to fit an amount.
	widestAmount = 340.0
	numberWidth  = 30.0
	badgeGap     = 6.0
	prizeLine    = 20.0
)

var (
	titleStyle   = style{size: 28, bold: true, ink: text}
	statusStyle  = style{size: 14, ink: muted}
	winnerStyle  = style{size: 19, bold: true, ink: gold}
	captionStyle = style{size: 11, bold: true, ink: muted}
	valueStyle   = style{size: 17, bold: true, ink: text}
	headingStyle = style{size: 13, bold: true, ink: text}
	nameStyle    = style{size: 14, ink: text}
	noteStyle    = style{size: 12, ink: muted}
	badgeStyle   = style{size: 10, bold: true, ink: card}
	smallStyle   = style{size: 10.5, ink: muted}
)

// picture places a bracket's parts from top to bottom.
func picture(b *Bracket, setter *typeset.Setter) *scene {
	s := &scene{Locale: b.Locale, setter: setter}
	columns := arrange(b.Stages)
	var width float64
	var draw func(top float64) float64
	var keys []string
	switch {
	case b.Lone():
		width, keys = s.gridWidth(b.Final), []string{s.T("bracket.legend.rounds")}
		draw = func(top float64) float64 { return s.grid(b.Final, top) }
	case len(b.Stages) == 1:
		width, keys = 2*s.columnWidth(columns[0])+columnGap, []string{s.T("bracket.legend.out")}
		draw = func(top float64) float64 { return s.onlyStage(b.Stages[0], top) }
	default:
		width, keys = s.columnsWidth(columns), []string{s.T("bracket.legend.went_on"), s.T("bracket.legend.out")}
		draw = func(top float64) float64 { return s.columns(columns, top) }
	}
	legend := joinWords(append(keys, s.T("bracket.legend.pc"))...)
	_, factsWidth := s.factWidths(b.Facts)
	s.width = max(minWidth, 2*margin+math.Ceil(max(width, factsWidth, s.measure(statusStyle, b.Status), s.measure(noteStyle, legend)+80)))

	y := s.prizes(b.Prizes, draw(s.header(b))+20)
	s.write(margin, y+8, legend, noteStyle, left, s.inner()-80)
	s.write(s.width-margin, y+8, "Croupier", noteStyle, right, 70)
	s.height = y + 38
	return s
}

func (s *scene) inner() float64 { return s.width - 2*margin }

// factWidths returns the room that each figure needs, and that they need together.
func (s *scene) factWidths(facts []Fact) (widths []float64, sum float64) {
	for _, fact := range facts {
		width := min(widestAmount, max(s.measure(captionStyle, strings.ToUpper(fact.Label)), s.measure(valueStyle, fact.Value))) + 24
		widths, sum = append(widths, width), sum+width
	}
	return widths, sum
}

// header draws the title, the figures and the winner, and returns where they end.
func (s *scene) header(b *Bracket) float64 {
	s.add(box{w: s.width, h: 6, fill: felt})
	s.write(margin, 48, locale.Isolate(b.Title), titleStyle, left, s.inner())
	s.write(margin, 78, b.Status, statusStyle, left, s.inner())
	widths, sum := s.factWidths(b.Facts)
	x, spare := margin, min(110, (s.inner()-sum)/float64(len(widths)))
	for i, fact := range b.Facts {
		s.write(x, 112, strings.ToUpper(fact.Label), captionStyle, left, widths[i]+spare-12)
		s.figure(x, 132, fact.Value, widths[i]+spare-12)
		x += widths[i] + spare
	}
	if b.Winner == "" {
		return 164
	}
	s.add(box{x: margin, y: 160, w: s.inner(), h: 48, radius: radius, fill: goldWash, stroke: gold})
	s.star(margin+26, 185, 12)
	sentence, most := b.Winner, s.inner()-64
	if s.measure(winnerStyle, sentence) > most {
		// A long name gives way, so that the prize is never cut off.
		room := max(120, most-s.measure(winnerStyle, b.winnerAs(""))-2)
		sentence = b.winnerAs(s.fit(b.winnerName, winnerStyle, room))
	}
	s.write(margin+48, 184, sentence, s.shrunk(sentence, winnerStyle, most), left, most)
	return 228
}

func (s *scene) figure(x, y float64, value string, most float64) {
	s.write(x, y, value, s.shrunk(value, valueStyle, most), left, most)
}

// prizes draws a card for each prize, in as many rows as it takes.
func (s *scene) prizes(prizes []Prize, y float64) float64 {
	const gap = 12.0
	if len(prizes) == 0 {
		return y
	}
	narrowest := 200.0
	for _, prize := range prizes {
		placeWidth := s.measure(headingStyle, prize.Place) + 40
		narrowest = max(narrowest, min(s.inner(), s.measure(valueStyle, prize.Amount)+placeWidth))
		for _, item := range prize.Items {
			narrowest = max(narrowest, min((s.inner()-gap)/2-1, s.measure(headingStyle, locale.Isolate(item))+placeWidth))
		}
	}
	across := min(len(prizes), int((s.inner()+gap)/(narrowest+gap)))
	w := min(max(narrowest, 340), (s.inner()+gap)/float64(across)-gap)
	for row := range slices.Chunk(prizes, across) {
		height := 0.0
		for _, prize := range row {
			height = max(height, 34+prizeLine*float64(len(prize.Items)+min(1, len(prize.Amount))))
		}
		for i, prize := range row {
			s.prize(prize, box{x: margin + float64(i)*(w+gap), y: y, w: w, h: height, radius: radius, fill: card, stroke: rule})
		}
		y += height + gap
	}
	return y
}

// prize fills a card with a line for the money, one for each thing, and one for who took them.
func (s *scene) prize(prize Prize, card box) {
	s.add(card)
	x, y, placeWidth := card.x+12, card.y+19, s.measure(headingStyle, prize.Place)
	s.write(card.x+card.w-12, y, prize.Place, headingStyle.in(gold), right, placeWidth+6)
	room := card.w - 34 - placeWidth
	if prize.Amount != "" {
		s.figure(x, y, prize.Amount, room)
		y, room = y+prizeLine, card.w-24
	}
	for _, item := range prize.Items {
		s.write(x, y, locale.Isolate(item), headingStyle, left, room)
		y, room = y+prizeLine, card.w-24
	}
	s.write(x, y, prize.Who, noteStyle, left, card.w-24)
}

func (s *scene) badgeWidth() float64 { return s.measure(badgeStyle, s.T("bracket.pc")) + 10 }

// name draws a seat's number, name and PC badge within a width.
func (s *scene) name(seat Seat, x, y, width float64) {
	if seat.Fate == Won {
		s.star(x+14, y, 8)
	} else {
		s.write(x+numberWidth-8, y, strconv.Itoa(seat.Number), smallStyle, right, 2*numberWidth)
	}
	x, width = x+numberWidth, width-numberWidth
	if seat.PC {
		badgeWidth := s.badgeWidth()
		s.add(box{x: x, y: y - 8, w: badgeWidth, h: 16, radius: 4, fill: blue})
		s.write(x+badgeWidth/2, y, s.T("bracket.pc"), badgeStyle, centre, badgeWidth)
		x, width = x+badgeWidth+badgeGap, width-badgeWidth-badgeGap
	}
	st := nameStyle
	struck := seat.Fate == Out && seat.Prize == ""
	if st.bold = seat.PC || seat.Fate == Won; struck {
		st.ink = muted
	}
	name := s.label(x, y, locale.Isolate(seat.Name), st, left, width)
	name.struck = struck
	s.add(name)
}

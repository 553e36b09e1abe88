package bracket

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
)

const (
	margin   = 32.0
	minWidth = 720.0
	radius   = 8.0
	// maxAmountWidth limits how far a part of the picture grows to fit an amount.
	maxAmountWidth  = 340.0
	numberWidth     = 30.0
	badgeGap        = 6.0
	prizeLineHeight = 20.0
)

var (
	titleStyle   = style{size: 28, bold: true, colour: text}
	statusStyle  = style{size: 14, colour: muted}
	winnerStyle  = style{size: 19, bold: true, colour: gold}
	captionStyle = style{size: 11, bold: true, colour: muted}
	valueStyle   = style{size: 17, bold: true, colour: text}
	headingStyle = style{size: 13, bold: true, colour: text}
	nameStyle    = style{size: 14, colour: text}
	noteStyle    = style{size: 12, colour: muted}
	badgeStyle   = style{size: 10, bold: true, colour: card}
	smallStyle   = style{size: 10.5, colour: muted}
)

// layOutBracket places a bracket's parts from top to bottom.
func layOutBracket(b *Bracket, setter *typeset.Setter) *scene {
	s := &scene{Locale: b.Locale, setter: setter}
	columns := arrange(b.Stages)
	var width float64
	// draw draws the tables below top, and returns where they end. It can run only once the width is known.
	var draw func(top float64) float64
	var keys []string
	switch {
	case len(b.Stages[0].Tables) == 0:
		draw = func(top float64) float64 { return top } // Nobody has sat down yet.
	case b.SingleTable():
		width = s.gridWidth(b.Final)
		keys = []string{s.Under(b.Ruleset, "bracket.legend.rounds")}
		draw = func(top float64) float64 { return s.grid(b.Final, top) }
	case len(b.Stages) == 1:
		width = 2*s.columnWidth(columns[0]) + columnGap
		keys = []string{s.T("bracket.legend.out")}
		draw = func(top float64) float64 { return s.onlyStage(b.Stages[0], top) }
	default:
		width = s.columnsWidth(columns)
		keys = []string{s.T("bracket.legend.went_on"), s.T("bracket.legend.out")}
		draw = func(top float64) float64 { return s.columns(columns, top) }
	}
	legend := joinWords(append(keys, s.T("bracket.legend.pc"))...)
	_, factsWidth := s.factWidths(b.Facts)
	width = max(width, factsWidth, s.measure(statusStyle, b.Status), s.measure(noteStyle, legend)+80)
	s.width = max(minWidth, 2*margin+math.Ceil(width))

	y := s.header(b)
	y = draw(y)
	y = s.prizes(b.Prizes, y+20)
	// A picture has room for a few. The page lists them all.
	for _, sentence := range b.Disqualified[:min(len(b.Disqualified), game.MaxListedNames)] {
		s.write(margin, y+4, sentence, style{size: 13, colour: red}, left, s.inner())
		y += 22
	}
	s.write(margin, y+8, legend, noteStyle, left, s.inner()-80)
	s.write(s.width-margin, y+8, "Croupier", noteStyle, right, 70)
	s.height = y + 38
	return s
}

// inner is the width between the margins.
func (s *scene) inner() float64 { return s.width - 2*margin }

// factWidths returns the width that each fact needs, and their sum.
func (s *scene) factWidths(facts []Fact) (widths []float64, sum float64) {
	for _, fact := range facts {
		labelWidth := s.measure(captionStyle, strings.ToUpper(fact.Label))
		width := min(maxAmountWidth, max(labelWidth, s.measure(valueStyle, fact.Value))) + 24
		widths = append(widths, width)
		sum += width
	}
	return widths, sum
}

// header draws the title, the figures and the winner, and returns where they end.
func (s *scene) header(b *Bracket) float64 {
	s.add(box{w: s.width, h: 6, fill: felt})
	s.write(margin, 48, locale.Isolate(b.Title), titleStyle, left, s.inner())
	s.write(margin, 78, b.Status, statusStyle, left, s.inner())
	widths, sum := s.factWidths(b.Facts)
	x := margin
	spare := min(110, (s.inner()-sum)/float64(len(widths)))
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
	sentence := b.Winner
	maxWidth := s.inner() - 64
	if s.measure(winnerStyle, sentence) > maxWidth {
		// Truncate the name rather than the sentence, so that the prize is never cut off.
		room := max(120, maxWidth-s.measure(winnerStyle, b.winnerWithName(""))-2)
		sentence = b.winnerWithName(s.fit(b.winnerName, winnerStyle, room))
	}
	s.write(margin+48, 184, sentence, s.shrunk(sentence, winnerStyle, maxWidth), left, maxWidth)
	return 228
}

// figure writes a number or an amount, in a smaller size if it would not fit.
func (s *scene) figure(x, y float64, value string, maxWidth float64) {
	s.write(x, y, value, s.shrunk(value, valueStyle, maxWidth), left, maxWidth)
}

// prizes draws a card for each prize, in as many rows as it takes.
func (s *scene) prizes(prizes []Prize, y float64) float64 {
	const gap = 12.0
	if len(prizes) == 0 {
		return y
	}
	minCardWidth := 200.0
	for _, prize := range prizes {
		placeWidth := s.measure(headingStyle, prize.Place) + 40
		minCardWidth = max(minCardWidth, min(s.inner(), s.measure(valueStyle, prize.Amount)+placeWidth))
		for _, item := range prize.Items {
			itemWidth := s.measure(headingStyle, locale.Isolate(item))
			minCardWidth = max(minCardWidth, min((s.inner()-gap)/2-1, itemWidth+placeWidth))
		}
	}
	perRow := min(len(prizes), int((s.inner()+gap)/(minCardWidth+gap)))
	cardWidth := min(max(minCardWidth, 340), (s.inner()+gap)/float64(perRow)-gap)
	for row := range slices.Chunk(prizes, perRow) {
		height := 0.0
		for _, prize := range row {
			lines := len(prize.Items)
			if prize.Amount != "" {
				lines++
			}
			height = max(height, 34+prizeLineHeight*float64(lines))
		}
		for i, prize := range row {
			x := margin + float64(i)*(cardWidth+gap)
			s.prize(prize, box{x: x, y: y, w: cardWidth, h: height, radius: radius, fill: card, stroke: rule})
		}
		y += height + gap
	}
	return y
}

// prize draws a card with a line for the money, one for each item, and one for who won them.
func (s *scene) prize(prize Prize, frame box) {
	s.add(frame)
	x, y := frame.x+12, frame.y+19
	placeWidth := s.measure(headingStyle, prize.Place)
	s.write(frame.x+frame.w-12, y, prize.Place, headingStyle.in(gold), right, placeWidth+6)
	room := frame.w - 34 - placeWidth
	if prize.Amount != "" {
		s.figure(x, y, prize.Amount, room)
		y += prizeLineHeight
		room = frame.w - 24
	}
	for _, item := range prize.Items {
		s.write(x, y, locale.Isolate(item), headingStyle, left, room)
		y += prizeLineHeight
		room = frame.w - 24
	}
	s.write(x, y, prize.Who, noteStyle, left, frame.w-24)
}

func (s *scene) badgeWidth() float64 { return s.measure(badgeStyle, s.T("bracket.pc")) + 10 }

// name draws a seat's number, name and PC badge within a width.
func (s *scene) name(seat Seat, x, y, width float64) {
	if seat.Outcome == Won {
		s.star(x+14, y, 8)
	} else {
		s.write(x+numberWidth-8, y, strconv.Itoa(seat.Number), smallStyle, right, 2*numberWidth)
	}
	x += numberWidth
	width -= numberWidth
	if seat.PC {
		badgeWidth := s.badgeWidth()
		s.add(box{x: x, y: y - 8, w: badgeWidth, h: 16, radius: 4, fill: blue})
		s.write(x+badgeWidth/2, y, s.T("bracket.pc"), badgeStyle, centre, badgeWidth)
		x += badgeWidth + badgeGap
		width -= badgeWidth + badgeGap
	}
	st := nameStyle
	struck := seat.Outcome == Out && seat.Prize == ""
	st.bold = seat.PC || seat.Outcome == Won
	if struck {
		st.colour = muted
	}
	name := s.label(x, y, locale.Isolate(seat.Name), st, left, width)
	name.struck = struck
	s.add(name)
}

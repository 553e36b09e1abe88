package bracket

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	margin   = 32.0
	minWidth = 720.0
	radius   = 8.0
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
	smallStyle   = style{size: 10.5, ink: muted}
)

// picture places a bracket's parts from top to bottom.
func picture(b *Bracket) *scene {
	columns := arrange(b.Stages)
	s := &scene{width: max(minWidth, 2*margin+columnsWidth(columns))}
	if b.Lone() {
		s.width = max(minWidth, 2*margin+gridWidth(b.Final))
	}
	y := s.header(b)
	legend := "→ went on to that table  ·  out R3: out in round 3  ·  PC: player character"
	switch {
	case b.Lone():
		y = s.grid(b.Final, y)
		legend = "Each round shows Luck, then Gambling for those tied last  ·  PC: player character"
	case len(b.Stages) == 1:
		y = s.onlyStage(b.Stages[0], y)
		legend = "out R3: out in round 3  ·  PC: player character"
	default:
		y = s.columns(columns, y)
	}
	y = s.prizes(b.Prizes, y+20)
	s.write(margin, y+8, legend, noteStyle, left, s.inner()-80)
	s.write(s.width-margin, y+8, "Croupier", noteStyle, right, 70)
	s.height = y + 38
	return s
}

func (s *scene) inner() float64 { return s.width - 2*margin }

// header draws the title, the figures and the winner, and returns where they end.
func (s *scene) header(b *Bracket) float64 {
	s.add(box{w: s.width, h: 6, fill: felt})
	s.write(margin, 48, b.Title, titleStyle, left, s.inner())
	s.write(margin, 78, b.Status, statusStyle, left, s.inner())
	each := min(220, s.inner()/float64(len(b.Facts)))
	for i, fact := range b.Facts {
		x := margin + float64(i)*each
		s.write(x, 112, strings.ToUpper(fact.Label), captionStyle, left, each-12)
		s.figure(x, 132, fact.Value, each-12)
	}
	if b.Winner == "" {
		return 164
	}
	s.add(box{x: margin, y: 160, w: s.inner(), h: 48, radius: radius, fill: goldWash, stroke: gold})
	s.star(margin+26, 185, 12)
	// A long name gives way, so that the prize is never cut off. A list cut short would leave winners out.
	winner := winnerStyle.fit(b.Winner, s.inner()-66-winnerStyle.width(b.Wins))
	sentence := winner + b.Wins
	if winner != b.Winner && b.Winners > 1 {
		sentence = fmt.Sprintf("%d players share first place.", b.Winners)
	}
	s.write(margin+48, 184, sentence, winnerStyle, left, s.inner()-64)
	return 228
}

func (s *scene) figure(x, y float64, value string, most float64) {
	s.write(x, y, value, valueStyle.shrunk(value, most), left, most)
}

// prizes draws a card for each paid place, in as many rows as it takes.
func (s *scene) prizes(prizes []Prize, y float64) float64 {
	const cardHeight, gap, narrowest, widest = 54.0, 12.0, 200.0, 340.0
	across := min(len(prizes), int((s.inner()+gap)/(narrowest+gap)))
	for i, prize := range prizes {
		w := min(widest, (s.inner()+gap)/float64(across)-gap)
		x := margin + float64(i%across)*(w+gap)
		s.add(box{x: x, y: y, w: w, h: cardHeight, radius: radius, fill: card, stroke: rule})
		s.write(x+w-12, y+19, prize.Place, headingStyle.in(gold), right, 80)
		s.figure(x+12, y+19, prize.Amount, w-34-headingStyle.width(prize.Place))
		s.write(x+12, y+39, prize.Who, noteStyle, left, w-24)
		if i%across == across-1 || i == len(prizes)-1 {
			y += cardHeight + gap
		}
	}
	return y
}

// name draws a seat's number, name and PC badge within a width.
func (s *scene) name(seat Seat, x, y, width float64) {
	const numberWidth, badgeWidth = 30.0, 24.0
	if seat.Fate == Won {
		s.star(x+14, y, 8)
	} else {
		s.write(x+numberWidth-8, y, strconv.Itoa(seat.Number), smallStyle, right, 2*numberWidth)
	}
	x, width = x+numberWidth, width-numberWidth
	if seat.PC {
		s.add(box{x: x, y: y - 8, w: badgeWidth, h: 16, radius: 4, fill: blue})
		s.write(x+badgeWidth/2, y, "PC", style{size: 10, bold: true, ink: card}, centre, badgeWidth)
		x, width = x+badgeWidth+6, width-badgeWidth-6
	}
	st := nameStyle
	if st.bold = seat.PC || seat.Fate == Won; seat.Fate == Out {
		st.ink = muted
	}
	name := newLabel(x, y, seat.Name, st, left, width)
	name.struck = seat.Fate == Out
	s.add(name)
}

package bracket

import (
	"cmp"
	"strconv"

	"github.com/croupier/croupier/internal/dice/percentile"
)

const (
	gridNameWidth   = 230.0
	gridCellWidth   = 104.0
	gridResultWidth = 150.0
	gridRowHeight   = 56.0
)

// levelInks are each level's text and its wash.
var levelInks = map[percentile.Level][2]Ink{
	percentile.Critical: {gold, goldWash},
	percentile.Special:  {felt, feltWash},
	percentile.Success:  {felt, none},
	percentile.Failure:  {muted, none},
	percentile.Fumble:   {red, none},
}

func gridWidth(t *Table) float64 {
	return gridNameWidth + gridCellWidth*float64(len(t.Rounds)) + gridResultWidth
}

// grid draws a lone table with a column for each round, and returns where it ends.
func (s *scene) grid(t *Table, top float64) float64 {
	height := headerHeight + gridRowHeight*float64(len(t.Seats))
	nameWidth := gridNameWidth + s.inner() - gridWidth(t)
	cellX := func(i int) float64 { return margin + nameWidth + gridCellWidth*(float64(i)+0.5) }
	end := s.width - margin - 14

	s.frame(margin, top, s.inner(), height)
	s.write(margin+14, top+headerHeight/2, "Player", headingStyle, left, nameWidth)
	for i, number := range t.Rounds {
		s.write(cellX(i), top+headerHeight/2, "Round "+strconv.Itoa(number), headingStyle, centre, gridCellWidth)
	}
	s.write(end, top+headerHeight/2, "Result", headingStyle, right, gridResultWidth)

	for row, seat := range t.Seats {
		y := top + headerHeight + gridRowHeight*float64(row)
		middle := y + gridRowHeight/2
		s.line(margin, s.width-margin, y)
		s.name(seat, margin+6, middle, nameWidth-14)
		for i, c := range seat.Cells {
			s.cell(c, cellX(i), middle)
		}
		if seat.Place == "" {
			st := noteStyle
			if seat.Fate == In {
				st.ink = felt
			}
			s.write(end, middle, seat.Says, st, right, gridResultWidth-20)
			continue
		}
		st := headingStyle
		if seat.Prize != "" || seat.Fate == Won {
			st.ink = gold
		}
		result := joinWords(seat.Place, seat.Prize)
		s.write(end, middle-9, result, st.shrunk(result, gridResultWidth-20), right, gridResultWidth-20)
		s.write(end, middle+9, seat.Says, noteStyle, right, gridResultWidth-20)
	}
	return top + height
}

// cell draws one seat's round, centred on a point.
func (s *scene) cell(c Cell, x, y float64) {
	const width, lineHeight = gridCellWidth - 6, 14.0
	if c.Ahead {
		s.add(box{x: x - 30, y: y - 11, w: 60, h: 22, radius: 6, stroke: rule, dashed: true})
	}
	if c.Luck == "" {
		return
	}
	inks := levelInks[c.Luck]
	lines := []label{{text: c.Label(), style: style{size: 13, bold: c.Luck != percentile.Failure, ink: inks[0]}}}
	if c.Gambling != "" {
		lines = append(lines, label{text: "then " + string(c.Gambling), style: smallStyle})
	}
	chip := box{x: x - width/2, w: width, radius: 6, fill: inks[1]}
	if c.Fell != "" {
		lines = append(lines, label{text: "× " + c.Fell, style: style{size: 10.5, bold: true, ink: red}})
		chip.fill, chip.stroke = redWash, red
	}
	chip.h = lineHeight*float64(len(lines)) + 8
	if chip.y = y - chip.h/2; cmp.Or(chip.fill, chip.stroke) != none {
		s.add(chip)
	}
	for i, line := range lines {
		s.write(x, chip.y+4+lineHeight*(float64(i)+0.5), line.text, line.style, centre, width-6)
	}
}

package bracket

import "github.com/croupier/croupier/internal/dice"

const (
	gridNameWidth = 230.0
	gridRowHeight = 56.0
)

var levelColours = map[dice.Level]struct{ text, background Colour }{
	dice.Critical: {gold, goldWash},
	dice.Special:  {felt, feltWash},
	dice.Success:  {felt, none},
	dice.Failure:  {muted, none},
	dice.Fumble:   {red, none},
}

// gridWidths returns the width of a round's column and of the result column. Both grow to fit their text.
func (s *scene) gridWidths(t *Table) (cell, result float64) {
	cell, result = 104, 150
	for _, number := range t.Rounds {
		cell = max(cell, s.measure(headingStyle, s.T("bracket.grid.round", "round", number))+12)
	}
	for _, seat := range t.Seats {
		result = max(result, s.measure(headingStyle, joinWords(seat.Place, seat.Prize))+24)
		result = max(result, s.measure(noteStyle, seat.LongNote)+24)
		for _, c := range seat.Cells {
			for _, line := range s.cellLines(c) {
				cell = max(cell, s.measure(line.style, line.text)+16)
			}
		}
	}
	return cell, min(result, maxAmountWidth)
}

func (s *scene) gridWidth(t *Table) float64 {
	cell, result := s.gridWidths(t)
	return gridNameWidth + cell*float64(len(t.Rounds)) + result
}

// grid draws a single-table tournament, with a column for each round, and returns where it ends.
func (s *scene) grid(t *Table, top float64) float64 {
	height := headerHeight + gridRowHeight*float64(len(t.Seats))
	cellWidth, resultWidth := s.gridWidths(t)
	nameWidth := gridNameWidth + s.inner() - s.gridWidth(t)
	cellX := func(i int) float64 { return margin + nameWidth + cellWidth*(float64(i)+0.5) }
	end := s.width - margin - 14

	s.frame(margin, top, s.inner(), height)
	s.write(margin+14, top+headerHeight/2, s.T("bracket.grid.player"), headingStyle, left, nameWidth)
	for i, number := range t.Rounds {
		title := s.T("bracket.grid.round", "round", number)
		s.write(cellX(i), top+headerHeight/2, title, headingStyle, centre, cellWidth)
	}
	s.write(end, top+headerHeight/2, s.T("bracket.grid.result"), headingStyle, right, resultWidth)

	for row, seat := range t.Seats {
		y := top + headerHeight + gridRowHeight*float64(row)
		middle := y + gridRowHeight/2
		s.line(margin, s.width-margin, y)
		s.name(seat, margin+6, middle, nameWidth-14)
		for i, c := range seat.Cells {
			s.cell(c, cellX(i), middle, cellWidth-6)
		}
		if seat.Place == "" {
			st := noteStyle
			if seat.Outcome == In {
				st.colour = felt
			}
			s.write(end, middle, seat.LongNote, st, right, resultWidth-20)
			continue
		}
		st := headingStyle
		if seat.Prize != "" || seat.Outcome == Won {
			st.colour = gold
		}
		result := joinWords(seat.Place, seat.Prize)
		s.write(end, middle-9, result, s.shrunk(result, st, resultWidth-20), right, resultWidth-20)
		s.write(end, middle+9, seat.LongNote, noteStyle, right, resultWidth-20)
	}
	return top + height
}

func (s *scene) cellLines(c Cell) (lines []label) {
	if c.Luck == "" {
		return nil
	}
	luckStyle := style{size: 13, bold: c.Luck != dice.Failure, colour: levelColours[c.Luck].text}
	lines = []label{{text: c.Label, style: luckStyle}}
	if c.Gambling != "" {
		lines = append(lines, label{text: s.T("bracket.grid.then", "level", c.Gambling), style: smallStyle})
	}
	if c.Eliminated != "" {
		lines = append(lines, label{text: "× " + c.Eliminated, style: style{size: 10.5, bold: true, colour: red}})
	}
	return lines
}

// cell draws one seat's round, centred on a point.
func (s *scene) cell(c Cell, x, y, width float64) {
	const lineHeight = 14.0
	if c.Ahead {
		s.add(box{x: x - 30, y: y - 11, w: 60, h: 22, radius: 6, stroke: rule, dashed: true})
	}
	lines := s.cellLines(c)
	chip := box{x: x - width/2, w: width, radius: 6, fill: levelColours[c.Luck].background}
	if c.Eliminated != "" {
		chip.fill = redWash
		chip.stroke = red
	}
	chip.h = lineHeight*float64(len(lines)) + 8
	chip.y = y - chip.h/2
	if chip.fill != none || chip.stroke != none {
		s.add(chip)
	}
	for i, line := range lines {
		s.write(x, chip.y+4+lineHeight*(float64(i)+0.5), line.text, line.style, centre, width-6)
	}
}

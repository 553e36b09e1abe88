package bracket

import (
	"math"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/locale"
)

const (
	// A table has this much room for its names, at the least.
	namesWidth = 160.0
	// It grows to this much for a PC's name.
	widestPCName = 280.0
	columnGap    = 52.0
	tableGap     = 16.0
	headerHeight = 30.0
	rowHeight    = 25.0
	restHeight   = 54.0
)

// column is one stage, or a run of stages with no table worth a box, summed up one above another.
type column []Stage

func arrange(stages []Stage) []column {
	var columns []column
	for i, stage := range stages {
		last := len(columns) - 1
		bare := func(s Stage) bool { return len(s.Tables) == 0 }
		// In a short bracket, and for the final, a stage keeps its column even when bare.
		if len(stages) > 4 && i > 0 && i < len(stages)-1 && bare(stage) && bare(columns[last][0]) {
			columns[last] = append(columns[last], stage)
		} else {
			columns = append(columns, column{stage})
		}
	}
	return columns
}

// columnWidth grows to fit the column's words, amounts and PCs. Other names give way instead.
func (s *scene) columnWidth(c column) float64 {
	title, note := s.columnHeading(c)
	width := max(200, s.measure(headingStyle, title)+s.measure(noteStyle, note)+16)
	for _, stage := range c {
		width = max(width, s.measure(headingStyle, c.restTitle(stage))+28, s.measure(noteStyle, stage.Rest[1])+28)
		for _, table := range stage.Tables {
			width = max(width, 300, s.measure(headingStyle, table.Title)+s.measure(noteStyle, table.Note)+40)
			for _, seat := range table.Seats {
				note, st := seatNote(seat)
				width = max(width, math.Ceil(s.nameRoom(seat)+22+min(widestAmount, s.measure(st, note))))
			}
		}
	}
	return width
}

// nameRoom is the least that a seat's number, badge and name are given.
func (s *scene) nameRoom(seat Seat) float64 {
	if !seat.PC {
		return namesWidth
	}
	st := nameStyle
	st.bold = true
	whole := numberWidth + s.badgeWidth() + badgeGap + s.measure(st, locale.Isolate(seat.Name))*st.stretch() + 1
	return max(namesWidth, min(widestPCName, whole))
}

func (s *scene) columnHeading(c column) (title, note string) {
	if len(c) > 1 {
		return strings.ToUpper(s.T("bracket.stages", "first", c[0].Number, "last", c[len(c)-1].Number)), ""
	}
	return strings.ToUpper(c[0].Title), c[0].Note
}

func (c column) restTitle(stage Stage) string {
	if len(c) > 1 {
		return stage.brief
	}
	return stage.Rest[0]
}

func tableHeight(t Table) float64 { return headerHeight + rowHeight*float64(len(t.Seats)) + 8 }

func (c column) height() float64 {
	height := -tableGap
	for _, stage := range c {
		for _, table := range stage.Tables {
			height += tableHeight(table) + tableGap
		}
		if stage.Rest[0] != "" {
			height += restHeight + tableGap
		}
	}
	return height
}

func (s *scene) columnsWidth(columns []column) float64 {
	width := -columnGap
	for _, c := range columns {
		width += s.columnWidth(c) + columnGap
	}
	return width
}

// columns draws the stages side by side, and returns where they end.
func (s *scene) columns(columns []column, top float64) float64 {
	tallest := 0.0
	for _, c := range columns {
		tallest = max(tallest, c.height())
	}
	gap := columnGap + (s.inner()-s.columnsWidth(columns))/float64(len(columns)-1)
	x := margin
	var before *placed
	for _, c := range columns {
		width := s.columnWidth(c)
		s.stageHeading(c, x, top, width)
		now := s.column(c, x, top+38+(tallest-c.height())/2, width)
		if before != nil {
			s.connect(before, now)
		}
		before, x = now, x+width+gap
	}
	return top + 38 + tallest
}

func (s *scene) stageHeading(c column, x, top, width float64) {
	title, note := s.columnHeading(c)
	s.pair(x, top+10, width, title, felt, note)
	s.line(x, x+width, top+24)
}

// pair writes a heading at the left of a width, and a note at its right. They share the room to spare.
func (s *scene) pair(x, y, width float64, heading string, ink Ink, note string) {
	headingWidth, noteWidth := s.measure(headingStyle, heading), s.measure(noteStyle, note)
	room := (width - 8) / (headingWidth + noteWidth)
	s.write(x, y, heading, headingStyle.in(ink), left, room*headingWidth)
	s.write(x+width, y, note, noteStyle, right, room*noteWidth)
}

// onlyStage draws, two abreast, the tables of a tournament that ended in its first stage, and returns where they end.
func (s *scene) onlyStage(stage Stage, top float64) float64 {
	width := (s.inner() - columnGap) / 2
	s.stageHeading(column{stage}, margin, top, s.inner())
	half := (len(stage.Tables) + 1) / 2
	first, second := column{{Tables: stage.Tables[:half]}}, column{{Tables: stage.Tables[half:], Rest: stage.Rest}}
	if half == 0 {
		first, second = second, first
	}
	s.column(first, margin, top+38, width)
	s.column(second, s.width-margin-width, top+38, width)
	return top + 38 + max(first.height(), second.height())
}

// placed is where a column's parts were drawn, for the links between columns.
type placed struct {
	left, right float64
	seats       []Seat
	// rows has the height of each seat's row, by seat number.
	rows map[int]float64
	// The heights at which links enter and leave the summed-up tables, or 0.
	restIn, restOut float64
	tables          []float64
}

func (s *scene) column(c column, x, y, width float64) *placed {
	p := &placed{left: x, right: x + width, rows: map[int]float64{}}
	for _, stage := range c {
		for _, table := range stage.Tables {
			s.table(table, x, y, width, p)
			p.tables = append(p.tables, y+tableHeight(table)/2)
			y += tableHeight(table) + tableGap
		}
		if stage.Rest[0] == "" {
			continue
		}
		rest := box{x: x, y: y, w: width, h: restHeight, radius: radius, fill: band, stroke: rule}
		if stage.Upcoming {
			rest.fill, rest.stroke, rest.dashed = paper, muted, true
		}
		s.add(rest)
		s.write(x+12, y+18, c.restTitle(stage), headingStyle, left, width-24)
		s.write(x+12, y+37, stage.Rest[1], noteStyle, left, width-24)
		if p.restOut = y + restHeight/2; p.restIn == 0 {
			p.restIn = p.restOut
		}
		y += restHeight + tableGap
	}
	return p
}

// seatNote is what a table's row says after the name.
func seatNote(seat Seat) (string, style) {
	switch {
	case seat.Prize != "":
		return joinWords(seat.Place, seat.Prize, seat.Brief), style{size: 12, bold: true, ink: gold}
	case seat.Fate == Through:
		return seat.Note, style{size: 12, bold: true, ink: felt}
	}
	return joinWords(seat.Place, seat.Note), noteStyle
}

func (s *scene) table(t Table, x, y, width float64, p *placed) {
	s.frame(x, y, width, tableHeight(t))
	s.pair(x+12, y+headerHeight/2, width-24, t.Title, text, t.Note)
	for i, seat := range t.Seats {
		middle := y + headerHeight + 4 + rowHeight*(float64(i)+0.5)
		if seat.Fate == Won {
			s.add(box{x: x + 4, y: middle - rowHeight/2, w: width - 8, h: rowHeight, radius: 5, fill: goldWash})
		}
		note, st := seatNote(seat)
		mostNote := width - 22 - s.nameRoom(seat)
		st = s.shrunk(note, st, mostNote)
		// A wider font is allowed for, but never at much cost to the name.
		taken := min(mostNote, s.measure(st, note)*st.stretch(), s.measure(st, note)+14)
		s.write(x+width-12, middle, note, st, right, taken)
		s.name(seat, x+6, middle, width-22-taken)
		p.seats, p.rows[seat.Number] = append(p.seats, seat), middle
	}
}

// frame draws a table's box, with a band for its heading.
func (s *scene) frame(x, y, w, h float64) {
	s.add(
		box{x: x, y: y, w: w, h: h, radius: radius, fill: card},
		box{x: x, y: y, w: w, h: headerHeight, radius: radius, fill: band},
		box{x: x, y: y + radius, w: w, h: headerHeight - radius, fill: band},
		box{x: x, y: y, w: w, h: h, radius: radius, stroke: rule},
	)
}

func joinWords(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " · ")
}

// connect traces the PCs and the champion from one column to the next. Seats are drawn
// by lot, so a line for each would be a tangle, and every row names its next table.
func (s *scene) connect(from, to *placed) {
	draw := func(y1, y2 float64, ink Ink, width float64) {
		if y1 > 0 && y2 > 0 {
			s.add(link{from: point{from.right, y1}, to: point{to.left, y2}, ink: ink, width: width})
		}
	}
	draw(from.restOut, to.restIn, rule, 1.5)
	if len(to.seats) == 0 {
		for _, y := range from.tables {
			draw(y, to.restIn, rule, 1.5)
		}
		return
	}
	if len(from.seats) == 0 {
		for _, y := range to.tables {
			draw(from.restOut, y, rule, 1.5)
		}
		return
	}
	for _, seat := range to.seats {
		switch {
		case seat.PC:
			draw(from.rows[seat.Number], to.rows[seat.Number], blue, 2)
		case seat.Champion:
			draw(from.rows[seat.Number], to.rows[seat.Number], gold, 2)
		}
	}
}

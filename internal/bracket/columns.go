package bracket

import (
	"math"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/locale"
)

const (
	// A table gives every name minNameWidth, and grows to give a PC's name up to maxPCNameWidth.
	minNameWidth   = 160.0
	maxPCNameWidth = 280.0
	columnGap      = 52.0
	tableGap       = 16.0
	headerHeight   = 30.0
	rowHeight      = 25.0
	summaryHeight  = 54.0
	// stageHeadingHeight is the room above a column's first table.
	stageHeadingHeight = 38.0
)

// column is one stage, or several consecutive stages that have only summaries, one above another.
type column []Stage

// arrange puts stages in columns.
func arrange(stages []Stage) []column {
	var columns []column
	for i, stage := range stages {
		last := len(columns) - 1
		// The final always has its own column, and so does every stage of a short bracket.
		mayShare := len(stages) > 4 && i > 0 && i < len(stages)-1
		if mayShare && len(stage.Tables) == 0 && len(columns[last][0].Tables) == 0 {
			columns[last] = append(columns[last], stage)
		} else {
			columns = append(columns, column{stage})
		}
	}
	return columns
}

// columnWidth is wide enough for the column's headings, amounts and PCs' names. Other names are truncated to fit.
func (s *scene) columnWidth(c column) float64 {
	title, note := s.columnHeading(c)
	width := max(200, s.measure(headingStyle, title)+s.measure(noteStyle, note)+16)
	for _, stage := range c {
		width = max(width, s.measure(headingStyle, c.summaryTitle(stage))+28)
		width = max(width, s.measure(noteStyle, stage.Summary.Note)+28)
		for _, table := range stage.Tables {
			width = max(width, 300, s.measure(headingStyle, table.Title)+s.measure(noteStyle, table.Note)+40)
			for _, seat := range table.Seats {
				note, st := seatNote(seat)
				width = max(width, math.Ceil(s.nameRoom(seat)+22+min(maxAmountWidth, s.measure(st, note))))
			}
		}
	}
	return width
}

// nameRoom is the minimum width for a seat's number, badge and name.
func (s *scene) nameRoom(seat Seat) float64 {
	if !seat.PC {
		return minNameWidth
	}
	st := nameStyle
	st.bold = true
	whole := numberWidth + s.badgeWidth() + badgeGap + s.measure(st, locale.Isolate(seat.Name))*st.stretch() + 1
	return max(minNameWidth, min(maxPCNameWidth, whole))
}

func (s *scene) columnHeading(c column) (title, note string) {
	if len(c) > 1 {
		return strings.ToUpper(s.T("bracket.stages", "first", c[0].Number, "last", c[len(c)-1].Number)), ""
	}
	return strings.ToUpper(c[0].Title), c[0].Note
}

func (c column) summaryTitle(stage Stage) string {
	if len(c) > 1 {
		return stage.Summary.titleWithStage
	}
	return stage.Summary.Title
}

func tableHeight(t Table) float64 { return headerHeight + rowHeight*float64(len(t.Seats)) + 8 }

func (c column) height() float64 {
	height := -tableGap
	for _, stage := range c {
		for _, table := range stage.Tables {
			height += tableHeight(table) + tableGap
		}
		if stage.Summary.Title != "" {
			height += summaryHeight + tableGap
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
	var previous *columnPositions
	for _, c := range columns {
		width := s.columnWidth(c)
		s.stageHeading(c, x, top, width)
		current := s.column(c, x, top+stageHeadingHeight+(tallest-c.height())/2, width)
		if previous != nil {
			s.connect(previous, current)
		}
		previous = current
		x += width + gap
	}
	return top + stageHeadingHeight + tallest
}

func (s *scene) stageHeading(c column, x, top, width float64) {
	title, note := s.columnHeading(c)
	s.headingWithNote(x, top+10, width, title, felt, note)
	s.line(x, x+width, top+24)
}

// headingWithNote writes a heading on the left and a note on the right.
// They share the width in proportion to their lengths.
func (s *scene) headingWithNote(x, y, width float64, heading string, colour Colour, note string) {
	headingWidth := s.measure(headingStyle, heading)
	noteWidth := s.measure(noteStyle, note)
	room := (width - 8) / (headingWidth + noteWidth)
	s.write(x, y, heading, headingStyle.in(colour), left, room*headingWidth)
	s.write(x+width, y, note, noteStyle, right, room*noteWidth)
}

// onlyStage draws a tournament that ended in its first stage. It puts the tables in two columns,
// and returns where they end.
func (s *scene) onlyStage(stage Stage, top float64) float64 {
	width := (s.inner() - columnGap) / 2
	s.stageHeading(column{stage}, margin, top, s.inner())
	half := (len(stage.Tables) + 1) / 2
	first := column{{Tables: stage.Tables[:half]}}
	second := column{{Tables: stage.Tables[half:], Summary: stage.Summary}}
	if half == 0 {
		first, second = second, first
	}
	s.column(first, margin, top+stageHeadingHeight, width)
	s.column(second, s.width-margin-width, top+stageHeadingHeight, width)
	return top + stageHeadingHeight + max(first.height(), second.height())
}

// columnPositions records where a column's parts were drawn, for the links between columns.
type columnPositions struct {
	left, right float64
	seats       []Seat
	// seatY has the y of each seat's row, by seat number.
	seatY map[int]float64
	// tableY has the y of each table's middle.
	tableY []float64
	// Links arrive at the column's first summary, and leave from its last. Both are 0 if it has none.
	firstSummaryY, lastSummaryY float64
}

func (s *scene) column(c column, x, y, width float64) *columnPositions {
	p := &columnPositions{left: x, right: x + width, seatY: map[int]float64{}}
	for _, stage := range c {
		for _, table := range stage.Tables {
			s.table(table, x, y, width, p)
			p.tableY = append(p.tableY, y+tableHeight(table)/2)
			y += tableHeight(table) + tableGap
		}
		if stage.Summary.Title == "" {
			continue
		}
		summary := box{x: x, y: y, w: width, h: summaryHeight, radius: radius, fill: band, stroke: rule}
		if stage.Upcoming {
			summary.fill = paper
			summary.stroke = muted
			summary.dashed = true
		}
		s.add(summary)
		s.write(x+12, y+18, c.summaryTitle(stage), headingStyle, left, width-24)
		s.write(x+12, y+37, stage.Summary.Note, noteStyle, left, width-24)
		p.lastSummaryY = y + summaryHeight/2
		if p.firstSummaryY == 0 {
			p.firstSummaryY = p.lastSummaryY
		}
		y += summaryHeight + tableGap
	}
	return p
}

// seatNote is what a table's row says after the name.
func seatNote(seat Seat) (string, style) {
	switch {
	case seat.Prize != "":
		return joinWords(seat.Place, seat.Prize, seat.ShortNote), style{size: 12, bold: true, colour: gold}
	case seat.Outcome == Through:
		return seat.Note, style{size: 12, bold: true, colour: felt}
	}
	return joinWords(seat.Place, seat.Note), noteStyle
}

func (s *scene) table(t Table, x, y, width float64, p *columnPositions) {
	s.frame(x, y, width, tableHeight(t))
	s.headingWithNote(x+12, y+headerHeight/2, width-24, t.Title, text, t.Note)
	for i, seat := range t.Seats {
		middle := y + headerHeight + 4 + rowHeight*(float64(i)+0.5)
		if seat.Outcome == Won {
			s.add(box{x: x + 4, y: middle - rowHeight/2, w: width - 8, h: rowHeight, radius: 5, fill: goldWash})
		}
		note, st := seatNote(seat)
		maxNoteWidth := width - 22 - s.nameRoom(seat)
		st = s.shrunk(note, st, maxNoteWidth)
		// Leave room in case an SVG's viewer has a wider font, but take at most 14 units from the name for that.
		noteWidth := min(maxNoteWidth, s.measure(st, note)*st.stretch(), s.measure(st, note)+14)
		s.write(x+width-12, middle, note, st, right, noteWidth)
		s.name(seat, x+6, middle, width-22-noteWidth)
		p.seats = append(p.seats, seat)
		p.seatY[seat.Number] = middle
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

// connect draws the links between two columns. Only the PCs and the champion get a line of their own: seating is
// random, so a line for every seat would be a tangle. Each row names its next table instead.
func (s *scene) connect(from, to *columnPositions) {
	draw := func(y1, y2 float64, colour Colour, width float64) {
		if y1 > 0 && y2 > 0 {
			s.add(link{from: point{from.right, y1}, to: point{to.left, y2}, colour: colour, width: width})
		}
	}
	draw(from.lastSummaryY, to.firstSummaryY, rule, 1.5)
	if len(to.seats) == 0 {
		for _, y := range from.tableY {
			draw(y, to.firstSummaryY, rule, 1.5)
		}
		return
	}
	if len(from.seats) == 0 {
		for _, y := range to.tableY {
			draw(from.lastSummaryY, y, rule, 1.5)
		}
		return
	}
	for _, seat := range to.seats {
		switch {
		case seat.PC:
			draw(from.seatY[seat.Number], to.seatY[seat.Number], blue, 2)
		case seat.Champion:
			draw(from.seatY[seat.Number], to.seatY[seat.Number], gold, 2)
		}
	}
}

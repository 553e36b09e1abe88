package bracket

import (
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
)

// A stage's height is counted in rows: one for each seat, and two for each table's heading.
const (
	// maxRows is the tallest that a column may be. If the first stage is taller, the tournament is a large one,
	// and only tables with PCs are drawn.
	maxRows = 64
	// maxLateStageRows is the height at which a later stage of a large tournament has all its tables drawn again.
	maxLateStageRows = 32
)

func rowsOf(stage tournament.Stage) (rows int) {
	for _, table := range stage.Tables {
		rows += len(table.Seats) + 2
	}
	return rows
}

// Stage is one column of the bracket.
type Stage struct {
	Number      int
	Title, Note string
	// Tables are drawn in full. In a large tournament they are only the tables with PCs.
	Tables []Table
	// Others are the remaining tables, for which a picture shows only the Summary.
	Others  []Table
	Summary Summary
	// Upcoming is set for a stage that is not seated yet. It has only a Summary.
	Upcoming bool
}

// Summary is a small box that stands for several tables. Its Title is empty if a stage needs none.
type Summary struct {
	Title, Note string
	// titleWithStage replaces Title where several stages share a column.
	titleWithStage string
}

// Table is one box of the bracket.
type Table struct {
	Title, Note string
	Seats       []Seat
	// Rounds numbers the columns of each seat's Cells. Only Bracket.Final has them.
	Rounds []int
}

// Outcome is what became of a seat at one table. The page uses it as a CSS class.
type Outcome string

// The outcomes.
const (
	In      Outcome = "in"
	Through Outcome = "through"
	Out     Outcome = "out"
	Won     Outcome = "won"
	// Stopped is for a seat that was still in when the tournament was called off.
	Stopped Outcome = "stopped"
)

// Seat is one row of a table.
type Seat struct {
	Number  int
	Name    string
	PC      bool
	Outcome Outcome
	// Champion is set in every stage for a seat that won the tournament outright.
	Champion bool
	// These describe the outcome at three lengths, such as "R3", "out R3" and "out in round 3".
	// ShortNote goes beside a prize.
	ShortNote, Note, LongNote string
	Place, Prize              string
	Cells                     []Cell
}

func (b *builder) stageTitle(number, tables int) string {
	if tables == 1 {
		return b.T("bracket.final")
	}
	return b.T("bracket.stage", "stage", number)
}

func (b *builder) players(n int) string { return b.T("bracket.players", "count", n) }

func (b *builder) stages() []Stage {
	var stages []Stage
	for _, stage := range b.tournament.Stages {
		stages = append(stages, b.stage(stage))
	}
	if b.tournament.Status != game.Open {
		return stages
	}
	// The size of each later stage depends only on the number of seats, so it is known in advance.
	for _, seats := range b.tournament.FieldsAhead() {
		number := len(stages) + 1
		tables := len(tournament.TableSizes(seats, b.tournament.TableSize))
		stages = append(stages, Stage{
			Number:   number,
			Title:    b.stageTitle(number, tables),
			Note:     b.players(seats),
			Upcoming: true,
			Summary: Summary{
				Title:          b.T("bracket.unseated_tables", "count", tables),
				Note:           b.T("bracket.players_by_lot", "count", seats),
				titleWithStage: b.T("bracket.stage_tables", "stage", number, "count", tables),
			},
		})
	}
	return stages
}

func (b *builder) stage(stage tournament.Stage) Stage {
	next := b.tournament.NextTables(stage)
	var tables []Table
	seats := 0
	for _, table := range stage.Tables {
		tables = append(tables, b.table(stage, table, next))
		seats += len(table.Seats)
	}
	out := Stage{Number: stage.Number, Title: b.stageTitle(stage.Number, len(tables)), Note: b.players(seats)}
	if rowsOf(b.tournament.Stages[0]) <= maxRows || rowsOf(stage) <= maxLateStageRows {
		out.Tables = tables
		return out
	}
	rows := 0
	for _, table := range tables {
		height := len(table.Seats) + 2
		hasPC := slices.ContainsFunc(table.Seats, func(s Seat) bool { return s.PC })
		if hasPC && rows+height <= maxRows {
			out.Tables = append(out.Tables, table)
			rows += height
		} else {
			out.Others = append(out.Others, table)
		}
	}
	out.Summary = b.summarise(out)
	return out
}

// summarise counts the tables of a stage that are not drawn, and their players.
func (b *builder) summarise(stage Stage) Summary {
	tables := len(stage.Others)
	if tables == 0 {
		return Summary{}
	}
	seats, eliminated := 0, 0
	for _, table := range stage.Others {
		for _, seat := range table.Seats {
			seats++
			if seat.Outcome == Out {
				eliminated++
			}
		}
	}
	summary := Summary{
		Title:          b.T("bracket.tables", "count", tables),
		Note:           b.players(seats),
		titleWithStage: b.T("bracket.stage_tables", "stage", stage.Number, "count", tables),
	}
	if len(stage.Tables) > 0 {
		summary.Title = b.T("bracket.other_tables", "count", tables)
	}
	if eliminated > 0 {
		summary.Note = b.T("bracket.players_out", "players", summary.Note, "count", eliminated)
	}
	return summary
}

func (b *builder) table(stage tournament.Stage, table tournament.Table, next []int) Table {
	out := Table{
		Title: b.T("bracket.table.title", "table", table.Number),
		Note:  b.T("bracket.go_on", "count", table.Advance),
	}
	if stage.Final() {
		out.Title = b.T("bracket.table.final")
		out.Note = b.T("bracket.table.last_wins")
	} else if len(table.Seats) == 1 {
		out.Note = b.T("bracket.table.bye")
	}
	if stage.Number == len(b.tournament.Stages) {
		switch {
		case b.tournament.Status == game.Cancelled:
			out.Note = b.T("bracket.table.called_off")
		case b.tournament.Settled == game.Split:
			out.Note = b.T("bracket.table.deal")
		case b.tournament.Status == game.Finished && !stage.Final():
			out.Note = "" // So many players left that the tournament ended before its final.
		}
	}
	for i, status := range b.tournament.Statuses(stage, table) {
		out.Seats = append(out.Seats, b.seat(stage, b.tournament.Seat(table.Seats[i]), status, next[table.Seats[i]]))
	}
	// Seats that are still in come first, then the others by place.
	rank := func(s Seat) int {
		if s.Outcome != Out {
			return 0
		}
		return b.tournament.Seat(s.Number).Place
	}
	slices.SortStableFunc(out.Seats, func(x, y Seat) int { return rank(x) - rank(y) })
	return out
}

func (b *builder) seat(
	stage tournament.Stage, seat *tournament.Seat, status tournament.TableStatus, nextTable int,
) Seat {
	out := Seat{
		Number:   seat.Number,
		Name:     b.narrator.Seats[seat.Number-1].Name,
		PC:       seat.Kind == game.PC,
		Champion: seat.Status == game.Winner && b.tournament.Settled != game.Split,
		Outcome:  In,
		LongNote: b.T("bracket.says.in"),
	}
	switch {
	case status == tournament.WentOut && seat.Disqualified != nil:
		out.Outcome = Out
		out.Note = b.T("bracket.note.disqualified")
		out.LongNote, out.ShortNote = out.Note, out.Note
	case status == tournament.WentOut && seat.Status == game.Left:
		out.Outcome = Out
		out.Note = b.T("bracket.note.left")
		out.LongNote = b.T("bracket.says.left")
		out.ShortNote = out.Note
	case status == tournament.WentOut:
		out.Outcome = Out
		out.Note = b.T("bracket.note.out", "round", seat.OutInRound)
		out.LongNote = b.T("bracket.says.out", "round", seat.OutInRound)
		out.ShortNote = b.T("bracket.note.round", "round", seat.OutInRound)
	case nextTable > 0 && b.tournament.Stages[stage.Number].Final():
		out.Outcome = Through
		out.Note = b.T("bracket.note.to_final")
		out.LongNote = b.T("bracket.says.to_final")
	case nextTable > 0:
		out.Outcome = Through
		out.Note = b.T("bracket.note.to_table", "table", nextTable)
		out.LongNote = b.T("bracket.says.to_table", "table", nextTable, "stage", stage.Number+1)
	case seat.Status == game.Winner && b.tournament.Settled == game.Split:
		out.Outcome = Won
		out.LongNote = b.T("bracket.says.shares")
	case seat.Status == game.Winner:
		out.Outcome = Won
		out.LongNote = b.T("bracket.says.winner")
	case b.tournament.Status == game.Cancelled:
		out.Outcome = Stopped
		out.LongNote = b.T("bracket.says.called_off")
	case status == tournament.Advanced:
		out.Outcome = Through
		out.Note = b.T("bracket.note.through")
		out.LongNote = b.T("bracket.says.through")
	}
	if out.Outcome == Out || out.Outcome == Won {
		out.Place = b.Ordinal(seat.Place)
		prize := b.prizes[seat.Number]
		if prize > 0 {
			out.Prize = b.amount(prize)
		} else if len(b.itemsWon[seat.Number]) > 0 {
			out.Prize = b.T("bracket.prize.item")
		}
	}
	return out
}

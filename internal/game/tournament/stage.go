package tournament

import (
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/proof"
)

// Stage is one seating of everyone still in.
type Stage struct {
	Number int     `json:"number"`
	Tables []Table `json:"tables"`
}

// Final reports whether the stage is played down to the winner.
func (s Stage) Final() bool { return len(s.Tables) == 1 }

// Table is the seats that sat down together, and how many of them go on.
type Table struct {
	Number  int   `json:"number"`
	Advance int   `json:"advance"`
	Seats   []int `json:"seats"`
}

// CurrentStage is the last that has been seated.
func (t *Tournament) CurrentStage() Stage { return t.Stages[len(t.Stages)-1] }

// FieldsAhead returns how many seats each stage after the current one will have, unless some leave.
func (t *Tournament) FieldsAhead() (fields []int) {
	stage, going := t.CurrentStage(), 0
	for _, table := range stage.Tables {
		// Seats that leave can take a table below the number that it was to send on.
		going += min(table.Advance, t.survivors(stage, table))
	}
	for going > 1 {
		fields = append(fields, going)
		sizes := TableSizes(going, t.TableSize)
		going = 0
		for _, size := range sizes {
			going += advancing(size, len(sizes))
		}
	}
	return fields
}

// survivors counts the seats of a table that have not gone out there.
func (t *Tournament) survivors(stage Stage, table Table) (count int) {
	for _, number := range table.Seats {
		if t.Seat(number).OutInStage != stage.Number {
			count++
		}
	}
	return count
}

// TableSizes spreads seats over as few tables as hold them, larger tables first.
func TableSizes(seats, tableSize int) []int {
	sizes := make([]int, (seats+tableSize-1)/tableSize)
	for i := range seats {
		sizes[i%len(sizes)]++
	}
	return sizes
}

// advancing is how many seats a table sends on, given its size and the number of tables in the stage.
func advancing(size, tables int) int {
	if tables == 1 {
		return 1
	}
	return (size + 1) / 2
}

func (t *Tournament) drawFirstStage(seed dice.Seed) (unpinned []*Seat) {
	t.Stages = nil
	return t.drawStage(seed)
}

// drawStage seats everyone still in by lot, apart from the first stage's pins.
// It returns the seats whose pins did not fit, which went into the draw.
func (t *Tournament) drawStage(seed dice.Seed) (unpinned []*Seat) {
	playing := t.seatsWith(game.Playing)
	sizes := TableSizes(len(playing), t.TableSize)
	stage := Stage{Number: len(t.Stages) + 1, Tables: make([]Table, len(sizes))}
	var hat []int
	for _, seat := range playing {
		i := seat.Pin - 1
		pinned := stage.Number == 1 && seat.Pin > 0
		if pinned && i < len(sizes) && len(stage.Tables[i].Seats) < sizes[i] {
			stage.Tables[i].Seats = append(stage.Tables[i].Seats, seat.Number)
			continue
		}
		if pinned {
			unpinned = append(unpinned, seat)
		}
		hat = append(hat, seat.Number)
	}
	dice.Shuffle(seed.Stream(stage.Number, 0, proof.Seating), hat)
	for i, size := range sizes {
		table := &stage.Tables[i]
		free := size - len(table.Seats)
		table.Seats, hat = append(table.Seats, hat[:free]...), hat[free:]
		slices.Sort(table.Seats)
		table.Number, table.Advance = i+1, advancing(size, len(sizes))
	}
	t.Stages = append(t.Stages, stage)
	return unpinned
}

func (t *Tournament) errPin(seat *Seat) error {
	tables := t.Stages[0].Tables
	if seat.Pin > len(tables) {
		return fault.New(fault.InvalidSeat, "There is no table %d: the last that these seats fill is table %d.",
			seat.Pin, len(tables)).At("/table")
	}
	return fault.New(fault.InvalidSeat, "Table %d has room for %d, and more seats than that are pinned to it.",
		seat.Pin, len(tables[seat.Pin-1].Seats)).At("/table")
}

// liveTable is a table that has yet to play down to the seats it sends on.
type liveTable struct {
	Table
	playing []*Seat
}

func (t *Tournament) liveTables() []liveTable {
	var live []liveTable
	for _, table := range t.CurrentStage().Tables {
		playing := t.playingAt(table)
		if len(playing) > table.Advance {
			live = append(live, liveTable{Table: table, playing: playing})
		}
	}
	return live
}

func (t *Tournament) playingAt(table Table) (playing []*Seat) {
	for _, number := range table.Seats {
		if t.Seat(number).Status == game.Playing {
			playing = append(playing, t.Seat(number))
		}
	}
	return playing
}

// moveOn ends the tournament or seats the next stage, if it is time for either.
func (t *Tournament) moveOn(step *game.Step) {
	if len(t.seatsWith(game.Playing)) == 1 {
		t.finish(step)
	} else if len(t.liveTables()) == 0 {
		t.drawStage(step.Seed)
	}
}

// TableStatus is how a seat stands at one table of one stage.
type TableStatus string

// The statuses of a seat at a table.
const (
	StillPlaying TableStatus = "playing"
	Advanced     TableStatus = "advanced"
	WentOut      TableStatus = "out"
)

// Statuses returns how each of a table's seats stands there, in the table's order.
func (t *Tournament) Statuses(stage Stage, table Table) []TableStatus {
	left := t.survivors(stage, table)
	statuses := make([]TableStatus, len(table.Seats))
	for i, number := range table.Seats {
		switch {
		case t.Seat(number).OutInStage == stage.Number:
			statuses[i] = WentOut
		case left <= table.Advance && !stage.Final(), t.Seat(number).Status == game.Winner:
			statuses[i] = Advanced
		default:
			statuses[i] = StillPlaying
		}
	}
	return statuses
}

// NextTables returns, by seat number, the table that each seat has in the stage after this one, or 0.
func (t *Tournament) NextTables(stage Stage) []int {
	next := make([]int, len(t.Seats)+1)
	if stage.Number == len(t.Stages) {
		return next
	}
	for _, table := range t.Stages[stage.Number].Tables {
		for _, seat := range table.Seats {
			next[seat] = table.Number
		}
	}
	return next
}

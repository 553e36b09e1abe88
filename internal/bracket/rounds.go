package bracket

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
)

// Cell is one seat's levels in one round. It is empty if the seat did not roll.
type Cell struct {
	Round          int
	Luck, Gambling percentile.Level
	// Fell is "out" or "out by lot" in the round that put the seat out.
	Fell string
	// Ahead marks a round that the seat may yet play.
	Ahead bool
}

// Label is the Luck level as a heading.
func (c Cell) Label() string { return strings.ToUpper(string(c.Luck[:1])) + string(c.Luck[1:]) }

// withRounds gives the final table a column for each round played at it, and
// for each that it may still take.
func (b *builder) withRounds(table Table, stage tournament.Stage) Table {
	table.Seats = slices.Clone(table.Seats)
	for _, round := range b.Rounds {
		if round.Stage == stage.Number {
			table.Rounds = append(table.Rounds, round.Number)
			for i := range table.Seats {
				table.Seats[i].Cells = append(table.Seats[i].Cells, cell(round, table.Seats[i].Number))
			}
		}
	}
	if b.t.Status != game.Open {
		return table
	}
	for ahead := range b.count(func(s *tournament.Seat) bool { return s.Status == game.Playing }) - 1 {
		table.Rounds = append(table.Rounds, b.t.NextRound()+ahead)
		for i, seat := range table.Seats {
			table.Seats[i].Cells = append(table.Seats[i].Cells, Cell{Ahead: seat.Fate == In})
		}
	}
	return table
}

func cell(round *tournament.Round, seat int) Cell {
	played := round.Tables[0]
	i := slices.IndexFunc(played.Rolls, func(h *tournament.Hand) bool { return h.Seat == seat })
	if i < 0 {
		return Cell{}
	}
	c := Cell{Round: round.Number, Luck: played.Rolls[i].Luck.Level}
	if gambling := played.Rolls[i].Gambling; gambling != nil {
		c.Gambling = gambling.Level
	}
	if slices.Contains(played.Eliminated, seat) {
		if c.Fell = "out"; played.DecidedBy == tournament.ByDraw {
			c.Fell = "out by lot"
		}
	}
	return c
}

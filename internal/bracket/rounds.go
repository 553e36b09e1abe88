package bracket

import (
	"slices"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
)

// Cell is one seat's levels in one round. It is empty if the seat did not roll.
type Cell struct {
	Round int
	Luck  percentile.Level
	// Label names the level of Luck, and Gambling that of Gambling, if it was rolled.
	Label, Gambling string
	// Fell says how, in the round that put the seat out.
	Fell string
	// Ahead marks a round that the seat may yet play.
	Ahead bool
}

// withRounds gives the final table a column for each round played at it, and
// for each that it may still take.
func (b *builder) withRounds(table Table, stage tournament.Stage) Table {
	table.Seats = slices.Clone(table.Seats)
	for _, round := range b.rounds {
		if round.Stage == stage.Number {
			table.Rounds = append(table.Rounds, round.Number)
			for i := range table.Seats {
				table.Seats[i].Cells = append(table.Seats[i].Cells, b.cell(round, table.Seats[i].Number))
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

func (b *builder) cell(round *tournament.Round, seat int) Cell {
	played := round.Tables[0]
	i := slices.IndexFunc(played.Rolls, func(h *tournament.Hand) bool { return h.Seat == seat })
	if i < 0 {
		return Cell{}
	}
	luck := played.Rolls[i].Luck.Level
	c := Cell{Round: round.Number, Luck: luck, Label: b.Level(b.t.Ruleset, luck)}
	if gambling := played.Rolls[i].Gambling; gambling != nil {
		c.Gambling = b.Level(b.t.Ruleset, gambling.Level)
	}
	if slices.Contains(played.Eliminated, seat) {
		if c.Fell = b.T("bracket.grid.out"); played.DecidedBy == tournament.ByDraw {
			c.Fell = b.T("bracket.grid.out_by_lot")
		}
	}
	return c
}

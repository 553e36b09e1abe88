package bracket

import (
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
)

// Cell is what one seat rolled in one round. It is empty if the seat did not roll.
type Cell struct {
	Round int
	Luck  dice.Level
	// Label is the name of the Luck roll's level. Gambling is the same for the Gambling roll, if there was one.
	Label, Gambling string
	// Eliminated is "out" or "out by lot" in the round that put the seat out, and otherwise empty.
	Eliminated string
	// Ahead marks a future round that the seat may play.
	Ahead bool
}

// withRounds gives the final table a column for each round played at it, and for each round that may still be needed.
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
	if b.tournament.Status != game.Open {
		return table
	}
	playing := b.count(func(s *tournament.Seat) bool { return s.Status == game.Playing })
	for ahead := range playing - 1 {
		table.Rounds = append(table.Rounds, b.tournament.NextRound()+ahead)
		for i, seat := range table.Seats {
			table.Seats[i].Cells = append(table.Seats[i].Cells, Cell{Ahead: seat.Outcome == In})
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
	c := Cell{Round: round.Number, Luck: luck, Label: b.Level(b.tournament.Ruleset, luck)}
	gambling := played.Rolls[i].Gambling
	if gambling != nil {
		c.Gambling = b.Level(b.tournament.Ruleset, gambling.Level)
	}
	if slices.Contains(played.Eliminated, seat) {
		c.Eliminated = b.T("bracket.grid.out")
		if played.DecidedBy == tournament.ByDraw {
			c.Eliminated = b.T("bracket.grid.out_by_lot")
		}
	}
	return c
}

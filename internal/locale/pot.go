package locale

import (
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
)

func (n Narrator) tellPot(fact game.Fact) string {
	switch f := fact.(type) {
	case pot.RoundPlayed:
		var caught []int
		for _, seat := range f.Seats {
			if seat.Caught {
				caught = append(caught, seat.Seat)
			}
		}
		return n.Sentences(n.potOutcome(f), n.about("pot.caught", caught), n.about("pot.sat_out", f.SatOut))
	case pot.WagerSet:
		return n.T("pot.wager_set", "game", n.Title(), "amount", n.sum(f.Wager))
	case pot.SeatLeft:
		if f.Bailed {
			return n.T("pot.bailed", "name", n.name(f.Seat))
		}
		return n.T("pot.left", "name", n.name(f.Seat))
	case pot.Closed:
		key := "pot.closed"
		switch {
		case f.Refunded > 0 && f.Forfeited > 0:
			key = "pot.closed_both"
		case f.Refunded > 0:
			key = "pot.closed_refund"
		case f.Forfeited > 0:
			key = "pot.closed_forfeit"
		}
		return n.T(key, "game", n.Title(), "refunded", n.sum(f.Refunded), "forfeited", n.sum(f.Forfeited))
	}
	return ""
}

func (n Narrator) potOutcome(f pot.RoundPlayed) string {
	if f.Outcome != pot.Won {
		f.Best.Despair = 0 // Seats that tie need not have the same Despairs.
	}
	args := []any{"round", f.Number, "pot", n.sum(f.Pot), "result", n.symbols(f.Best), "name", n.name(f.Leader)}
	switch {
	case f.Outcome == pot.Won:
		return n.T("pot.won", append(args, "profit", n.sum(f.Pot-f.LeaderPaid))...)
	case f.Outcome == pot.Split:
		return n.about("pot.split", f.Winners, args...)
	case f.Outcome == pot.NPCsWon && len(f.Seats) == 1:
		return n.T("pot.lost_alone", append(args, "amount", n.sum(f.LeaderPaid))...)
	case f.Outcome == pot.NPCsWon:
		return n.T("pot.lost", args...)
	case f.Best.Passed():
		return n.T("pot.carried_on_tie", args...)
	}
	return n.T("pot.carried", args...)
}

// symbols lists those of a result that passed.
func (n Narrator) symbols(r narrative.Result) string {
	var parts []string
	add := func(key string, count int) {
		if count > 0 {
			parts = append(parts, n.T(key, "count", count))
		}
	}
	add("symbols.success", r.Success)
	add("symbols.triumph", r.Triumph)
	add("symbols.advantage", r.Advantage)
	add("symbols.threat", r.Threat)
	add("symbols.despair", r.Despair)
	return n.List(parts)
}

package pot

import (
	"github.com/croupier/croupier/internal/game"
)

func (f RoundPlayed) Describe(n game.Narrator) string {
	var caught []int
	for _, seat := range f.Seats {
		if seat.Caught {
			caught = append(caught, seat.Seat)
		}
	}
	return n.Sentences(describeOutcome(n, f), n.AboutSeats("pot.caught", caught), n.AboutSeats("pot.sat_out", f.SatOut))
}

func (f WagerSet) Describe(n game.Narrator) string {
	return n.T("pot.wager_set", "game", n.Title(), "amount", n.Money(f.Wager))
}

func (f SatOut) Describe(n game.Narrator) string {
	if f.Out {
		return n.T("seating.sits_out", "name", n.SeatName(f.Seat))
	}
	return n.T("seating.comes_back", "name", n.SeatName(f.Seat))
}

func (f SeatLeft) Describe(n game.Narrator) string {
	if f.Bailed {
		return n.T("pot.bailed", "name", n.SeatName(f.Seat))
	}
	return n.T("pot.left", "name", n.SeatName(f.Seat))
}

func (f Closed) Describe(n game.Narrator) string {
	key := "pot.closed"
	switch {
	case f.Refunded > 0 && f.Forfeited > 0:
		key = "pot.closed_both"
	case f.Refunded > 0:
		key = "pot.closed_refund"
	case f.Forfeited > 0:
		key = "pot.closed_forfeit"
	}
	return n.T(key, "game", n.Title(), "refunded", n.Money(f.Refunded), "forfeited", n.Money(f.Forfeited))
}

func describeOutcome(n game.Narrator, f RoundPlayed) string {
	if f.Outcome != Won && f.Best.Result != nil {
		f.Best.Result = new(*f.Best.Result)
		f.Best.Result.Despair = 0 // Seats that tie need not have the same Despairs.
	}
	var result string
	if f.Best.Passed() {
		result = n.Score(f.Ruleset, &f.Best)
	}
	args := []any{"round", f.Number, "pot", n.Money(f.Pot), "result", result, "name", n.SeatName(f.Leader)}
	switch {
	case f.Outcome == Won:
		return n.T("pot.won", append(args, "profit", n.Money(f.Pot-f.LeaderPaid))...)
	case f.Outcome == Split:
		return n.AboutSeats("pot.split", f.Winners, args...)
	case f.Outcome == NPCsWon && len(f.Seats) == 1:
		return n.T("pot.lost_alone", append(args, "amount", n.Money(f.LeaderPaid))...)
	case f.Outcome == NPCsWon:
		return n.T("pot.lost", args...)
	case f.Best.Passed():
		return n.T("pot.carried_on_tie", args...)
	}
	return n.T("pot.carried", args...)
}

package pot

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// The facts of a pot.
type (
	// RoundPlayed is one finished round.
	RoundPlayed struct {
		game.Finishing
		*Round
		Ruleset ruleset.Name
		// Best is the top roll, and Leader the first seat that has one as good.
		Best   ruleset.Roll
		Leader int
		// LeaderPaid is how much of the pot the leader paid in, including in carried rounds.
		LeaderPaid money.Amount
	}
	// WagerSet is a new wager.
	WagerSet struct {
		game.Updating
		Wager money.Amount
	}
	// SatOut is a seat choosing to skip rounds, or coming back.
	SatOut struct {
		game.Updating
		Seat int
		Out  bool
	}
	// SeatLeft is a seat leaving, or bailing out of committed rounds.
	SeatLeft struct {
		game.Leaving
		Seat   int
		Bailed bool
	}
	// Closed is the end of the pot, with what became of the money in it.
	Closed struct {
		game.Closing
		Refunded, Forfeited money.Amount
	}
)

// WinningSeats are those that took the pot.
func (f RoundPlayed) WinningSeats() []int { return f.Winners }

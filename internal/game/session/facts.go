package session

import (
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// The facts of a session.
type (
	// HourPlayed is one finished hour.
	HourPlayed struct {
		game.Finishing
		*Round
		Ruleset percentile.Ruleset
	}
	// HoursPlayed sums up a call that played more than one.
	HoursPlayed struct {
		game.Finishing
		First, Last int
		Stake, Net  money.Amount
	}
	// LimitSet is a new highest stake, or with zero, none.
	LimitSet struct {
		game.Updating
		MaxStake money.Amount
	}
	// Closed is the gambler leaving the table.
	Closed struct {
		game.Closing
		Hours int
		Net   money.Amount
	}
)

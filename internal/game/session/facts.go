package session

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// The facts of a session. Their Unit is what a round is called: "hour", or with checks, "round".
type (
	// RoundPlayed is one finished round.
	RoundPlayed struct {
		game.Finishing
		*Round
		Unit    string
		Ruleset ruleset.Name
	}
	// RoundsPlayed sums up a call that played more than one.
	RoundsPlayed struct {
		game.Finishing
		Unit        string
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
		Unit   string
		Rounds int
		Net    money.Amount
	}
)

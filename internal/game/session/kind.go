package session

import (
	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
)

// Kind describes sessions to the rest of Croupier.
var Kind = &game.Kind{
	Name:     "session",
	IDPrefix: "ses",
	// Without new dice, a player who had seen the undone hour's rolls could choose the stake to suit them.
	UndoRerolls: true,

	NewState: func() game.State { return &Session{} },
	NewRound: func() game.Round { return &Round{} },
	NewPlan:  func() game.Plan { return &Plan{} },

	StateFormat: codec.Format{Number: 1},
	RoundFormat: codec.Format{Number: 1},
}

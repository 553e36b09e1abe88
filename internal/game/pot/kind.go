package pot

import (
	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
)

// Kind describes pots to the rest of Croupier.
var Kind = &game.Kind{
	Name:     "pot",
	IDPrefix: "pot",
	Verbs:    []game.Verb{game.VerbMoved, game.VerbJoined, game.VerbLeft, game.VerbDisqualified, game.VerbBet},

	NewState: func() game.State { return &Pot{} },
	NewRound: func() game.Round { return &Round{} },
	NewPlan:  func() game.Plan { return &Plan{} },

	StateFormat: codec.Format{Number: 2, Upgrades: map[int]codec.Upgrade{1: upgradeHands}},
	RoundFormat: codec.Format{Number: 2, Upgrades: map[int]codec.Upgrade{1: upgradeRoundSeats}},
}

var (
	_ game.Contest      = (*Pot)(nil)
	_ game.AnteGame     = (*Pot)(nil)
	_ game.Mendable     = (*Pot)(nil)
	_ game.SkillChooser = (*Pot)(nil)
)

package tournament

import (
	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
)

// Kind describes tournaments to the rest of Croupier.
var Kind = &game.Kind{
	Name:     "tournament",
	IDPrefix: "trn",
	Verbs: []game.Verb{
		game.VerbMoved, game.VerbJoined, game.VerbLeft, game.VerbDisqualified, game.VerbBet, game.VerbShared, game.VerbUnshared,
	},
	NeedsName: true,
	Shareable: true,

	NewState: func() game.State { return &Tournament{} },
	NewRound: func() game.Round { return &Round{} },
	NewPlan:  func() game.Plan { return &Plan{} },

	StateFormat: codec.Format{Number: 1},
	RoundFormat: codec.Format{Number: 1},
	Reopen:      reopen,
	StaysValid:  onlyTakesBackRolls,
}

var (
	_ game.Contest = (*Tournament)(nil)
	_ game.Ranked  = (*Tournament)(nil)
)

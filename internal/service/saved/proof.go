package saved

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/store"
)

// Who can choose a game's seed.
const (
	ChosenByServer = "server"
	ChosenByGM     = "gm"
)

// maxProved bounds the calls, and apart from those the rolls, that a proof lists.
const maxProved = 50_000

// ErrProofTooLong is what Prove returns for a game that is past the limit.
var ErrProofTooLong = fault.New(fault.LimitExceeded,
	"A proof lists %d calls and as many rolls at most, and this game has more.", maxProved)

// Prove walks back through a game's whole history, including what was undone, and lists all that it drew from its seed.
func Prove(kind *game.Kind, row *store.Game, history store.History) (p proof.Proof, err error) {
	firstSeed := dice.Seed(row.FirstSeed)
	p = proof.Proof{
		Format:     proof.Format,
		GameID:     row.ID,
		Commitment: row.Fairness.Commitment,
		Seed:       firstSeed.String(),
		Steps:      []proof.Step{},
	}
	calls, rolls := 0, 0
	err = history(func(call store.Call) error {
		step, err := stepOf(kind, call)
		rolls += len(step.Rolls)
		calls++
		if calls > maxProved || rolls > maxProved {
			return ErrProofTooLong
		}
		if step.Undoes != 0 || step.Reroll != 0 || step.Rolls != nil || step.Lots != nil {
			step.Seq = call.Seq
			p.Steps = append(p.Steps, step)
		}
		return err
	})
	if err != nil {
		return p, err
	}
	for _, cut := range row.Cuts {
		p.Steps = append(p.Steps, proof.Step{Seq: cut.Seq, Cut: &proof.Cut{Seat: cut.Seat, Words: cut.Words}})
	}
	slices.SortFunc(p.Steps, func(a, b proof.Step) int { return cmp.Compare(a.Seq, b.Seq) })
	p.ListSeeds(firstSeed)
	return p, nil
}

func stepOf(kind *game.Kind, call store.Call) (proof.Step, error) {
	// Unless they are random, new dice are derived from the version that the call found.
	// An undo raises that, and a reroll does not.
	switch {
	case call.Reroll != 0:
		return proof.Step{Undoes: call.Undoes, Reroll: call.Reroll, Random: true}, nil
	case call.Undoes != 0 && call.NewDice:
		return proof.Step{Undoes: call.Undoes, Reroll: call.Version - 1}, nil
	case call.NewDice:
		return proof.Step{Reroll: call.Version}, nil
	case call.After == nil:
		return proof.Step{Undoes: call.Undoes}, nil
	}
	before := kind.NewState()
	var beforeErr error
	if call.Before != nil {
		before, beforeErr = kind.DecodeState(call.Before)
	}
	after, afterErr := kind.DecodeState(call.After)
	rounds, roundsErr := kind.DecodeRounds(call.FinishedRounds)
	if err := cmp.Or(beforeErr, afterErr, roundsErr); err != nil {
		return proof.Step{}, err
	}
	return after.ProofStep(before, rounds)
}

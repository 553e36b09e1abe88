package session

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/proof"
)

// ProofStep lists a call's rolls.
func (s *Session) ProofStep(_ game.State, rounds []game.Round) (step proof.Step, err error) {
	for _, round := range game.RoundsAs[*Round](rounds) {
		step.Rolls = append(step.Rolls, round.Luck.ProofRolls(round.Number, 1, "luck", nil)...)
		step.Rolls = append(step.Rolls, round.Gambling.ProofRolls(round.Number, 1, "gambling", nil)...)
	}
	return step, nil
}

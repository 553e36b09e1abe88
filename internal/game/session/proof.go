package session

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/proof"
)

// Drawn lists a call's rolls.
func (s *Session) Drawn(_ game.State, rounds []game.Round) (step proof.Step, err error) {
	for _, round := range game.RoundsAs[*Round](rounds) {
		step.Rolls = append(step.Rolls, round.Luck.Drawn(round.Number, 1, "luck", nil)...)
		step.Rolls = append(step.Rolls, round.Gambling.Drawn(round.Number, 1, "gambling", nil)...)
	}
	return step, nil
}

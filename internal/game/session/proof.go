package session

import (
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/ruleset"
)

// ProofStep lists a call's rolls.
func (s *Session) ProofStep(_ game.State, rounds []game.Round) (step proof.Step, err error) {
	for _, round := range game.RoundsAs[*Round](rounds) {
		step.Rolls = append(step.Rolls, round.Luck.ProofRolls(round.Number, 1, string(ruleset.Luck), nil)...)
		step.Rolls = append(step.Rolls, round.Gambling.ProofRolls(round.Number, 1, string(ruleset.Gambling), nil)...)
		for i, check := range round.Checks {
			target := proof.Roll{Round: round.Number, Seat: 1, Purpose: targetPurpose(i), Source: string(dice.Server)}
			step.Rolls = append(step.Rolls, target.ForEachDie(check.TargetFaces)...)
			step.Rolls = append(step.Rolls, check.ProofRolls(round.Number, 1, checkPurpose(i), nil)...)
		}
	}
	return step, nil
}

package pot

import (
	"errors"
	"reflect"
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/proof"
)

var errMissingHand = errors.New("a hand is missing")

// ProofStep lists a call's checks. A check is new unless it was in the open round before.
func (p *Pot) ProofStep(before game.State, rounds []game.Round) (step proof.Step, err error) {
	handsBefore := before.(*Pot).Hands
	if slices.Contains(handsBefore, nil) || slices.Contains(p.Hands, nil) {
		return step, errMissingHand
	}
	earlier := map[int]*Check{}
	for _, hand := range handsBefore {
		earlier[hand.Seat] = hand.Check
	}
	for _, round := range game.RoundsAs[*Round](rounds) {
		if slices.Contains(round.Seats, nil) {
			return step, errMissingHand
		}
		for _, entry := range round.Seats {
			step.Rolls = append(step.Rolls, entry.proofRolls(round.Number, entry.Seat, earlier[entry.Seat])...)
		}
	}
	for _, hand := range p.Hands {
		step.Rolls = append(step.Rolls, hand.Check.proofRolls(p.NextRound(), hand.Seat, earlier[hand.Seat])...)
	}
	return step, nil
}

// proofRolls returns a check as entries of a fairness proof, or nothing if it is nil or unchanged from before.
func (c *Check) proofRolls(round, seat int, before *Check) []proof.Roll {
	if c == nil || reflect.DeepEqual(before, c) {
		return nil
	}
	rolls := c.ProofRolls(round, seat, dice.OnlyRoll, nil)
	rolls[0].Replaces = before != nil
	return rolls
}

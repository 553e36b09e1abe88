package pot

import (
	"errors"
	"reflect"
	"slices"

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

// proofRolls returns a check as entries of a fairness proof, one for each kind of die.
// It returns nothing if the check is nil or unchanged from before.
func (c *Check) proofRolls(round, seat int, before *Check) (rolls []proof.Roll) {
	if c == nil || reflect.DeepEqual(before, c) {
		return nil
	}
	roll := proof.Roll{Round: round, Seat: seat, Purpose: "check", Source: string(c.Source), Replaces: before != nil}
	for i, face := range c.Faces {
		if i > 0 && face.Die != c.Faces[i-1].Die {
			rolls = append(rolls, roll)
			roll.Faces, roll.Replaces = nil, false
		}
		roll.Purpose = string(face.Die)
		roll.Faces = append(roll.Faces, face.Face)
	}
	return append(rolls, roll)
}

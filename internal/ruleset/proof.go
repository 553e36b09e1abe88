package ruleset

import (
	"reflect"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/proof"
)

// ProofRolls returns the roll as entries of a fairness proof, or nothing if it is nil or unchanged from before.
// A roll made at the table is listed without its numbers.
func (r *Roll) ProofRolls(round, seat int, purpose string, before *Roll) []proof.Roll {
	if r == nil || reflect.DeepEqual(before, r) {
		return nil
	}
	entry := proof.Roll{Round: round, Seat: seat, Purpose: purpose, Source: string(r.Source), Replaces: before != nil}
	if len(r.Faces) > 0 {
		return entry.ForEachDie(r.Faces)
	}
	if r.Source == dice.Server {
		entry.Roll, entry.BonusDice, entry.Dropped = r.Roll, r.BonusDice, r.Dropped
	}
	return []proof.Roll{entry}
}

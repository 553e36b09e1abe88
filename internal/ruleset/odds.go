package ruleset

import (
	"iter"

	"github.com/croupier/croupier/internal/dice"
)

// Odds returns the exact chances of a check's levels.
func (d Dice) Odds(check Check) dice.LevelOdds { return d.system.odds(check, d.plain) }

// Pass is the exact chance that a check passes.
func (d Dice) Pass(check Check) float64 { return d.system.pass(check, d.plain) }

// Ladder goes through the results with which any of some plain checks can pass, worst first.
// For each it yields every check's chance of a result that ranks the same, in a slice that it reuses.
func (d Dice) Ladder(checks []Check) iter.Seq[[]float64] { return d.system.ladder(checks) }

// Fingerprint is the same for two checks if their odds are. Bets store it, so it is the same in every release.
func (d Dice) Fingerprint(check Check) string { return d.system.fingerprint(check) }

// Memoize returns a function that calls compute once for each distinct check. Most of a large field are alike.
func Memoize[V any](d Dice, compute func(Check) V) func(Check) V {
	known := map[string]V{}
	return func(check Check) V {
		key := d.Fingerprint(check)
		if _, ok := known[key]; !ok {
			known[key] = compute(check)
		}
		return known[key]
	}
}

// ladderOf makes a ladder from its rungs, and from a function that gives one check's chance of one of them.
func ladderOf[Rung any](rungs []Rung, checks int, chance func(check int, rung Rung) float64) iter.Seq[[]float64] {
	return func(yield func([]float64) bool) {
		chances := make([]float64, checks)
		for _, rung := range rungs {
			for i := range chances {
				chances[i] = chance(i, rung)
			}
			if !yield(chances) {
				return
			}
		}
	}
}

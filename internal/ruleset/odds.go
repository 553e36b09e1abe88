package ruleset

import (
	"iter"

	"github.com/croupier/croupier/internal/dice"
)

// Odds returns the exact chances of a check's levels.
func (d Dice) Odds(check Check) dice.LevelOdds { return d.system.odds(check, d.plain) }

// Pass is the exact chance that a check passes.
func (d Dice) Pass(check Check) float64 { return d.system.pass(check, d.plain) }

// PassingChances goes through the results with which any of some plain checks can pass, worst first.
// For each it yields every check's chance of a result that ranks the same, in a slice that it reuses.
func (d Dice) PassingChances(checks []Check) iter.Seq[[]float64] {
	return d.system.passingChances(checks)
}

// Fingerprint is the same for two checks if their odds are. Bets store it, so it is the same in every release.
func (d Dice) Fingerprint(check Check) string { return d.system.fingerprint(check) }

// Memoize returns a function that calls compute once for each distinct check. Most seats of a large
// tournament have the same check.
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

// chancesByResult yields, for each of the results, every check's chance of getting it.
func chancesByResult[R any](results []R, checks int, chance func(check int, result R) float64) iter.Seq[[]float64] {
	return func(yield func([]float64) bool) {
		chances := make([]float64, checks)
		for _, result := range results {
			for i := range chances {
				chances[i] = chance(i, result)
			}
			if !yield(chances) {
				return
			}
		}
	}
}

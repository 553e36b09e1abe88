package session

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/dice/percentile"
)

// Odds are what an hour does to a purse, in stakes.
type Odds struct {
	Expected float64
	// Outcomes are those that can happen, from the worst loss to the best win.
	Outcomes []Outcome
	// PayTable has every cell.
	PayTable PayTable
}

// Outcome is one change to the purse, and how likely it is.
type Outcome struct{ Stakes, Probability float64 }

// Odds returns the exact odds of an hour for a gambler who rolls with these.
func (r Rules) Odds(luck, gambling percentile.SkillCheck) Odds {
	// Pairs of rolls are counted and divided last, so 0.3834 comes out as just that.
	const pairs = percentile.Throws * percentile.Throws
	ways := map[float64]int{}
	for l, luckWays := range r.Ruleset.CountByLevel(luck) {
		for g, gamblingWays := range r.Ruleset.CountByLevel(gambling) {
			if n := luckWays * gamblingWays; n > 0 {
				ways[r.PayTable.payout(percentile.Levels[l], percentile.Levels[g]).Float()] += n
			}
		}
	}
	odds := Odds{PayTable: r.PayTable.whole()}
	for _, stakes := range slices.Sorted(maps.Keys(ways)) {
		odds.Expected += stakes * float64(ways[stakes])
		odds.Outcomes = append(odds.Outcomes, Outcome{Stakes: stakes, Probability: float64(ways[stakes]) / pairs})
	}
	odds.Expected /= pairs
	return odds
}

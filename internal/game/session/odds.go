package session

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/dice/percentile"
)

// Odds describe how one hour changes a purse, in multiples of the stake.
type Odds struct {
	Expected float64
	// Outcomes are those that can happen, from the worst loss to the best win.
	Outcomes []Outcome
	// PayTable has every cell.
	PayTable PayTable
}

// Outcome is one change to the purse, and how likely it is.
type Outcome struct{ Stakes, Probability float64 }

// Odds returns the exact odds of an hour for a gambler with these checks.
func (r Rules) Odds(luck, gambling percentile.SkillCheck) Odds {
	// Counting in integers and dividing last avoids rounding error, so 0.3834 comes out as exactly that.
	const pairs = percentile.Throws * percentile.Throws
	ways := map[float64]int{}
	for luckRank, luckWays := range r.Ruleset.CountByLevel(luck) {
		for gamblingRank, gamblingWays := range r.Ruleset.CountByLevel(gambling) {
			if luckWays > 0 && gamblingWays > 0 {
				payout := r.PayTable.payout(percentile.Levels[luckRank], percentile.Levels[gamblingRank])
				ways[payout.Float()] += luckWays * gamblingWays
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

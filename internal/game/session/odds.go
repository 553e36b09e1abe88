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
}

// Outcome is one change to the purse, and how likely it is.
type Outcome struct{ Stakes, Probability float64 }

// OddsOf returns the exact odds of an hour for a gambler with these chances.
func OddsOf(ruleset percentile.Ruleset, luck, gambling int) Odds {
	// Pairs of rolls are counted and divided last, so 0.3834 comes out as just that.
	const pairs = percentile.Sides * percentile.Sides
	ways := map[float64]int{}
	for l, luckWays := range ruleset.Ways(luck) {
		for g, gamblingWays := range ruleset.Ways(gambling) {
			if n := luckWays * gamblingWays; n > 0 {
				change := payout(percentile.Levels[l], percentile.Levels[g])
				ways[float64(change.Num)/float64(change.Den)] += n
			}
		}
	}
	var odds Odds
	for _, stakes := range slices.Sorted(maps.Keys(ways)) {
		odds.Expected += stakes * float64(ways[stakes])
		odds.Outcomes = append(odds.Outcomes, Outcome{Stakes: stakes, Probability: float64(ways[stakes]) / pairs})
	}
	odds.Expected /= pairs
	return odds
}

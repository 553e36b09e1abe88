package percentile

import (
	"sync"

	"github.com/croupier/croupier/internal/dice"
)

// waysToKeep counts, for each number of bonus dice, the throws in which each roll is the one that is kept.
var waysToKeep = sync.OnceValue(func() map[int]*[Sides + 1]float64 {
	all := map[int]*[Sides + 1]float64{}
	for bonusDice := -MaxBonusDice; bonusDice <= MaxBonusDice; bonusDice++ {
		all[bonusDice] = new([Sides + 1]float64)
		for throw := range Sides * 10 * 10 {
			// The last two digits of throw stand for the d100, and each digit before them for a tens die.
			tens := []int{throw / Sides % 10, throw / Sides / 10}
			kept, _ := Keep(bonusDice, throw%Sides+1, tens[:max(bonusDice, -bonusDice)]...)
			all[bonusDice][kept]++
		}
	}
	return all
})

// Odds counts the throws that reach each level.
func (t Thresholds) Odds(bonusDice int) (odds dice.LevelOdds) {
	ways := waysToKeep()[bonusDice]
	for roll := 1; roll <= Sides; roll++ {
		odds.Add(t.Grade(roll), ways[roll])
	}
	return odds
}

package session

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/game"
)

// Odds describe how one round changes a purse, in multiples of the stake.
type Odds struct {
	Expected float64
	// Outcomes are those that can happen, from the worst loss to the best win.
	Outcomes []Outcome
	// PayTable has every cell, unless the session is played with checks.
	PayTable PayTable
	// Rolls say what the gambler must roll, in order.
	Rolls []game.Wait
}

// Outcome is one change to the purse, and how likely it is.
type Outcome struct{ Stakes, Probability float64 }

// Odds returns the exact odds of the next round.
func (s *Session) Odds() Odds { return s.method().odds(s.DiceRules(), &s.Seat) }

// newOdds takes the number of ways to come to each payout, and the number of ways in all.
func newOdds(ways map[float64]float64, outOf float64) (odds Odds) {
	for _, stakes := range slices.Sorted(maps.Keys(ways)) {
		if ways[stakes] > 0 {
			odds.Expected += stakes * ways[stakes]
			odds.Outcomes = append(odds.Outcomes, Outcome{Stakes: stakes, Probability: min(1, ways[stakes]/outOf)})
		}
	}
	odds.Expected /= outOf
	return odds
}

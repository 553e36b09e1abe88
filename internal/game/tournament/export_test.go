package tournament

import "github.com/croupier/croupier/internal/game"

// Simulate simulates any tournament, even at its final table, with as little work as a test can wait for.
func (t *Tournament) Simulate(work int) (wins []float64, margin float64) {
	return t.simulate(t.with(game.Playing), work)
}

var MarginOf = marginOf

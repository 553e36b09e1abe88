package tournament

import "github.com/croupier/croupier/internal/game"

// Simulate simulates any tournament, even at its final table, with as little work as a test can wait for.
func (t *Tournament) Simulate(work int) (wins []float64, margin float64) {
	wins, margin, _ = t.simulate(t.seatsWith(game.Playing), work)
	return wins, margin
}

var MarginOf = marginOf

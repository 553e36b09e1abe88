package gametest

import (
	"math"

	"github.com/croupier/croupier/internal/game"
)

// Near stops the test unless a number is within so much of the one wanted.
func Near(t T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) { // Put this way round, it also stops on NaN.
		t.Fatalf("%s: got %v, want %v give or take %v", what, got, want, within)
	}
}

// Noise is four standard errors of how often something happens in so many games.
func Noise(chance float64, games int) float64 {
	return 4 * math.Sqrt(chance*(1-chance)/float64(games))
}

// TotalWin adds up the seats' chances.
func TotalWin(seats []game.SeatOdds) (total float64) {
	for _, seat := range seats {
		total += seat.Win
	}
	return total
}

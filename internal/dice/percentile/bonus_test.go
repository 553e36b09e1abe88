package percentile_test

import (
	"fmt"
	"testing"

	"github.com/croupier/croupier/internal/dice/percentile"
)

func TestExtraTensDiceShareTheUnits(t *testing.T) {
	for _, c := range []struct {
		bonus, roll int
		tens        []int
		want        string
	}{
		{1, 44, []int{2}, "24 [44]"},
		{-2, 44, []int{2, 7}, "74 [44 24]"},
		{1, 100, []int{1}, "10 [100]"},
		{1, 90, []int{0}, "90 [100]"},
		{-1, 10, []int{0}, "100 [10]"},
		{1, 91, []int{0}, "1 [91]"},
	} {
		if got := fmt.Sprint(percentile.Keep(c.bonus, c.roll, c.tens...)); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestWaysWithBonusDice(t *testing.T) {
	// At 50, each tens die is a coin flip whatever the units.
	for bonus, want := range map[int]float64{-2: 0.125, -1: 0.25, 0: 0.5, 1: 0.75, 2: 0.875} {
		if got := percentile.CoC7(50).Odds(bonus).Pass(); got != want {
			t.Errorf("with %d bonus dice the chance is %v", bonus, got)
		}
	}
}

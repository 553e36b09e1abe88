package money_test

import (
	"slices"
	"testing"

	"github.com/croupier/croupier/internal/money"
)

func TestSplitGivesOddUnitsToTheFirst(t *testing.T) {
	for total, want := range map[money.Amount][]money.Amount{
		0: {0, 0}, 2: {1, 1, 0}, 7: {7}, 30: {10, 10, 10}, 41: {14, 14, 13},
	} {
		if got := money.Split(total, len(want)); !slices.Equal(got, want) {
			t.Errorf("Split(%d) = %v, want %v", total, got, want)
		}
	}
}

package dice_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/croupier/croupier/internal/dice"
)

var seed = dice.SeedFrom("croupier")

func throw(stream *dice.Stream) string {
	return fmt.Sprint(stream.Roll(100), stream.Roll(100), stream.Roll(100), stream.Roll(100), stream.Roll(100))
}

// Stored games keep only their seed, so a change here changes their dice.
func TestDiceStick(t *testing.T) {
	order := []int{1, 2, 3, 4, 5, 6}
	dice.Shuffle(seed.Stream(1, 0, "seating"), order)
	for _, tt := range []struct{ name, got, want string }{
		{"a roll", throw(seed.Stream(1, 1, "luck")), "86 81 22 68 29"},
		{"after a reroll", throw(seed.Reroll(1).Stream(1, 1, "luck")), "29 12 78 59 52"},
		{"a lot", fmt.Sprint(order), "[3 4 6 2 1 5]"},
	} {
		if tt.got != tt.want {
			t.Errorf("%s: got %s, want %s", tt.name, tt.got, tt.want)
		}
	}
}

func TestEveryPartOfTheKeyChangesTheDice(t *testing.T) {
	var seen []string
	for i, stream := range []*dice.Stream{
		seed.Stream(1, 1, "luck"), seed.Stream(2, 1, "luck"), seed.Stream(1, 2, "luck"), seed.Stream(1, 1, "gambling"),
		seed.Reroll(1).Stream(1, 1, "luck"), seed.Reroll(2).Stream(1, 1, "luck"), dice.SeedFrom("other").Stream(1, 1, "luck"),
	} {
		rolls := throw(stream)
		if j := slices.Index(seen, rolls); j >= 0 {
			t.Errorf("cups %d and %d both throw %s", j, i, rolls)
		}
		seen = append(seen, rolls)
	}
}

func TestNewSeedsDiffer(t *testing.T) {
	if first, second := dice.NewSeed(), dice.NewSeed(); first == second {
		t.Error("two new seeds are the same")
	}
}

// checkEven is a chi-squared test that allows four standard deviations.
func checkEven[K comparable](t *testing.T, counts map[K]int, outcomes, each int) {
	t.Helper()
	if len(counts) != outcomes {
		t.Fatalf("saw %d outcomes, want %d", len(counts), outcomes)
	}
	chi, freedom := 0.0, float64(outcomes-1)
	for _, count := range counts {
		chi += float64((count-each)*(count-each)) / float64(each)
	}
	if chi > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("%d outcomes are uneven, chi-squared %.1f: %v", outcomes, chi, counts)
	}
}

func TestRollsAreUnbiased(t *testing.T) {
	const each = 500
	for _, sides := range []int{2, 6, 8, 12, 100} {
		// Games mostly use the first roll of each stream, so that is what is counted.
		counts := map[int]int{}
		for round := range sides * each {
			roll := seed.Stream(round, 1, "luck").Roll(sides)
			if roll < 1 || roll > sides {
				t.Fatalf("a d%d rolled %d", sides, roll)
			}
			counts[roll]++
		}
		checkEven(t, counts, sides, each)
	}
}

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	const orders, each = 24, 500
	stream, counts := seed.Stream(1, 1, "draw"), map[[4]int]int{}
	for range orders * each {
		items := [4]int{1, 2, 3, 4}
		dice.Shuffle(stream, items[:])
		counts[items]++
	}
	checkEven(t, counts, orders, each)
}

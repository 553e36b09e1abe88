package percentile

import (
	"testing"

	"github.com/croupier/croupier/internal/dice"
)

func TestGradingTable(t *testing.T) {
	for i, tt := range []struct {
		grading Grading
		chance  int
		// last is the highest critical, special, success and failure. A level
		// that cannot be rolled repeats the number before it.
		last [4]int
	}{
		{BRP, 0, [4]int{1, 1, 5, 95}},
		{BRP, 7, [4]int{1, 1, 7, 95}},
		{BRP, 8, [4]int{1, 2, 8, 95}},
		{BRP, 10, [4]int{1, 2, 10, 95}},
		{BRP, 11, [4]int{1, 2, 11, 96}},
		{BRP, 29, [4]int{1, 6, 29, 96}},
		{BRP, 30, [4]int{2, 6, 30, 96}},
		{BRP, 50, [4]int{3, 10, 50, 97}},
		{BRP, 65, [4]int{3, 13, 65, 98}},
		{BRP, 71, [4]int{4, 14, 71, 99}},
		{BRP, 100, [4]int{5, 20, 95, 99}},
		{BRP, 999, [4]int{50, 95, 95, 99}},
		{BRPTable, 0, [4]int{1, 1, 5, 95}},
		{BRPTable, 20, [4]int{1, 4, 20, 95}},
		{BRPTable, 21, [4]int{2, 5, 21, 96}},
		{BRPTable, 65, [4]int{4, 13, 65, 98}},
		{BRPTable, 81, [4]int{5, 17, 81, 99}},
		{BRPTable, 120, [4]int{6, 24, 95, 99}},
		{CoC6, 0, [4]int{0, 0, 0, 99}},
		{CoC6, 4, [4]int{1, 1, 4, 99}},
		{CoC6, 49, [4]int{1, 9, 49, 99}},
		{CoC6, 100, [4]int{1, 20, 99, 99}},
		{CoC7, 0, [4]int{1, 1, 1, 95}},
		{CoC7, 49, [4]int{1, 9, 49, 95}},
		{CoC7, 50, [4]int{1, 10, 50, 99}},
		{CoC7, 100, [4]int{1, 20, 99, 99}},
	} {
		rank := 0
		for roll := 1; roll <= Sides; roll++ {
			for rank < len(tt.last) && roll > tt.last[rank] {
				rank++
			}
			if got := tt.grading(tt.chance).Grade(roll); got != dice.Levels[rank] {
				t.Errorf("row %d: %d against %d is %s, want %s", i, roll, tt.chance, got, dice.Levels[rank])
			}
		}
	}
}

func TestRollsThatAreEasilyMisgraded(t *testing.T) {
	for i, tt := range []struct {
		grading      Grading
		chance, roll int
		want         dice.Level
	}{
		{BRP, 50, 50, dice.Success},
		{BRPTable, 50, 50, dice.Success},
		{CoC6, 50, 50, dice.Success},
		{CoC7, 50, 50, dice.Success},
		{CoC7, 100, 100, dice.Fumble},
		{BRP, 500, 96, dice.Failure},
		{BRP, 7, 2, dice.Success},
		{BRP, 5, 1, dice.Critical},
		{BRP, 3, 4, dice.Success},
	} {
		if got := tt.grading(tt.chance).Grade(tt.roll); got != tt.want {
			t.Errorf("row %d: %d against %d is %s, want %s", i, tt.roll, tt.chance, got, tt.want)
		}
	}
}

func TestALowerRollOrAHigherChanceIsNeverWorse(t *testing.T) {
	for i, grading := range []Grading{BRP, BRPTable, CoC6, CoC7} {
		for chance := range 999 {
			for roll := 2; roll <= Sides; roll++ {
				rank := grading(chance).Grade(roll).Rank()
				if grading(chance).Grade(roll-1).Rank() > rank || grading(chance+1).Grade(roll).Rank() > rank {
					t.Fatalf("grading %d is out of order around %d against %d", i, roll, chance)
				}
			}
		}
	}
}

func TestRank(t *testing.T) {
	for level, want := range map[dice.Level]int{dice.Critical: 0, dice.Special: 1, dice.Success: 2, dice.Failure: 3, dice.Fumble: 4, "hard": -1} {
		if got := level.Rank(); got != want {
			t.Errorf("%s has rank %d, want %d", level, got, want)
		}
	}
}

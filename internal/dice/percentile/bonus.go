package percentile

import (
	"slices"

	"github.com/croupier/croupier/internal/dice"
)

// MaxBonusDice bounds a roll's extra tens dice, and MaxChance its chance.
const (
	MaxBonusDice = 2
	MaxChance    = 999
)

// Roll throws a d100 with some bonus dice, or if that number is negative, penalty dice.
// The d100 comes first, so that it is the same with bonus dice and without.
func Roll(stream *dice.Stream, bonusDice int) (kept int, dropped []int) {
	first := stream.Roll(Sides)
	tens := make([]int, max(bonusDice, -bonusDice))
	for i := range tens {
		tens[i] = stream.Roll(10) - 1
	}
	return Keep(bonusDice, first, tens...)
}

// Keep combines each extra tens die, from 0 to 9, with the units digit of the d100 to make another roll.
// It keeps the lowest roll, or with penalty dice the highest, and returns the others as dropped.
func Keep(bonusDice, roll int, tens ...int) (kept int, dropped []int) {
	if len(tens) == 0 {
		return roll, nil
	}
	rolls := []int{roll}
	for _, ten := range tens {
		extra := 10*ten + roll%10
		if extra == 0 {
			extra = Sides // 00 is read as 100.
		}
		rolls = append(rolls, extra)
	}
	slices.Sort(rolls)
	if bonusDice < 0 {
		slices.Reverse(rolls)
	}
	return rolls[0], rolls[1:]
}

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

// SkillCheck is the chance and the bonus dice with which a d100 is rolled. A negative BonusDice means penalty dice.
type SkillCheck struct{ Chance, BonusDice int }

// ExtraDice is how many more tens dice a check rolls.
func (c SkillCheck) ExtraDice() int { return max(c.BonusDice, -c.BonusDice) }

// Roll throws the dice. The d100 comes first, so that it is the same with bonus dice and without.
func (c SkillCheck) Roll(stream *dice.Stream) (kept int, dropped []int) {
	first := stream.Roll(Sides)
	tens := make([]int, c.ExtraDice())
	for i := range tens {
		tens[i] = stream.Roll(10) - 1
	}
	return c.Keep(first, tens...)
}

// Keep combines each extra tens die, from 0 to 9, with the units digit of the d100 to make another roll.
// It keeps the lowest roll, or with penalty dice the highest, and returns the others as dropped.
func (c SkillCheck) Keep(roll int, tens ...int) (kept int, dropped []int) {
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
	if c.BonusDice < 0 {
		slices.Reverse(rolls)
	}
	return rolls[0], rolls[1:]
}

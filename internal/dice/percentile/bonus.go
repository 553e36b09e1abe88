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

// Try is what a roll is made with. Bonus dice below zero are penalty dice.
type Try struct{ Chance, BonusDice int }

// ExtraDice is how many more tens dice a try rolls.
func (t Try) ExtraDice() int { return max(t.BonusDice, -t.BonusDice) }

// Roll throws the dice. The d100 comes first, so that it is the same with bonus dice and without.
func (t Try) Roll(cup *dice.Cup) (kept int, dropped []int) {
	first, tens := cup.Roll(Sides), make([]int, t.ExtraDice())
	for i := range tens {
		tens[i] = cup.Roll(10) - 1
	}
	return t.Keep(first, tens...)
}

// Keep returns the roll that counts, and the others, when extra tens dice of 0 to 9
// are rolled beside a d100. They share its units, and 00 with 0 is 100.
func (t Try) Keep(roll int, tens ...int) (kept int, dropped []int) {
	if len(tens) == 0 {
		return roll, nil
	}
	rolls := []int{roll}
	for _, ten := range tens {
		rolls = append(rolls, (10*ten+roll%10+Sides-1)%Sides+1)
	}
	if slices.Sort(rolls); t.BonusDice < 0 {
		slices.Reverse(rolls)
	}
	return rolls[0], rolls[1:]
}

// Package total rolls and grades checks in which dice and a bonus are added up, and must meet a target.
package total

import (
	"slices"
	"strconv"

	"github.com/croupier/croupier/internal/dice"
)

// MaxBonusDice bounds a roll's extra dice: advantage does not stack.
const MaxBonusDice = 1

// Rules are one game's way of making such a check.
type Rules struct {
	Dice, Sides int
	// SpecialBy is how far over the target a total must be for a special success.
	SpecialBy int
	// FumbleBy is how far under the target a total is a fumble. With zero, only the dice can fumble.
	FumbleBy int
	// NaturalsShift makes the highest and the lowest roll move the result by one step.
	// Otherwise they are a critical and a fumble, whatever the total.
	NaturalsShift bool
}

// Highest is the most that the dice can show. The least is Dice.
func (r Rules) Highest() int { return r.Dice * r.Sides }

// Grade returns the level of a check, from what the dice show and how far the total is over the target.
func (r Rules) Grade(natural, margin int) dice.Level {
	level := r.gradeMargin(margin)
	switch {
	case natural == r.Highest() && r.NaturalsShift && !level.Passed():
		return dice.Levels[level.Rank()-1]
	case natural == r.Highest():
		return dice.Critical
	case natural == r.Dice && r.NaturalsShift && level != dice.Fumble:
		return dice.Levels[level.Rank()+1]
	case natural == r.Dice:
		return dice.Fumble
	}
	return level
}

func (r Rules) gradeMargin(margin int) dice.Level {
	switch {
	case margin >= r.SpecialBy:
		return dice.Special
	case margin >= 0:
		return dice.Success
	case r.FumbleBy > 0 && margin <= -r.FumbleBy:
		return dice.Fumble
	}
	return dice.Failure
}

// Die names a numbered die, as in "d20".
func Die(sides int) string { return "d" + strconv.Itoa(sides) }

// Thrown is how many dice are thrown with some bonus dice, or if that number is negative, penalty dice.
func (r Rules) Thrown(bonusDice int) int { return r.Dice + max(bonusDice, -bonusDice) }

// Keep adds up the highest dice, or with penalty dice the lowest, and returns the others as dropped.
func (r Rules) Keep(bonusDice int, faces []int) (natural int, dropped []int) {
	sorted := slices.Sorted(slices.Values(faces))
	if bonusDice >= 0 {
		slices.Reverse(sorted)
	}
	for _, face := range sorted[:r.Dice] {
		natural += face
	}
	return natural, append(dropped, sorted[r.Dice:]...)
}

// Ways counts, for each sum of the kept dice, the throws that give it. It also returns the number of possible throws.
func (r Rules) Ways(bonusDice int) (byNatural []float64, throws float64) {
	byNatural = make([]float64, r.Highest()+1)
	var throw func(faces []int)
	throw = func(faces []int) {
		if len(faces) == r.Thrown(bonusDice) {
			natural, _ := r.Keep(bonusDice, faces)
			byNatural[natural]++
			throws++
			return
		}
		for face := 1; face <= r.Sides; face++ {
			throw(append(faces, face))
		}
	}
	throw(nil)
	return byNatural, throws
}

// CouldThrow reports whether faces could have come from some dice of one kind.
func CouldThrow(count, sides int, faces []dice.Face) bool {
	for _, face := range faces {
		if face.Die != Die(sides) || face.Face < 1 || face.Face > sides {
			return false
		}
	}
	return len(faces) == count
}

// Package percentile rolls and grades the d100.
package percentile

import "github.com/croupier/croupier/internal/dice"

// Sides is how many sides the die has; "00" is 100.
const Sides = 100

// Grading is one game's way of grading a roll against a chance. Those here follow the table under
// "Percentile rolls" in docs/rules.md.
type Grading func(chance int) Thresholds

// Thresholds are the rolls at which each level starts or ends, for one chance. All are inclusive.
type Thresholds struct{ criticalTo, specialTo, successTo, failureFrom, fumbleFrom int }

// never is a threshold that no roll reaches.
const never = Sides + 1

// Grade returns the level of a roll.
func (t Thresholds) Grade(roll int) dice.Level {
	switch {
	case roll >= t.fumbleFrom:
		return dice.Fumble
	case roll >= t.failureFrom:
		return dice.Failure
	case roll <= t.criticalTo:
		return dice.Critical
	case roll <= t.specialTo:
		return dice.Special
	case roll <= t.successTo:
		return dice.Success
	}
	return dice.Failure
}

// BRP grades as the text of Basic Roleplaying does, and RuneQuest.
func BRP(chance int) Thresholds {
	fumbles := max(1, divideToNearest(max(0, 100-chance), 20))
	return Thresholds{
		criticalTo:  max(1, divideToNearest(chance, 20)),
		specialTo:   divideToNearest(chance, 5),
		successTo:   max(5, chance),
		failureFrom: 96,
		fumbleFrom:  101 - fumbles,
	}
}

// BRPTable grades as the table printed in Basic Roleplaying (2023) does.
func BRPTable(chance int) Thresholds {
	criticals := max(1, divideUp(chance, 20))
	return Thresholds{
		criticalTo:  criticals,
		specialTo:   divideUp(chance, 5),
		successTo:   max(5, chance),
		failureFrom: 96,
		fumbleFrom:  min(100, 95+criticals),
	}
}

// CoC6 grades as Call of Cthulhu does in its 5th and 6th editions.
func CoC6(chance int) Thresholds {
	return Thresholds{
		criticalTo:  min(1, chance),
		specialTo:   chance / 5,
		successTo:   chance,
		failureFrom: never,
		fumbleFrom:  100,
	}
}

// CoC7 grades as Call of Cthulhu does in its 7th edition.
func CoC7(chance int) Thresholds {
	t := Thresholds{criticalTo: 1, specialTo: chance / 5, successTo: chance, failureFrom: never, fumbleFrom: 100}
	if chance < 50 {
		t.fumbleFrom = 96
	}
	return t
}

// divideToNearest rounds halves up.
func divideToNearest(n, by int) int { return (2*n + by) / (2 * by) }

func divideUp(n, by int) int { return (n + by - 1) / by }

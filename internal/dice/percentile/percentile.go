// Package percentile grades d100 rolls under the rulesets that Croupier knows.
package percentile

import "slices"

// Sides is how many sides the die has; "00" is 100.
const Sides = 100

// Level is how well a roll went.
type Level string

// The levels.
const (
	Critical Level = "critical"
	Special  Level = "special"
	Success  Level = "success"
	Failure  Level = "failure"
	Fumble   Level = "fumble"
)

// LevelNamed returns the level with a name. It also accepts Call of Cthulhu's names.
func LevelNamed(name string) Level {
	switch name {
	case "extreme":
		return Special
	case "hard", "regular":
		return Success
	}
	return Level(name)
}

// Levels lists the levels, best first.
var Levels = [...]Level{Critical, Special, Success, Failure, Fumble}

// Rank is the level's position in Levels: the higher, the worse. It is -1 for an unknown level.
func (l Level) Rank() int { return slices.Index(Levels[:], l) }

// Ruleset names one game's way of grading a roll.
type Ruleset string

// The rulesets.
const (
	BRP      Ruleset = "brp"
	BRPTable Ruleset = "brp_table"
	CoC6     Ruleset = "coc6"
	CoC7     Ruleset = "coc7"
)

// thresholds are the rolls at which each level starts or ends, for one chance. All are inclusive.
type thresholds struct{ criticalTo, specialTo, successTo, failureFrom, fumbleFrom int }

// never is a threshold that no roll reaches.
const never = Sides + 1

// thresholds follows the table under "Percentile rolls" in docs/rules.md.
func (r Ruleset) thresholds(chance int) thresholds {
	switch r {
	case BRPTable:
		criticals := max(1, divideUp(chance, 20))
		return thresholds{
			criticalTo:  criticals,
			specialTo:   divideUp(chance, 5),
			successTo:   max(5, chance),
			failureFrom: 96,
			fumbleFrom:  min(100, 95+criticals),
		}
	case CoC6:
		return thresholds{criticalTo: min(1, chance), specialTo: chance / 5, successTo: chance, failureFrom: never, fumbleFrom: 100}
	case CoC7:
		fumbleFrom := 100
		if chance < 50 {
			fumbleFrom = 96
		}
		return thresholds{criticalTo: 1, specialTo: chance / 5, successTo: chance, failureFrom: never, fumbleFrom: fumbleFrom}
	default:
		fumbles := max(1, divideToNearest(max(0, 100-chance), 20))
		return thresholds{
			criticalTo:  max(1, divideToNearest(chance, 20)),
			specialTo:   divideToNearest(chance, 5),
			successTo:   max(5, chance),
			failureFrom: 96,
			fumbleFrom:  101 - fumbles,
		}
	}
}

// Grade returns the level of a roll against a chance.
func (r Ruleset) Grade(chance, roll int) Level {
	t := r.thresholds(chance)
	switch {
	case roll >= t.fumbleFrom:
		return Fumble
	case roll >= t.failureFrom:
		return Failure
	case roll <= t.criticalTo:
		return Critical
	case roll <= t.specialTo:
		return Special
	case roll <= t.successTo:
		return Success
	}
	return Failure
}

// divideToNearest rounds halves up.
func divideToNearest(n, by int) int { return (2*n + by) / (2 * by) }

func divideUp(n, by int) int { return (n + by - 1) / by }

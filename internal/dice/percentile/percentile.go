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

// LevelNamed returns the level that goes by a name, which may be one of Call of Cthulhu's.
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

// Rank is the level's position in Levels: the higher, the worse. It is -1 for what is no level.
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

// bands are the rolls at which each level starts or ends, for one chance.
type bands struct{ fumbleFrom, failureFrom, criticalTo, specialTo, successTo int }

const never = Sides + 1

func (r Ruleset) bands(n int) bands {
	switch r {
	case BRPTable:
		return bands{min(100, 95+max(1, ceil(n, 20))), 96, max(1, ceil(n, 20)), ceil(n, 5), max(5, n)}
	case CoC6:
		return bands{100, never, min(1, n), n / 5, n}
	case CoC7:
		if n < 50 {
			return bands{96, never, 1, n / 5, n}
		}
		return bands{100, never, 1, n / 5, n}
	default:
		return bands{min(100, 101-near(max(0, 100-n), 20)), 96, max(1, near(n, 20)), near(n, 5), max(5, n)}
	}
}

// Grade returns the level of a roll against a chance.
func (r Ruleset) Grade(chance, roll int) Level {
	switch b := r.bands(chance); {
	case roll >= b.fumbleFrom:
		return Fumble
	case roll >= b.failureFrom:
		return Failure
	case roll <= b.criticalTo:
		return Critical
	case roll <= b.specialTo:
		return Special
	case roll <= b.successTo:
		return Success
	}
	return Failure
}

// near divides and rounds to the nearest whole number, halves up.
func near(n, by int) int { return (2*n + by) / (2 * by) }

// ceil divides and rounds up.
func ceil(n, by int) int { return (n + by - 1) / by }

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

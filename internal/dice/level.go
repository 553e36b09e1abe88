package dice

import "slices"

// Level is how well a roll went. Every ruleset grades its rolls on this one scale.
type Level string

// The levels.
const (
	Critical Level = "critical"
	Special  Level = "special"
	Success  Level = "success"
	Failure  Level = "failure"
	Fumble   Level = "fumble"
)

// Levels lists the levels, best first.
var Levels = [...]Level{Critical, Special, Success, Failure, Fumble}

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

// Rank is the level's position in Levels: the higher, the worse. It is -1 for an unknown level.
func (l Level) Rank() int { return slices.Index(Levels[:], l) }

// Passed reports whether the level is a success or better.
func (l Level) Passed() bool { return l == Critical || l == Special || l == Success }

// LevelOdds are the chances of the levels. Where the dice allow it they are whole numbers of throws, so that
// a calculation can divide last, and give 0.3834 as exactly that.
type LevelOdds struct {
	// Ways are in the order of Levels, and add up to OutOf.
	Ways  [len(Levels)]float64
	OutOf float64
}

// Add counts some more ways to reach a level.
func (o *LevelOdds) Add(level Level, ways float64) {
	o.Ways[level.Rank()] += ways
	o.OutOf += ways
}

// Pass is the chance of a success or better.
func (o LevelOdds) Pass() float64 {
	return (o.Ways[Critical.Rank()] + o.Ways[Special.Rank()] + o.Ways[Success.Rank()]) / o.OutOf
}

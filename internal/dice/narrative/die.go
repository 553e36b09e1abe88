// Package narrative holds the six Genesys dice: their faces, how a pool is
// built and upgraded, and how symbols cancel.
package narrative

// Die is a kind of narrative die.
type Die string

// The dice.
const (
	Ability     Die = "ability"
	Proficiency Die = "proficiency"
	Boost       Die = "boost"
	Difficulty  Die = "difficulty"
	Challenge   Die = "challenge"
	Setback     Die = "setback"
)

// Dice lists the kinds in the order that a pool is rolled.
var Dice = [...]Die{Ability, Proficiency, Boost, Difficulty, Challenge, Setback}

// faces are numbered from 1, as Foundry VTT's narrative-dice systems number them.
// s is a success, a an advantage, t a Triumph, f a failure, h a threat, d a Despair.
var faces = map[Die][]Result{
	Boost:       parseFaces("", "", "s", "sa", "aa", "a"),
	Setback:     parseFaces("", "", "f", "f", "h", "h"),
	Ability:     parseFaces("", "s", "s", "ss", "a", "a", "sa", "aa"),
	Difficulty:  parseFaces("", "f", "ff", "h", "h", "h", "hh", "fh"),
	Proficiency: parseFaces("", "s", "s", "ss", "ss", "a", "sa", "sa", "sa", "aa", "aa", "t"),
	Challenge:   parseFaces("", "f", "f", "ff", "ff", "h", "h", "fh", "fh", "hh", "hh", "d"),
}

// Faces returns what each face of the die shows, face 1 first.
func (d Die) Faces() []Result { return faces[d] }

// parseFaces turns the letters on each face into counts of symbols.
func parseFaces(printed ...string) []Result {
	symbols := map[rune]Result{
		's': {Success: 1},
		'a': {Advantage: 1},
		't': {Triumph: 1, Success: 1},
		'f': {Failure: 1},
		'h': {Threat: 1},
		'd': {Despair: 1, Failure: 1},
	}
	results := make([]Result, len(printed))
	for i, face := range printed {
		for _, symbol := range face {
			results[i] = results[i].plus(symbols[symbol])
		}
	}
	return results
}

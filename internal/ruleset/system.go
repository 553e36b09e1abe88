package ruleset

import (
	"iter"

	"github.com/croupier/croupier/internal/dice"
)

// system is one family of rulesets: d100, totals or symbols.
type system interface {
	// fields are the optional fields of requests that make sense with these dice.
	fields() []string
	// hint is a sentence that tells someone who sent another field what these dice take.
	hint() string
	// usualTerms are the default target or difficulty.
	usualTerms() Terms

	// approaches are the ways to gamble that a seat may choose from. The first that it can use is its default.
	approaches() []Skill
	// skillToRoll is the skill that a gambler really rolls, when a game asks for one.
	skillToRoll(a Attempt) Skill
	has(Skills, Skill) bool
	// npcSkill is the default for an NPC that lacks a skill.
	npcSkill(Skill) Skills

	// check works out what to roll. The attempt's Skill is the one from skillToRoll, and the gambler has it.
	check(Terms, Attempt) Check
	// checkInput refuses numbers that these dice cannot have given.
	checkInput(in *Input, plain bool) error
	// throw fills in a roll with the server's dice.
	throw(*Roll, dice.Cup)
	// grade fills in what follows from a roll's dice.
	grade(roll *Roll, plain bool)
	// valid checks a roll's bounds, and that it has the fields of these dice and no others.
	valid(roll *Roll, plain bool) bool

	// odds are the chances of a check's levels.
	odds(check Check, plain bool) dice.LevelOdds
	// pass is the chance of a success or better, which may take less work to find than the odds.
	pass(check Check, plain bool) float64
	// fingerprint is the same for two checks if their odds are. Bets store it, so it must never change.
	fingerprint(Check) string

	// compare ranks two plain rolls. It is positive if the first is the better.
	compare(a, b *Roll) int
	// passingChances goes through the plain results that pass, worst first, and yields each check's chance of that result.
	passingChances([]Check) iter.Seq[[]float64]
	// catchesCheat reports whether a cheat who makes this roll is caught.
	catchesCheat(*Roll) bool
}

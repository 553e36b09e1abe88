package ruleset

import (
	"cmp"
	"fmt"
	"iter"
	"strings"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
)

// symbols is the ruleset of narrative dice.
type symbols struct{}

// defaultDifficulty is Average, which the source gives for a gambling check.
const defaultDifficulty = 2

// MaxSymbols is more than any pool can show.
const MaxSymbols = 200

// untrained is the rating of an NPC that has none of the skills.
var untrained = narrative.Rating{Characteristic: 2, Ranks: 1}

func (symbols) fields() []string {
	return []string{"result", "modifiers", "difficulty", "skill", "spends", "symbol_values", "cheat_upgrades"}
}

func (symbols) hint() string {
	return "It rolls a pool of narrative dice, whose symbols are its result."
}
func (symbols) usualTerms() Terms { return Terms{Difficulty: new(defaultDifficulty)} }

func (symbols) approaches() []Skill { return []Skill{Cool, Deception, Cheating} }

// skillToRoll ignores what the game asks for: a gambler rolls the skill of their approach for everything.
func (symbols) skillToRoll(a Attempt) Skill { return a.Approach }

func (symbols) has(skills Skills, skill Skill) bool {
	return skill != "" && *skills.rating(skill) != nil
}

func (symbols) npcSkill(skill Skill) (skills Skills) {
	*skills.rating(skill) = new(untrained)
	return skills
}

func (symbols) check(terms Terms, a Attempt) (check Check) {
	modifiers := *cmp.Or(a.Modifiers, &narrative.Modifiers{})
	if modifiers != (narrative.Modifiers{}) {
		check.Modifiers = a.Modifiers
	}
	modifiers.DifficultyUpgrades += a.Opponents
	if a.Approach == Cheating {
		modifiers.DifficultyUpgrades += a.CheatUpgrades
	}
	check.Dice = new(narrative.NewPool(**a.Skills.rating(a.Skill), *terms.Difficulty, modifiers))
	return check
}

func (symbols) checkInput(in *Input, plain bool) error {
	if in.Level != "" && plain {
		return fault.New(fault.InvalidRequest, "This check goes by its symbols, so send the result and not a level.").At("/level")
	}
	return nil
}

func (symbols) throw(roll *Roll, cup dice.Cup) {
	roll.Faces = roll.Dice.Throw(cup)
	roll.Result = new(narrative.ResultOf(roll.Faces...))
}

func (symbols) grade(roll *Roll, plain bool) {
	left := roll.Result.Cancelled()
	if roll.Source == dice.Table && left != *roll.Result {
		roll.Counted = roll.Result
	}
	roll.Result = &left
	if !plain {
		roll.Level = roll.Result.Level()
	}
}

func (symbols) valid(roll *Roll, plain bool) bool {
	r, counts := cmp.Or(roll.Counted, roll.Result, &narrative.Result{}), cmp.Or(roll.Dice, &narrative.Pool{}).Counts()
	shaped := roll.Chance == nil && roll.Bonus == nil && roll.Target == nil && roll.Total == nil && len(roll.Dropped) == 0 &&
		within(0, MaxSymbols, counts[:]...) &&
		within(0, MaxSymbols, r.Success, r.Failure, r.Advantage, r.Threat, r.Triumph, r.Despair)
	if roll.Source == dice.Table {
		return shaped && len(roll.Faces) == 0 && (roll.Result != nil || !plain)
	}
	return shaped && roll.Dice != nil && roll.Result != nil && roll.Counted == nil &&
		roll.Dice.CouldThrow(roll.Faces) && narrative.ResultOf(roll.Faces...) == roll.Symbols()
}

func (symbols) odds(check Check, _ bool) dice.LevelOdds { return check.Dice.LevelOdds() }

func (symbols) pass(check Check, _ bool) float64 { return check.Dice.Odds().Pass }

func (symbols) fingerprint(check Check) string {
	var kinds []string
	for i, count := range check.Dice.Counts() {
		if count != 0 {
			kinds = append(kinds, fmt.Sprintf(`"%s":%d`, narrative.Dice[i], count))
		}
	}
	return "{" + strings.Join(kinds, ",") + "}"
}

func (symbols) compare(a, b *Roll) int { return narrative.Compare(*a.Result, *b.Result) }

func (s symbols) passingChances(checks []Check) iter.Seq[[]float64] {
	passesOf := Memoize(Dice{system: s}, func(check Check) narrative.Passes { return check.Dice.Passes() })
	passes := make([]narrative.Passes, len(checks))
	for i, check := range checks {
		passes[i] = passesOf(check)
	}
	return chancesByResult(narrative.RankedResults(passes), len(checks), func(i int, result narrative.Result) float64 {
		return passes[i].Chance(result)
	})
}

func (symbols) catchesCheat(roll *Roll) bool { return roll.Result.Despair > 0 }

package ruleset

import (
	"fmt"
	"iter"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/percentile"
)

// d100 is the family of rulesets in which a roll must be under a percentage.
type d100 struct{ grading percentile.Grading }

const (
	npcLuck, npcGambling = 50, 25
	chancePerOpponent    = 10
)

func (d100) fields() []string  { return []string{"roll", "modifier", "bonus_dice"} }
func (d100) hint() string      { return "It rolls a d100 under a skill's percentage." }
func (d100) usualTerms() Terms { return Terms{} }

func (d100) approaches() []Skill         { return []Skill{Gambling, Cheating} }
func (d100) skillToRoll(a Attempt) Skill { return a.Skill }

func (d100) has(skills Skills, skill Skill) bool { return *skills.percentage(skill) != nil }

func (d100) npcSkill(skill Skill) Skills {
	if skill == Luck {
		return Skills{Luck: new(npcLuck)}
	}
	return Skills{Gambling: new(npcGambling)}
}

func (d100) check(_ Terms, a Attempt) Check {
	chance := **a.Skills.percentage(a.Skill) + a.Modifier - a.Opponents*chancePerOpponent
	check := Check{Chance: new(min(max(chance, 0), percentile.MaxChance))}
	check.RollModifier = RollModifier{Modifier: a.Modifier, BonusDice: a.bonusDice(percentile.MaxBonusDice)}
	return check
}

func (d100) checkInput(*Input, bool) error { return nil }

func (d100) throw(roll *Roll, cup dice.Cup) {
	roll.Roll, roll.Dropped = percentile.Roll(cup.Seed.Stream(cup.Round, cup.Seat, cup.Purpose), roll.BonusDice)
}

func (s d100) grade(roll *Roll, _ bool) { roll.Level = s.grading(*roll.Chance).Grade(roll.Roll) }

func (d100) valid(roll *Roll, _ bool) bool {
	extraDice, lowest := 0, 0
	if roll.Source == dice.Server {
		extraDice, lowest = max(roll.BonusDice, -roll.BonusDice), 1
	}
	return roll.Chance != nil && roll.Bonus == nil && roll.Target == nil && roll.Dice == nil &&
		roll.Total == nil && roll.Result == nil && len(roll.Faces) == 0 &&
		within(0, percentile.MaxChance, *roll.Chance) && within(lowest, percentile.Sides, roll.Roll) &&
		len(roll.Dropped) == extraDice && within(1, percentile.Sides, roll.Dropped...)
}

func (s d100) odds(check Check, _ bool) dice.LevelOdds {
	return s.grading(*check.Chance).Odds(check.BonusDice)
}

func (s d100) pass(check Check, plain bool) float64 { return s.odds(check, plain).Pass() }

func (d100) fingerprint(check Check) string {
	return fmt.Sprintf(`{"Chance":%d,"BonusDice":%d}`, *check.Chance, check.BonusDice)
}

func (d100) compare(a, b *Roll) int { return b.Level.Rank() - a.Level.Rank() }

func (s d100) passingChances(checks []Check) iter.Seq[[]float64] {
	passing := []dice.Level{dice.Success, dice.Special, dice.Critical}
	return chancesByResult(passing, len(checks), func(i int, level dice.Level) float64 {
		odds := s.odds(checks[i], true)
		return odds.Ways[level.Rank()] / odds.OutOf
	})
}

func (d100) catchesCheat(roll *Roll) bool { return !roll.Passed() }

package ruleset

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/total"
	"github.com/croupier/croupier/internal/fault"
)

// totals is the family of rulesets in which dice and a bonus must add up to a target.
type totals struct {
	total.Rules
	defaults
	// throws are by the number of bonus dice.
	throws map[int]throws
}

// defaults are the numbers that make a game about as hard as it is on a d100.
type defaults struct {
	target, npcBonus int
	// perOpponent is how much each opponent who does not roll adds to the target.
	perOpponent int
}

// throws counts the ways in which the dice can show each number.
type throws struct {
	byNatural []float64
	all       float64
}

// maxTotal is more than any dice, bonus and modifier can come to, and more than any target.
const maxTotal = 2000

func newTotals(rules total.Rules, defaults defaults) totals {
	s := totals{Rules: rules, defaults: defaults, throws: map[int]throws{}}
	for bonusDice := -total.MaxBonusDice; bonusDice <= total.MaxBonusDice; bonusDice++ {
		byNatural, all := rules.Ways(bonusDice)
		s.throws[bonusDice] = throws{byNatural, all}
	}
	return s
}

func (totals) fields() []string {
	return []string{"roll", "total", "modifier", "bonus_dice", "target", "checks"}
}

func (s totals) hint() string {
	return fmt.Sprintf("It adds a bonus to a roll of %dd%d, against a target.", s.Dice, s.Sides)
}

func (s totals) usualTerms() Terms { return Terms{Target: new(s.target)} }

func (totals) approaches() []Skill { return []Skill{Gambling, Cheating} }

// skillToRoll lets Gambling stand in for Luck, which these games do not have unless a table adds it.
func (totals) skillToRoll(a Attempt) Skill {
	if a.Skill == Luck && !a.Skills.hasBonus(Luck) {
		return Gambling
	}
	return a.Skill
}

func (totals) has(skills Skills, skill Skill) bool { return skills.hasBonus(skill) }

func (s totals) npcSkill(skill Skill) Skills {
	return Skills{Bonuses: map[Skill]int{skill: s.npcBonus}}
}

func (s totals) check(terms Terms, a Attempt) Check {
	check := Check{Bonus: new(a.Skills.Bonuses[a.Skill] + a.Modifier), Target: new(*terms.Target + a.Opponents*s.perOpponent)}
	check.RollModifier = RollModifier{Modifier: a.Modifier, BonusDice: a.bonusDice(total.MaxBonusDice)}
	return check
}

func (s totals) checkInput(in *Input, plain bool) error {
	switch {
	case in.Roll != 0 && !within(s.Dice, s.Highest(), in.Roll):
		return fault.New(fault.InvalidRequest,
			"%dd%d shows %d to %d, so it cannot show %d. Send what the dice show as roll, and any sum as total.",
			s.Dice, s.Sides, s.Dice, s.Highest(), in.Roll).At("/roll")
	case in.Total != nil && in.Roll == 0:
		return fault.New(fault.InvalidRequest, "A total goes with the roll that the dice show. Send both.").At("/total")
	case in.Level != "" && plain:
		return fault.New(fault.InvalidRequest, "This check goes by its total, so send the roll and not a level.").At("/level")
	case in.BonusDice != nil && !within(-total.MaxBonusDice, total.MaxBonusDice, *in.BonusDice):
		return fault.New(fault.InvalidRequest,
			"With these dice, bonus_dice is 1 for advantage or -1 for disadvantage.").At("/bonus_dice")
	}
	return nil
}

func (s totals) throw(roll *Roll, cup dice.Cup) {
	roll.Faces = cup.Throw(s.Thrown(roll.BonusDice), total.Die(s.Sides), s.Sides)
	roll.Roll, roll.Dropped = s.Keep(roll.BonusDice, dice.Numbers(roll.Faces))
}

func (s totals) grade(roll *Roll, plain bool) {
	roll.Total = cmp.Or(roll.Total, new(roll.Roll+*roll.Bonus))
	roll.Level = s.level(roll.Roll, *roll.Total-*roll.Target, plain)
}

func (s totals) level(natural, margin int, plain bool) dice.Level {
	switch {
	case !plain:
		return s.Grade(natural, margin)
	case margin >= 0:
		return dice.Success
	}
	return dice.Failure
}

func (s totals) valid(roll *Roll, plain bool) bool {
	shaped := roll.Bonus != nil && roll.Target != nil && roll.Chance == nil && roll.Dice == nil && roll.Result == nil
	if !shaped || !within(-maxTotal, maxTotal, *roll.Bonus, *roll.Target, *cmp.Or(roll.Total, new(0))) {
		return false
	}
	if roll.Source == dice.Table {
		return len(roll.Faces)+len(roll.Dropped) == 0 && (roll.Roll != 0 || !plain && roll.Total == nil)
	}
	if !total.CouldThrow(s.Thrown(roll.BonusDice), s.Sides, roll.Faces) {
		return false
	}
	natural, dropped := s.Keep(roll.BonusDice, dice.Numbers(roll.Faces))
	return roll.Roll == natural && slices.Equal(roll.Dropped, dropped) &&
		roll.Total != nil && *roll.Total == natural+*roll.Bonus
}

func (s totals) odds(check Check, plain bool) (odds dice.LevelOdds) {
	for natural, ways := range s.throws[check.BonusDice].byNatural {
		odds.Add(s.level(natural, natural+*check.Bonus-*check.Target, plain), ways)
	}
	return odds
}

func (s totals) pass(check Check, plain bool) float64 { return s.odds(check, plain).Pass() }

func (totals) fingerprint(check Check) string {
	return fmt.Sprintf(`{"Bonus":%d,"Target":%d,"BonusDice":%d}`, *check.Bonus, *check.Target, check.BonusDice)
}

func (totals) compare(a, b *Roll) int { return *a.Total - *b.Total }

func (s totals) passingChances(checks []Check) iter.Seq[[]float64] {
	var passing []int
	for _, check := range checks {
		for sum := max(*check.Target, s.Dice+*check.Bonus); sum <= s.Highest()+*check.Bonus; sum++ {
			passing = append(passing, sum)
		}
	}
	slices.Sort(passing)
	return chancesByResult(slices.Compact(passing), len(checks), func(i, sum int) float64 {
		natural, throws := sum-*checks[i].Bonus, s.throws[checks[i].BonusDice]
		if !within(s.Dice, s.Highest(), natural) {
			return 0
		}
		return throws.byNatural[natural] / throws.all
	})
}

func (totals) catchesCheat(roll *Roll) bool { return !roll.Passed() }

package ruleset_test

import (
	"fmt"
	"testing"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/ruleset"
)

func attempt(bonus, bonusDice int) ruleset.Attempt {
	a := ruleset.Attempt{Skill: ruleset.Gambling, Approach: ruleset.Cool, Skills: gt.PC("Ada").Skills}
	a.Skills.Bonuses = map[ruleset.Skill]int{ruleset.Gambling: bonus}
	a.BonusDice = bonusDice
	return a
}

// firstRow is a column of the table in docs/rules.md, written out apart from the code that it checks.
func firstRow(critical, fumble, special, success bool) dice.Level {
	for i, fits := range []bool{critical, fumble, special, success} {
		if fits {
			return []dice.Level{dice.Critical, dice.Fumble, dice.Special, dice.Success}[i]
		}
	}
	return dice.Failure
}

// degree is Pathfinder's degree of success, from 0 for a critical failure to 3 for a critical success.
func degree(natural, over int) (degree int) {
	for _, from := range []int{-9, 0, 10} {
		if over >= from {
			degree++
		}
	}
	return min(3, max(0, degree+map[int]int{20: 1, 1: -1}[natural]))
}

func TestEveryRollOfTotalsIsGradedAsTheManualSays(t *testing.T) {
	for name, c := range map[ruleset.Name]struct {
		lowest, highest int
		want            func(natural, over int) dice.Level
	}{
		ruleset.DnD5e: {1, 20, func(n, over int) dice.Level { return firstRow(n == 20, n == 1, over >= 10, over >= 0) }},
		ruleset.TwoD6: {2, 12, func(n, over int) dice.Level { return firstRow(n == 12, n == 2, over >= 4, over >= 0) }},
		ruleset.PF2e: {1, 20, func(n, over int) dice.Level {
			d := degree(n, over)
			return firstRow(d == 3 && n == 20, d == 0, d == 3, d == 2)
		}},
	} {
		for _, target := range []int{1, 8, 15, 40} {
			d := ruleset.Terms{Ruleset: name, Target: &target}.Graded()
			for bonus := -30; bonus <= 60; bonus++ {
				for natural := c.lowest; natural <= c.highest; natural++ {
					roll := d.Roll(d.Check(attempt(bonus, 0)), &ruleset.Input{Roll: natural}, dice.Cup{})
					if want := c.want(natural, natural+bonus-target); roll.Level != want || *roll.Total != natural+bonus {
						t.Fatalf("%s: %d%+d against %d is %s, want %s", name, natural, bonus, target, roll.Level, want)
					}
				}
			}
		}
	}
}

// throws returns the chance of each result of a pool, before cancelling.
func throws(pool narrative.Pool) map[narrative.Result]float64 {
	all := map[narrative.Result]float64{{}: 1}
	for i, count := range pool.Counts() {
		faces := narrative.Dice[i].Faces()
		for range count {
			next := map[narrative.Result]float64{}
			for r, chance := range all {
				for _, f := range faces {
					next[narrative.Result{
						Success: r.Success + f.Success, Failure: r.Failure + f.Failure, Advantage: r.Advantage + f.Advantage,
						Threat: r.Threat + f.Threat, Triumph: r.Triumph + f.Triumph, Despair: r.Despair + f.Despair,
					}] += chance / float64(len(faces))
				}
			}
			all = next
		}
	}
	return all
}

func TestEveryThrowOfNarrativeDiceIsGradedAndCountedAsTheManualSays(t *testing.T) {
	d := gt.Terms(ruleset.Genesys).Graded()
	for _, pool := range []narrative.Pool{
		{Ability: 1},
		{Proficiency: 3},
		{Ability: 1, Difficulty: 1},
		{Ability: 1, Challenge: 2, Setback: 2},
		{Ability: 2, Proficiency: 2, Boost: 1, Difficulty: 2, Challenge: 1, Setback: 1},
	} {
		check, want := ruleset.Check{Dice: &pool}, dice.LevelOdds{}
		for r, chance := range throws(pool) {
			net, threats := r.Success-r.Failure, r.Threat-r.Advantage
			level := firstRow(r.Triumph > 0 && net >= 3, net < 1 && (r.Despair > 0 || threats >= 3), net >= 1 && (r.Triumph > 0 || net >= 4), net >= 1)
			if got := d.Roll(check, &ruleset.Input{Result: &r}, dice.Cup{}).Level; got != level {
				t.Fatalf("%+v is %s, want %s", r, got, level)
			}
			want.Add(level, chance)
		}
		got := d.Odds(check)
		for i, level := range dice.Levels {
			gt.Near(t, fmt.Sprint(level, " with ", pool), got.Ways[i]/got.OutOf, want.Ways[i], 1e-12)
		}
	}
}

func TestTheServersDiceFollowTheOddsAndAnImportTakesThem(t *testing.T) {
	const rolls = 3000
	for _, name := range ruleset.Names() {
		for bonusDice := -1; bonusDice <= 1 && (bonusDice < 0 || name.Takes("bonus_dice")); bonusDice++ {
			d := gt.Terms(name).Graded()
			check, seen := d.Check(attempt(1, bonusDice)), dice.LevelOdds{}
			for round := range rolls {
				roll := d.Roll(check, nil, dice.Cup{Round: round, Purpose: "luck"})
				gt.OK(t, d.ValidRoll(roll))
				seen.Add(roll.Level, 1)
			}
			odds := d.Odds(check)
			gt.Near(t, "the chance to pass", d.Pass(check), odds.Pass(), 1e-12)
			for i, level := range dice.Levels {
				chance := odds.Ways[i] / odds.OutOf
				gt.Near(t, fmt.Sprint(name, " ", level, " with ", bonusDice), seen.Ways[i]/rolls, chance, gt.Noise(chance, rolls)+1.0/rolls)
			}
		}
	}
}

func TestAdvantageAndDisadvantage(t *testing.T) {
	for _, c := range []struct {
		name      ruleset.Name
		bonusDice int
		want      float64
	}{
		{ruleset.DnD5e, 1, 1 - 0.7*0.7},
		{ruleset.DnD5e, -1, 0.3 * 0.3},
		{ruleset.TwoD6, 0, 15.0 / 36},
		{ruleset.TwoD6, 1, 147.0 / 216},
		{ruleset.TwoD6, -1, 42.0 / 216},
	} {
		d := gt.Terms(c.name).Plain()
		gt.Near(t, fmt.Sprint(c), d.Pass(d.Check(attempt(0, c.bonusDice))), c.want, 1e-12)
	}
}

func TestLuckIsTheGamblingBonusUnlessThereIsOneOfItsOwn(t *testing.T) {
	d, a := gt.Terms(ruleset.DnD5e).Graded(), attempt(4, 0)
	a.Skill = ruleset.Luck
	gt.Equal(t, "without", *d.Check(a).Bonus, 4)
	a.Skills.Bonuses[ruleset.Luck] = -1
	gt.Equal(t, "with", *d.Check(a).Bonus, -1)
}

func TestAnImportRefusesARollThatWasAltered(t *testing.T) {
	for _, name := range ruleset.Names() {
		d := gt.Terms(name).Graded()
		for what, alter := range map[string]func(*ruleset.Roll){
			"level":  func(r *ruleset.Roll) { r.Level = dice.Levels[(r.Level.Rank()+1)%len(dice.Levels)] },
			"roll":   func(r *ruleset.Roll) { r.Roll = 101 },
			"total":  func(r *ruleset.Roll) { r.Total = new(77) },
			"faces":  func(r *ruleset.Roll) { r.Faces = append(r.Faces, dice.Face{Die: "d4", Face: 9}) },
			"result": func(r *ruleset.Roll) { r.Result = &narrative.Result{Despair: 9} },
			"check":  func(r *ruleset.Roll) { r.Check = ruleset.Check{} },
			"source": func(r *ruleset.Roll) { r.Source = "" },
			"spares": func(r *ruleset.Roll) { r.BonusDice = 2 },
		} {
			roll := d.Roll(d.Check(attempt(1, 0)), nil, dice.Cup{Purpose: "luck"})
			alter(roll)
			if d.ValidRoll(roll) == nil {
				t.Errorf("%s takes a roll with another %s", name, what)
			}
		}
	}
}

func TestBonusesMergeByName(t *testing.T) {
	bonuses := func(b map[ruleset.Skill]int) ruleset.Skills { return ruleset.Skills{Bonuses: b} }
	old, given := bonuses(map[ruleset.Skill]int{"insight": 1, "gambling": 2}), bonuses(map[ruleset.Skill]int{"gambling": 0})
	merged, err := old.Changed(ruleset.SkillsChange{Give: given})
	gt.OK(t, err)
	gt.Equal(t, "merged", merged, bonuses(map[ruleset.Skill]int{"insight": 1, "gambling": 0}))
	gt.Equal(t, "the old ones", old.Bonuses["gambling"], 2)
	replaced, err := old.Changed(ruleset.SkillsChange{Give: given, Remove: []string{"bonuses"}})
	gt.OK(t, err)
	gt.Equal(t, "replaced", replaced, given)

	for i := range 39 {
		given.Bonuses[ruleset.Skill(fmt.Sprint("lore ", i))] = 1
	}
	_, err = old.Changed(ruleset.SkillsChange{Give: given})
	gt.Refused(t, err, fault.LimitExceeded, "/skills/bonuses")
}

package session

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/total"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// maxChecks bounds the checks of one round.
const maxChecks = 9

// Checks are Croupier's own way to play a round of downtime: several checks, paid by how many succeed.
type Checks struct {
	Skills []ruleset.Skill `json:"skills"`
	// Target is rolled anew for each check. It is nil only in a plan, where it stands for the session's target.
	Target *total.Formula `json:"target,omitempty"`
	// Pays is the change to the purse, in stakes, for 0, 1, 2 and more successes.
	Pays []money.Fraction `json:"pays"`
}

// CheckRoll is one of a round's checks.
type CheckRoll struct {
	ruleset.Roll
	// TargetFaces are the dice that the server rolled for its target.
	TargetFaces dice.Faces `json:"target_faces,omitempty"`
}

// ParseChecks reads checks as people write them. The target may be nil.
func ParseChecks(skills []string, target *string, pays []string) (*Checks, error) {
	checks := &Checks{}
	for i, typed := range skills {
		skill, err := ruleset.ParseSkill(typed)
		if err != nil {
			return nil, fault.PrefixPointer(err, "/skills/%d", i)
		}
		checks.Skills = append(checks.Skills, skill)
	}
	if target != nil {
		formula, err := total.ParseFormula(*target)
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "%.40q is not a target: %v.", *target, err).At("/target")
		}
		checks.Target = &formula
	}
	if len(pays) != len(skills)+1 {
		return nil, fault.New(fault.InvalidRequest, "pays needs %d entries, for 0 to %d successes, and has %d.",
			len(skills)+1, len(skills), len(pays)).At("/pays")
	}
	for i, text := range pays {
		stakes, err := parsePayout(text)
		if err != nil {
			return nil, fault.PrefixPointer(err, "/pays/%d", i)
		}
		checks.Pays = append(checks.Pays, stakes)
	}
	return checks, nil
}

// A check and its target each have dice of their own, named by the check's number.
func checkPurpose(index int) string  { return fmt.Sprint("check ", index+1) }
func targetPurpose(index int) string { return fmt.Sprint("target ", index+1) }

func (c *Checks) diceRules(terms ruleset.Terms) game.DiceRules {
	return game.DiceRules{Dice: terms.Plain(), Skills: c.Skills}
}

// The game master says how long such a round takes, so it adds no minutes.
func (*Checks) unit() string { return "round" }
func (*Checks) minutes() int { return 0 }

func (c *Checks) checkInput(d ruleset.Dice, in Input) error {
	if in.Luck != nil || in.Gambling != nil {
		field := "/luck"
		if in.Luck == nil {
			field = "/gambling"
		}
		return fault.New(fault.InvalidRequest, "This session is played with checks. Send its rolls as checks.").At(field)
	}
	if in.Checks != nil && len(in.Checks) != len(c.Skills) {
		return fault.New(fault.InvalidRequest, "Send one entry for each of the checks: %s. {} leaves one to the server.",
			ruleset.List(c.Skills)).At("/checks")
	}
	for i := range in.Checks {
		if err := d.CheckInput(&in.Checks[i]); err != nil {
			return fault.PrefixPointer(err, "/checks/%d", i)
		}
	}
	return nil
}

func (c *Checks) roll(roller game.Roller, seat *game.Seat, in Input, round *Round) {
	for i, skill := range c.Skills {
		var entered *ruleset.Input
		if in.Checks != nil {
			entered = &in.Checks[i]
		}
		targetFaces := c.Target.Throw(roller.Cup(seat, targetPurpose(i)))
		check := roller.Check(roller.Attempt(seat, skill, entered))
		check.Target = new(c.Target.Value(targetFaces))
		roll := roller.Roll(check, entered, roller.Cup(seat, checkPurpose(i)))
		round.Checks = append(round.Checks, CheckRoll{Roll: *roll, TargetFaces: targetFaces})
	}
}

func (r *Round) successes() (count int) {
	for _, check := range r.Checks {
		if check.Passed() {
			count++
		}
	}
	return count
}

func (c *Checks) payoutOf(round *Round) money.Fraction { return c.Pays[round.successes()] }

func (c *Checks) payouts() []money.Fraction { return c.Pays }

func (c *Checks) odds(diceRules game.DiceRules, seat *game.Seat) Odds {
	var rolls []game.Wait
	bySuccesses := []float64{1}
	for _, skill := range c.Skills {
		check := diceRules.CheckOf(seat, skill)
		pass := 0.0
		for sum, chance := range c.Target.Chances() {
			check.Target = new(sum + c.Target.Plus)
			pass += chance * diceRules.Pass(check)
		}
		if c.Target.Dice > 0 {
			check.Target = nil // It is not known until the check is made.
		}
		pass = min(1, pass)
		rolls = append(rolls, game.Wait{Need: game.NeedCheck, Check: check, Pass: &pass})

		next := make([]float64, len(bySuccesses)+1)
		for successes, chance := range bySuccesses {
			next[successes] += chance * (1 - pass)
			next[successes+1] += chance * pass
		}
		bySuccesses = next
	}
	chances := map[float64]float64{}
	for successes, chance := range bySuccesses {
		chances[c.Pays[successes].Float()] += chance
	}
	odds := newOdds(chances, 1)
	odds.Rolls = rolls
	return odds
}

func (c *Checks) validRolls(round *Round) bool {
	wrongTarget := func(check CheckRoll) bool {
		return !total.CouldThrow(c.Target.Dice, c.Target.Sides, check.TargetFaces) ||
			*check.Target != c.Target.Value(check.TargetFaces)
	}
	return round.Luck == nil && round.Gambling == nil && round.UnusedGambling == nil &&
		len(round.Checks) == len(c.Skills) && !slices.ContainsFunc(round.Checks, wrongTarget)
}

func (c *Checks) inBounds() bool {
	return game.Within(1, maxChecks, len(c.Skills)) && len(c.Pays) == len(c.Skills)+1 &&
		!slices.ContainsFunc(c.Skills, func(skill ruleset.Skill) bool { return !skill.IsParsed() }) &&
		!slices.ContainsFunc(c.Pays, func(stakes money.Fraction) bool { return !isPayout(stakes) })
}

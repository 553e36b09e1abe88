package pot

import (
	"cmp"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
)

// CheckInput is a check as a client submits it. Its Skill replaces the seat's, for this check only.
type CheckInput struct {
	Skill ruleset.Skill
	ruleset.Input
}

// Check is a check that has been made.
type Check struct {
	// Skill is the way in which the seat gambled.
	Skill ruleset.Skill `json:"skill,omitempty"`
	ruleset.Roll
	Caught bool `json:"caught,omitempty"`
}

func (c *Check) hide() {
	c.Skill = ""
	c.HideAllButScore()
}

// Dice returns the pot's ruleset. A stored pot that names none has narrative dice, as the source's rule does.
func (r Rules) Dice() ruleset.Name { return cmp.Or(r.Ruleset, ruleset.Genesys) }

func (r Rules) terms() ruleset.Terms {
	r.Ruleset = r.Dice()
	return r.Terms
}

var rolledSkills = []ruleset.Skill{ruleset.Gambling}

// DiceRules are the pot's dice, and the skills that its seats need.
func (r Rules) DiceRules() game.DiceRules {
	return game.DiceRules{Dice: r.terms().Plain(), Skills: rolledSkills, Allowed: r.AllowedSkills}
}

// CheckOf returns what a seat must roll for an input. The seat must be able to use the input's skill, if it names one.
// Each NPC of a simplified pot beyond the first makes the check harder.
func (r Rules) CheckOf(seat *game.Seat, in CheckInput) ruleset.Check {
	diceRules := r.DiceRules()
	attempt := diceRules.Attempt(seat, ruleset.Gambling, &in.Input)
	attempt.Approach = cmp.Or(in.Skill, attempt.Approach)
	attempt.Opponents, attempt.CheatUpgrades = max(0, r.NPCCount-1), r.CheatUpgrades
	return diceRules.Check(attempt)
}

// standingCheck is what a seat rolls if it chooses nothing else.
func (p *Pot) standingCheck(seat *Seat) ruleset.Check { return p.CheckOf(&seat.Seat, CheckInput{}) }

// makeCheck grades the dice that were entered, or rolls some.
func (p *Pot) makeCheck(step *game.Step, seat *Seat, in CheckInput, options game.PlayOptions) (*Check, error) {
	roller := game.Roller{DiceRules: p.DiceRules(), Seed: step.Seed, Round: p.NextRound()}
	if err := roller.CheckInput(&in.Input); err != nil {
		return nil, err
	}
	in.Skill = cmp.Or(in.Skill, p.defaultSkill(step.SeenSkills, seat))
	var asked ruleset.Check
	err := roller.CheckApproach(&seat.Seat, in.Skill)
	// The game master may enter a result for a skill that the seat has no rating in.
	excused := options.GM && in.Result != nil && fault.CodeOf(err) == fault.MissingSkill
	if err == nil {
		asked = p.CheckOf(&seat.Seat, in)
	} else if !excused {
		return nil, err
	}
	roll := roller.Roll(asked, &in.Input, roller.Cup(&seat.Seat, dice.OnlyRoll))
	return &Check{Skill: in.Skill, Roll: *roll, Caught: roller.Catches(in.Skill, roll)}, nil
}

// inherit returns an input that keeps whatever it does not name from the check that it replaces. So a seat that cheated
// can still be caught, and a roll still has the modifiers that the game master gave it.
func (p *Pot) inherit(seat *Seat, in CheckInput, earlier *Check) CheckInput {
	in.Skill = cmp.Or(in.Skill, earlier.Skill)
	in.Modifiers = cmp.Or(in.Modifiers, earlier.Modifiers)
	if !p.Dice().Takes("modifier") {
		return in
	}
	in.Modifier = cmp.Or(in.Modifier, &earlier.Modifier)
	if earlier.BonusDice != p.CheckOf(&seat.Seat, CheckInput{Skill: earlier.Skill}).BonusDice {
		given := earlier.BonusDice
		if earlier.Skill == ruleset.Cheating {
			given-- // A cheat's own die is added again.
		}
		in.BonusDice = cmp.Or(in.BonusDice, &given)
	}
	return in
}

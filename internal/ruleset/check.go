package ruleset

import (
	"cmp"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
)

// RollModifier makes a roll of numbered dice easier or harder.
type RollModifier struct {
	Modifier  int `json:"modifier,omitempty"`
	BonusDice int `json:"bonus_dice,omitempty"`
}

// Circumstances make a roll easier or harder. Modifiers are for narrative dice.
type Circumstances struct {
	RollModifier
	Modifiers *narrative.Modifiers `json:"modifiers,omitempty"`
}

// With returns c overridden by an input's own values, which replace c's and do not add to them. The input may be nil.
func (c Circumstances) With(in *Input) Circumstances {
	if in == nil {
		return c
	}
	c.Modifier = *cmp.Or(in.Modifier, &c.Modifier)
	c.BonusDice = *cmp.Or(in.BonusDice, &c.BonusDice)
	c.Modifiers = cmp.Or(in.Modifiers, c.Modifiers)
	return c
}

// Attempt is all that decides what a gambler must roll.
type Attempt struct {
	Skills Skills
	// Skill is what the game asks for. A ruleset that lacks it rolls its nearest equivalent.
	Skill Skill
	// Approach is the way of gambling that the gambler has chosen.
	Approach Skill
	Circumstances
	// Opponents is the number of gamblers who do not roll, and each make the check harder instead.
	Opponents int
	// CheatUpgrades is how much harder narrative dice are for a cheat.
	CheatUpgrades int
}

// bonusDice adds a cheat's bonus die to those of the circumstances.
func (a Attempt) bonusDice(most int) int {
	if a.Approach == Cheating {
		return min(a.BonusDice+1, most)
	}
	return a.BonusDice
}

// Check is what a gambler must roll: a d100 under a Chance, dice plus a Bonus against a Target, or narrative Dice.
// Those numbers already take the Circumstances into account.
type Check struct {
	Chance *int            `json:"chance,omitempty"`
	Bonus  *int            `json:"bonus,omitempty"`
	Target *int            `json:"target,omitempty"`
	Dice   *narrative.Pool `json:"dice,omitempty"`
	Circumstances
}

// Check returns what a gambler must roll. The gambler must have the skill for it.
func (d Dice) Check(a Attempt) Check {
	a.Skill = d.system.skillToRoll(a)
	return d.system.check(d.Terms, a)
}

func (d Dice) hasSkillFor(a Attempt) bool { return d.system.has(a.Skills, d.system.skillToRoll(a)) }

// Approaches are the ways of gambling that these dice know, in order of preference.
func (d Dice) Approaches() []Skill { return d.system.approaches() }

// FirstApproach returns the first of some approaches that a gambler has the skill for, or "".
func (d Dice) FirstApproach(skills Skills, allowed []Skill) Skill {
	for _, approach := range allowed {
		if d.hasSkillFor(Attempt{Skills: skills, Skill: Gambling, Approach: approach}) {
			return approach
		}
	}
	return ""
}

// WithNPCDefaults gives an NPC what it lacks to roll the needed skills, by one of the allowed approaches.
func (d Dice) WithNPCDefaults(skills Skills, allowed, needed []Skill) Skills {
	for _, skill := range d.missing(skills, allowed[0], allowed, needed) {
		skills = skills.With(d.system.npcSkill(skill))
	}
	return skills
}

// RequireSkills refuses a gambler who cannot roll the needed skills by any of the allowed approaches.
func (d Dice) RequireSkills(name string, skills Skills, allowed, needed []Skill) error {
	missing := d.missing(skills, "", allowed, needed)
	if len(missing) == 0 {
		return nil
	}
	what := List(missing)
	switch {
	case missing[0] == "": // These dice roll the skill of an approach, and the gambler has none.
		what = "one of " + List(allowed)
	case d.Ruleset.Takes("total"):
		what += ", in bonuses"
	}
	return fault.New(fault.MissingSkill,
		"%s lacks what this game needs: %s. Add that to the skills of the character or the seat.", name, what).At("/skills")
}

// missing lists the skills that a gambler lacks. One that has no allowed approach is taken to use the fallback.
func (d Dice) missing(skills Skills, fallback Skill, allowed, needed []Skill) (missing []Skill) {
	attempt := Attempt{Skills: skills, Approach: cmp.Or(d.FirstApproach(skills, allowed), fallback)}
	for _, asked := range needed {
		attempt.Skill = asked
		skill := d.system.skillToRoll(attempt)
		if !d.hasSkillFor(attempt) && !slices.Contains(missing, skill) {
			missing = append(missing, skill)
		}
	}
	return missing
}

// List joins the names of some skills, for a message.
func List(skills []Skill) string {
	var names []string
	for _, skill := range skills {
		names = append(names, string(skill))
	}
	return strings.Join(names, ", ")
}

package game

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/ruleset"
)

// RollModifiers apply to all of a seat's rolls of numbered dice, until they are changed.
type RollModifiers struct {
	Luck     ruleset.RollModifier `json:"luck,omitzero"`
	Gambling ruleset.RollModifier `json:"gambling,omitzero"`
}

// Choice is how a seat gambles. Without a Skill it takes the first approach that it has the skill for.
// Modifiers apply to all its rolls of narrative dice.
type Choice struct {
	Skill     ruleset.Skill        `json:"skill,omitempty"`
	Modifiers *narrative.Modifiers `json:"modifiers,omitempty"`
}

// DiceRules say which dice a game is played with, and what its seats must be able to roll.
type DiceRules struct {
	ruleset.Dice
	// Skills are those that every seat must be able to roll.
	Skills []ruleset.Skill
	// Allowed are the approaches that a seat may choose. It is empty if the game offers no choice of its own.
	Allowed []ruleset.Skill
	// DropUnusedBonuses is for large games, in which a whole sheet in each of a thousand seats would slow every move.
	DropUnusedBonuses bool
}

func (d DiceRules) allowed() []ruleset.Skill {
	if len(d.Allowed) == 0 {
		return d.Approaches()
	}
	return d.Allowed
}

// Approach is the way in which a seat gambles, unless it chooses another for one roll.
func (d DiceRules) Approach(seat *Seat) ruleset.Skill {
	return cmp.Or(seat.Skill, d.FirstApproach(seat.Skills, d.allowed()))
}

// Attempt is a seat's attempt at a skill, with its standing circumstances, or with those of an input, which may be nil.
// Every skill but Luck takes the seat's modifier for Gambling.
func (d DiceRules) Attempt(seat *Seat, skill ruleset.Skill, in *ruleset.Input) ruleset.Attempt {
	standing := ruleset.Circumstances{RollModifier: seat.RollModifiers.Gambling, Modifiers: seat.Modifiers}
	if skill == ruleset.Luck {
		standing.RollModifier = seat.RollModifiers.Luck
	}
	return ruleset.Attempt{Skills: seat.Skills, Skill: skill, Approach: d.Approach(seat), Circumstances: standing.With(in)}
}

// CheckOf is what a seat must roll for a skill, as things stand.
func (d DiceRules) CheckOf(seat *Seat, skill ruleset.Skill) ruleset.Check {
	return d.Check(d.Attempt(seat, skill, nil))
}

// Prepare readies a seat that has just sat down, or has been changed. An NPC gets defaults for the skills that it
// lacks. Anything else that would keep the seat from playing is refused.
func (d DiceRules) Prepare(seat *Seat) error {
	if err := seat.Skills.Check(); err != nil {
		return err
	}
	if d.DropUnusedBonuses {
		seat.Skills, seat.OwnSkills = seat.Skills.LimitBonusesTo(d.Skills), seat.OwnSkills.LimitBonusesTo(d.Skills)
	}
	if seat.Kind == NPC {
		seat.Skills = d.WithNPCDefaults(seat.Skills, d.allowed(), d.Skills)
	}
	return d.CheckSeat(seat)
}

// CheckSeat refuses a seat that lacks a skill, or whose choices and modifiers do not fit the dice.
func (d DiceRules) CheckSeat(seat *Seat) error {
	check := func(modifier ruleset.RollModifier, pointer string) error {
		return fault.PrefixPointer(d.CheckCircumstances(ruleset.Circumstances{RollModifier: modifier}), "%s", pointer)
	}
	err := cmp.Or(
		d.RequireSkills(seat.Name, seat.Skills, d.allowed(), d.Skills),
		d.Ruleset.CheckFields(ruleset.Fields{"skill": seat.Skill != "" && len(d.Allowed) == 0, "modifiers": seat.Modifiers != nil}),
		check(seat.RollModifiers.Luck, "/roll_modifiers/luck"),
		check(seat.RollModifiers.Gambling, "/roll_modifiers/gambling"),
	)
	if err != nil || seat.Skill == "" {
		return err
	}
	return d.CheckApproach(seat, seat.Skill)
}

// CheckApproach refuses a way of gambling that the game does not allow, or that the seat has no skill for.
func (d DiceRules) CheckApproach(seat *Seat, approach ruleset.Skill) error {
	if !slices.Contains(d.allowed(), approach) {
		return fault.New(fault.SkillNotAllowed, "This game does not allow %s. It allows: %s.",
			approach, ruleset.List(d.allowed())).At("/skill")
	}
	if !d.canUse(seat, approach) {
		return fault.New(fault.MissingSkill,
			"%s has no %s. Choose another skill, or have the game master add it to the seat.", seat.Name, approach).At("/skill")
	}
	return nil
}

func (d DiceRules) canUse(seat *Seat, approach ruleset.Skill) bool {
	return d.FirstApproach(seat.Skills, []ruleset.Skill{approach}) != ""
}

// ChangeSeat changes a seat. If the change takes away the skill of its standing choice, that choice is dropped.
func (d DiceRules) ChangeSeat(step *Step, progress Progress, seat *Seat, change SeatChange) error {
	if err := seat.change(step, progress, change); err != nil {
		return err
	}
	if change.Skill == "" && seat.Skill != "" && !d.canUse(seat, seat.Skill) {
		seat.Skill = ""
	}
	return d.Prepare(seat)
}

// Roller makes the rolls of one round.
type Roller struct {
	DiceRules
	Seed  dice.Seed
	Round int
}

// Cup identifies a seat's roll for one purpose in this round.
func (r Roller) Cup(seat *Seat, purpose string) dice.Cup {
	return dice.Cup{Seed: r.Seed, Round: r.Round, Seat: seat.Number, Purpose: purpose}
}

// RollSkill grades an input that has passed CheckInput, or rolls the seat's skill if nothing was entered.
func (r Roller) RollSkill(seat *Seat, skill ruleset.Skill, in *ruleset.Input) *ruleset.Roll {
	return r.Roll(r.Check(r.Attempt(seat, skill, in)), in, r.Cup(seat, string(skill)))
}

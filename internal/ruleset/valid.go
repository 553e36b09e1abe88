package ruleset

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/dice/total"
)

// Play always leaves valid data, so only an import needs these checks. They hold it to the bounds that the API's
// schema enforces on requests. An error's text names the part that is invalid.

const maxModifier, maxDifficulty, maxRating, maxExtraDice = 999, 5, 10, 10

func within(low, high int, values ...int) bool {
	return !slices.ContainsFunc(values, func(n int) bool { return n < low || n > high })
}

// InBounds reports whether terms that may still lack their defaults are within their bounds.
func (t Terms) InBounds() bool {
	return (t.Ruleset == "" || t.Ruleset.Known()) &&
		(t.Target == nil || within(1, total.MaxTarget, *t.Target)) &&
		(t.Difficulty == nil || within(0, maxDifficulty, *t.Difficulty))
}

// AreComplete reports whether the terms are such as Complete returns.
func (t Terms) AreComplete() bool {
	if t.Ruleset == "" || !t.InBounds() {
		return false
	}
	completed, err := t.Complete(t.Ruleset)
	return err == nil && completed == t
}

// InBounds reports whether the circumstances are within the bounds of every ruleset together.
func (c Circumstances) InBounds() bool {
	m := cmp.Or(c.Modifiers, &narrative.Modifiers{})
	return within(-maxModifier, maxModifier, c.Modifier) &&
		within(-percentile.MaxBonusDice, percentile.MaxBonusDice, c.BonusDice) &&
		within(0, maxExtraDice, m.Boost, m.Setback, m.Upgrades, m.DifficultyUpgrades)
}

// IsApproach reports whether any ruleset knows this way of gambling.
func (s Skill) IsApproach() bool {
	return slices.Contains([]Skill{Gambling, Cool, Deception, Cheating}, s)
}

// Valid checks the bounds of skills.
func (s Skills) Valid() error {
	valid := len(s.Bonuses) <= maxBonuses
	for _, chance := range []*int{s.Luck, s.Gambling} {
		valid = valid && (chance == nil || within(0, percentile.MaxChance, *chance))
	}
	for _, r := range []*narrative.Rating{s.Cool, s.Deception, s.Skulduggery} {
		valid = valid && (r == nil || within(1, maxRating, r.Characteristic) && within(0, maxRating, r.Ranks))
	}
	for skill, bonus := range s.Bonuses {
		valid = valid && skill.IsParsed() && within(-maxBonus, maxBonus, bonus)
	}
	if !valid {
		return errors.New("a skill")
	}
	return nil
}

// ValidRoll checks a roll's bounds, and that it is graded as its dice demand. A nil roll is valid.
func (d Dice) ValidRoll(roll *Roll) error {
	if roll != nil && !d.couldHaveMade(roll) {
		return errors.New("a roll")
	}
	return nil
}

func (d Dice) couldHaveMade(roll *Roll) bool {
	knownSource := roll.Source == dice.Server || roll.Source == dice.Table
	if !knownSource || !roll.InBounds() || d.CheckCircumstances(roll.Circumstances) != nil || !d.system.valid(roll, d.plain) {
		return false
	}
	// A game of plain checks may raise or roll the target, and so checks that itself.
	if !d.plain && !reflect.DeepEqual(roll.Target, d.Target) {
		return false
	}
	shown := &Input{Roll: roll.Roll, Total: roll.Total, Result: cmp.Or(roll.Counted, roll.Result)}
	if !shown.Entered() {
		return roll.Level.Rank() >= 0
	}
	if d.CheckInput(shown) != nil {
		return false
	}
	regraded := d.Roll(roll.Check, shown, dice.Cup{})
	return regraded.Level == roll.Level &&
		reflect.DeepEqual(regraded.Total, roll.Total) && reflect.DeepEqual(regraded.Result, roll.Result)
}

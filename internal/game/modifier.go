package game

import (
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
)

// RollModifier makes a percentile roll easier or harder.
type RollModifier struct {
	Modifier  int `json:"modifier,omitempty"`
	BonusDice int `json:"bonus_dice,omitempty"`
}

// RollModifiers apply to all of a seat's rolls until they are changed.
type RollModifiers struct {
	Luck     RollModifier `json:"luck,omitzero"`
	Gambling RollModifier `json:"gambling,omitzero"`
}

// On applies the modifier to a skill, and returns the check to roll.
func (m RollModifier) On(skill int) percentile.SkillCheck {
	chance := min(max(skill+m.Modifier, 0), percentile.MaxChance)
	return percentile.SkillCheck{Chance: chance, BonusDice: m.BonusDice}
}

// with returns m overridden by the input's own values. They replace m's, and do not add to them.
func (m RollModifier) with(in *RollInput) RollModifier {
	if in != nil && in.Modifier != nil {
		m.Modifier = *in.Modifier
	}
	if in != nil && in.BonusDice != nil {
		m.BonusDice = *in.BonusDice
	}
	return m
}

// LuckCheck is the seat's Luck with its modifiers applied.
func (s *Seat) LuckCheck() percentile.SkillCheck { return s.RollModifiers.Luck.On(*s.Skills.Luck) }

// GamblingCheck is the seat's Gambling with its modifiers applied.
func (s *Seat) GamblingCheck() percentile.SkillCheck {
	return s.RollModifiers.Gambling.On(*s.Skills.Gambling)
}

// Replacing prepares an input to replace a roll that has been seen. The input inherits that roll's modifier,
// and is refused if it asks for another. Either may be nil.
func (in *RollInput) Replacing(seen *Roll) (*RollInput, error) {
	if in == nil || seen == nil {
		return in, nil
	}
	if seen.with(in) != seen.RollModifier {
		return nil, fault.New(fault.AlreadyRolled,
			"A modifier cannot be changed after the dice have been seen. Undo the roll first.")
	}
	return &RollInput{Roll: in.Roll, Level: in.Level, Modifier: &seen.Modifier, BonusDice: &seen.BonusDice}, nil
}

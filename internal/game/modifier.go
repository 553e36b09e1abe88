package game

import (
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
)

// RollModifier is what circumstances do to a percentile roll.
type RollModifier struct {
	Modifier  int `json:"modifier,omitempty"`
	BonusDice int `json:"bonus_dice,omitempty"`
}

// RollModifiers stand on a seat's rolls.
type RollModifiers struct {
	Luck     RollModifier `json:"luck,omitzero"`
	Gambling RollModifier `json:"gambling,omitzero"`
}

// On returns what a skill is rolled with.
func (m RollModifier) On(skill int) percentile.SkillCheck {
	return percentile.SkillCheck{Chance: min(max(skill+m.Modifier, 0), percentile.MaxChance), BonusDice: m.BonusDice}
}

// with returns m with whatever an input gives in place of its own.
func (m RollModifier) with(in *RollInput) RollModifier {
	if in != nil && in.Modifier != nil {
		m.Modifier = *in.Modifier
	}
	if in != nil && in.BonusDice != nil {
		m.BonusDice = *in.BonusDice
	}
	return m
}

// LuckCheck is what the seat rolls Luck with.
func (s *Seat) LuckCheck() percentile.SkillCheck { return s.RollModifiers.Luck.On(*s.Skills.Luck) }

// GamblingCheck is what the seat rolls Gambling with.
func (s *Seat) GamblingCheck() percentile.SkillCheck {
	return s.RollModifiers.Gambling.On(*s.Skills.Gambling)
}

// Replacing holds an input to the modifier of the roll that it replaces, whose dice have been seen. Either may be nil.
func (in *RollInput) Replacing(seen *Roll) (*RollInput, error) {
	if in == nil || seen == nil {
		return in, nil
	}
	if seen.with(in) != seen.RollModifier {
		return nil, fault.New(fault.AlreadyRolled, "A modifier is fixed before the dice are seen, and these have been. Undo the roll first.")
	}
	return &RollInput{Roll: in.Roll, Level: in.Level, Modifier: &seen.Modifier, BonusDice: &seen.BonusDice}, nil
}

package game

import (
	"cmp"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
)

// Skills are what a character can roll. A nil skill is one that it lacks.
type Skills struct {
	Luck        *int              `json:"luck,omitempty"`
	Gambling    *int              `json:"gambling,omitempty"`
	Cool        *narrative.Rating `json:"cool,omitempty"`
	Deception   *narrative.Rating `json:"deception,omitempty"`
	Skulduggery *narrative.Rating `json:"skulduggery,omitempty"`
}

// With returns s overridden by every skill that newer has.
func (s Skills) With(newer Skills) Skills {
	return Skills{
		Luck:        cmp.Or(newer.Luck, s.Luck),
		Gambling:    cmp.Or(newer.Gambling, s.Gambling),
		Cool:        cmp.Or(newer.Cool, s.Cool),
		Deception:   cmp.Or(newer.Deception, s.Deception),
		Skulduggery: cmp.Or(newer.Skulduggery, s.Skulduggery),
	}
}

// Except returns the skills of s that other lacks.
func (s Skills) Except(other Skills) Skills {
	return Skills{
		Luck:        unless(s.Luck, other.Luck),
		Gambling:    unless(s.Gambling, other.Gambling),
		Cool:        unless(s.Cool, other.Cool),
		Deception:   unless(s.Deception, other.Deception),
		Skulduggery: unless(s.Skulduggery, other.Skulduggery),
	}
}

func unless[T any](skill, other *T) *T {
	if other != nil {
		return nil
	}
	return skill
}

// SkillsChange lists skills to set, and the names of skills to remove.
type SkillsChange struct {
	Give   Skills
	Remove []string
}

// Changed returns s with a change made, and refuses one that both gives and removes a skill.
func (s Skills) Changed(change SkillsChange) (Skills, error) {
	for i, name := range change.Remove {
		if change.Give.without(name) != change.Give {
			err := fault.New(fault.InvalidRequest, "%s is in both skills and remove_skills. Keep one.", name)
			return s, fault.PrefixPointer(err, "/remove_skills/%d", i)
		}
		s = s.without(name)
	}
	return s.With(change.Give), nil
}

func (s Skills) without(name string) Skills {
	switch name {
	case "luck":
		s.Luck = nil
	case "gambling":
		s.Gambling = nil
	case "cool":
		s.Cool = nil
	case "deception":
		s.Deception = nil
	case "skulduggery":
		s.Skulduggery = nil
	}
	return s
}

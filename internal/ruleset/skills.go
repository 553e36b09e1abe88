package ruleset

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
)

// Skill names something that a gambler can roll, or a way of gambling.
type Skill string

// The skills that have a meaning of their own. A bonus may have any name.
const (
	Luck      Skill = "luck"
	Gambling  Skill = "gambling"
	Cool      Skill = "cool"
	Deception Skill = "deception"
	Cheating  Skill = "skulduggery"
)

const maxBonuses, maxBonus, maxSkillName = 40, 99, 40

// ParseSkill reads a bonus's name as people type it, so that "Insight " and "insight" are one skill.
func ParseSkill(typed string) (Skill, error) {
	name := strings.ToLower(strings.Join(strings.Fields(typed), " "))
	if !within(1, maxSkillName, utf8.RuneCountInString(name)) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", fault.New(fault.InvalidRequest, "%.50q is not a skill's name, which has 1 to %d characters.", typed, maxSkillName)
	}
	return Skill(name), nil
}

// IsParsed reports whether ParseSkill could have returned this name.
func (s Skill) IsParsed() bool {
	parsed, err := ParseSkill(string(s))
	return err == nil && parsed == s
}

// NamedBonuses parses the names of some bonuses. A name that is invalid, or is another's in a different spelling,
// stays as it was typed, for Skills.Check to refuse.
func NamedBonuses(typed map[string]int) map[Skill]int {
	if len(typed) == 0 {
		return nil
	}
	bonuses := map[Skill]int{}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		skill, err := ParseSkill(name)
		_, alsoTyped := typed[string(skill)]
		_, taken := bonuses[skill]
		if err != nil || alsoTyped || taken {
			skill = Skill(name)
		}
		bonuses[skill] = typed[name]
	}
	return bonuses
}

// Skills are what a character can roll, under any ruleset. A nil skill is one that it lacks.
type Skills struct {
	Luck        *int              `json:"luck,omitempty"`
	Gambling    *int              `json:"gambling,omitempty"`
	Cool        *narrative.Rating `json:"cool,omitempty"`
	Deception   *narrative.Rating `json:"deception,omitempty"`
	Skulduggery *narrative.Rating `json:"skulduggery,omitempty"`
	// Bonuses may be shared by many seats, so the map is replaced and never changed.
	Bonuses map[Skill]int `json:"bonuses,omitempty"`
}

// percentage and rating return the address of the field that holds a skill, so that callers can also set it.
func (s *Skills) percentage(skill Skill) **int {
	if skill == Luck {
		return &s.Luck
	}
	return &s.Gambling
}

func (s *Skills) rating(skill Skill) **narrative.Rating {
	switch skill {
	case Deception:
		return &s.Deception
	case Cheating:
		return &s.Skulduggery
	}
	return &s.Cool
}

func (s Skills) hasBonus(skill Skill) bool {
	_, has := s.Bonuses[skill]
	return has
}

// IsZero reports whether there are no skills at all.
func (s Skills) IsZero() bool { return reflect.DeepEqual(s.With(Skills{}), Skills{}) }

// With returns s overridden by every skill that newer has.
func (s Skills) With(newer Skills) Skills {
	merged := Skills{
		Luck:        cmp.Or(newer.Luck, s.Luck),
		Gambling:    cmp.Or(newer.Gambling, s.Gambling),
		Cool:        cmp.Or(newer.Cool, s.Cool),
		Deception:   cmp.Or(newer.Deception, s.Deception),
		Skulduggery: cmp.Or(newer.Skulduggery, s.Skulduggery),
	}
	if len(s.Bonuses)+len(newer.Bonuses) > 0 {
		merged.Bonuses = map[Skill]int{}
		maps.Copy(merged.Bonuses, s.Bonuses)
		maps.Copy(merged.Bonuses, newer.Bonuses)
	}
	return merged
}

// Except returns the skills of s that other lacks.
func (s Skills) Except(other Skills) Skills {
	return Skills{
		Luck:        unless(s.Luck, other.Luck),
		Gambling:    unless(s.Gambling, other.Gambling),
		Cool:        unless(s.Cool, other.Cool),
		Deception:   unless(s.Deception, other.Deception),
		Skulduggery: unless(s.Skulduggery, other.Skulduggery),
		Bonuses:     s.bonusesWhere(func(skill Skill) bool { return !other.hasBonus(skill) }),
	}
}

func unless[T any](skill, other *T) *T {
	if other != nil {
		return nil
	}
	return skill
}

// LimitBonusesTo returns s without the bonuses that are not listed. Its other skills stay.
func (s Skills) LimitBonusesTo(kept []Skill) Skills {
	s.Bonuses = s.bonusesWhere(func(skill Skill) bool { return slices.Contains(kept, skill) })
	return s
}

func (s Skills) bonusesWhere(keep func(Skill) bool) map[Skill]int {
	kept := maps.Clone(s.Bonuses)
	maps.DeleteFunc(kept, func(skill Skill, _ int) bool { return !keep(skill) })
	if len(kept) == 0 {
		return nil
	}
	return kept
}

// WithoutNPCDefaults returns s less every skill that WithNPCDefaults could have supplied.
func (s Skills) WithoutNPCDefaults() Skills {
	for skill, chance := range map[Skill]int{Luck: npcLuck, Gambling: npcGambling} {
		if reflect.DeepEqual(*s.percentage(skill), &chance) {
			s = s.without(string(skill))
		}
	}
	for _, skill := range (symbols{}).approaches() {
		if reflect.DeepEqual(*s.rating(skill), &untrained) {
			s = s.without(string(skill))
		}
	}
	s.Bonuses = nil
	return s
}

// SkillsChange lists skills to set, and the names of the fields of Skills to remove.
type SkillsChange struct {
	Give   Skills
	Remove []string
}

// Changed returns s with a change made. It refuses one that both gives and removes a skill, except that
// giving and removing bonuses replaces them all.
func (s Skills) Changed(change SkillsChange) (Skills, error) {
	given := change.Give
	given.Bonuses = nil
	for i, name := range change.Remove {
		if !reflect.DeepEqual(given.without(name), given) {
			err := fault.New(fault.InvalidRequest, "%s is in both skills and remove_skills. Keep one.", name)
			return s, fault.PrefixPointer(err, "/remove_skills/%d", i)
		}
		s = s.without(name)
	}
	s = s.With(change.Give)
	return s, s.Check()
}

// Check refuses what the API's schema cannot: a bonus whose name is invalid, and too many after a merge.
func (s Skills) Check() error {
	for _, name := range slices.Sorted(maps.Keys(s.Bonuses)) {
		parsed, err := ParseSkill(string(name))
		if err == nil && parsed != name {
			err = fault.New(fault.InvalidRequest, "%q and %q are the same skill. Keep one.", name, parsed)
		}
		if err != nil {
			return fault.PrefixPointer(err, "/skills/bonuses")
		}
	}
	if len(s.Bonuses) > maxBonuses {
		return fault.New(fault.LimitExceeded, "A character or a seat has %d bonuses at most, and this would make %d.",
			maxBonuses, len(s.Bonuses)).At("/skills/bonuses")
	}
	return nil
}

func (s Skills) without(field string) Skills {
	skill := Skill(field)
	switch skill {
	case Luck, Gambling:
		*s.percentage(skill) = nil
	case Cool, Deception, Cheating:
		*s.rating(skill) = nil
	case "bonuses":
		s.Bonuses = nil
	}
	return s
}

package game

import "github.com/croupier/croupier/internal/ruleset"

// SeenSkill is the skill that a seat chose for a roll that was then undone without new dice. The seat must roll the
// same skill again. Otherwise a player who disliked the dice could get other ones by switching skills.
type SeenSkill struct {
	Round int           `json:"round"`
	Seat  int           `json:"seat"`
	Skill ruleset.Skill `json:"skill"`
}

// SeenSkills are all of a game's, for the rounds whose dice are known.
type SeenSkills []SeenSkill

// Of returns the skill with which a seat has already seen a round's dice, or "".
func (s SeenSkills) Of(round, seat int) ruleset.Skill {
	for _, seen := range s {
		if seen.Round == round && seen.Seat == seat {
			return seen.Skill
		}
	}
	return ""
}

package pot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
)

// Skill is a way to gamble: with composure, by bluffing or by cheating.
type Skill string

// The skills.
const (
	Cool        Skill = "cool"
	Deception   Skill = "deception"
	Skulduggery Skill = "skulduggery"
)

// skills is the order in which a seat that names no skill tries them.
var skills = []Skill{Cool, Deception, Skulduggery}

// field returns the field of a character's skills that holds this skill's rating.
func (s Skill) field(all *game.Skills) **narrative.Rating {
	switch s {
	case Deception:
		return &all.Deception
	case Skulduggery:
		return &all.Skulduggery
	default:
		return &all.Cool
	}
}

// Choice is how a seat makes a check. What is left zero falls back to the
// seat's standing choice, and from there to the default.
type Choice struct {
	Skill     Skill                `json:"skill,omitempty"`
	Modifiers *narrative.Modifiers `json:"modifiers,omitempty"`
}

// CheckInput is a check as a client submits it. Without a result the server rolls.
type CheckInput struct {
	Choice
	Result *narrative.Result
}

// Check is a check that has been made.
type Check struct {
	Skill  Skill            `json:"skill,omitempty"`
	Dice   *narrative.Pool  `json:"dice,omitempty"`
	Faces  []narrative.Face `json:"faces,omitempty"`
	Result narrative.Result `json:"result"`
	Source game.Source      `json:"source"`
	Caught bool             `json:"caught,omitempty"`
}

func (c *Check) hide() { c.Skill, c.Dice, c.Faces = "", nil, nil }

// firstSkill returns the first allowed skill that a seat has, or "".
func (p *Pot) firstSkill(seat *Seat) Skill {
	for _, skill := range p.AllowedSkills {
		if *skill.field(&seat.Skills) != nil {
			return skill
		}
	}
	return ""
}

func (p *Pot) allowedList() string {
	var names []string
	for _, skill := range p.AllowedSkills {
		names = append(names, string(skill))
	}
	return strings.Join(names, ", ")
}

// pool returns the skill that a seat uses and the dice that it rolls.
func (p *Pot) pool(seat *Seat, choice Choice) (Skill, *narrative.Pool, error) {
	skill := cmp.Or(choice.Skill, p.standingSkill(seat))
	if !slices.Contains(p.AllowedSkills, skill) {
		return "", nil, fault.New(fault.SkillNotAllowed, "This pot does not allow %s. It allows: %s.",
			skill, p.allowedList()).At("/skill")
	}
	rating := *skill.field(&seat.Skills)
	if rating == nil {
		return skill, nil, fault.New(fault.MissingSkill,
			"%s has no %s. Choose another skill, or have the game master add it to the seat.", seat.Name, skill).At("/skill")
	}
	modifiers := *cmp.Or(choice.Modifiers, seat.Modifiers, &narrative.Modifiers{})
	if skill == Skulduggery {
		modifiers.DifficultyUpgrades += p.CheatUpgrades
	}
	return skill, new(Dice(*rating, p.Difficulty, p.NPCCount, modifiers)), nil
}

// standingPool returns the dice of a seat's standing choice, which was checked when it was made.
func (p *Pot) standingPool(seat *Seat) *narrative.Pool {
	_, pool, _ := p.pool(seat, Choice{})
	return pool
}

// Dice builds the pool for a gambling check. Each NPC of a simplified pot
// beyond the first upgrades the difficulty.
func Dice(rating narrative.Rating, difficulty, npcCount int, modifiers narrative.Modifiers) narrative.Pool {
	modifiers.DifficultyUpgrades += max(0, npcCount-1)
	return narrative.NewPool(rating, difficulty, modifiers)
}

// check takes the result entered, or rolls one.
func (p *Pot) check(step *game.Step, seat *Seat, in CheckInput, options game.PlayOptions) (*Check, error) {
	in.Skill = cmp.Or(in.Skill, p.defaultSkill(step.SeenSkills, seat))
	skill, pool, err := p.pool(seat, in.Choice)
	// The game master may enter a result for a skill that the seat has no rating in.
	excused := options.GM && in.Result != nil && fault.CodeOf(err) == fault.MissingSkill
	if err != nil && !excused {
		return nil, err
	}
	check := &Check{Skill: skill, Dice: pool}
	if in.Result != nil {
		check.Result, check.Source = in.Result.Cancelled(), game.Table
	} else {
		check.Result, check.Faces = pool.Roll(step.Seed, p.NextRound(), seat.Number)
		check.Source = game.Server
	}
	check.Caught = skill == Skulduggery && check.Result.Despair > 0
	return check, nil
}

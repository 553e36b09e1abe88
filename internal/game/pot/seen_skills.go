package pot

import (
	"cmp"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
)

// ChosenSkills lists the checks that were made with a skill other than the seat's standing choice,
// in the open round and in the given finished ones.
func (p *Pot) ChosenSkills(finished []game.Round) (chosen []game.SeenSkill) {
	note := func(round, seat int, check *Check) {
		if check != nil && check.Skill != p.standingSkill(p.seat(seat)) {
			chosen = append(chosen, game.SeenSkill{Round: round, Seat: seat, Skill: string(check.Skill)})
		}
	}
	for _, hand := range p.Hands {
		note(p.NextRound(), hand.Seat, hand.Check)
	}
	for _, round := range game.RoundsAs[*Round](finished) {
		for _, entry := range round.Seats {
			note(round.Number, entry.Seat, &entry.Check)
		}
	}
	return chosen
}

func (p *Pot) standingSkill(seat *Seat) Skill { return cmp.Or(seat.Skill, p.firstSkill(seat)) }

// defaultSkill is what a seat rolls if it names no skill: the one whose dice it has seen, or else its standing one.
func (p *Pot) defaultSkill(seenSkills game.SeenSkills, seat *Seat) Skill {
	seen := Skill(seenSkills.Of(p.NextRound(), seat.Number))
	_, _, err := p.pool(seat, Choice{Skill: seen})
	if seen != "" && err == nil {
		return seen
	}
	return p.standingSkill(seat)
}

// RequireSeenSkills gives each awaited check the skill with which its dice were seen, and that skill's pool.
func (p *Pot) RequireSeenSkills(waits []game.Wait, seen game.SeenSkills) {
	for i, wait := range waits {
		if wait.Need != game.NeedCheck {
			continue
		}
		seat := p.seat(wait.Seat)
		skill, pool, _ := p.pool(seat, Choice{Skill: p.defaultSkill(seen, seat)}) // The default is one that it can roll.
		waits[i].Skill, waits[i].Dice = string(skill), pool
	}
}

// CheckSameSkill refuses a skill other than the one with which the seat has seen this round's dice.
func (p *Pot) CheckSameSkill(step *game.Step, number int, skill Skill) error {
	seat := p.seat(number)
	seen := p.defaultSkill(step.SeenSkills, seat)
	if skill != "" && skill != seen {
		return fault.New(fault.DiceKnown,
			"This round's dice have been seen, so %s must roll %s again. The game master can take new dice.",
			seat.Name, seen).At("/skill")
	}
	return nil
}

package pot

import (
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
)

// ChosenSkills lists the checks that were made with a skill other than the seat's standing choice,
// in the open round and in the given finished ones.
func (p *Pot) ChosenSkills(finished []game.Round) (chosen []game.SeenSkill) {
	note := func(round, seat int, check *Check) {
		if check != nil && check.Skill != p.standingSkill(p.seat(seat)) {
			chosen = append(chosen, game.SeenSkill{Round: round, Seat: seat, Skill: check.Skill})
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

func (p *Pot) standingSkill(seat *Seat) ruleset.Skill { return p.DiceRules().Approach(&seat.Seat) }

// defaultSkill is what a seat rolls if it names no skill: the one whose dice it has seen, or else its standing one.
func (p *Pot) defaultSkill(seenSkills game.SeenSkills, seat *Seat) ruleset.Skill {
	seen := seenSkills.Of(p.NextRound(), seat.Number)
	if seen != "" && p.DiceRules().CheckApproach(&seat.Seat, seen) == nil {
		return seen
	}
	return p.standingSkill(seat)
}

// RequireSeenSkills gives each awaited check the skill with which its dice were seen, and that skill's dice.
func (p *Pot) RequireSeenSkills(waits []game.Wait, seen game.SeenSkills) {
	for i, wait := range waits {
		if wait.Need == game.NeedCheck {
			seat := p.seat(wait.Seat)
			waits[i] = p.awaitCheck(seat, p.defaultSkill(seen, seat))
		}
	}
}

// CheckSameSkill refuses a skill other than the one with which the seat has seen this round's dice.
func (p *Pot) CheckSameSkill(step *game.Step, number int, skill ruleset.Skill) error {
	seat := p.seat(number)
	seen := p.defaultSkill(step.SeenSkills, seat)
	if skill != "" && skill != seen {
		return fault.New(fault.DiceKnown,
			"This round's dice have been seen, so %s must roll %s again. The game master can take new dice.",
			seat.Name, seen).At("/skill")
	}
	return nil
}

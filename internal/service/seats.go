package service

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/store"
)

// fillSeat completes a seat from a request. A character's seat is filled in from the character,
// and a guest is an NPC by default.
func fillSeat(seat *game.Seat, characters map[string]store.Character) error {
	if seat.CharacterID == "" {
		if seat.Name == "" {
			return fault.New(fault.InvalidSeat, "A seat needs a character_id, or a name to seat a guest.")
		}
		seat.Kind = cmp.Or(seat.Kind, game.NPC)
		return nil
	}
	if seat.Name != "" || seat.Kind != "" || seat.ExternalID != "" {
		return fault.New(fault.InvalidSeat,
			"A character's seat takes its name, kind and external_id from the character. "+
				"Leave them out, or leave out character_id to seat a guest.")
	}
	character, exists := characters[seat.CharacterID]
	if !exists {
		return errNoSuch("character").At("/character_id")
	}
	if character.Archived {
		return fault.New(fault.InvalidSeat,
			`%s is archived. Patch the character with "archived": false first.`, character.Name).At("/character_id")
	}
	seat.Name, seat.Kind, seat.ExternalID = character.Name, character.Kind, character.ExternalID
	seat.Skills, seat.OwnSkills = character.Skills.With(seat.Skills), seat.Skills
	return nil
}

// checkOwnSeat refuses a seat, named by a call's path, that is not there or is not the caller's to act for.
func (a *action) checkOwnSeat(number int) error {
	seat, err := game.Find(a.State.AllSeats(), number, fault.NotFound)
	if err != nil {
		return err
	}
	return a.caller.checkControls(*seat)
}

// SeatChange is a change to a seat. Refresh first copies the name and skills that its character has now.
type SeatChange struct {
	game.SeatChange
	Refresh bool
}

// UpdateSeat renames a seat or changes its skills, modifiers or standing choice.
func (g Games) UpdateSeat(ctx context.Context, c *Caller, ref Ref, number int, change SeatChange) (Update, error) {
	return act(ctx, g, c, ref, store.Load{Seated: change.Refresh}, func(a *action, _ game.State) error {
		return a.changeSeat(number, change)
	})
}

func (a *action) changeSeat(number int, change SeatChange) error {
	if err := a.checkOwnSeat(number); err != nil {
		return err
	}
	seat, diceRules, progress := a.State.AllSeats()[number-1], a.State.DiceRules(), a.State.CurrentProgress()
	if change.Refresh {
		character, exists := a.Characters[seat.CharacterID]
		if !exists {
			return fault.New(fault.InvalidSeat,
				"%s is a guest, with no character to refresh from.", seat.Name).At("/refresh")
		}
		refreshed := game.SeatChange{Name: character.Name, Skills: ruleset.SkillsChange{Give: character.Skills}}
		if err := diceRules.ChangeSeat(a.step, progress, seat, refreshed); err != nil {
			return err
		}
		seat.OwnSkills = seat.OwnSkills.Except(character.Skills)
	}
	if change.Skill != "" {
		a.forgetSkills(func(seen game.SeenSkill) bool { return seen.Seat == number })
	}
	return diceRules.ChangeSeat(a.step, progress, seat, change.SeatChange)
}

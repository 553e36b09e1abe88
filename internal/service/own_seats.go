package service

import (
	"cmp"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
)

// Players may take a seat where there is open seating, and may sit out in a pot. Either changes who is in the next
// round, so neither is allowed to someone who knows its dice, or who could void a bet by it.

// checkMayChangeField refuses a player who would change who plays the next round, at such a time.
func (a *action) checkMayChangeField() error {
	switch {
	case a.caller.IsGM():
		return nil
	case a.row.DiceKnown():
		return fault.New(fault.DiceKnown, "The coming dice have been seen, so a player may not sit down or sit out now. "+
			"Ask the game master to do it, or to take new dice.")
	case a.Book != nil && a.Book.Held() > 0:
		return fault.New(fault.BetsOpen, "Side bets were priced on the seats as they are, so a player may not sit down "+
			"or sit out now. Wait until they are settled, or ask the game master.")
	}
	return nil
}

// admitSeat fills in a seat that is about to join. It refuses a player who asks for more than a seat at an open table,
// for a character of their own.
func (a *action) admitSeat(seat *game.Seat, seating game.Seating) error {
	c := a.caller
	if !c.IsGM() && (seat.CharacterID == "" || !c.viewer().controls(seat.CharacterID)) {
		return fault.New(fault.Forbidden, "A player seats only a character of their own.").At("/character_id")
	}
	return cmp.Or(
		c.checkGM(!seating.OpenSeating, "add a seat to a game that does not have open_seating", ""),
		c.checkGM(!seat.Skills.IsZero(), "give a seat skills", "/skills"),
		c.checkGM(seat.Modifiers != nil, "set modifiers", "/modifiers"),
		c.checkGM(seat.RollModifiers != game.RollModifiers{}, "set modifiers", "/roll_modifiers"),
		a.State.CurrentProgress().CheckOpen(),
		a.checkMayChangeField(),
		fillSeat(seat, a.Characters),
	)
}

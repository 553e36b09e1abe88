package service

import (
	"context"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// An undo that keeps the dice leaves everyone knowing how the coming rolls will fall. Until play has passed
// those rolls, or the game master takes new dice, a player may make no choice that would profit from that.

// checkMayLeave refuses a seat that is not the caller's, and a player who would walk away from dice that they have seen.
func (a *action) checkMayLeave(seat int) error {
	if err := a.checkOwnSeat(seat); err != nil {
		return err
	}
	if a.row.DiceKnown() && !a.caller.IsGM() {
		return fault.New(fault.DiceKnown, "The coming dice have been seen, so a player may not leave now. "+
			"Play on, or ask the game master to take new dice or to let you go.")
	}
	return nil
}

// rememberSkills notes the skills that were chosen for the rolls that an undo is about to take back.
func (a *action) rememberSkills(undone *store.Action) error {
	chooser, ok := a.State.(game.SkillChooser)
	if !ok {
		return nil
	}
	var stored [][]byte
	if undone.FirstRound != nil {
		stored = append(stored, undone.FirstRound)
	}
	finished, err := a.Kind.DecodeRounds(stored)
	if err != nil {
		return err
	}
	for _, chosen := range chooser.ChosenSkills(finished) {
		a.forgetSkills(func(seen game.SeenSkill) bool { return seen.Round == chosen.Round && seen.Seat == chosen.Seat })
		a.row.SeenSkills = append(a.row.SeenSkills, chosen)
	}
	return nil
}

func (a *action) forgetSkills(forget func(game.SeenSkill) bool) {
	// The list is the snapshot's, which must not be changed.
	a.row.SeenSkills = slices.DeleteFunc(slices.Clone(a.row.SeenSkills), forget)
}

// Reroll takes new dice for whatever is not yet rolled. Like a cut, it leaves the version alone, and undo passes over it.
func (g Games) Reroll(ctx context.Context, c *Caller, ref Ref) (Update, error) {
	a, err := g.begin(ctx, c, ref, store.Load{})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if err := a.before.CheckOpen(); err != nil {
		return Update{}, err
	}
	a.row = *a.oldRow
	saved.TakeNewDice(&a.row, a.row.Version)
	event := a.newEvent(&a.row, game.VerbRerolled, a.language().T("game.rerolled", "game", a.title(&a.row)))
	event.NewDice = true
	a.change = store.Change{Game: &a.row, Event: event}
	return a.commitUpdate()
}

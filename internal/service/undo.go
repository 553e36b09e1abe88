package service

import (
	"context"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store"
)

// Undo takes back a game's last action. It only appends: the ledger gets the
// mirror of each transfer, and the version rises as the earlier state returns.
func (g Games[S, R]) Undo(ctx context.Context, c *Caller, ref Ref, reroll *bool) (Update[S, R], error) {
	rerolls := g.rerolls
	set(&rerolls, reroll)
	return g.act(ctx, c, ref, store.Load{Undo: true}, func(a *action[S, R]) (err error) {
		last, row := a.tx.LastAction, a.tx.Game
		if last == nil {
			return fault.New(fault.NothingToUndo, "This %s is as it was created, and that cannot be undone. Close it instead.", g.kind)
		}
		for _, t := range slices.Backward(last.Transfers) {
			a.Move(t.To, t.From, t.Amount, "undo: "+t.Reason)
		}
		for _, seat := range a.state.AllSeats() {
			if funds := a.Books[seat.Account()]; funds.Limited && funds.Balance < 0 {
				return errSpent(a.Step, seat, funds)
			}
		}
		if a.state, err = store.Decode[S](last.State); err != nil {
			return err
		}
		// The seed is not put back, so a reroll holds however far back later undos go.
		row.Name, row.LastAction = last.Name, last.Previous
		if rerolls {
			row.Seed = row.Seed.Reroll(row.Version)
		}
		a.tx.MarkUndone(a.state.Standing().RoundsPlayed)
		a.did(undone, "Taken back: %s", last.Summary)
		return nil
	})
}

func errSpent(step *game.Step, seat *game.Seat, funds game.Funds) error {
	return fault.New(fault.InsufficientFunds, "%s has spent what this would take back, and is %s short. Undo that spending, or add money or credit first.",
		seat.Name, step.Currency.Format(-funds.Balance))
}

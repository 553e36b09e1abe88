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
	a, err := g.beginWith(ctx, c, ref, store.Load{Undo: true})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	newDice := g.rerolls
	set(&newDice, reroll)
	return a.finish(a.undo(newDice))
}

func (a *action[S, R]) undo(newDice bool) (err error) {
	last, books := a.LastAction, a.step.Books
	if last == nil {
		return fault.New(fault.NothingToUndo, "This %s is as it was created, and that cannot be undone. Close it instead.", a.row.Kind)
	}
	for _, t := range slices.Backward(last.Transfers) {
		mirror := store.Transfer{From: t.To, To: t.From, Amount: t.Amount, Reason: a.words().T("reason.undo", "reason", t.Reason)}
		a.change.Transfers = append(a.change.Transfers, mirror)
		books.Add(mirror.From, -t.Amount)
		books.Add(mirror.To, t.Amount)
	}
	for _, seat := range a.state.AllSeats() {
		if funds := books[seat.Account()]; funds.Limited && funds.Balance < 0 {
			return fault.New(fault.InsufficientFunds, "%s has spent what this would take back, and is %v short. Undo that spending, or add money or credit first.",
				seat.Name, fault.Money(-funds.Balance))
		}
	}
	a.row.Name, a.row.LastAction = last.Found.Name, last.Found.LastAction
	if newDice {
		a.row.Seed = a.row.Seed.Reroll(a.row.Version)
	}
	event := a.change.Event
	event.Undoes, event.NewDice, event.Rounds = last.Seq, newDice, last.Rounds
	a.step.Emit(game.Undone{Summary: last.Summary, NewDice: newDice})
	a.state, err = a.games.open(&last.Found)
	return err
}

package service

import (
	"context"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store"
)

// Undo takes back a game's last action. It only appends: the ledger gets the
// mirror of each transfer, and the version rises as the earlier state returns.
func (g Games[S, R]) Undo(ctx context.Context, c *Caller, ref Ref, reroll *bool) (Update[S, R], error) {
	copies, err := g.service.store.CopiesOf(ctx, c.Campaign.ID, ref.ID)
	if err != nil {
		return Update[S, R]{}, err
	}
	a, err := g.beginWith(ctx, c, ref, store.Load{Undo: true})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if copies.AnyRevealed && a.row.Status != game.Open {
		return a.finish(fault.New(fault.NothingToUndo, "A copy of this %s in another campaign has revealed its seed, so it cannot be reopened.", g.kind))
	}
	newDice := g.rerolls
	set(&newDice, reroll)
	return a.finish(a.undo(newDice))
}

func (a *action[S, R]) undo(newDice bool) (err error) {
	last, books := a.LastAction, a.step.Books
	if a.row.Fairness.Revealed {
		return fault.New(fault.NothingToUndo, "This %s's seed has been revealed, so it stands as it is.", a.row.Kind)
	}
	if last == nil {
		return fault.New(fault.NothingToUndo, "This %s is as it was created, and that cannot be undone. Close it instead.", a.row.Kind)
	}
	for _, t := range slices.Backward(last.Transfers) {
		mirror := store.Transfer{From: t.To, To: t.From, Amount: t.Amount, Reason: a.words().T("reason.undo", "reason", t.Reason)}
		a.change.Transfers = append(a.change.Transfers, mirror)
		books.Move(mirror.From, mirror.To, t.Amount)
	}
	payers := a.state.AllSeats()
	if a.book != nil {
		payers = slices.AppendSeq(payers, maps.Values(a.book.Bettors))
	}
	for _, seat := range payers {
		if funds := books[seat.Account()]; funds.Limited && funds.Balance < -funds.Credit {
			return fault.New(fault.InsufficientFunds, "%s has spent what this would take back, and is %v short. Undo that spending, or add money or credit first.",
				seat.Name, fault.Money(-funds.Credit-funds.Balance))
		}
	}
	found := &last.Found
	a.row.Name, a.row.Notes, a.row.Book, a.row.LastAction = found.Name, found.Notes, found.Book, found.LastAction
	a.row.SeenRound = a.before.Rolled()
	if newDice {
		takeNewDice(&a.row)
	} else if err := a.rememberSkills(last); err != nil {
		return err
	}
	event := a.change.Event
	event.Undoes, event.NewDice, event.Rounds = last.Seq, newDice, last.Rounds
	a.step.Emit(game.Undone{Summary: last.Summary, NewDice: newDice})
	a.state, a.book, err = a.games.openWithBook(found)
	return err
}

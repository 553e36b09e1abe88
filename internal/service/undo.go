package service

import (
	"context"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// Undo takes back a game's last action without deleting anything: the ledger gets the reverse of each transfer,
// and the earlier state is saved as a new version.
func (g Games) Undo(ctx context.Context, c *Caller, ref Ref, reroll *bool) (Update, error) {
	copies, err := g.service.store.CopiesOf(ctx, c.Campaign.ID, ref.ID)
	if err != nil {
		return Update{}, err
	}
	a, err := g.begin(ctx, c, ref, store.Load{Undo: true})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if err := a.checkUndoable(copies); err != nil {
		return Update{}, err
	}
	newDice := g.kind.UndoRerolls
	set(&newDice, reroll)
	if err := a.undo(newDice); err != nil {
		return Update{}, a.formatAmounts(err)
	}
	return a.commitUpdate()
}

func (a *action) checkUndoable(copies store.Copies) error {
	kind := a.Kind.Name
	switch {
	case a.row.Fairness.Revealed:
		return fault.New(fault.NothingToUndo, "This %s's seed has been revealed, so it can no longer be changed.", kind)
	case copies.AnyRevealed && a.row.Status != game.Open:
		return fault.New(fault.NothingToUndo,
			"A copy of this %s in another campaign has revealed its seed, so it cannot be reopened.", kind)
	case a.LastAction == nil:
		return fault.New(fault.NothingToUndo,
			"This %s is as it was created, and that cannot be undone. Close it instead.", kind)
	}
	return nil
}

func (a *action) undo(newDice bool) (err error) {
	last := a.LastAction
	if err := a.reverse(last.Transfers); err != nil {
		return err
	}
	a.row.SeenRound = a.before.LastSeenRound()
	switch {
	case a.before.Status != game.Open && last.Seq < a.Campaign.RestoredSeq:
		// The game had ended when the backup was made, so its seed may have been revealed before the restore.
		newDice = true
		a.change.Event.Reroll = saved.TakeRandomDice(&a.row, store.FloorAt(a.Now))
	case newDice:
		saved.TakeNewDice(&a.row, a.row.Version)
	default:
		if err := a.rememberSkills(last); err != nil {
			return err
		}
	}
	// The state and the book are stored exactly as the delta gave them. If they were encoded again, in a
	// later format, the delta of the action before would no longer fit.
	before := &last.Before
	a.row.State, a.row.Book = before.State, before.Book
	a.row.Name, a.row.Notes, a.row.LastAction = before.Name, before.Notes, before.LastAction
	a.row.Archived = before.Archived
	a.Game, err = saved.Decode(&a.row)
	if err != nil {
		return err
	}
	event := a.change.Event
	event.Undoes, event.NewDice, event.Rounds = last.Seq, newDice, last.Rounds
	a.step.Emit(game.Undone{Summary: last.Summary, NewDice: newDice})
	return a.buildChange(book.Tally{})
}

// reverse adds the opposite of each transfer to the change, and refuses if a purse cannot give back what it got.
func (a *action) reverse(transfers []store.Transfer) error {
	balances := a.step.Balances
	for _, t := range slices.Backward(transfers) {
		reason := a.language().T("reason.undo", "reason", t.Reason)
		opposite := store.Transfer{From: t.To, To: t.From, Amount: t.Amount, Reason: reason}
		a.change.Transfers = append(a.change.Transfers, opposite)
		balances.Move(opposite.From, opposite.To, t.Amount)
	}
	payers := a.State.AllSeats()
	if a.Book != nil {
		payers = slices.AppendSeq(payers, maps.Values(a.Book.Bettors))
	}
	for _, seat := range payers {
		funds := balances[seat.Account()]
		if funds.Limited && funds.Spendable() < 0 {
			return fault.New(fault.InsufficientFunds,
				"This would take back money that has been spent. Undo that spending, or add money or credit first.").
				WithShortfalls(balances.Shortfall(seat, 0))
		}
	}
	return nil
}

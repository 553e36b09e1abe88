package service

import (
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// NewTransfer is money for one character to hand to another.
type NewTransfer struct {
	From, To string
	Amount   money.Amount
	Reason   string
}

// Transfer is money that has changed hands, as one caller sees it.
type Transfer struct {
	Summary string        `json:"summary"`
	Purses  []PurseChange `json:"purses"`
}

// Transfer moves money between two purses. It takes two ledger lines, since a line has one purse's balance.
func (s *Service) Transfer(ctx context.Context, c *Caller, in NewTransfer) (Transfer, error) {
	w, err := s.beginWrite(ctx, c, withDebts(c, store.Load{CharacterIDs: []string{in.From, in.To}}))
	if err != nil {
		return replayOr[Transfer](err)
	}
	defer w.end()
	if err := w.checkTransfer(in); err != nil {
		return Transfer{}, w.formatAmounts(err)
	}
	if err := w.checkDebts(in); err != nil {
		return Transfer{}, w.formatAmounts(fault.PrefixPointer(err, "/amount"))
	}
	language := w.language()
	from, to := w.Characters[in.From], w.Characters[in.To]
	reason := func(key string, other store.Character) string {
		text := language.T(key, "name", w.publicName(other, "character.someone"))
		if in.Reason == "" {
			return text
		}
		return language.T("reason.because", "what", text, "why", locale.Isolate(in.Reason))
	}
	event := &store.Event{Type: "character.transferred", Summary: language.T("character.transferred_unnamed")}
	if from.Kind == game.PC || to.Kind == game.PC {
		event.Summary = language.T(event.Type,
			"from", w.publicName(from, "character.someone"),
			"to", w.publicName(to, "character.someone"),
			"amount", language.Amount(w.Campaign.Currency, in.Amount))
	}
	transfers := []store.Transfer{
		{From: game.Purse(in.From), To: game.Transit, Amount: in.Amount, Reason: reason("reason.given", to)},
		{From: game.Transit, To: game.Purse(in.To), Amount: in.Amount, Reason: reason("reason.received", from)},
	}
	answer := Transfer{Summary: event.Summary, Purses: c.viewer().redactPurses(w.PurseChanges(transfers))}
	return commitAnswer(w, store.Change{Event: event, Transfers: transfers}, answer)
}

func (w *write) checkTransfer(in NewTransfer) error {
	v := w.caller.viewer()
	for _, side := range []struct{ id, pointer string }{{in.From, "/from"}, {in.To, "/to"}} {
		character, exists := w.Characters[side.id]
		if !exists || !v.knows(side.id, character.Kind) {
			return errNoSuch("character").At(side.pointer)
		}
	}
	if !v.controls(in.From) {
		return fault.New(fault.Forbidden, "A player gives only from their own characters' purses.").At("/from")
	}
	if in.From == in.To {
		return fault.New(fault.InvalidRequest,
			"from and to are the same character. Choose two different characters.").At("/to")
	}
	step, payer := game.Step{Balances: w.Balances()}, &game.Seat{CharacterID: in.From, Name: w.Characters[in.From].Name}
	if !v.gm {
		// Credit is for play. A player who could give it away could mint money.
		step.Balances[payer.Account()] = game.Funds{Balance: step.Balances[payer.Account()].Balance, Limited: true}
		if !step.Balances.Covers(payer, in.Amount) {
			return fault.New(fault.InsufficientFunds, "A player gives only what the purse holds, since credit is for play.").
				WithShortfalls(step.Balances.Shortfall(payer, in.Amount)).At("/amount")
		}
	}
	if err := step.CheckCovers(payer, in.Amount, "transfer"); err != nil {
		return fault.PrefixPointer(err, "/amount")
	}
	return fault.PrefixPointer(step.CheckBalanceLimit(in.Amount, payer.Account(), game.Purse(in.To)), "/amount")
}

// checkDebts keeps a player from moving money so that a seat can ante, but cannot pay a raise.
func (w *write) checkDebts(in NewTransfer) error {
	after := w.Balances()
	after.Move(game.Purse(in.From), game.Purse(in.To), in.Amount)
	if err := w.checkKeepsEnough(w.Characters[in.From], after); err != nil {
		return err
	}
	// A player with two purses could otherwise empty the seated one, and hand it back one ante at a time.
	if w.caller.viewer().controls(in.To) && after[game.Purse(in.From)].Balance > 0 {
		return w.checkKeepsEnough(w.Characters[in.To], after)
	}
	return nil
}

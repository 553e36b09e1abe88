package importer

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// maxSeq and maxVersion bound the numbers that a restore can skip to, and leave room to play on.
const maxSeq, maxVersion = 1 << 52, 2_000_000_000

// maxTransfers bounds those of one event.
const maxTransfers = 4000

func (im *importer) addEvent(e *archive.Event) error {
	noun, verb, _ := strings.Cut(e.Type, ".")
	if err := im.checkEventFields(e, game.Verb(verb)); err != nil {
		return err
	}
	if err := im.follow(e, noun, game.Verb(verb)); err != nil {
		return err
	}
	if e.Type == saved.Restored {
		im.RestoredSeq = e.Seq
	}
	event, err := im.fullEventOf(e)
	if err != nil {
		return err
	}
	if err := im.AddEvent(im.ctx, event); err != nil {
		return err
	}
	for _, t := range event.Transfers {
		from, to := im.Balances[t.From].Balance, im.Balances[t.To].Balance
		if !game.Within(-2*money.MaxBalance, 2*money.MaxBalance, from, to) {
			return errors.New("a balance")
		}
	}
	return nil
}

func (im *importer) checkEventFields(e *archive.Event, verb game.Verb) error {
	isNext := e.Seq == im.EventSeq+1 || e.Type == saved.Restored && game.Within(im.EventSeq+1, maxSeq, e.Seq)
	return cmp.Or(
		game.RequireAll("the event's number, time or type", isNext, IsTime(e.At), slices.Contains(saved.EventTypes, e.Type)),
		game.RequireAll("the event's role or status",
			game.OneOf(store.Role(e.By), "", store.Admin, store.GM, store.Player),
			game.OneOf(e.Status, "", game.Open, game.Finished, game.Cancelled)),
		game.RequireAll("the event's words",
			game.Fits(20_000, e.Summary), game.Fits(200, e.Winners...), len(e.Winners) <= 1000, len(e.ReplacedSeats) <= 1000),
		game.RequireAll("the number of its new dice", e.Reroll == 0 || e.NewDice && game.Within(1, dice.MaxReroll, e.Reroll)),
		game.RequireAll("whom the event waits for", validWaiting(e.Waiting)),
		game.RequireAll("what it undoes", game.Within(0, e.Seq-1, e.Undoes), e.Undoes == 0 || verb == game.VerbUndone),
		game.RequireAll("the event's rounds",
			game.Within(0, e.Rounds.Last, e.Rounds.First),
			len(e.Played) == 0 || len(e.Played) == e.Rounds.Last-e.Rounds.First+1),
	)
}

// fullEventOf returns an event as the store writes it, with its rounds and its transfers.
func (im *importer) fullEventOf(e *archive.Event) (store.FullEvent, error) {
	event := store.FullEvent{Undone: e.Undone, Delta: e.Back, Event: store.Event{
		Seq:           e.Seq,
		At:            e.At,
		Type:          e.Type,
		By:            store.Role(e.By),
		Summary:       e.Summary,
		CharacterID:   e.CharacterID,
		GameID:        e.GameID,
		Version:       e.Version,
		Status:        e.Status,
		Rounds:        store.RoundRange(e.Rounds),
		Winners:       e.Winners,
		ReplacedSeats: e.ReplacedSeats,
		Undoes:        e.Undoes,
		NewDice:       e.NewDice,
		Reroll:        e.Reroll,
		Waiting:       e.Waiting,
	}}
	for _, round := range e.Played {
		event.FinishedRounds = append(event.FinishedRounds, round)
	}
	for _, stored := range append(event.FinishedRounds, event.Delta) {
		if stored != nil && stored[0] != '{' {
			return event, errors.New("a round, or the way back")
		}
	}
	for _, t := range e.Transfers {
		from, to := im.account(t.From, e), im.account(t.To, e)
		err := game.RequireAll("a transfer",
			from.Kind != "", to.Kind != "", from.Kind != to.Kind, game.Within(1, money.MaxBalance, t.Amount), game.Fits(1000, t.Reason))
		if err != nil {
			return event, err
		}
		event.Transfers = append(event.Transfers, store.Transfer{From: from, To: to, Amount: t.Amount, Reason: t.Reason})
	}
	return event, game.RequireAll("the number of transfers", len(event.Transfers) <= maxTransfers)
}

func validWaiting(w store.Waiting) bool {
	const bytesForAllSeats = 1000/8 + 1
	for need, seats := range w {
		if !game.OneOf(need, game.Needs...) || len(seats) > bytesForAllSeats {
			return false
		}
	}
	return true
}

// follow notes what an event creates, and checks that a game's versions come in order.
func (im *importer) follow(e *archive.Event, noun string, verb game.Verb) error {
	id, isGame := cmp.Or(e.GameID, e.CharacterID), slices.Contains(kinds.Names(), noun)
	acts := isGame && verb != game.VerbCreated && verb.RaisesVersion()
	hasHistory := e.Played != nil || e.Back != nil || e.Undone
	if isGame != (e.GameID != "") || isGame && e.CharacterID != "" || !acts && hasHistory {
		return errors.New("what the event is about")
	}
	if verb == game.VerbCreated {
		if !idPattern.MatchString(id) || im.awaited[id] != nil {
			return errors.New("the id of what it creates")
		}
		if len(im.awaited) == maxImported {
			return fault.New(fault.LimitExceeded, "An import may have %d characters and games at most.", maxImported).
				WithImportCause(fault.Oversized)
		}
		im.awaited[id] = &created{seq: e.Seq, kind: noun}
	}
	if id == "" {
		return nil
	}
	subject := im.awaited[id]
	if subject == nil || subject.kind != noun {
		return errors.New("what the event is about")
	}
	if acts || isGame && subject.version == 0 {
		subject.version++
	}
	if e.NewDice {
		subject.rerolls++
	}
	if e.Reroll != 0 && game.Within(subject.version, maxVersion, e.Version) {
		subject.version = e.Version
	}
	return game.RequireAll("the game's version", e.Version == subject.version)
}

// account reads one side of an event's transfer. It is zero if the event could not touch it.
func (im *importer) account(name string, e *archive.Event) game.Account {
	account := game.Account{Kind: game.AccountKind(name)}
	who := im.awaited[name]
	switch {
	case who != nil && who.kind == "character":
		return game.Purse(name)
	case account == game.Outside,
		e.GameID == "" && account == game.Transit,
		e.GameID != "" && game.OneOf(account, game.Escrow, game.House, game.Guests):
		return account
	}
	return game.Account{}
}

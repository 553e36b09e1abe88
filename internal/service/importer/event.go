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

func (im *importer) addEvent(e *archive.Event) error {
	noun, verb, _ := strings.Cut(e.Type, ".")
	rounds := e.Rounds
	isNext := e.Seq == im.EventSeq+1 || e.Type == saved.Restored && game.Within(im.EventSeq+1, maxSeq, e.Seq)
	if err := cmp.Or(
		game.Require(isNext && IsTime(e.At) && slices.Contains(saved.EventTypes, e.Type), "the event's number, time or type"),
		game.Require(game.OneOf(store.Role(e.By), "", store.Admin, store.GM, store.Player) && game.OneOf(e.Status, "", game.Open, game.Finished, game.Cancelled), "the event's role or status"),
		game.Require(game.Fits(20_000, e.Summary) && game.Fits(200, e.Winners...) && len(e.Winners) <= 1000 && len(e.ReplacedSeats) <= 1000, "the event's words"),
		game.Require(e.Reroll == 0 || e.NewDice && game.Within(1, dice.MaxReroll, e.Reroll), "the number of its new dice"),
		game.Require(validWaiting(e.Waiting), "whom the event waits for"),
		game.Require(game.Within(0, e.Seq-1, e.Undoes) && (e.Undoes == 0 || verb == string(game.VerbUndone)), "what it undoes"),
		game.Require(game.Within(0, rounds.Last, rounds.First) && (len(e.Played) == 0 || len(e.Played) == rounds.Last-rounds.First+1), "the event's rounds"),
	); err != nil {
		return err
	}
	if err := im.follow(e, noun, verb); err != nil {
		return err
	}
	if e.Type == saved.Restored {
		im.RestoredSeq = e.Seq
	}
	entry := store.Entry{Undone: e.Undone, Delta: e.Back, Event: store.Event{
		Seq: e.Seq, At: e.At, Type: e.Type, By: store.Role(e.By), Summary: e.Summary, CharacterID: e.CharacterID, GameID: e.GameID, Version: e.Version, Status: e.Status,
		Rounds: store.RoundRange(rounds), Winners: e.Winners, ReplacedSeats: e.ReplacedSeats, Undoes: e.Undoes,
		NewDice: e.NewDice, Reroll: e.Reroll, Waiting: e.Waiting,
	}}
	for _, round := range e.Played {
		entry.Finished = append(entry.Finished, round)
	}
	for _, stored := range append(entry.Finished, entry.Delta) {
		if stored != nil && stored[0] != '{' {
			return errors.New("a round, or the way back")
		}
	}
	for _, t := range e.Transfers {
		from, to := im.account(t.From, e), im.account(t.To, e)
		if from.Kind == "" || to.Kind == "" || from.Kind == to.Kind || !game.Within(1, money.MaxBalance, t.Amount) || !game.Fits(1000, t.Reason) {
			return errors.New("a transfer")
		}
		entry.Transfers = append(entry.Transfers, store.Transfer{From: from, To: to, Amount: t.Amount, Reason: t.Reason})
	}
	if err := cmp.Or(game.Require(len(entry.Transfers) <= 4000, "the number of transfers"), im.AddEntry(im.ctx, entry)); err != nil {
		return err
	}
	for _, t := range entry.Transfers {
		if !game.Within(-2*money.MaxBalance, 2*money.MaxBalance, im.Balances[t.From].Balance, im.Balances[t.To].Balance) {
			return errors.New("a balance")
		}
	}
	return nil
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

// follow notes what an event creates, and holds a game's events to one version after another.
func (im *importer) follow(e *archive.Event, noun, verb string) error {
	id, isGame := cmp.Or(e.GameID, e.CharacterID), slices.Contains(kinds.Names(), noun)
	acts := isGame && game.Verb(verb) != game.VerbCreated && game.Verb(verb).RaisesVersion()
	if isGame != (e.GameID != "") || isGame && e.CharacterID != "" || !acts && (e.Played != nil || e.Back != nil || e.Undone) {
		return errors.New("what the event is about")
	}
	if verb == string(game.VerbCreated) {
		if !idPattern.MatchString(id) || im.awaited[id] != nil {
			return errors.New("the id of what it creates")
		}
		if len(im.awaited) == maxImported {
			return fault.New(fault.LimitExceeded, "An import may have %d characters and games at most.", maxImported)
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
	return game.Require(e.Version == subject.version, "the game's version")
}

// account reads one side of an event's transfer. It is zero if the event could not touch it.
func (im *importer) account(name string, e *archive.Event) game.Account {
	account := game.Account{Kind: game.AccountKind(name)}
	switch who := im.awaited[name]; {
	case who != nil && who.kind == "character":
		return game.Purse(name)
	case account == game.Outside, e.GameID == "" && account == game.Transit, e.GameID != "" && game.OneOf(account, game.Escrow, game.House, game.Guests):
		return account
	}
	return game.Account{}
}

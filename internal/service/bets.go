package service

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

const defaultMargin = "5%"

// BookStatus says whether bets are taken, and if not, why.
type BookStatus string

// The statuses of a book.
const (
	BookOpen      BookStatus = "open"
	BookClosed    BookStatus = "closed"
	BookRoundOpen BookStatus = "round_open"
	BookDiceSeen  BookStatus = "dice_seen"
)

var whyNoBets = map[BookStatus]string{
	BookClosed:    "This game's book is not open. The game master opens it.",
	BookRoundOpen: "A round is under way, and nobody may bet once dice have been seen. Wait for it to end.",
	BookDiceSeen:  "The next round was undone without new dice, so its dice are known. Play on past what was undone, or have the game master take new dice with /reroll.",
}

func bookStatus(b *book.Book, row *store.Game, state game.Contest) BookStatus {
	switch {
	case b == nil || !b.Open || row.Status != game.Open:
		return BookClosed
	case state.RoundOpen():
		return BookRoundOpen
	case row.DiceKnown():
		return BookDiceSeen
	}
	return BookOpen
}

// Book is a game's betting as one caller sees it. Terms is nil if there has been none.
type Book struct {
	Status BookStatus
	Round  int
	Terms  *book.Terms
	// Odds are there while bets are taken.
	Odds game.Odds
	Bets []Bet
}

// Bet is a bet as one caller sees it.
type Bet struct {
	book.Bet
	Name string `json:"name,omitempty"`
	// These two are for a bet that has just been placed.
	Version int           `json:"version,omitempty"`
	Purses  []PurseChange `json:"purses,omitempty"`
}

// Book reads a game's prices and bets.
func (g Games) Book(ctx context.Context, c *Caller, id string) (Book, error) {
	l, err := g.read(ctx, c, id)
	if err != nil {
		return Book{}, err
	}
	contest := l.State.(game.Contest)
	seen := Book{Status: bookStatus(l.Book, l.row, contest), Round: l.row.RoundsPlayed + 1}
	if l.Book == nil {
		return seen, nil
	}
	seen.Terms, seen.Bets = &l.Book.Terms, c.viewer().redactBets(l.Book, l.purses)
	if seen.Status == BookOpen {
		seen.Odds, err = g.service.oddsForPricing(ctx, c, id, contest, l.purses.Balances())
	}
	return seen, err
}

// Quote is what a bet would pay if it were placed now, or 0 if the seat has no price.
func (g Games) Quote(ctx context.Context, c *Caller, id string, seat int, stake money.Amount) (money.Amount, error) {
	b, err := g.Book(ctx, c, id)
	if err != nil {
		return 0, err
	}
	if b.Status != BookOpen {
		return 0, fault.New(fault.NoBets, "%s", whyNoBets[b.Status])
	}
	return b.Terms.Payout(stake, b.Odds.ChanceOf(seat)), nil
}

// OpenBook opens betting, or sets its terms anew.
func (g Games) OpenBook(ctx context.Context, c *Caller, ref Ref, margin string, maxStake money.Amount) error {
	terms, err := book.ParseTerms(cmp.Or(margin, defaultMargin), maxStake)
	if err != nil {
		return err
	}
	a, err := g.begin(ctx, c, Ref{ID: ref.ID}, store.Load{})
	if err != nil {
		return err
	}
	defer a.end()
	// This call takes no idempotency key. A retry finds the version raised by its own first try, and the book as it asked for.
	if a.Book != nil && a.Book.Open && a.Book.Terms == terms && a.row.Status == game.Open {
		return nil
	}
	if err := ref.check(a.oldRow); err != nil {
		return err
	}
	a.Book = cmp.Or(a.Book, &book.Book{})
	a.Book.SetTerms(a.step, terms)
	_, err = a.finish(a.State.CurrentProgress().CheckOpen())
	return err
}

// CloseBook ends the taking of bets.
func (g Games) CloseBook(ctx context.Context, c *Caller, id string) error {
	a, err := g.begin(ctx, c, Ref{ID: id}, store.Load{})
	if err != nil {
		return err
	}
	defer a.end()
	if a.Book != nil && a.row.Status == game.Open {
		a.Book.Close(a.step)
		a.exemptFromQuota = true
		_, err = a.finish(nil)
	}
	return err
}

// NewBet is a bet to place. It is refused if it would pay less than MinPayout.
type NewBet struct {
	CharacterID      string
	Seat             int
	Stake, MinPayout money.Amount
}

// Bet places a side bet.
func (g Games) Bet(ctx context.Context, c *Caller, ref Ref, in NewBet) (Bet, error) {
	// Reading the book has its odds ready before the campaign is locked.
	if _, err := g.Book(ctx, c, ref.ID); err != nil {
		return Bet{}, err
	}
	if !c.viewer().controls(in.CharacterID) {
		return Bet{}, fault.New(fault.Forbidden, "A player bets only for their own characters.").At("/character_id")
	}
	who := game.Seat{CharacterID: in.CharacterID}
	a, err := g.begin(ctx, c, ref, withDebts(c, store.Load{CharacterIDs: []string{in.CharacterID}}))
	if err != nil {
		return replayOr[Bet](err)
	}
	defer a.end()
	bet, err := a.placeBet(who, in)
	if err == nil {
		err = a.prepare()
	}
	if err != nil {
		return Bet{}, a.formatAmounts(err)
	}
	return commitAnswer(a.write, a.change, Bet{
		Bet: bet, Name: a.Characters[in.CharacterID].Name, Version: a.row.Version, Purses: c.viewer().redactPurses(a.PurseChanges(a.change.Transfers)),
	})
}

func (a *action) placeBet(who game.Seat, in NewBet) (bet book.Bet, err error) {
	contest := a.State.(game.Contest)
	_, noSeat := game.Find(a.State.AllSeats(), in.Seat, fault.InvalidSeat)
	if err := cmp.Or(a.State.CurrentProgress().CheckOpen(), fault.PrefixPointer(noSeat, "/seat"), a.fillSeat(&who)); err != nil {
		return bet, err
	}
	if status := bookStatus(a.Book, &a.row, contest); status != BookOpen {
		return bet, fault.New(fault.NoBets, "%s", whyNoBets[status])
	}
	for _, seat := range a.State.AllSeats() {
		if !a.caller.IsGM() && seat.Status == game.Playing && seat.Number != in.Seat && a.caller.checkControls(seat) == nil {
			return bet, fault.New(fault.Forbidden, "While %s is playing, you may bet on no other seat, since leaving would win the bet.", seat.Name).At("/seat")
		}
	}
	if _, err := a.checkStake(&who, in.Stake); err != nil {
		return bet, err
	}
	odds, err := a.service.oddsForPricing(a.ctx, a.caller, a.row.ID, contest, a.step.Balances)
	if err != nil {
		return bet, err
	}
	bet, err = a.Book.Place(a.step, who, book.Bet{Seat: in.Seat, Stake: in.Stake, Round: a.before.NextRound(), OddsFingerprint: a.before.OddsFingerprint}, odds.ChanceOf(in.Seat))
	switch {
	case err != nil:
	case bet.Payout < in.MinPayout:
		err = fault.New(fault.Stale, "The price has changed, and this would pay %v. Read the book again, then retry.", fault.Money(bet.Payout)).At("/min_payout")
	case contest.OddsFingerprint(a.step.Balances) != bet.OddsFingerprint:
		err = fault.New(fault.InsufficientFunds, "That stake would leave %s too little to ante, and change every price. Bet less.", who.Name).At("/stake")
	}
	return bet, err
}

// moment is how the action's game stands for its book.
func (a *action) moment() book.GameState {
	m := book.GameState{Progress: a.State.CurrentProgress(), SeenRound: a.row.SeenRound}
	if contest, ok := a.State.(game.Contest); ok {
		m.RoundOpen = contest.RoundOpen()
		if a.Book != nil {
			m.OddsFingerprint = contest.OddsFingerprint(a.step.Balances)
		}
	}
	return m
}

// settleBets ends the bets that the action has ended.
func (a *action) settleBets() book.Tally {
	if a.Book == nil {
		return book.Tally{}
	}
	var won []int
	for _, seat := range a.State.AllSeats() {
		if seat.Status == game.Winner {
			won = append(won, seat.Number)
		}
	}
	decided := won != nil
	for _, fact := range a.step.Facts {
		if round, ok := fact.(game.WinningFact); ok {
			decided, won = true, round.WinningSeats()
		}
	}
	return a.Book.Resolve(a.step, a.before, a.moment(), decided, won)
}

package service

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/game/pot"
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
	BookDiceSeen: "The next round was undone without new dice, so its dice are known. " +
		"Play on past what was undone, or have the game master take new dice with /reroll.",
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

// Book is a game's betting as one caller sees it. Terms is nil if the book has never been opened.
type Book struct {
	Status BookStatus
	Round  int
	Terms  *book.Terms
	// Odds is set only while the book is open.
	Odds game.Odds
	Bets []Bet
}

// Bet is a bet as one caller sees it.
type Bet struct {
	book.Bet
	Name string `json:"name,omitempty"`
	// SeatOut is set for an open bet whose seat can no longer win.
	SeatOut bool `json:"-"`
	// Version and Purses are set only for a bet that has just been placed.
	Version int           `json:"version,omitempty"`
	Purses  []PurseChange `json:"purses,omitempty"`
}

// Book reads a game's prices and bets.
func (g Games) Book(ctx context.Context, c *Caller, id string) (Book, error) {
	current, err := g.read(ctx, c, id)
	if err != nil {
		return Book{}, err
	}
	contest := current.State.(game.Contest)
	seen := Book{Status: bookStatus(current.Book, current.row, contest), Round: current.row.RoundsPlayed + 1}
	if current.Book == nil {
		return seen, nil
	}
	seen.Terms, seen.Bets = &current.Book.Terms, c.viewer().redactBets(current.Book, current.purses)
	seats := contest.AllSeats()
	for i, bet := range seen.Bets {
		seen.Bets[i].SeatOut = bet.Status == book.Pending && seats[bet.Seat-1].Status != game.Playing
	}
	if seen.Status == BookOpen {
		seen.Odds, err = g.service.oddsForPricing(ctx, c, id, contest, current.purses.Balances())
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

// OpenBook opens betting, or changes its terms.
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
	// This call takes no idempotency key. A retry would fail the version check, because the first try raised the
	// version. So a book that is already open on these terms counts as success.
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
	if a.Book == nil || a.row.Status != game.Open {
		return nil
	}
	a.Book.Close(a.step)
	a.exemptFromQuota = true
	_, err = a.finish(nil)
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
	// Reading the book caches its odds, so that they need not be computed while the campaign is locked.
	if _, err := g.Book(ctx, c, ref.ID); err != nil {
		return Bet{}, err
	}
	if !c.viewer().controls(in.CharacterID) {
		return Bet{}, fault.New(fault.Forbidden, "A player bets only for their own characters.").At("/character_id")
	}
	a, err := g.begin(ctx, c, ref, withDebts(c, store.Load{CharacterIDs: []string{in.CharacterID}}))
	if err != nil {
		return replayOr[Bet](err)
	}
	defer a.end()
	bet, err := a.placeBet(in)
	if err == nil {
		err = a.prepare()
	}
	if err != nil {
		return Bet{}, a.formatAmounts(err)
	}
	return commitAnswer(a.write, a.change, Bet{
		Bet:     bet,
		Name:    a.Characters[in.CharacterID].Name,
		Version: a.row.Version,
		Purses:  c.viewer().redactPurses(a.PurseChanges(a.change.Transfers)),
	})
}

func (a *action) placeBet(in NewBet) (book.Bet, error) {
	contest := a.State.(game.Contest)
	bettor := game.Seat{CharacterID: in.CharacterID}
	if err := a.checkBet(&bettor, in); err != nil {
		return book.Bet{}, err
	}
	odds, err := a.service.oddsForPricing(a.ctx, a.caller, a.row.ID, contest, a.step.Balances)
	if err != nil {
		return book.Bet{}, err
	}
	asked := book.Bet{Seat: in.Seat, Stake: in.Stake, Round: a.before.NextRound(), OddsFingerprint: a.before.OddsFingerprint}
	bet, err := a.Book.Place(a.step, bettor, asked, odds.ChanceOf(in.Seat))
	if err != nil {
		return bet, err
	}
	if bet.Payout < in.MinPayout {
		return bet, fault.New(fault.Stale,
			"The price has changed, and this would pay %v. Read the book again, then retry.",
			fault.Money(bet.Payout)).At("/min_payout")
	}
	if contest.OddsFingerprint(a.step.Balances) != bet.OddsFingerprint {
		// Only a pot's odds depend on purses.
		a.step.Balances.Reserve(bettor.Account(), a.State.(*pot.Pot).Wager)
		return bet, fault.New(fault.InsufficientFunds, "A seat that could not ante would change every price. Bet less.").
			WithShortfalls(a.step.Balances.Shortfall(&bettor, 0)).At("/stake")
	}
	return bet, nil
}

// checkBet refuses a bet that may not be placed at any price. It also fills in the bettor from the character.
func (a *action) checkBet(bettor *game.Seat, in NewBet) error {
	if err := a.State.CurrentProgress().CheckOpen(); err != nil {
		return err
	}
	if _, err := game.Find(a.State.AllSeats(), in.Seat, fault.InvalidSeat); err != nil {
		return fault.PrefixPointer(err, "/seat")
	}
	if err := fillSeat(bettor, a.Characters); err != nil {
		return err
	}
	status := bookStatus(a.Book, &a.row, a.State.(game.Contest))
	if status != BookOpen {
		return fault.New(fault.NoBets, "%s", whyNoBets[status])
	}
	for _, seat := range a.State.AllSeats() {
		playersOwn := !a.caller.IsGM() && a.caller.viewer().controls(seat.CharacterID)
		if playersOwn && seat.Status == game.Playing && seat.Number != in.Seat {
			return fault.New(fault.Forbidden,
				"While %s is playing, you may bet on no other seat, since leaving would win the bet.",
				seat.Name).At("/seat")
		}
	}
	_, err := a.checkStake(bettor, in.Stake)
	return err
}

// bookState returns what the book needs to know about the game's current state.
func (a *action) bookState() book.GameState {
	state := book.GameState{Progress: a.State.CurrentProgress(), SeenRound: a.row.SeenRound}
	if contest, ok := a.State.(game.Contest); ok {
		state.RoundOpen = contest.RoundOpen()
		if a.Book != nil {
			state.OddsFingerprint = contest.OddsFingerprint(a.step.Balances)
		}
	}
	return state
}

// settleBets pays, collects or refunds the side bets that the action has decided.
func (a *action) settleBets() book.Tally {
	if a.Book == nil {
		return book.Tally{}
	}
	var result book.Result
	for _, seat := range a.State.AllSeats() {
		if seat.Status == game.Winner {
			result.Winners = append(result.Winners, seat.Number)
		}
	}
	result.Decided = result.Winners != nil
	for _, fact := range a.step.Facts {
		if round, ok := fact.(game.WinningFact); ok {
			result = book.Result{Decided: true, Winners: round.WinningSeats(), Carried: a.State.Held() > 0}
		}
	}
	return a.Book.Resolve(a.step, a.before, a.bookState(), result)
}

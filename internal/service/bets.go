package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

const defaultMargin = "5%"

const bookFormat store.Format[*book.Book] = 1

// Contest is a game that can be bet on.
type Contest interface {
	State
	RoundOpen() bool
	// Form stands for all that the odds depend on.
	Form(game.Books) string
}

// Contests adds side bets to a kind of game.
type Contests[S Contest, R Round] struct {
	Games[S, R]
	chances func(ctx context.Context, o oddsCaches, c *Caller, id string, state S, books game.Books) (tournament.Odds, error)
}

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

func bookStatus(b *book.Book, row *store.Game, state Contest) BookStatus {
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
	Odds tournament.Odds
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

// openBook decodes a game's book, which is nil if it never had one.
func openBook(row *store.Game) (*book.Book, error) {
	if row.Book == nil {
		return nil, nil
	}
	return bookFormat.Decode(row.Book)
}

// openWithBook decodes a game's state and its book.
func (g Games[S, R]) openWithBook(row *store.Game) (state S, bets *book.Book, err error) {
	if state, err = g.open(row); err == nil {
		bets, err = openBook(row)
	}
	return state, bets, err
}

// held is what a game's account should hold, with the stakes of any book.
func held(state State, bets *book.Book) money.Amount {
	return state.Held() + cmp.Or(bets, &book.Book{}).Held()
}

// Book reads a game's prices and bets.
func (g Contests[S, R]) Book(ctx context.Context, c *Caller, id string) (Book, error) {
	row, state, purses, err := g.read(ctx, c, id)
	if err != nil {
		return Book{}, err
	}
	b, err := openBook(row)
	seen := Book{Status: bookStatus(b, row, state), Round: row.RoundsPlayed + 1}
	if b == nil {
		return seen, err
	}
	seen.Terms, seen.Bets = &b.Terms, c.viewer().redactBets(b, purses)
	if seen.Status == BookOpen {
		seen.Odds, err = g.chances(ctx, g.service.odds, c, id, state, purses.Books())
	}
	return seen, err
}

// Quote is what a bet would pay if it were placed now, or 0 if the seat has no price.
func (g Contests[S, R]) Quote(ctx context.Context, c *Caller, id string, seat int, stake money.Amount) (money.Amount, error) {
	b, err := g.Book(ctx, c, id)
	if err != nil {
		return 0, err
	}
	if b.Status != BookOpen {
		return 0, fault.New(fault.NoBets, "%s", whyNoBets[b.Status])
	}
	return b.Terms.Payout(stake, chanceOf(seat, b.Odds.Seats)), nil
}

func chanceOf(seat int, odds []game.SeatOdds) float64 {
	if i := slices.IndexFunc(odds, func(s game.SeatOdds) bool { return s.Seat == seat }); i >= 0 {
		return odds[i].Win
	}
	return 0
}

// OpenBook opens betting, or sets its terms anew.
func (g Contests[S, R]) OpenBook(ctx context.Context, c *Caller, ref Ref, margin string, maxStake money.Amount) error {
	terms, err := book.ParseTerms(cmp.Or(margin, defaultMargin), maxStake)
	if err != nil {
		return err
	}
	a, err := g.begin(ctx, c, Ref{ID: ref.ID})
	if err != nil {
		return err
	}
	defer a.end()
	// This call takes no idempotency key. A retry finds the version raised by its own first try, and the book as it asked for.
	if a.book != nil && a.book.Open && a.book.Terms == terms && a.row.Status == game.Open {
		return nil
	}
	if err := ref.check(a.Game); err != nil {
		return err
	}
	a.book = cmp.Or(a.book, &book.Book{})
	a.book.SetTerms(a.step, terms)
	_, err = a.finish(a.state.SoFar().CheckOpen())
	return err
}

// CloseBook ends the taking of bets.
func (g Contests[S, R]) CloseBook(ctx context.Context, c *Caller, id string) error {
	a, err := g.begin(ctx, c, Ref{ID: id})
	if err != nil {
		return err
	}
	defer a.end()
	if a.book != nil && a.row.Status == game.Open {
		a.book.Close(a.step)
		a.windsDown = true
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
func (g Contests[S, R]) Bet(ctx context.Context, c *Caller, ref Ref, in NewBet) (Bet, error) {
	// Reading the book has its odds ready before the campaign is locked.
	if _, err := g.Book(ctx, c, ref.ID); err != nil {
		return Bet{}, err
	}
	if !c.viewer().runs(in.CharacterID) {
		return Bet{}, fault.New(fault.Forbidden, "A player bets only for their own characters.").At("/character_id")
	}
	who := game.Seat{CharacterID: in.CharacterID}
	a, err := g.beginWith(ctx, c, ref, g.service.withDebts(c, store.Load{CharacterIDs: []string{in.CharacterID}}))
	if err != nil {
		return replayOr[Bet](err)
	}
	defer a.end()
	bet, err := g.place(a, who, in)
	if err == nil {
		err = a.prepare()
	}
	if err != nil {
		return Bet{}, a.withMoney(err)
	}
	return commitAnswer(a.write, a.change, Bet{
		Bet: bet, Name: a.Characters[in.CharacterID].Name, Version: a.row.Version, Purses: c.viewer().redactPurses(a.PurseChanges(a.change.Transfers)),
	})
}

func (g Contests[S, R]) place(a *action[S, R], who game.Seat, in NewBet) (bet book.Bet, err error) {
	_, noSeat := game.Find(a.state.AllSeats(), in.Seat, fault.InvalidSeat)
	if err := cmp.Or(a.state.SoFar().CheckOpen(), fault.Under(noSeat, "/seat"), a.fill(&who)); err != nil {
		return bet, err
	}
	if status := bookStatus(a.book, &a.row, a.state); status != BookOpen {
		return bet, fault.New(fault.NoBets, "%s", whyNoBets[status])
	}
	for _, seat := range a.state.AllSeats() {
		if !a.caller.IsGM() && seat.Status == game.Playing && seat.Number != in.Seat && a.caller.checkRuns(seat) == nil {
			return bet, fault.New(fault.Forbidden, "While %s is playing, you may bet on no other seat, since leaving would win the bet.", seat.Name).At("/seat")
		}
	}
	if _, err := a.checkStake(&who, in.Stake); err != nil {
		return bet, err
	}
	odds, err := g.chances(a.ctx, g.service.odds, a.caller, a.row.ID, a.state, a.step.Books)
	if err != nil {
		return bet, err
	}
	bet, err = a.book.Place(a.step, who, book.Bet{Seat: in.Seat, Stake: in.Stake, Round: a.before.NextRound(), Form: a.before.Form}, chanceOf(in.Seat, odds.Seats))
	switch {
	case err != nil:
	case bet.Payout < in.MinPayout:
		err = fault.New(fault.Stale, "The price has changed, and this would pay %v. Read the book again, then retry.", fault.Money(bet.Payout)).At("/min_payout")
	case a.state.Form(a.step.Books) != bet.Form:
		err = fault.New(fault.InsufficientFunds, "That stake would leave %s too little to ante, and change every price. Bet less.", who.Name).At("/stake")
	}
	return bet, err
}

// moment is how the action's game stands for its book.
func (a *action[S, R]) moment() book.Moment {
	m := book.Moment{Progress: a.state.SoFar(), SeenRound: a.row.SeenRound}
	if contest, ok := any(a.state).(Contest); ok {
		if m.RoundOpen = contest.RoundOpen(); a.book != nil {
			m.Form = contest.Form(a.step.Books)
		}
	}
	return m
}

// settleBets ends the bets that the action has ended.
func (a *action[S, R]) settleBets() book.Tally {
	if a.book == nil || a.change.Event.Undoes != 0 {
		return book.Tally{}
	}
	var won []int
	for _, seat := range a.state.AllSeats() {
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
	return a.book.Follow(a.step, a.before, a.moment(), decided, won)
}

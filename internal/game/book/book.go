// Package book is side betting against the house, on who wins a pot's round or
// a tournament. The games know nothing of it: it is told their odds and results.
package book

import (
	"slices"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

const (
	// MaxBets bounds the bets that are open at once.
	MaxBets = 500
	// MaxBettors bounds the characters that bet on one game.
	MaxBettors = 200
	// keptBets is how many of the latest bets stay in the book after they have ended.
	keptBets = 30
	// keptPerBettor is how many of each bettor's own latest bets stay too, however many others have bet since.
	keptPerBettor = 10
	// A seat with less than one chance in maxOddsAgainst has no price.
	maxOddsAgainst = 10_000
)

// Format is that of a stored book.
var Format = codec.Format{Number: 1}

// Book is the betting on one game.
type Book struct {
	Open bool `json:"open"`
	Terms
	// Bets are those that are open, and the latest of the rest.
	Bets   []Bet `json:"bets,omitempty"`
	Placed int   `json:"placed,omitempty"`
	// Bettors are all who have bet, by character id. Their Net counts only their bets, and Played is set once
	// one of those is won or lost.
	Bettors map[string]*game.Seat `json:"bettors,omitempty"`
}

// Status says whether a bet is still open, and if not, how it ended.
type Status string

// The statuses of a bet.
const (
	Pending  Status = "open"
	Won      Status = "won"
	Lost     Status = "lost"
	Refunded Status = "refunded"
)

// Loss is what beat a bet.
type Loss string

// The ways to lose.
const (
	ToSeat  Loss = "seat"
	ToCarry Loss = "carry"
	ToNPCs  Loss = "npcs"
)

// Bet is one stake on one seat.
type Bet struct {
	Number      int          `json:"number"`
	CharacterID string       `json:"character_id"`
	Seat        int          `json:"seat"`
	Stake       money.Amount `json:"stake"`
	Payout      money.Amount `json:"payout"`
	Status      Status       `json:"status"`
	Paid        money.Amount `json:"paid,omitempty"`
	// LostTo says what beat a lost bet. Winner is the seat that did, if it won alone.
	LostTo Loss `json:"lost_to,omitempty"`
	Winner int  `json:"winner,omitempty"`
	// Round is the round that was next when the bet was placed.
	// OddsFingerprint is the game's at that time.
	Round           int    `json:"round"`
	OddsFingerprint string `json:"form"`
}

// SetTerms opens the book, or changes its terms for the bets to come.
func (b *Book) SetTerms(step *game.Step, terms Terms) {
	b.Open, b.Terms = true, terms
	step.Emit(Opened{})
}

// Close stops new bets. Those already placed stay open.
func (b *Book) Close(step *game.Step) {
	b.Open = false
	step.Emit(Closed{})
}

// Place takes a character's stake on a seat that has a chance, and fixes its payout.
func (b *Book) Place(step *game.Step, who game.Seat, bet Bet, chance float64) (Bet, error) {
	b.dropOldBets()
	bet.Payout = b.Payout(bet.Stake, chance)
	if err := b.check(step, &who, bet); err != nil {
		return bet, err
	}
	if b.Bettors == nil {
		b.Bettors = map[string]*game.Seat{}
	}
	if b.Bettors[who.CharacterID] == nil {
		b.Bettors[who.CharacterID] = &game.Seat{CharacterID: who.CharacterID}
	}
	bettor := b.Bettors[who.CharacterID]
	bettor.Name = who.Name
	step.Pay(bettor, game.Escrow, bet.Stake, game.ForBet)
	b.Placed++
	bet.Number, bet.CharacterID, bet.Status = b.Placed, who.CharacterID, Pending
	b.Bets = append(b.Bets, bet)
	step.Emit(Placed{Bet: bet, By: who})
	return bet, nil
}

// dropOldBets forgets the ended bets that are neither among the book's latest nor among their bettor's.
func (b *Book) dropOldBets() {
	endedSince := map[string]int{} // By bettor, how many of their later bets have ended.
	old := map[int]bool{}
	for _, bet := range slices.Backward(b.Bets) {
		if bet.Status == Pending {
			continue
		}
		if bet.Number <= b.Placed-keptBets && endedSince[bet.CharacterID] >= keptPerBettor {
			old[bet.Number] = true
		}
		endedSince[bet.CharacterID]++
	}
	// They go in batches, because the undo delta has to record every bet that shifts in the list.
	if len(old) >= keptBets {
		b.Bets = slices.DeleteFunc(b.Bets, func(bet Bet) bool { return old[bet.Number] })
	}
}

func (b *Book) check(step *game.Step, who *game.Seat, bet Bet) error {
	if bet.Payout == 0 {
		return fault.New(fault.InvalidSeat,
			"Seat %d has no price, so it cannot be bet on. The book lists the seats that have one.", bet.Seat).At("/seat")
	}
	pending := slices.DeleteFunc(slices.Clone(b.Bets), func(bet Bet) bool { return bet.Status != Pending })
	tooManyBettors := len(b.Bettors) == MaxBettors && b.Bettors[who.CharacterID] == nil
	if len(pending) == MaxBets || tooManyBettors {
		return fault.New(fault.LimitExceeded, "A book holds %d bets at once, from %d characters in all.",
			MaxBets, MaxBettors)
	}
	room, payouts := b.MaxStake, bet.Payout
	for _, other := range pending {
		payouts += other.Payout
		if other.CharacterID == who.CharacterID && other.Seat == bet.Seat {
			room -= other.Stake
		}
	}
	if b.MaxStake > 0 && bet.Stake > room {
		refusal := fault.New(fault.StakeOverLimit,
			"A character may have %v riding on a seat, which leaves %s room for %v on this one.",
			fault.Money(b.MaxStake), who.Name, fault.Money(max(0, room))).At("/stake")
		refusal.Max = new(max(0, room))
		return refusal
	}
	if err := step.CheckCovers(who, bet.Stake, "stake"); err != nil {
		return fault.PrefixPointer(err, "/stake")
	}
	return step.CheckBalanceLimit(payouts, who.Account(), game.House)
}

// Held is the total stake of the open bets, which is in the game's escrow account.
func (b *Book) Held() (total money.Amount) {
	for _, bet := range b.Bets {
		if bet.Status == Pending {
			total += bet.Stake
		}
	}
	return total
}

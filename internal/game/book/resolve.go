package book

import (
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// GameState is the part of a game's state that its book needs.
type GameState struct {
	game.Progress
	RoundOpen bool
	// SeenRound is the last round that was undone without new dice.
	SeenRound int
	// OddsFingerprint stays the same for as long as the odds do.
	OddsFingerprint string
}

// LastSeenRound is the last round of which any dice have been seen.
func (g GameState) LastSeenRound() int {
	if g.RoundOpen {
		return max(g.SeenRound, g.NextRound())
	}
	return max(g.SeenRound, g.RoundsPlayed)
}

// Result says how the round or tournament that the bets are on came out, if it is Decided.
type Result struct {
	Decided bool
	// A pot's round has no Winners if the pot is Carried, or if the NPCs take it.
	Winners []int
	Carried bool
}

// loss returns what beats the bets on other seats than the winners, with the winner if there is only one.
func (r Result) loss() (to Loss, winner int) {
	switch {
	case len(r.Winners) == 1:
		return ToSeat, r.Winners[0]
	case len(r.Winners) > 1:
		return ToSeat, 0
	case r.Carried:
		return ToCarry, 0
	}
	return ToNPCs, 0
}

// Resolve refunds or settles the open bets after an action on the game.
func (b *Book) Resolve(step *game.Step, before, after GameState, result Result) Tally {
	var tally Tally
	endedWithoutResult := after.Status != game.Open && !result.Decided
	tally.Refunded = b.Refund(step, func(bet Bet) bool { return endedWithoutResult || bet.oddsChanged(before, after) })
	if result.Decided {
		b.settle(step, result, &tally)
	}
	return tally
}

// oddsChanged reports whether the odds that priced the bet changed before any of its round's dice were seen.
// Once they have been seen, the bet stands whatever changes.
func (b Bet) oddsChanged(before, after GameState) bool {
	if before.LastSeenRound() >= b.Round {
		return false
	}
	if b.OddsFingerprint != before.OddsFingerprint {
		return true
	}
	return after.LastSeenRound() < b.Round && b.OddsFingerprint != after.OddsFingerprint
}

// Refund gives back the stakes of the open bets that are void, and counts them.
func (b *Book) Refund(step *game.Step, void func(Bet) bool) (count int) {
	for i := range b.Bets {
		bet := &b.Bets[i]
		if bet.Status == Pending && void(*bet) {
			bet.Status, bet.Paid = Refunded, bet.Stake
			count++
			step.Award(b.Bettors[bet.CharacterID], game.Escrow, bet.Stake, game.ForRefund)
		}
	}
	return count
}

// settle gives the house every open stake, and has it pay the bets on the winners. There may be no winners.
// If three seats share the win, a bet on one of them pays a third.
func (b *Book) settle(step *game.Step, result Result, tally *Tally) {
	step.Move(game.Escrow, game.House, b.Held(), game.ForStakes)
	for i := range b.Bets {
		bet := &b.Bets[i]
		if bet.Status != Pending {
			continue
		}
		bettor := b.Bettors[bet.CharacterID]
		bettor.Played = true
		if !slices.Contains(result.Winners, bet.Seat) {
			bet.Status = Lost
			bet.LostTo, bet.Winner = result.loss()
			tally.Lost++
			continue
		}
		bet.Status, bet.Paid = Won, bet.Payout/money.Amount(len(result.Winners))
		step.Award(bettor, game.House, bet.Paid, game.ForBetWon)
		if bet.Paid < bet.Stake {
			tally.PartlyLost++
		} else {
			tally.Won++
		}
	}
}

package book

import (
	"errors"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

const invalidBet = "a side bet"

// Valid checks a book from an import, given its game's progress and number of seats.
func (b *Book) Valid(progress game.Progress, seats int) error {
	for id, bettor := range b.Bettors {
		if id == "" || bettor == nil || bettor.CharacterID != id {
			return errors.New(invalidBet)
		}
		if !game.IsName(bettor.Name) || !game.Within(-2*money.MaxBalance, 2*money.MaxBalance, bettor.Net) {
			return errors.New(invalidBet)
		}
	}
	for _, bet := range b.Bets {
		err := game.RequireAll(invalidBet,
			bet.paidMatchesStatus(),
			bet.Status != Pending || progress.Status == game.Open,
			bet.LostTo == "" || bet.Status == Lost && game.OneOf(bet.LostTo, ToSeat, ToCarry, ToNPCs),
			bet.Winner == 0 || bet.LostTo == ToSeat && game.Within(1, seats, bet.Winner),
			b.Bettors[bet.CharacterID] != nil,
			game.Within(1, seats, bet.Seat),
			game.Within(1, progress.NextRound(), bet.Round),
			game.Within(1, b.Placed, bet.Number),
			game.Within(1, money.MaxAmount, bet.Stake),
			game.Within(1, bet.Stake*maxOddsAgainst, bet.Payout),
			game.Fits(64, bet.OddsFingerprint),
		)
		if err != nil {
			return err
		}
	}
	return game.RequireAll(invalidBet,
		b.Margin.Within(0, 1) && b.Margin.Num < b.Margin.Den,
		game.Within(0, money.MaxAmount, b.MaxStake),
		len(b.Bets) <= MaxBets+2*keptBets+MaxBettors*keptPerBettor,
		len(b.Bettors) <= MaxBettors,
		game.Within(len(b.Bets), 1<<31, b.Placed),
	)
}

func (b Bet) paidMatchesStatus() bool {
	switch b.Status {
	case Pending, Lost:
		return b.Paid == 0
	case Refunded:
		return b.Paid == b.Stake
	case Won:
		return game.Within(0, b.Payout, b.Paid)
	}
	return false
}

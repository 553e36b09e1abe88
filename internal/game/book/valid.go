package book

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Valid checks a book from an import, on a game that has so many seats.
func (b *Book) Valid(p game.Progress, seats int) error {
	ok := b.Margin.Within(0, 1) && b.Margin.Num < b.Margin.Den && game.Within(0, money.MaxAmount, b.MaxStake) &&
		len(b.Bets) <= MaxBets+2*keptBets && len(b.Bettors) <= MaxBettors && game.Within(len(b.Bets), 1<<31, b.Placed)
	for id, bettor := range b.Bettors {
		ok = ok && id != "" && bettor != nil && bettor.CharacterID == id && game.IsName(bettor.Name) && game.Within(-2*money.MaxBalance, 2*money.MaxBalance, bettor.Net)
	}
	for _, bet := range b.Bets {
		paid := map[Status][2]money.Amount{Pending: {0, 0}, Lost: {0, 0}, Refunded: {bet.Stake, bet.Stake}, Won: {0, bet.Payout}}
		bounds, known := paid[bet.Status]
		ok = ok && known && game.Within(bounds[0], bounds[1], bet.Paid) && (bet.Status != Pending || p.Status == game.Open) &&
			b.Bettors[bet.CharacterID] != nil && game.Within(1, seats, bet.Seat) && game.Within(1, p.NextRound(), bet.Round) && game.Within(1, b.Placed, bet.Number) &&
			game.Within(1, money.MaxAmount, bet.Stake) && game.Within(1, bet.Stake*longestPrice, bet.Payout) && game.Fits(64, bet.OddsFingerprint)
	}
	return game.Require(ok, "a side bet")
}

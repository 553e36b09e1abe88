package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/service"
)

func openBook(ctx context.Context, games service.Games, id string, b *api.NewBook) (api.Book, error) {
	if err := games.OpenBook(ctx, caller(ctx), ref(id, b.ExpectedVersion), deref(b.Margin), deref(b.MaxStake)); err != nil {
		return api.Book{}, err
	}
	return readBook(ctx, games, id)
}

func readBook(ctx context.Context, games service.Games, id string) (api.Book, error) {
	b, err := games.Book(ctx, caller(ctx), id)
	out := api.Book{
		Status: api.BookStatus(b.Status), Round: b.Round, Method: nilIfZero(api.TournamentOddsMethod(b.Odds.Method)),
		Seats: []api.SeatPrice{}, Bets: mapSlice(b.Bets, betOut),
	}
	if b.Terms != nil {
		out.Margin, out.MaxStake = new(b.Terms.Margin.String()), nilIfZero(b.Terms.MaxStake)
	}
	for _, seat := range b.Odds.Seats {
		if price := b.Terms.Price(seat.Win); price > 0 {
			out.Seats = append(out.Seats, api.SeatPrice{Seat: seat.Seat, Price: price})
		}
	}
	return out, err
}

func placeBet(ctx context.Context, games service.Games, id string, b *api.NewBet) (api.PlacedBet, error) {
	bet, err := games.Bet(ctx, caller(ctx), roundRef(id, b.ExpectedVersion, b.ExpectedRound),
		service.NewBet{CharacterID: b.CharacterID, Seat: b.Seat, Stake: b.Stake, MinPayout: deref(b.MinPayout)})
	return api.PlacedBet{Bet: betOut(bet), Version: bet.Version, Purses: mapSlice(bet.Purses, purseOut)}, err
}

func betOut(b service.Bet) api.Bet {
	return api.Bet{
		Number: b.Number, Round: b.Round, CharacterID: nilIfZero(b.CharacterID), Name: nilIfZero(b.Name), Seat: b.Seat,
		Stake: b.Stake, Payout: b.Payout, Status: api.BetStatus(b.Status), Paid: b.Paid,
	}
}

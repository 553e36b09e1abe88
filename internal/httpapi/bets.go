package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/service"
)

func openBook(ctx context.Context, games service.Games, id string, body *api.NewBook) (api.Book, error) {
	err := games.OpenBook(ctx, caller(ctx), ref(id, body.ExpectedVersion), deref(body.Margin), deref(body.MaxStake))
	if err != nil {
		return api.Book{}, err
	}
	return readBook(ctx, games, id)
}

func readBook(ctx context.Context, games service.Games, id string) (api.Book, error) {
	book, err := games.Book(ctx, caller(ctx), id)
	out := api.Book{
		Status: api.BookStatus(book.Status),
		Round:  book.Round,
		Method: nilIfZero(api.TournamentOddsMethod(book.Odds.Method)),
		Seats:  []api.SeatPrice{},
		Bets:   mapSlice(book.Bets, betOut),
	}
	if book.Terms != nil {
		out.Margin, out.MaxStake = new(book.Terms.Margin.String()), nilIfZero(book.Terms.MaxStake)
	}
	for _, seat := range book.Odds.Seats {
		price := book.Terms.Price(seat.Win)
		if price > 0 {
			out.Seats = append(out.Seats, api.SeatPrice{Seat: seat.Seat, Price: price})
		}
	}
	return out, err
}

func placeBet(ctx context.Context, games service.Games, id string, body *api.NewBet) (api.PlacedBet, error) {
	bet, err := games.Bet(ctx, caller(ctx), roundRef(id, body.ExpectedVersion, body.ExpectedRound), service.NewBet{
		CharacterID: body.CharacterID,
		Seat:        body.Seat,
		Stake:       body.Stake,
		MinPayout:   deref(body.MinPayout),
	})
	return api.PlacedBet{Bet: betOut(bet), Version: bet.Version, Purses: mapSlice(bet.Purses, purseOut)}, err
}

func betOut(b service.Bet) api.Bet {
	return api.Bet{
		Number:      b.Number,
		Round:       b.Round,
		CharacterID: nilIfZero(b.CharacterID),
		Name:        nilIfZero(b.Name),
		Seat:        b.Seat,
		Stake:       b.Stake,
		Payout:      b.Payout,
		Status:      api.BetStatus(b.Status),
		Paid:        b.Paid,
		LostTo:      nilIfZero(api.BetLoss(b.LostTo)),
		Winner:      nilIfZero(b.Winner),
		SeatOut:     nilIfZero(b.SeatOut),
	}
}

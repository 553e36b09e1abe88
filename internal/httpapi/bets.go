package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service"
)

func (s *server) OpenPotBook(ctx context.Context, r api.OpenPotBookRequestObject) (api.OpenPotBookResponseObject, error) {
	book, err := openBook(ctx, s.Service.Pots, r.ID, r.Body)
	return api.OpenPotBook200JSONResponse(book), err
}

func (s *server) OpenTournamentBook(ctx context.Context, r api.OpenTournamentBookRequestObject) (api.OpenTournamentBookResponseObject, error) {
	book, err := openBook(ctx, s.Service.Tournaments, r.ID, r.Body)
	return api.OpenTournamentBook200JSONResponse(book), err
}

func (s *server) GetPotBook(ctx context.Context, r api.GetPotBookRequestObject) (api.GetPotBookResponseObject, error) {
	book, err := readBook(ctx, s.Service.Pots, r.ID)
	return api.GetPotBook200JSONResponse(book), err
}

func (s *server) GetTournamentBook(ctx context.Context, r api.GetTournamentBookRequestObject) (api.GetTournamentBookResponseObject, error) {
	book, err := readBook(ctx, s.Service.Tournaments, r.ID)
	return api.GetTournamentBook200JSONResponse(book), err
}

func (s *server) ClosePotBook(ctx context.Context, r api.ClosePotBookRequestObject) (api.ClosePotBookResponseObject, error) {
	return api.ClosePotBook204Response{}, s.Service.Pots.CloseBook(ctx, caller(ctx), r.ID)
}

func (s *server) CloseTournamentBook(ctx context.Context, r api.CloseTournamentBookRequestObject) (api.CloseTournamentBookResponseObject, error) {
	return api.CloseTournamentBook204Response{}, s.Service.Tournaments.CloseBook(ctx, caller(ctx), r.ID)
}

func (s *server) BetOnPot(ctx context.Context, r api.BetOnPotRequestObject) (api.BetOnPotResponseObject, error) {
	bet, err := placeBet(ctx, s.Service.Pots, r.ID, r.Body)
	return api.BetOnPot200JSONResponse(bet), err
}

func (s *server) BetOnTournament(ctx context.Context, r api.BetOnTournamentRequestObject) (api.BetOnTournamentResponseObject, error) {
	bet, err := placeBet(ctx, s.Service.Tournaments, r.ID, r.Body)
	return api.BetOnTournament200JSONResponse(bet), err
}

func (s *server) QuotePotBet(ctx context.Context, r api.QuotePotBetRequestObject) (api.QuotePotBetResponseObject, error) {
	payout, err := s.Service.Pots.Quote(ctx, caller(ctx), r.ID, r.Params.Seat, r.Params.Stake)
	return api.QuotePotBet200JSONResponse{Payout: payout}, err
}

func (s *server) QuoteTournamentBet(ctx context.Context, r api.QuoteTournamentBetRequestObject) (api.QuoteTournamentBetResponseObject, error) {
	payout, err := s.Service.Tournaments.Quote(ctx, caller(ctx), r.ID, r.Params.Seat, r.Params.Stake)
	return api.QuoteTournamentBet200JSONResponse{Payout: payout}, err
}

// bookmaker is pots or tournaments.
type bookmaker interface {
	OpenBook(ctx context.Context, c *service.Caller, ref service.Ref, margin string, maxStake money.Amount) error
	Book(ctx context.Context, c *service.Caller, id string) (service.Book, error)
	Bet(ctx context.Context, c *service.Caller, ref service.Ref, in service.NewBet) (service.Bet, error)
}

func openBook(ctx context.Context, games bookmaker, id string, b *api.NewBook) (api.Book, error) {
	if err := games.OpenBook(ctx, caller(ctx), ref(id, b.ExpectedVersion), deref(b.Margin), deref(b.MaxStake)); err != nil {
		return api.Book{}, err
	}
	return readBook(ctx, games, id)
}

func readBook(ctx context.Context, games bookmaker, id string) (api.Book, error) {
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

func placeBet(ctx context.Context, games bookmaker, id string, b *api.NewBet) (api.PlacedBet, error) {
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

package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) ListLedger(ctx context.Context, r api.ListLedgerRequestObject) (api.ListLedgerResponseObject, error) {
	wanted := pageOf("ledger", r.Params.Limit, r.Params.Cursor).ofHistory(r.Params.After, r.Params.Order)
	items, next, err := fetch(wanted, func(page store.Page) (store.List[store.Line], error) {
		return s.Service.Ledger(ctx, caller(ctx), deref(r.Params.CharacterID), deref(r.Params.GameID), page)
	}, lineOut)
	return api.ListLedger200JSONResponse{Items: items, NextCursor: next}, err
}

func lineOut(l store.Line) api.LedgerLine {
	account := func(a game.Account) api.Account {
		if a == game.Escrow {
			return api.Account{Kind: api.AccountKindGame, ID: &l.GameID}
		}
		return api.Account{Kind: api.AccountKind(a.Kind), ID: nilIfZero(a.CharacterID)}
	}
	return api.LedgerLine{
		Seq: l.Seq, EventSeq: l.EventSeq, From: account(l.From), To: account(l.To),
		Amount: l.Amount, Reason: l.Reason, GameID: nilIfZero(l.GameID), At: l.At.UTC(), Balance: l.Balance, GameName: nilIfZero(l.GameName),
	}
}

func (s *server) GetLeaderboard(ctx context.Context, r api.GetLeaderboardRequestObject) (api.GetLeaderboardResponseObject, error) {
	items, next, err := fetch(pageOf("leaderboard", r.Params.Limit, r.Params.Cursor), func(page store.Page) (store.List[store.Standing], error) {
		return s.Service.Leaderboard(ctx, caller(ctx), page)
	}, func(s store.Standing) api.Standing {
		return api.Standing{CharacterID: s.CharacterID, Name: s.Name, Kind: new(api.Kind(s.Kind)), Net: s.Net, Games: s.Games, TournamentWins: s.TournamentWins}
	})
	return api.GetLeaderboard200JSONResponse{Items: items, NextCursor: next}, err
}

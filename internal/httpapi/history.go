package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) ListLedger(ctx context.Context, r api.ListLedgerRequestObject) (api.ListLedgerResponseObject, error) {
	wanted := pageOf("ledger", r.Params.Limit, r.Params.Cursor).ofHistory(r.Params.After, r.Params.Order)
	items, next, err := readPage(wanted, func(page store.Page) (store.List[store.Line], error) {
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
		Seq:      l.Seq,
		EventSeq: l.EventSeq,
		From:     account(l.From),
		To:       account(l.To),
		Amount:   l.Amount,
		Reason:   l.Reason,
		GameID:   nilIfZero(l.GameID),
		At:       l.At.UTC(),
		Balance:  l.Balance,
		GameName: nilIfZero(l.GameName),
	}
}

func (s *server) GetLeaderboard(
	ctx context.Context, r api.GetLeaderboardRequestObject,
) (api.GetLeaderboardResponseObject, error) {
	wanted := pageOf("leaderboard", r.Params.Limit, r.Params.Cursor)
	items, next, err := readPage(wanted, func(page store.Page) (store.List[store.Standing], error) {
		return s.Service.Leaderboard(ctx, caller(ctx), page)
	}, func(s store.Standing) api.Standing {
		return api.Standing{
			CharacterID:    s.CharacterID,
			Name:           s.Name,
			Kind:           new(api.Kind(s.Kind)),
			Net:            s.Net,
			Games:          s.Games,
			TournamentWins: s.TournamentWins,
		}
	})
	return api.GetLeaderboard200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetRecord(ctx context.Context, r api.GetRecordRequestObject) (api.GetRecordResponseObject, error) {
	wanted := pageOf("record", r.Params.Limit, r.Params.Cursor)
	items, next, err := readPage(wanted, func(page store.Page) (store.List[store.Record], error) {
		return s.Service.Record(ctx, caller(ctx), r.ID, page)
	}, func(r store.Record) api.GameRecord { return recordOut(origin(ctx), r) })
	return api.GetRecord200JSONResponse{Items: items, NextCursor: next}, err
}

func recordOut(origin string, r store.Record) api.GameRecord {
	return api.GameRecord{
		GameID:     r.Game.ID,
		Kind:       api.GameKind(r.Game.Kind),
		Name:       nilIfZero(r.Game.Name),
		Status:     api.GameStatus(r.Game.Status),
		CreatedAt:  r.Game.CreatedAt.UTC(),
		Net:        r.Net,
		Place:      nilIfZero(r.Place),
		Prize:      nilIfZero(r.Prize),
		BracketURL: nilIfZero(deref(shareOut(origin, r.Game)).URL),
	}
}

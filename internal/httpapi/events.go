package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) ListEvents(ctx context.Context, r api.ListEventsRequestObject) (api.ListEventsResponseObject, error) {
	filter, err := service.EventFilter(deref(r.Params.GameID), deref(r.Params.Type))
	if err != nil {
		return nil, err
	}
	wanted := pageOf("events", r.Params.Limit, r.Params.Cursor).ofHistory(r.Params.After, r.Params.Order)
	items, next, err := readPage(wanted, func(page store.Page) (store.List[service.Event], error) {
		return s.Service.Events(ctx, caller(ctx), filter, page)
	}, eventOut)
	return api.ListEvents200JSONResponse{Items: items, NextCursor: next}, err
}

func eventOut(e service.Event) api.Event {
	out := api.Event{
		Seq: e.Seq, Type: e.Type, At: e.At.UTC(), By: nilIfZero(api.Role(e.By)), Summary: e.Summary,
		GameID: nilIfZero(e.GameID), CharacterID: nilIfZero(e.CharacterID), Version: nilIfZero(e.Version), Status: nilIfZero(api.GameStatus(e.Status)),
		Rounds: nilIfZero(api.RoundRange{First: e.Rounds.First, Last: e.Rounds.Last}), Undoes: nilIfZero(e.Undoes),
		Winners: nilIfEmpty(e.Winners), ReplacedSeats: nilIfEmpty(e.ReplacedSeats), Purses: nilIfEmpty(mapSlice(e.Purses, purseOut)),
	}
	if e.Undoes != 0 || e.NewDice {
		out.NewDice = &e.NewDice
	}
	return out
}

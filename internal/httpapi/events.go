package httpapi

import (
	"context"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func (s *server) ListEvents(ctx context.Context, r api.ListEventsRequestObject) (api.ListEventsResponseObject, error) {
	filter, err := service.EventFilter(val(r.Params.GameID), val(r.Params.Type))
	if err != nil {
		return nil, err
	}
	wanted := pageOf("events", r.Params.Limit, r.Params.Cursor).ofHistory(r.Params.After, r.Params.Order)
	items, next, err := fetch(wanted, func(page store.Page) (store.List[service.Event], error) {
		return s.Service.Events(ctx, caller(ctx), filter, page)
	}, eventOut)
	return api.ListEvents200JSONResponse{Items: items, NextCursor: next}, err
}

func eventOut(e service.Event) api.Event {
	out := api.Event{
		Seq: e.Seq, Type: e.Type, At: e.At.UTC(), By: opt(api.Role(e.By)), Summary: e.Summary,
		GameID: opt(e.GameID), CharacterID: opt(e.CharacterID), Version: opt(e.Version), Status: opt(api.GameStatus(e.Status)),
		Rounds: opt(api.RoundRange{First: e.Rounds.First, Last: e.Rounds.Last}), Undoes: opt(e.Undoes),
		Winners: optList(e.Winners), ReplacedSeats: optList(e.ReplacedSeats), Purses: optList(each(e.Purses, purseOut)),
	}
	if e.Undoes != 0 {
		out.NewDice = &e.NewDice
	}
	return out
}

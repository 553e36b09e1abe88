package httpapi

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func eventQuery(gameID, types *string, include *api.Include) (service.EventQuery, error) {
	filter, err := service.EventFilter(deref(gameID), deref(types))
	return service.EventQuery{EventFilter: filter, IncludeGame: include != nil}, err
}

func (s *server) ListEvents(ctx context.Context, r api.ListEventsRequestObject) (api.ListEventsResponseObject, error) {
	p, c := r.Params, caller(ctx)
	query, err := eventQuery(p.GameID, p.Type, p.Include)
	if err != nil {
		return nil, err
	}
	wanted := pageOf("events", p.Limit, p.Cursor).ofHistory(p.After, p.Order)
	mayWait := deref(p.Wait) > 0 && p.Cursor == nil && !wanted.newest
	var found api.EventList
	if !mayWait || wanted.after < c.Campaign.EventSeq {
		found.Items, found.NextCursor, err = readPage(wanted, func(page store.Page) (store.List[service.Event], error) {
			return s.Service.Events(ctx, c, query, page)
		}, func(e service.Event) api.Event { return eventOut(origin(ctx), e) })
	}
	if err != nil || len(found.Items) > 0 || !mayWait {
		return api.ListEvents200JSONResponse(found), err
	}
	events, err := s.Service.Follow(ctx, c, query, nil)
	wait := time.Duration(*p.Wait) * time.Second
	return &longPoll{ctx: ctx, events: events, wait: wait, limit: derefOr(p.Limit, defaultLimit)}, err
}

// longPoll is a page of events that have not happened yet. It waits while it is being sent,
// which is after the request has given up its turn among its campaign's reads.
type longPoll struct {
	ctx    context.Context
	events *service.Stream
	wait   time.Duration
	limit  int
}

func (p *longPoll) VisitListEventsResponse(w http.ResponseWriter) error {
	defer p.events.Close()
	// The request's own context does not have an ordinary read's time limit.
	events, err := p.events.Next(gate.Request(p.ctx).Context(), time.After(p.wait))
	if err != nil && !errors.Is(err, feed.ErrEnded) {
		return err
	}
	var page api.ListEvents200JSONResponse
	if len(events) > p.limit {
		events = events[:p.limit]
		page.NextCursor = new(formatCursor("events", events[p.limit-1].Seq))
	}
	page.Items = mapSlice(events, func(e service.Event) api.Event { return eventOut(origin(p.ctx), e) })
	return page.VisitListEventsResponse(w)
}

// eventOut maps an event. The origin is that of the share link in its game, if it has one.
func eventOut(origin string, e service.Event) api.Event {
	out := api.Event{
		Seq: e.Seq, Type: e.Type, At: e.At.UTC(), By: nilIfZero(api.Role(e.By)), Summary: e.Summary,
		GameID: nilIfZero(e.GameID), CharacterID: nilIfZero(e.CharacterID),
		Version: nilIfZero(e.Version), Status: nilIfZero(api.GameStatus(e.Status)),
		Rounds: nilIfZero(api.RoundRange{First: e.Rounds.First, Last: e.Rounds.Last}), Undoes: nilIfZero(e.Undoes),
		Winners: nilIfEmpty(e.Winners), ReplacedSeats: nilIfEmpty(e.ReplacedSeats),
		Purses: nilIfEmpty(mapSlice(e.Purses, purseOut)), WaitingFor: nilIfEmpty(mapSlice(e.Waiting.Waits(), waitOut)),
	}
	if e.Undoes != 0 || e.NewDice {
		out.NewDice = &e.NewDice
	}
	if e.Game != nil {
		mappings[e.Game.Info.Kind].includeInEvent(origin, *e.Game, &out)
	}
	return out
}

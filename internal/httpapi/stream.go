package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// The defaults of Config.KeepAlive, which is within any proxy's idle limit, and Config.StallTimeout.
const (
	keepAlive    = 15 * time.Second
	stallTimeout = 10 * time.Second
)

func (s *server) StreamEvents(ctx context.Context, r api.StreamEventsRequestObject) (api.StreamEventsResponseObject, error) {
	query, err := eventQuery(r.Params.GameID, r.Params.Type, r.Params.Include)
	if err != nil {
		return nil, err
	}
	setup, cancel := context.WithTimeout(ctx, store.LookupTimeout)
	defer cancel()
	events, err := s.Service.Follow(setup, caller(ctx), query, cmp.Or(r.Params.LastEventID, r.Params.After))
	return &stream{server: s, ctx: ctx, events: events}, err
}

func (s *server) StreamBracketEvents(
	ctx context.Context, r api.StreamBracketEventsRequestObject,
) (api.StreamBracketEventsResponseObject, error) {
	setup, cancel := context.WithTimeout(ctx, store.LookupTimeout)
	defer cancel()
	events, err := s.Service.Tournaments().FollowShared(setup, r.Slug, r.Params.LastEventID)
	return &stream{server: s, ctx: ctx, events: events}, err
}

// stream is an answer of server-sent events.
type stream struct {
	*server
	ctx    context.Context
	events *service.Stream
}

// VisitStreamEventsResponse sends events until either side stops. Once the
// headers are out no error can be reported, and a client's answer to any ending
// is the same: connect again from the last id.
func (s *stream) VisitStreamEventsResponse(w http.ResponseWriter) error {
	defer s.events.Close()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform") // A proxy that compresses would hold events back.
	w.Header().Set("X-Accel-Buffering", "no")                 // nginx would otherwise hold events back.
	if gate.Request(s.ctx).Method == http.MethodHead {
		w.WriteHeader(http.StatusOK)
		return nil
	}
	silence := cmp.Or(s.KeepAlive, keepAlive)
	idle := time.NewTimer(silence)
	defer idle.Stop()

	// An id without data is no event, but gives EventSource somewhere to resume from.
	text := fmt.Appendf(nil, "retry: 1000\nid: %d\n\n", s.events.Seq())
	for s.send(w, text) == nil {
		idle.Reset(silence)
		text = s.next(idle.C)
		if text == nil {
			break
		}
	}
	return nil
}

func (s *stream) VisitStreamBracketEventsResponse(w http.ResponseWriter) error {
	return s.VisitStreamEventsResponse(w)
}

// next waits for something to send, and returns nil when the stream is over.
func (s *stream) next(idle <-chan time.Time) (text []byte) {
	events, err := s.events.Next(s.ctx, idle)
	if err == nil && len(events) == 0 {
		return []byte(": keep-alive\n\n")
	}
	for _, event := range events {
		data, _ := json.Marshal(eventOut(origin(s.ctx), event)) // Strings, numbers and a time always encode.
		text = fmt.Appendf(text, "id: %d\ndata: %s\n\n", event.Seq, data)
	}
	return text
}

func (s *stream) send(w http.ResponseWriter, text []byte) error {
	unpin, err := gate.Pin(s.ctx, text)
	if err != nil {
		return err
	}
	defer unpin()
	control := http.NewResponseController(w)
	if err := control.SetWriteDeadline(time.Now().Add(cmp.Or(s.StallTimeout, stallTimeout))); err != nil {
		return err
	}
	if _, err := w.Write(text); err != nil {
		return err
	}
	if err := control.Flush(); err != nil {
		return err
	}
	// With the deadline left to pass, a stream could not even be ended cleanly.
	return control.SetWriteDeadline(time.Time{})
}

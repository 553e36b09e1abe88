package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/httpapi/gate"
)

// The defaults of Config.KeepAlive, which is within any proxy's idle limit, and Config.StallTimeout.
const (
	keepAlive    = 15 * time.Second
	stallTimeout = 10 * time.Second
)

func (s *server) StreamEvents(ctx context.Context, r api.StreamEventsRequestObject) (api.StreamEventsResponseObject, error) {
	setup, cancel := context.WithTimeout(ctx, authTimeout)
	defer cancel()
	follower, err := s.Service.Follow(setup, caller(ctx), cmp.Or(r.Params.LastEventID, r.Params.After))
	return &stream{server: s, ctx: ctx, follower: follower, gameID: val(r.Params.GameID)}, err
}

func (s *server) StreamBracketEvents(ctx context.Context, r api.StreamBracketEventsRequestObject) (api.StreamBracketEventsResponseObject, error) {
	setup, cancel := context.WithTimeout(ctx, authTimeout)
	defer cancel()
	follower, gameID, err := s.Service.Tournaments.FollowShared(setup, r.Slug, r.Params.LastEventID)
	return &stream{server: s, ctx: ctx, follower: follower, gameID: gameID}, err
}

// stream is an answer of server-sent events: all of a campaign's, or with a gameID one game's.
type stream struct {
	*server
	ctx      context.Context
	follower *feed.Follower
	gameID   string
}

// VisitStreamEventsResponse sends events until either side stops. Once the
// headers are out no error can be reported, and a client's answer to any ending
// is the same: connect again from the last id.
func (s *stream) VisitStreamEventsResponse(w http.ResponseWriter) error {
	defer s.follower.Close()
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
	text := fmt.Appendf(nil, "retry: 1000\nid: %d\n\n", s.follower.Seq())
	for s.send(w, text) == nil {
		idle.Reset(silence)
		if text = s.next(idle.C); text == nil {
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
	for text == nil {
		events, err := s.follower.Next(s.ctx, idle)
		if err != nil {
			return nil
		}
		if len(events) == 0 {
			return []byte(": keep-alive\n\n")
		}
		for _, event := range events {
			if s.gameID == "" || s.gameID == event.GameID {
				data, _ := json.Marshal(eventOut(event)) // Strings, numbers and a time always encode.
				text = fmt.Appendf(text, "id: %d\ndata: %s\n\n", event.Seq, data)
			}
		}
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

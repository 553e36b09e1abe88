//go:build faults && soak && linux

package faults

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"
)

// trail stands for a run of events, in their order.
type trail struct {
	last int64
	sum  [sha256.Size]byte
}

// with adds what every role sees of an event.
func (t trail) with(event gjson.Result) trail {
	text := t.sum[:]
	for _, field := range []string{"seq", "type", "at", "game_id", "version", "summary"} {
		text = append(append(text, event.Get(field).String()...), 0)
	}
	return trail{last: event.Get("seq").Int(), sum: sha256.Sum256(text)}
}

// receiver takes webhooks on loopback. Each must bring the next event, or the last one again.
type receiver struct {
	url                string
	fail               func(error)
	delivered, repeats atomic.Int64

	mu sync.Mutex
	// hooks has each webhook's trail, and that without its last event.
	hooks map[string]struct{ now, before trail }
}

func startReceiver(t *testing.T, fail func(error)) *receiver {
	r := &receiver{fail: fail, hooks: map[string]struct{ now, before trail }{}}
	server := httptest.NewServer(r)
	t.Cleanup(server.Close)
	r.url = server.URL
	return r
}

func (r *receiver) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	body, err := io.ReadAll(req.Body)
	if err != nil { // Its sender was killed.
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	event := gjson.GetBytes(body, "data")
	if seq := event.Get("seq"); seq.Exists() { // A test has none.
		if err := r.take(strings.TrimSuffix(req.Header.Get("Webhook-Id"), "_"+seq.Raw), event); err != nil {
			r.fail(err)
		}
	}
}

func (r *receiver) take(id string, event gjson.Result) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch hook, seq := r.hooks[id], event.Get("seq").Int(); {
	case hook.now.last == 0 || seq == hook.now.last+1:
		hook.before, hook.now = hook.now, hook.now.with(event)
		r.hooks[id] = hook
		r.delivered.Add(1)
	case seq != hook.now.last:
		return fmt.Errorf("the webhook %s is out of order: event %d came after %d", id, seq, hook.now.last)
	case hook.before.with(event) != hook.now:
		return fmt.Errorf("the webhook %s brought two different events as number %d", id, seq)
	default:
		r.repeats.Add(1)
	}
	return nil
}

func (r *receiver) trailOf(id string) trail {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.hooks[id].now
}

// checkWebhooks waits until each lasting webhook has brought its campaign's events, from the first to the last.
func (s *soak) checkWebhooks() {
	hooked := slices.DeleteFunc(slices.Clone(s.sealed), func(sealed seal) bool { return sealed.hook == "" })
	s.advances(&s.receiver.delivered, func() bool {
		return !slices.ContainsFunc(hooked, func(sealed seal) bool { return s.receiver.trailOf(sealed.hook).last < sealed.events.last })
	})
	for _, sealed := range hooked {
		if got := s.receiver.trailOf(sealed.hook); got != sealed.events {
			s.failf("the webhook %s did not bring the %d events of %s as they are stored; its last was %d", sealed.hook, sealed.events.last, sealed.campaign, got.last)
		}
	}
}

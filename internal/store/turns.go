package store

import (
	"context"
	"sync"

	"github.com/croupier/croupier/internal/fault"
)

const (
	// writersAtOnce is how many connections one campaign's writes may hold: one
	// with the lock and one next in line. The rest wait here, holding none, so
	// that a busy campaign cannot drain the pool.
	writersAtOnce = 2
	// mostWaiting bounds one campaign's queue on one server.
	mostWaiting = 256
)

// turns queues each campaign's writers.
type turns struct {
	mu     sync.Mutex
	queues map[string]*queue
}

type queue struct {
	slots   chan struct{}
	writers int
}

// take waits for a campaign's turn, and returns the function that ends it.
func (t *turns) take(ctx context.Context, campaignID string) (func(), error) {
	t.mu.Lock()
	q := t.queues[campaignID]
	if q == nil {
		if t.queues == nil {
			t.queues = map[string]*queue{}
		}
		q = &queue{slots: make(chan struct{}, writersAtOnce)}
		t.queues[campaignID] = q
	}
	q.writers++
	full := q.writers > mostWaiting
	t.mu.Unlock()

	leave := func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if q.writers--; q.writers == 0 {
			delete(t.queues, campaignID)
		}
	}
	if full {
		leave()
		return nil, fault.New(fault.RateLimited, "Too many changes to this campaign are waiting. Try again in a second.")
	}
	select {
	case q.slots <- struct{}{}:
		return func() { <-q.slots; leave() }, nil
	case <-ctx.Done():
		leave()
		return nil, ctx.Err()
	}
}

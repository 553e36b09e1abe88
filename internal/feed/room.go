package feed

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/croupier/croupier/internal/store"
)

// window is how many recent events a room keeps, and how many are read at once.
// A follower that is further behind reads from the database.
const window = 256

// unknown stands for a counter that has not been read yet.
const unknown = -1

// room holds one campaign's recent events for its followers.
type room struct {
	feed       *Feed
	campaignID string
	ctx        context.Context
	stop       context.CancelFunc
	wake       chan struct{}

	mu     sync.Mutex
	grants map[string]*grant
	// seen.EventSeq is the last event that followers may be sent; recent ends with it.
	seen   store.Pulse
	recent []store.Event
	// changed is closed, and replaced, when there are new events.
	changed chan struct{}
}

// grant is the followers that came in on one token or share link.
type grant struct {
	followers int
	// ctx ends when the pass is revoked or the feed is closed.
	ctx    context.Context
	revoke context.CancelFunc
}

func newRoom(f *Feed, campaignID string) *room {
	r := &room{
		feed: f, campaignID: campaignID, wake: make(chan struct{}, 1), changed: make(chan struct{}),
		grants: map[string]*grant{}, seen: store.Pulse{EventSeq: unknown, Revocations: unknown},
	}
	r.ctx, r.stop = context.WithCancel(f.ctx)
	return r
}

func (r *room) admit(pass string) *grant {
	r.mu.Lock()
	defer r.mu.Unlock()
	g := r.grants[pass]
	if g == nil {
		g = &grant{}
		g.ctx, g.revoke = context.WithCancel(r.ctx)
		r.grants[pass] = g
	}
	g.followers++
	return g
}

func (r *room) release(pass string) (empty bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	g := r.grants[pass]
	if g.followers--; g.followers == 0 {
		g.revoke()
		delete(r.grants, pass)
	}
	return len(r.grants) == 0
}

func (r *room) pulse() store.Pulse {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.seen
}

func (r *room) wakeUp() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

func (r *room) run() {
	for {
		select {
		case <-r.ctx.Done():
			return
		case <-r.wake:
			if err := r.refresh(); err != nil {
				r.feed.logError(err)
			}
		}
	}
}

// refresh reads what is new. Revocations are dealt with first, and no event
// past the pulse is let out, so a revoked pass never hears of what came after.
func (r *room) refresh() error {
	ctx, cancel := context.WithTimeout(r.ctx, readTimeout)
	defer cancel()
	pulses, err := r.feed.store.Pulses(ctx, []string{r.campaignID})
	if err != nil {
		return err
	}
	seen := r.pulse()
	now, exists := pulses[r.campaignID]
	if !exists || now.Revocations != seen.Revocations {
		if err := r.dropRevoked(ctx); err != nil || !exists {
			return err
		}
	}
	var fresh store.List[store.Event]
	if missed := now.EventSeq - seen.EventSeq; seen.EventSeq != unknown && missed > 0 {
		count := min(missed, window)
		if fresh, err = r.feed.store.Events(ctx, r.campaignID, store.EventFilter{}, store.Page{After: now.EventSeq - count, Limit: int(count)}); err != nil {
			return err
		}
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	if int64(len(fresh.Items)) != now.EventSeq-seen.EventSeq {
		r.recent = nil // It would no longer run unbroken up to the pulse.
	}
	r.recent = append(r.recent, fresh.Items...)
	r.recent = r.recent[max(0, len(r.recent)-window):]
	r.seen = now
	close(r.changed)
	r.changed = make(chan struct{})
	return nil
}

func (r *room) dropRevoked(ctx context.Context) error {
	r.mu.Lock()
	revoked := maps.Clone(r.grants)
	r.mu.Unlock()
	live, err := r.feed.store.LivePasses(ctx, r.campaignID, slices.Collect(maps.Keys(revoked)))
	if err != nil {
		return err
	}
	for _, pass := range live {
		delete(revoked, pass)
	}
	for _, g := range revoked {
		g.revoke()
	}
	return nil
}

// since returns the recent events past a seq, if the room still has them all;
// the last seq that may be sent; and a channel that closes when there is more.
func (r *room) since(seq int64) (events []store.Event, last int64, changed <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if missed := r.seen.EventSeq - seq; missed > 0 && missed <= int64(len(r.recent)) {
		events = r.recent[len(r.recent)-int(missed):]
	}
	return events, r.seen.EventSeq, r.changed
}

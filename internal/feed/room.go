package feed

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/croupier/croupier/internal/store"
)

// window is how many recent events a room keeps, and how many it reads at once.
// A follower that is further behind reads from the database.
const window = 32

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
	seen   store.Counters
	recent []store.Event
	// changed is closed, and replaced, when there are new events.
	changed chan struct{}
	// shared has the results of Shared for the latest events, by seq.
	shared map[int64]func() any
}

// grant is the followers that came in on one token or share link.
type grant struct {
	followers int
	// ctx ends when the credential is revoked or the feed is closed.
	ctx    context.Context
	revoke context.CancelFunc
}

func newRoom(f *Feed, campaignID string) *room {
	r := &room{
		feed:       f,
		campaignID: campaignID,
		wake:       make(chan struct{}, 1),
		changed:    make(chan struct{}),
		grants:     map[string]*grant{},
		shared:     map[int64]func() any{},
		seen:       store.Counters{EventSeq: unknown, Revocations: unknown},
	}
	r.ctx, r.stop = context.WithCancel(f.ctx)
	return r
}

func (r *room) admit(credential string) *grant {
	r.mu.Lock()
	defer r.mu.Unlock()
	g := r.grants[credential]
	if g == nil {
		g = &grant{}
		g.ctx, g.revoke = context.WithCancel(r.ctx)
		r.grants[credential] = g
	}
	g.followers++
	return g
}

func (r *room) release(credential string) (empty bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	g := r.grants[credential]
	g.followers--
	if g.followers == 0 {
		g.revoke()
		delete(r.grants, credential)
	}
	return len(r.grants) == 0
}

func (r *room) counters() store.Counters {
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

// refresh reads what is new. Revocations are dealt with before any event is published,
// so a revoked credential never hears of what came after.
func (r *room) refresh() error {
	ctx, cancel := context.WithTimeout(r.ctx, readTimeout)
	defer cancel()
	seen, limit := r.counters(), window
	if seen.EventSeq == unknown {
		limit = 0
	}
	fresh, now, err := r.feed.store.EventsAndCounters(ctx, r.campaignID, seen.EventSeq, limit)
	deleted := errors.Is(err, store.ErrNotFound)
	if err != nil && !deleted {
		return err
	}
	if deleted || now.Revocations != seen.Revocations {
		if err := r.dropRevoked(ctx); err != nil {
			return err
		}
	}
	if deleted {
		return nil
	}
	last := seen.EventSeq + int64(len(fresh))
	if len(fresh) < limit && last < now.EventSeq {
		// More were committed between the two reads. They are left for the next refresh.
		now.EventSeq = last
		r.wakeUp()
	}
	if now != seen {
		r.publish(fresh, now)
	}
	return nil
}

func (r *room) publish(fresh []store.Event, now store.Counters) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if int64(len(fresh)) == now.EventSeq-r.seen.EventSeq {
		r.recent = append(r.recent, fresh...)
		r.recent = r.recent[max(0, len(r.recent)-window):]
	} else {
		r.recent = nil // It would not run unbroken up to the campaign's last event.
	}
	r.seen = now
	clear(r.shared)
	close(r.changed)
	r.changed = make(chan struct{})
}

// share memoizes work on an event, for all followers, until there are new events.
func (r *room) share(seq int64, work func() any) func() any {
	r.mu.Lock()
	defer r.mu.Unlock()
	if seq <= r.seen.EventSeq-window {
		return work // A follower that is catching up would otherwise fill the room.
	}
	if r.shared[seq] == nil {
		r.shared[seq] = sync.OnceValue(work)
	}
	return r.shared[seq]
}

func (r *room) dropRevoked(ctx context.Context) error {
	r.mu.Lock()
	revoked := maps.Clone(r.grants)
	r.mu.Unlock()
	live, err := r.feed.store.StillValid(ctx, r.campaignID, slices.Collect(maps.Keys(revoked)))
	if err != nil {
		return err
	}
	for _, credential := range live {
		delete(revoked, credential)
	}
	for _, g := range revoked {
		g.revoke()
	}
	return nil
}

// since returns the recent events past a seq, if the room still has them all;
// the counters up to which events may be sent; and a channel that closes when there is more.
func (r *room) since(seq int64) (events []store.Event, seen store.Counters, changed <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	missed := r.seen.EventSeq - seq
	if missed > 0 && missed <= int64(len(r.recent)) {
		events = r.recent[len(r.recent)-int(missed):]
	}
	return events, r.seen, r.changed
}

package feed

import (
	"context"
	"errors"
	"time"

	"github.com/croupier/croupier/internal/store"
)

// errEnded means that the follower's pass was revoked, or the feed closed.
var errEnded = errors.New("the stream has ended")

// Follower is one stream's place in a campaign's events.
type Follower struct {
	room  *room
	grant *grant
	pass  string
	seq   int64
}

// Follow starts after an event's seq. The pass, a token's id or a share slug,
// is what ends the stream by being revoked. The caller must Close the follower.
func (f *Feed) Follow(ctx context.Context, campaignID, pass string, after int64) (*Follower, error) {
	r, g, err := f.join(campaignID, pass)
	if err != nil {
		return nil, err
	}
	follower := &Follower{room: r, grant: g, pass: pass, seq: after}
	// The room would not notice a revocation that came just before we joined it.
	live, err := f.store.LivePasses(ctx, campaignID, []string{pass})
	if err == nil && len(live) == 0 {
		err = store.ErrRevoked
	}
	if err != nil {
		follower.Close()
		return nil, err
	}
	r.wakeUp()
	return follower, nil
}

// Seq is the last event that the follower has been given, or started after.
func (f *Follower) Seq() int64 { return f.seq }

// Close gives up the follower's place.
func (f *Follower) Close() { f.room.feed.leave(f.room, f.pass) }

// Next waits for the next events, which the caller must not change. It returns
// none if idle fires first.
func (f *Follower) Next(ctx context.Context, idle <-chan time.Time) ([]store.Event, error) {
	for {
		events, last, changed := f.room.since(f.seq)
		if f.grant.ctx.Err() != nil {
			return nil, errEnded
		}
		if len(events) == 0 && f.seq < last {
			var err error
			if events, err = f.catchUp(ctx, last); err != nil {
				return nil, err
			}
		}
		if events = store.TruncateBySize(events); len(events) > 0 {
			f.seq = events[len(events)-1].Seq
			return events, nil
		}
		select {
		case <-changed:
		case <-f.grant.ctx.Done():
		case <-idle:
			return nil, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (f *Follower) catchUp(ctx context.Context, last int64) ([]store.Event, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	page, err := f.room.feed.store.Events(ctx, f.room.campaignID, store.EventFilter{}, store.Page{After: f.seq, Limit: int(min(last-f.seq, window)), Light: true})
	return page.Items, err
}

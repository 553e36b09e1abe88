package feed

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/croupier/croupier/internal/store"
)

// batchBytes and catchUpLimit bound the events that a follower is given at once.
const (
	batchBytes   = 32 << 10
	catchUpLimit = 200
)

// ErrEnded means that the follower's credential was revoked, or the feed closed.
var ErrEnded = errors.New("the stream has ended")

// Follower is one stream's place in a campaign's events.
type Follower struct {
	room        *room
	grant       *grant
	credential  string
	seq         int64
	revocations int64
}

// Follow starts after an event's seq. The credential, a token's id or a share slug,
// is what ends the stream by being revoked. The caller must Close the follower.
func (f *Feed) Follow(ctx context.Context, campaignID, credential string, after int64) (*Follower, error) {
	r, g, err := f.join(campaignID, credential)
	if err != nil {
		return nil, err
	}
	follower := &Follower{room: r, grant: g, credential: credential, seq: after}
	// The room would not notice a revocation that came just before we joined it.
	live, err := f.store.StillValid(ctx, campaignID, []string{credential})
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

// Revocations is the campaign's counter as it was when the follower last got events. Its credential was valid then.
func (f *Follower) Revocations() int64 { return f.revocations }

// Shared calls work once for a recent event, and gives all the campaign's followers the result. They must not change it.
func Shared[T any](f *Follower, seq int64, work func() T) T {
	return f.room.share(seq, func() any { return work() })().(T)
}

// Close ends the stream.
func (f *Follower) Close() { f.room.feed.leave(f.room, f.credential) }

// Next waits for the next events, which the caller must not change. It returns
// none if idle fires first.
func (f *Follower) Next(ctx context.Context, idle <-chan time.Time) ([]store.Event, error) {
	for {
		events, seen, changed := f.room.since(f.seq)
		if f.grant.ctx.Err() != nil {
			return nil, ErrEnded
		}
		if len(events) == 0 && f.seq < seen.EventSeq {
			var err error
			events, err = f.catchUp(ctx, seen.EventSeq)
			if err != nil {
				return nil, err
			}
		}
		if len(events) > 0 {
			events = store.TruncateBySize(events, batchBytes)
			f.seq, f.revocations = events[len(events)-1].Seq, seen.Revocations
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
	page := store.Page{After: f.seq, Limit: int(min(last-f.seq, catchUpLimit)), MaxBytes: batchBytes}
	found, err := f.room.feed.store.Events(ctx, f.room.campaignID, store.EventFilter{}, page)
	// After a restore the numbers have a gap, so the limit alone may let later events in.
	return slices.DeleteFunc(found.Items, func(e store.Event) bool { return e.Seq > last }), err
}

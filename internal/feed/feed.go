// Package feed brings a campaign's events to the streams that follow it.
//
// Events are read from the database once for each campaign, however many
// follow it: at once after a commit on this server, and at the next poll after
// a commit on another. Followers pull at their own pace, so a slow one holds
// up nobody, and none holds a database connection.
package feed

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/internal/store/pool"
)

const (
	// Polling finds other servers' events. NOTIFY would be prompter, but it takes a database-wide lock at commit.
	// A poll reads a row for each campaign that is followed, so with many of them it is made less often.
	minPollInterval     = 100 * time.Millisecond
	pollIntervalPerRoom = time.Millisecond / 2
	maxPollInterval     = time.Second

	readTimeout = 5 * time.Second
)

// DefaultLimits bound the streams that one server keeps open. A holder is a token or a
// share link, and its limit leaves room for a spectator token on a popular page.
var DefaultLimits = budget.Limits{Holder: 1024, Campaign: 2560, Total: 15_000}

// Feed is one server's followers, in a room for each campaign.
type Feed struct {
	store  *store.Store
	log    *slog.Logger
	limits budget.Limits
	slots  *budget.Budget
	ctx    context.Context
	stop   context.CancelFunc
	tasks  sync.WaitGroup

	mu    sync.Mutex
	rooms map[string]*room
}

// New starts a feed. The caller must Close it.
func New(s *store.Store, log *slog.Logger, limits budget.Limits) *Feed {
	f := &Feed{store: s, log: log, limits: limits, slots: budget.New(limits), rooms: map[string]*room{}}
	f.ctx, f.stop = context.WithCancel(context.Background())
	f.tasks.Go(f.poll)
	return f
}

// Close ends every stream.
func (f *Feed) Close() {
	f.mu.Lock()
	f.stop()
	f.mu.Unlock()
	f.tasks.Wait()
}

// Followers is how many streams are open.
func (f *Feed) Followers() int { return f.slots.Held() }

// Wake tells a campaign's followers that something has been committed.
func (f *Feed) Wake(campaignID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if r := f.rooms[campaignID]; r != nil {
		r.wakeUp()
	}
}

func (f *Feed) poll() {
	rooms := 0
	for {
		interval := min(max(minPollInterval, time.Duration(rooms)*pollIntervalPerRoom), maxPollInterval)
		select {
		case <-f.ctx.Done():
			return
		case <-time.After(interval):
			rooms = f.wakeStale()
		}
	}
}

// wakeStale wakes the rooms that are behind their campaigns, and returns how many rooms there are.
func (f *Feed) wakeStale() int {
	f.mu.Lock()
	rooms := maps.Clone(f.rooms)
	f.mu.Unlock()
	if len(rooms) == 0 {
		return 0
	}
	ctx, cancel := context.WithTimeout(f.ctx, readTimeout)
	defer cancel()
	all, err := f.store.Counters(ctx, slices.Collect(maps.Keys(rooms)))
	if err != nil {
		f.logError(err)
		return len(rooms)
	}
	for id, r := range rooms {
		counters, exists := all[id]
		if !exists || counters != r.counters() {
			r.wakeUp()
		}
	}
	return len(rooms)
}

// logError logs a failed read that the next poll will make again. While the database is
// away, streams stay open and silent.
func (f *Feed) logError(err error) {
	if !pool.Unavailable(err) {
		f.log.Error("reading events for streams", "error", err)
	}
}

// join puts a follower in its campaign's room, opening the room if need be.
func (f *Feed) join(campaignID, credential string) (*room, *grant, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.ctx.Err() != nil {
		return nil, nil, fault.New(fault.Unavailable, "The server is shutting down. Connect again in a moment.")
	}
	err := f.slots.Take(budget.Holder{Campaign: campaignID, ID: credential}, 1)
	switch {
	case errors.Is(err, budget.ErrHolder):
		return nil, nil, fault.New(fault.RateLimited,
			"This token or link has %d streams open, the most allowed. Close some first.", f.limits.Holder)
	case errors.Is(err, budget.ErrCampaign):
		return nil, nil, fault.New(fault.RateLimited,
			"This campaign's tokens and links have all the streams that one campaign may. Close some first.")
	case err != nil:
		return nil, nil, fault.New(fault.Unavailable, "This server has all the streams that it can hold. Try again later.")
	}
	r := f.rooms[campaignID]
	if r == nil {
		r = newRoom(f, campaignID)
		f.rooms[campaignID] = r
		f.tasks.Go(r.run)
	}
	return r, r.admit(credential), nil
}

func (f *Feed) leave(r *room, credential string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.slots.Return(budget.Holder{Campaign: r.campaignID, ID: credential}, 1)
	empty := r.release(credential)
	if empty {
		delete(f.rooms, r.campaignID)
		r.stop()
	}
}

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

	"github.com/croupier/croupier/internal/store/pool"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

const (
	// A poll costs one small query a server. NOTIFY would be prompter, but it
	// takes a database-wide lock at commit, which costs a third of all writes.
	pollEvery   = 100 * time.Millisecond
	readTimeout = 5 * time.Second
)

// DefaultLimits bound the streams that one server keeps open. A holder is a token or a
// share link, and its limit leaves room for a spectator token on a popular page.
var DefaultLimits = budget.Limits{Holder: 1024, Campaign: 2560, Total: 10_000}

// Feed is one server's followers, in a room for each campaign.
type Feed struct {
	store  *store.Store
	log    *slog.Logger
	limits budget.Limits
	places *budget.Budget
	ctx    context.Context
	stop   context.CancelFunc
	tasks  sync.WaitGroup

	mu    sync.Mutex
	rooms map[string]*room
}

// New starts a feed. The caller must Close it.
func New(s *store.Store, log *slog.Logger, limits budget.Limits) *Feed {
	f := &Feed{store: s, log: log, limits: limits, places: budget.New(limits), rooms: map[string]*room{}}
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
func (f *Feed) Followers() int { return f.places.Held() }

// Wake tells a campaign's followers that something has been committed.
func (f *Feed) Wake(campaignID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if r := f.rooms[campaignID]; r != nil {
		r.wakeUp()
	}
}

func (f *Feed) poll() {
	ticks := time.Tick(pollEvery)
	for {
		select {
		case <-f.ctx.Done():
			return
		case <-ticks:
			f.wakeStale()
		}
	}
}

func (f *Feed) wakeStale() {
	f.mu.Lock()
	rooms := maps.Clone(f.rooms)
	f.mu.Unlock()
	if len(rooms) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(f.ctx, readTimeout)
	defer cancel()
	pulses, err := f.store.Pulses(ctx, slices.Collect(maps.Keys(rooms)))
	if err != nil {
		f.logError(err)
		return
	}
	for id, r := range rooms {
		if pulse, exists := pulses[id]; !exists || pulse != r.pulse() {
			r.wakeUp()
		}
	}
}

// logError logs a failed read that the next poll will make again. While the database is
// away, streams stay open and silent.
func (f *Feed) logError(err error) {
	if !pool.Unavailable(err) {
		f.log.Error("reading events for streams", "error", err)
	}
}

// join puts a follower in its campaign's room, opening the room if need be.
func (f *Feed) join(campaignID, pass string) (*room, *grant, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.ctx.Err() != nil {
		return nil, nil, fault.New(fault.Unavailable, "The server is shutting down. Connect again in a moment.")
	}
	switch err := f.places.Take(budget.Holder{Campaign: campaignID, ID: pass}, 1); {
	case errors.Is(err, budget.ErrHolder):
		return nil, nil, fault.New(fault.RateLimited, "This token or link has %d streams open, the most allowed. Close some first.", f.limits.Holder)
	case errors.Is(err, budget.ErrCampaign):
		return nil, nil, fault.New(fault.RateLimited, "This campaign's tokens and links have all the streams that one campaign may. Close some first.")
	case err != nil:
		return nil, nil, fault.New(fault.Unavailable, "This server has all the streams that it can hold. Try again later.")
	}
	r := f.rooms[campaignID]
	if r == nil {
		r = newRoom(f, campaignID)
		f.rooms[campaignID] = r
		f.tasks.Go(r.run)
	}
	return r, r.admit(pass), nil
}

func (f *Feed) leave(r *room, pass string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.places.Return(budget.Holder{Campaign: r.campaignID, ID: pass}, 1)
	if empty := r.release(pass); empty {
		delete(f.rooms, r.campaignID)
		r.stop()
	}
}

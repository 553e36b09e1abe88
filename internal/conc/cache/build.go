package cache

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/croupier/croupier/internal/conc/queue"
	"github.com/croupier/croupier/internal/fault"
)

// buildTimeout bounds a build's waits, which outlast a caller that hangs up.
const buildTimeout = 10 * time.Second

// ErrLarge is how a Build says that its work is too large to do among the small.
var ErrLarge = errors.New("the work is large")

var errBusy = fault.New(fault.Unavailable, "The server is busy with other odds or pictures. Try again shortly.")

// Build works out a value. It is first called among the small builds, with large
// false. If it returns ErrLarge, it waits among the large and is called again.
type Build[V any] func(ctx context.Context, large bool) (V, error)

// Get returns a key's value, building it once however many ask. A large build
// holds up no small one, and one campaign's builds hold up no other's.
func (c *Cache[K, V]) Get(ctx context.Context, campaignID string, key K, build Build[V]) (V, error) {
	value, ok := c.LookUp(key)
	if ok {
		return value, nil
	}
	select {
	case result := <-c.flights.DoChan(nameOf(key), func() (any, error) { return c.build(campaignID, key, build) }):
		value, _ = result.Val.(V)
		return value, result.Err
	case <-ctx.Done():
		return value, errBusy
	}
}

func (c *Cache[K, V]) build(campaignID string, key K, build Build[V]) (value V, err error) {
	if value, ok := c.LookUp(key); ok { // Another flight has just ended.
		return value, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), buildTimeout)
	defer cancel()
	err = c.small.run(ctx, campaignID, func() (err error) { value, err = build(ctx, false); return err })
	if errors.Is(err, ErrLarge) {
		err = c.large.run(ctx, campaignID, func() (err error) { value, err = build(ctx, true); return err })
	}
	if err != nil {
		return value, err
	}
	return c.Add(key, value), nil
}

// lane runs two builds at once, and never two of one campaign.
type lane struct {
	campaigns queue.Queue
	slots     *semaphore.Weighted
}

func newLane() *lane {
	return &lane{campaigns: queue.Queue{AtOnce: 1, Longest: 256}, slots: semaphore.NewWeighted(2)}
}

func (l *lane) run(ctx context.Context, campaignID string, work func() error) (err error) {
	done, err := l.campaigns.Wait(ctx, campaignID)
	if err != nil {
		return errBusy
	}
	defer done()
	if l.slots.Acquire(ctx, 1) != nil {
		return errBusy
	}
	defer l.slots.Release(1)
	defer func() {
		// No HTTP handler is above this goroutine to keep a panic from ending the server.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

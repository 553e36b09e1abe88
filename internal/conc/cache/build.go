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

// buildTimeout limits a build, including its time in the queue. The caller's context cannot do that,
// because other callers may be waiting for the same build.
const buildTimeout = 10 * time.Second

// ErrLarge is returned by a Build to move to the queue for slow work.
var ErrLarge = errors.New("the work is large")

var errBusy = fault.New(fault.Unavailable, "The server is busy with other odds or pictures. Try again shortly.")

// Build computes a value. It is first called from the queue for small builds, with large set to false.
// If it returns ErrLarge, it is called again from the queue for large builds.
type Build[V any] func(ctx context.Context, large bool) (V, error)

// Get returns a key's value, and builds it if it is not cached. Concurrent callers share one build.
// A large build never delays a small one, and one campaign cannot fill a queue's slots.
func (c *Cache[K, V]) Get(ctx context.Context, campaignID string, key K, build Build[V]) (V, error) {
	value, ok := c.LookUp(key)
	if ok {
		return value, nil
	}
	built := c.flights.DoChan(keyString(key), func() (any, error) { return c.build(campaignID, key, build) })
	select {
	case result := <-built:
		value, _ = result.Val.(V)
		return value, result.Err
	case <-ctx.Done():
		return value, errBusy
	}
}

func (c *Cache[K, V]) build(campaignID string, key K, build Build[V]) (V, error) {
	value, ok := c.LookUp(key)
	if ok { // Another build finished after Get looked.
		return value, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), buildTimeout)
	defer cancel()
	attempt := func(q *buildQueue, large bool) error {
		return q.run(ctx, campaignID, func() (err error) {
			value, err = build(ctx, large)
			return err
		})
	}
	err := attempt(c.small, false)
	if errors.Is(err, ErrLarge) {
		err = attempt(c.large, true)
	}
	if err != nil {
		return value, err
	}
	return c.Add(key, value), nil
}

// buildQueue runs two builds at once, and never two of one campaign.
type buildQueue struct {
	campaigns queue.Queue
	slots     *semaphore.Weighted
}

func newBuildQueue() *buildQueue {
	return &buildQueue{campaigns: queue.Queue{MaxActive: 1, MaxLength: 256}, slots: semaphore.NewWeighted(2)}
}

func (q *buildQueue) run(ctx context.Context, campaignID string, work func() error) (err error) {
	done, err := q.campaigns.Wait(ctx, campaignID)
	if err != nil {
		return errBusy
	}
	defer done()
	if q.slots.Acquire(ctx, 1) != nil {
		return errBusy
	}
	defer q.slots.Release(1)
	defer func() {
		// This goroutine is not an HTTP handler's, so an uncaught panic would end the server.
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// Package queue limits how many of each campaign's requests run at once, so
// that a busy campaign cannot take every connection and core from the others.
package queue

import (
	"context"
	"sync"

	"github.com/croupier/croupier/internal/fault"
)

// Queue is a separate waiting line for each key, which is usually a campaign's id. It must not be copied.
type Queue struct {
	// MaxActive is how many of a key's requests may run at once.
	MaxActive int
	// MaxLength is how many may be running or waiting. Any more are refused.
	MaxLength int

	mu    sync.Mutex
	lines map[string]*line
}

type line struct {
	// serving is a semaphore with MaxActive slots.
	serving chan struct{}
	// length counts the requests that are being served or waiting.
	length int
}

// Wait waits for a free slot under a key, and returns the function that releases it.
func (q *Queue) Wait(ctx context.Context, key string) (done func(), err error) {
	l := q.join(key)
	if l == nil {
		return nil, fault.New(fault.RateLimited,
			"Too many of this token's or campaign's requests are waiting. Try again in a second.")
	}
	select {
	case l.serving <- struct{}{}:
		return func() {
			<-l.serving
			q.leave(key, l)
		}, nil
	case <-ctx.Done():
		q.leave(key, l)
		return nil, ctx.Err()
	}
}

// join returns nil if the key's line is full.
func (q *Queue) join(key string) *line {
	q.mu.Lock()
	defer q.mu.Unlock()
	l := q.lines[key]
	if l == nil {
		if q.lines == nil {
			q.lines = map[string]*line{}
		}
		l = &line{serving: make(chan struct{}, q.MaxActive)}
		q.lines[key] = l
	}
	if l.length == q.MaxLength {
		return nil
	}
	l.length++
	return l
}

func (q *Queue) leave(key string, l *line) {
	q.mu.Lock()
	defer q.mu.Unlock()
	l.length--
	if l.length == 0 {
		delete(q.lines, key)
	}
}

// Package queue limits how many of each campaign's requests run at once, so
// that a busy campaign cannot take every connection and core from the others.
package queue

import (
	"context"
	"sync"

	"github.com/croupier/croupier/internal/fault"
)

// Queue is a separate waiting line for each campaign. It must not be copied.
type Queue struct {
	// MaxActive is how many of a campaign's requests are served together.
	MaxActive int
	// MaxLength is how many may be served or waiting. Any more are refused.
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

// Wait waits for a campaign's turn, and returns the function that ends it.
func (q *Queue) Wait(ctx context.Context, campaignID string) (done func(), err error) {
	l := q.join(campaignID)
	if l == nil {
		return nil, fault.New(fault.RateLimited, "Too many of this token's or campaign's requests are waiting. Try again in a second.")
	}
	select {
	case l.serving <- struct{}{}:
		return func() {
			<-l.serving
			q.leave(campaignID, l)
		}, nil
	case <-ctx.Done():
		q.leave(campaignID, l)
		return nil, ctx.Err()
	}
}

// join returns nil if the campaign's line is full.
func (q *Queue) join(campaignID string) *line {
	q.mu.Lock()
	defer q.mu.Unlock()
	l := q.lines[campaignID]
	if l == nil {
		if q.lines == nil {
			q.lines = map[string]*line{}
		}
		l = &line{serving: make(chan struct{}, q.MaxActive)}
		q.lines[campaignID] = l
	}
	if l.length == q.MaxLength {
		return nil
	}
	l.length++
	return l
}

func (q *Queue) leave(campaignID string, l *line) {
	q.mu.Lock()
	defer q.mu.Unlock()
	l.length--
	if l.length == 0 {
		delete(q.lines, campaignID)
	}
}

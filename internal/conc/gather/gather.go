// Package gather joins lookups that arrive together into one query. On a busy
// server a round trip to the database costs several times the lookup that it carries.
//
// It is not a cache: a lookup never joins a query that has already been sent,
// so it sees everything that was committed before it arrived.
package gather

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"time"
)

// timeout ends a query that hangs, and that every later lookup would wait behind.
const timeout = 3 * time.Second

// Lookup finds values by key, with one query under way at a time. It must not be copied.
type Lookup[K comparable, V any] struct {
	// Read returns the values of those keys that have one. A key may be given twice.
	Read func(ctx context.Context, keys []K) (map[K]V, error)

	mu      sync.Mutex
	next    *query[K, V]
	running bool
}

type query[K comparable, V any] struct {
	keys   []K
	done   chan struct{}
	values map[K]V
	err    error
}

// Get returns a key's value, and whether it has one. Callers share what it points to.
func (l *Lookup[K, V]) Get(ctx context.Context, key K) (value V, found bool, err error) {
	q := l.join(key)
	select {
	case <-q.done:
		value, found = q.values[key]
		return value, found, q.err
	case <-ctx.Done():
		return value, false, ctx.Err()
	}
}

func (l *Lookup[K, V]) join(key K) *query[K, V] {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.next == nil {
		l.next = &query[K, V]{done: make(chan struct{})}
	}
	l.next.keys = append(l.next.keys, key)
	if !l.running {
		l.running = true
		go func() {
			for q := l.take(); q != nil; q = l.take() {
				l.send(q)
			}
		}()
	}
	return l.next
}

// take closes the next query to newcomers and returns it, or nil if nobody is waiting.
func (l *Lookup[K, V]) take() *query[K, V] {
	runtime.Gosched() // Requests that are ready to run get to join. An idle server loses nothing.
	l.mu.Lock()
	defer l.mu.Unlock()
	q := l.next
	l.next, l.running = nil, q != nil
	return q
}

// send does not use a caller's context, since one caller giving up must not fail the rest.
func (l *Lookup[K, V]) send(q *query[K, V]) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	defer func() {
		// No HTTP handler is above this goroutine to keep a panic from ending the server.
		if cause := recover(); cause != nil {
			q.err = fmt.Errorf("panic in a lookup: %v", cause)
		}
		close(q.done)
	}()
	q.values, q.err = l.Read(ctx, q.keys)
}

// Package gather joins calls that arrive together into one batch. On a busy
// server a round trip to the database costs several times the call that it carries.
//
// It is not a cache: a call never joins a batch that has already been sent,
// so it sees everything that was committed before it arrived.
package gather

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"
)

// batchSize is the most keys that are sent together.
const batchSize = 128

// Batcher sends one batch at a time, with its keys in the order that they came. It must not be copied.
type Batcher[K comparable, V any] struct {
	// Send returns the values of those keys that have one. A key may be given twice.
	Send func(ctx context.Context, keys []K) (map[K]V, error)
	// Timeout runs from a batch's first key. It ends one that hangs, and that all later ones would wait behind.
	Timeout time.Duration
	// Linger, if it is set, holds back each batch for more keys.
	Linger func()

	mu      sync.Mutex
	waiting []*Batch[K, V]
	running bool
}

// Batch is keys that are sent together.
type Batch[K comparable, V any] struct {
	keys     []K
	deadline time.Time
	done     chan struct{}
	values   map[K]V
	err      error
}

// Done is closed once the batch has been sent. Unlike the batch, it holds on to no keys.
func (b *Batch[K, V]) Done() <-chan struct{} { return b.done }

// Wait returns the batch's values, once it has been sent. Callers share them.
func (b *Batch[K, V]) Wait(ctx context.Context) (map[K]V, error) {
	select {
	case <-b.done:
		return b.values, b.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Join adds a key to the last batch that has not been sent.
func (g *Batcher[K, V]) Join(key K) *Batch[K, V] {
	g.mu.Lock()
	defer g.mu.Unlock()
	if n := len(g.waiting); n == 0 || len(g.waiting[n-1].keys) == batchSize {
		g.waiting = append(g.waiting, &Batch[K, V]{deadline: time.Now().Add(g.Timeout), done: make(chan struct{})})
	}
	b := g.waiting[len(g.waiting)-1]
	b.keys = append(b.keys, key)
	if !g.running {
		g.running = true
		go func() {
			for b := g.take(); b != nil; b = g.take() {
				g.send(b)
			}
		}()
	}
	return b
}

// take closes the next batch to newcomers and returns it, or nil if nobody is waiting.
func (g *Batcher[K, V]) take() (next *Batch[K, V]) {
	if g.Linger != nil {
		g.Linger()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.running = len(g.waiting) > 0; g.running {
		next = g.waiting[0]
		g.waiting = slices.Delete(g.waiting, 0, 1)
	}
	return next
}

// send does not use a caller's context, since one caller giving up must not fail the rest.
func (g *Batcher[K, V]) send(b *Batch[K, V]) {
	ctx, cancel := context.WithDeadline(context.Background(), b.deadline)
	defer cancel()
	defer func() {
		// No HTTP handler is above this goroutine to keep a panic from ending the server.
		if cause := recover(); cause != nil {
			b.err = fmt.Errorf("panic in a batch: %v", cause)
		}
		close(b.done)
	}()
	b.values, b.err = g.Send(ctx, b.keys)
}

// Package cache keeps the results of costly work, within a bound on memory,
// and bounds how much of that work is done at once.
package cache

import (
	"context"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// overhead is about what an entry costs beside its value, in bytes.
const overhead = 512

// Cache holds values that never go stale: a key names all that its value depends on.
type Cache[K comparable, V any] struct {
	maxBytes int
	size     func(V) int
	// building has room for one, so that costly work never takes more than one
	// core from the games, and callers who want the same value build it once.
	building chan struct{}

	mu      sync.Mutex
	entries *simplelru.LRU[K, V]
	bytes   int
}

// New returns a cache of about maxBytes, as size counts them.
func New[K comparable, V any](maxBytes int, size func(V) int) *Cache[K, V] {
	c := &Cache[K, V]{maxBytes: maxBytes, size: size, building: make(chan struct{}, 1)}
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ K, evicted V) { c.bytes -= size(evicted) + overhead }) // It fails only on a size below 1.
	return c
}

// Get returns a key's value, building it if need be. Callers share it, and must not change it.
func (c *Cache[K, V]) Get(ctx context.Context, key K, build func() (V, error)) (V, error) {
	value, ok := c.LookUp(key)
	if ok {
		return value, nil
	}
	select {
	case c.building <- struct{}{}:
		defer func() { <-c.building }()
	case <-ctx.Done():
		return value, ctx.Err()
	}
	if value, ok = c.LookUp(key); ok {
		return value, nil
	}
	value, err := build()
	if err == nil {
		c.Add(key, value)
	}
	return value, err
}

// LookUp returns a key's value, if it is held. With Add, it suits work that should not wait its turn.
func (c *Cache[K, V]) LookUp(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.Get(key)
}

// Add holds a value, unless its key has one.
func (c *Cache[K, V]) Add(key K, value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries.Contains(key) {
		return
	}
	c.entries.Add(key, value)
	c.bytes += c.size(value) + overhead
	for c.bytes > c.maxBytes {
		c.entries.RemoveOldest()
	}
}

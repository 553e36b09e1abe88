// Package cache keeps the results of costly work, within a bound on memory.
package cache

import (
	"fmt"
	"math"
	"strings"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"
)

// overhead is about what an entry costs beside its key and value, in bytes.
const overhead = 256

// Cache holds values until it needs the room, so a key should name all that its
// value depends on. Callers share a value, and must not change it.
type Cache[K comparable, V any] struct {
	maxBytes     int
	size         func(V) int
	flights      singleflight.Group
	small, large *lane

	mu      sync.Mutex
	entries *simplelru.LRU[string, V]
	bytes   int
}

// New returns a cache of about maxBytes, keys included. Values are weighed by size.
func New[K comparable, V any](maxBytes int, size func(V) int) *Cache[K, V] {
	c := &Cache[K, V]{maxBytes: maxBytes, size: size, small: newLane(), large: newLane()}
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(name string, evicted V) { c.bytes -= c.weigh(name, evicted) }) // It fails only on a size below 1.
	return c
}

// nameOf writes a key out, so that it can be weighed.
func nameOf(key any) string {
	if text, ok := key.(string); ok {
		return text
	}
	return fmt.Sprintf("%#v", key)
}

func (c *Cache[K, V]) weigh(name string, value V) int { return len(name) + c.size(value) + overhead }

// LookUp returns a key's value, if it is held. With Add, it suits work that should not wait its turn.
func (c *Cache[K, V]) LookUp(key K) (V, bool) {
	name := nameOf(key)
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.Get(name)
}

// Add holds a value and returns it, or returns the one that its key already has.
func (c *Cache[K, V]) Add(key K, value V) V {
	name := nameOf(key)
	c.mu.Lock()
	defer c.mu.Unlock()
	if held, ok := c.entries.Get(name); ok {
		return held
	}
	c.add(name, value)
	return value
}

// Put holds a value in place of any that its key has.
func (c *Cache[K, V]) Put(key K, value V) {
	name := nameOf(key)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(name)
	c.add(name, value)
}

func (c *Cache[K, V]) add(name string, value V) {
	c.entries.Add(strings.Clone(name), value) // The copy holds on to nothing of a request.
	c.bytes += c.weigh(name, value)
	for c.bytes > c.maxBytes {
		c.entries.RemoveOldest()
	}
}

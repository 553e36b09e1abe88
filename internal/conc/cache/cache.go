// Package cache is a least-recently-used cache that is limited in bytes, and that queues the work of filling it.
package cache

import (
	"fmt"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"
)

// entryOverhead is about what an entry costs beside its key and value, in bytes.
const entryOverhead = 256

// Cache never expires or invalidates an entry, so a key must include everything that its
// value depends on. Callers share a value, and must not change it.
type Cache[K comparable, V any] struct {
	maxBytes     int
	size         func(V) int
	flights      singleflight.Group
	small, large *buildQueue

	mu      sync.Mutex
	entries *simplelru.LRU[string, V]
	bytes   int
}

// New returns a cache of about maxBytes, keys included. The function size returns a value's bytes.
func New[K comparable, V any](maxBytes int, size func(V) int) *Cache[K, V] {
	c := &Cache[K, V]{maxBytes: maxBytes, size: size, small: newBuildQueue(), large: newBuildQueue()}
	onEvict := func(name string, evicted V) { c.bytes -= c.entryBytes(name, evicted) }
	c.entries, _ = simplelru.NewLRU(math.MaxInt, onEvict) // It fails only on a size below 1.
	return c
}

// keyString turns a key into a string, whose size is easy to count.
func keyString(key any) string { return fmt.Sprintf("%#v", key) }

func (c *Cache[K, V]) entryBytes(name string, value V) int {
	return len(name) + c.size(value) + entryOverhead
}

// LookUp returns a key's value, if it is cached. Use it with Add, instead of Get, for work that should not be queued.
func (c *Cache[K, V]) LookUp(key K) (V, bool) {
	name := keyString(key)
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.Get(name)
}

// Add caches a value and returns it. If the key already has a value, Add keeps and returns that one.
func (c *Cache[K, V]) Add(key K, value V) V {
	name := keyString(key)
	c.mu.Lock()
	defer c.mu.Unlock()
	existing, ok := c.entries.Get(name)
	if ok {
		return existing
	}
	c.entries.Add(name, value)
	c.bytes += c.entryBytes(name, value)
	for c.bytes > c.maxBytes {
		c.entries.RemoveOldest()
	}
	return value
}

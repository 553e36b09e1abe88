// Package buckets keeps a rate limit for each of many keys, in bounded memory.
package buckets

import (
	"cmp"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// maxKeys bounds a table. A key that is evicted starts again with a full bucket.
const maxKeys = 20_000

// Table holds token buckets that share one rate and burst.
type Table[K comparable] struct {
	*lru.Cache[K, *rate.Limiter]
	perSecond rate.Limit
	burst     int
}

// New returns an empty table.
func New[K comparable](perSecond rate.Limit, burst int) Table[K] {
	cache, _ := lru.New[K, *rate.Limiter](maxKeys) // It fails only on a size below 1.
	return Table[K]{Cache: cache, perSecond: perSecond, burst: burst}
}

// Of returns a key's bucket, which is full if the key is new.
func (t Table[K]) Of(key K) *rate.Limiter {
	if known, ok := t.Get(key); ok {
		return known
	}
	fresh := rate.NewLimiter(t.perSecond, t.burst)
	existing, _, _ := t.PeekOrAdd(key, fresh)
	return cmp.Or(existing, fresh)
}

package gate

import (
	"cmp"
	"crypto/sha256"
	"net/http"
	"net/netip"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/croupier/croupier/internal/fault"
)

// mostBuckets bounds each table of rate limits. Whoever drops out of one starts afresh.
const mostBuckets = 20_000

// buckets is a table of rate limits that are all alike.
type buckets[K comparable] struct {
	*lru.Cache[K, *rate.Limiter]
	perSecond rate.Limit
	atOnce    int
}

func newBuckets[K comparable](perSecond rate.Limit, atOnce int) buckets[K] {
	table, _ := lru.New[K, *rate.Limiter](mostBuckets) // It fails only on a size below 1.
	return buckets[K]{table, perSecond, atOnce}
}

// of returns a key's bucket, which is full if the key is new.
func (b buckets[K]) of(key K) *rate.Limiter {
	if known, ok := b.Get(key); ok {
		return known
	}
	fresh := rate.NewLimiter(b.perSecond, b.atOnce)
	raced, _, _ := b.PeekOrAdd(key, fresh)
	return cmp.Or(raced, fresh)
}

// limiter counts requests by token, or without a good one, by address. A bucket
// holds a second's worth. A nil limiter allows everything.
type limiter struct {
	perSecond int
	// tokens has only those that were good when last used, so guesses cannot fill it.
	tokens    buckets[[sha256.Size]byte]
	addresses buckets[netip.Prefix]
}

func newLimiter(perSecond int) *limiter {
	if perSecond == 0 {
		return nil
	}
	limit := rate.Limit(perSecond)
	return &limiter{perSecond, newBuckets[[sha256.Size]byte](limit, perSecond), newBuckets[netip.Prefix](limit, perSecond)}
}

func (l *limiter) refuseUnless(allowed bool) error {
	if allowed {
		return nil
	}
	return fault.New(fault.RateLimited, "That is more than the %d requests a second that this server allows. Wait a second, then go on.", l.perSecond)
}

// stranger counts a request that has no token.
func (l *limiter) stranger(r *http.Request) error {
	if l == nil {
		return nil
	}
	return l.refuseUnless(l.addresses.of(clientNetwork(r)).Allow())
}

// holder counts a request with a token, and calls check to learn whether the
// token is good. Past a limit, it refuses before the database is asked. A token
// already in use is not held up by failures from its address.
func (l *limiter) holder(r *http.Request, secret string, check func() error) error {
	if l == nil {
		return check()
	}
	key := sha256.Sum256([]byte(secret))
	own, known := l.tokens.Get(key)
	if known && !own.Allow() || !known && l.addresses.of(clientNetwork(r)).Tokens() < 1 {
		return l.refuseUnless(false)
	}
	err := check()
	switch {
	case fault.CodeOf(err) == fault.Unauthenticated:
		l.tokens.Remove(key)
		if !l.addresses.of(clientNetwork(r)).Allow() {
			return l.refuseUnless(false)
		}
	case err == nil && !known:
		return l.refuseUnless(l.tokens.of(key).Allow())
	}
	return err
}

package gate

import (
	"crypto/sha256"
	"net/http"
	"net/netip"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/croupier/croupier/internal/fault"
)

// mostBuckets bounds each table of rate limits. Whoever drops out of one starts afresh.
const mostBuckets = 20_000

// limiter counts requests by token, or without a good one, by address. A bucket
// holds a second's worth. A nil limiter allows everything.
type limiter struct {
	perSecond int
	// tokens has only those that were good when last used, so guesses cannot fill it.
	tokens    *lru.Cache[[sha256.Size]byte, *rate.Limiter]
	addresses *lru.Cache[netip.Prefix, *rate.Limiter]
}

func newLimiter(perSecond int) *limiter {
	if perSecond == 0 {
		return nil
	}
	l := &limiter{perSecond: perSecond}
	l.tokens, _ = lru.New[[sha256.Size]byte, *rate.Limiter](mostBuckets) // They fail only on a size below 1.
	l.addresses, _ = lru.New[netip.Prefix, *rate.Limiter](mostBuckets)
	return l
}

func bucket[K comparable](buckets *lru.Cache[K, *rate.Limiter], key K, perSecond rate.Limit, atOnce int) *rate.Limiter {
	if b, ok := buckets.Get(key); ok {
		return b
	}
	fresh := rate.NewLimiter(perSecond, atOnce)
	if b, raced, _ := buckets.PeekOrAdd(key, fresh); raced {
		return b
	}
	return fresh
}

func (l *limiter) refuseUnless(allowed bool) error {
	if allowed {
		return nil
	}
	return fault.New(fault.RateLimited, "That is more than the %d requests a second that this server allows. Wait a second, then go on.", l.perSecond)
}

func (l *limiter) ofAddress(r *http.Request) *rate.Limiter {
	return bucket(l.addresses, clientNetwork(r), rate.Limit(l.perSecond), l.perSecond)
}

// stranger counts a request that has no token.
func (l *limiter) stranger(r *http.Request) error {
	if l == nil {
		return nil
	}
	return l.refuseUnless(l.ofAddress(r).Allow())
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
	if known && !own.Allow() || !known && l.ofAddress(r).Tokens() < 1 {
		return l.refuseUnless(false)
	}
	err := check()
	switch {
	case fault.CodeOf(err) == fault.Unauthenticated:
		l.tokens.Remove(key)
		if !l.ofAddress(r).Allow() {
			return l.refuseUnless(false)
		}
	case err == nil && !known:
		return l.refuseUnless(bucket(l.tokens, key, rate.Limit(l.perSecond), l.perSecond).Allow())
	}
	return err
}

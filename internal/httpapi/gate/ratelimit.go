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

// maxBuckets limits each table of token buckets. A key that is evicted starts again with a full bucket.
const maxBuckets = 20_000

// buckets is a table of token buckets that share one rate and burst.
type buckets[K comparable] struct {
	*lru.Cache[K, *rate.Limiter]
	perSecond rate.Limit
	burst     int
}

func newBuckets[K comparable](perSecond rate.Limit, burst int) buckets[K] {
	table, _ := lru.New[K, *rate.Limiter](maxBuckets) // It fails only on a size below 1.
	return buckets[K]{Cache: table, perSecond: perSecond, burst: burst}
}

// of returns a key's bucket, which is full if the key is new.
func (b buckets[K]) of(key K) *rate.Limiter {
	if known, ok := b.Get(key); ok {
		return known
	}
	fresh := rate.NewLimiter(b.perSecond, b.burst)
	existing, _, _ := b.PeekOrAdd(key, fresh)
	return cmp.Or(existing, fresh)
}

// limiter counts requests by token, or without a valid one, by address. A bucket
// holds a second's worth. A nil limiter allows everything.
type limiter struct {
	perSecond int
	// tokens has only the tokens that were valid when last used, so guesses cannot fill it.
	tokens    buckets[[sha256.Size]byte]
	addresses buckets[netip.Prefix]
}

func newLimiter(perSecond int) *limiter {
	if perSecond == 0 {
		return nil
	}
	limit := rate.Limit(perSecond)
	return &limiter{
		perSecond: perSecond,
		tokens:    newBuckets[[sha256.Size]byte](limit, perSecond),
		addresses: newBuckets[netip.Prefix](limit, perSecond),
	}
}

func (l *limiter) errTooFast() error {
	return fault.New(fault.RateLimited,
		"That is more than the %d requests a second that this server allows. Wait a second, then go on.", l.perSecond)
}

// checkAnonymous counts a request that has no valid token against its address.
func (l *limiter) checkAnonymous(r *http.Request) error {
	if l == nil || l.addresses.of(clientNetwork(r)).Allow() {
		return nil
	}
	return l.errTooFast()
}

// checkToken counts a request that has a token, and calls authenticate to learn whether the token is valid.
// A request over the limit is refused before the database is asked. A token that is already known to be valid
// is not slowed by failed guesses from its address.
func (l *limiter) checkToken(r *http.Request, secret string, authenticate func() error) error {
	if l == nil {
		return authenticate()
	}
	key := sha256.Sum256([]byte(secret))
	bucket, known := l.tokens.Get(key)
	if known && !bucket.Allow() {
		return l.errTooFast()
	}
	if !known && l.addresses.of(clientNetwork(r)).Tokens() < 1 {
		return l.errTooFast()
	}
	err := authenticate()
	if fault.CodeOf(err) == fault.Unauthenticated {
		l.tokens.Remove(key)
		if limitErr := l.checkAnonymous(r); limitErr != nil {
			return limitErr
		}
	}
	if err == nil && !known && !l.tokens.of(key).Allow() {
		return l.errTooFast()
	}
	return err
}

package gate

import (
	"crypto/sha256"
	"net/http"
	"net/netip"

	"golang.org/x/time/rate"

	"github.com/croupier/croupier/internal/conc/buckets"
	"github.com/croupier/croupier/internal/fault"
)

// limiter counts requests by token, or without a valid one, by address. A bucket
// holds a second's worth. A nil limiter allows everything.
type limiter struct {
	perSecond int
	// tokens has only the tokens that were valid when last used, so guesses cannot fill it.
	tokens    buckets.Table[[sha256.Size]byte]
	addresses buckets.Table[netip.Prefix]
}

func newLimiter(perSecond int) *limiter {
	if perSecond == 0 {
		return nil
	}
	limit := rate.Limit(perSecond)
	return &limiter{
		perSecond: perSecond,
		tokens:    buckets.New[[sha256.Size]byte](limit, perSecond),
		addresses: buckets.New[netip.Prefix](limit, perSecond),
	}
}

func (l *limiter) errTooFast() error {
	return fault.New(fault.RateLimited,
		"That is more than the %d requests a second that this server allows. Wait a second, then go on.", l.perSecond)
}

// checkAnonymous counts a request that has no valid token against its address.
func (l *limiter) checkAnonymous(r *http.Request) error {
	if l == nil || l.addresses.Of(clientNetwork(r)).Allow() {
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
	if !known && l.addresses.Of(clientNetwork(r)).Tokens() < 1 {
		return l.errTooFast()
	}
	err := authenticate()
	if fault.CodeOf(err) == fault.Unauthenticated {
		l.tokens.Remove(key)
		if limitErr := l.checkAnonymous(r); limitErr != nil {
			return limitErr
		}
	}
	if err == nil && !known && !l.tokens.Of(key).Allow() {
		return l.errTooFast()
	}
	return err
}

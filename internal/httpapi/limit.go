package httpapi

import (
	"context"
	"crypto/sha256"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/fault"
)

const (
	// mostBuckets bounds each table of rate limits. Whoever drops out of one starts afresh.
	mostBuckets = 20_000

	// A campaign's reads may hold half of the default pool of connections. Enough may
	// wait that every stream's client can fetch a game after the same event.
	readersAtOnce  = 8
	readersWaiting = 2048
)

// limiter counts requests by token, or without a good one, by address. A bucket
// holds a second's worth. A nil limiter allows everything.
type limiter struct {
	perSecond int
	// tokens has only those that were good when last used, so guesses cannot fill it.
	tokens    *lru.Cache[[sha256.Size]byte, *rate.Limiter]
	addresses *lru.Cache[netip.Prefix, *rate.Limiter]
	proxies   []netip.Prefix
}

func newLimiter(perSecond int, proxies []netip.Prefix) *limiter {
	if perSecond == 0 {
		return nil
	}
	l := &limiter{perSecond: perSecond, proxies: proxies}
	l.tokens, _ = lru.New[[sha256.Size]byte, *rate.Limiter](mostBuckets) // They fail only on a size below 1.
	l.addresses, _ = lru.New[netip.Prefix, *rate.Limiter](mostBuckets)
	return l
}

func bucket[K comparable](l *limiter, buckets *lru.Cache[K, *rate.Limiter], key K) *rate.Limiter {
	if b, ok := buckets.Get(key); ok {
		return b
	}
	fresh := rate.NewLimiter(rate.Limit(l.perSecond), l.perSecond)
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
	return bucket(l, l.addresses, clientNetwork(r, l.proxies))
}

func clientNetwork(r *http.Request, proxies []netip.Prefix) netip.Prefix {
	address := clientAddress(r, proxies)
	network, _ := address.Prefix(min(address.BitLen(), 64)) // One IPv6 user has a whole /64.
	return network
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
		return l.refuseUnless(bucket(l, l.tokens, key).Allow())
	}
	return err
}

func trusted(proxies []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func peerAddress(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return peer.Addr().Unmap()
}

// clientAddress believes X-Forwarded-For only as far as trusted proxies wrote
// it: from its end, up to the first address that is not one of them.
func clientAddress(r *http.Request, proxies []netip.Prefix) netip.Addr {
	address := peerAddress(r)
	for hops := strings.Join(r.Header.Values("X-Forwarded-For"), ","); trusted(proxies, address); {
		comma := strings.LastIndexByte(hops, ',')
		text := strings.TrimSpace(hops[comma+1:])
		hop, err := netip.ParseAddr(text)
		if withPort, portErr := netip.ParseAddrPort(text); portErr == nil {
			hop = withPort.Addr()
		} else if err != nil {
			break
		}
		address, hops = hop.Unmap(), hops[:max(0, comma)]
	}
	return address
}

// queueReads makes a campaign's reads take turns, as the store makes its
// writes. The turn ends before the answer is sent, so a slow client holds none.
func (s *server) queueReads(next api.StrictHandlerFunc, operation string) api.StrictHandlerFunc {
	if operation == "GetTournamentOdds" {
		return next // They take turns in their cache, and may wait there for seconds.
	}
	return func(ctx context.Context, w http.ResponseWriter, r *http.Request, in any) (any, error) {
		if c := caller(ctx); c != nil && reads(r) {
			done, err := s.readers.Wait(ctx, c.Campaign.ID)
			if err != nil {
				return nil, err
			}
			defer done()
		}
		return next(ctx, w, r, in)
	}
}

func reads(r *http.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead }

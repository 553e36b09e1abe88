package gate

import (
	"context"
	"net/netip"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/croupier/croupier/internal/fault"
)

// An address has a ration of wrong invitation codes and requests to join, whatever
// the server's rate limit. It is enough for a large table behind one router.
const rationAtOnce, rationPerMinute = 40, 20

type rations = lru.Cache[netip.Prefix, *rate.Limiter]

func newRations() *rations {
	all, _ := lru.New[netip.Prefix, *rate.Limiter](mostBuckets) // It fails only on a size below 1.
	return all
}

func rationOf(ctx context.Context) *rate.Limiter {
	info := infoOf(ctx)
	return bucket(info.gate.rations, clientNetwork(info.request), rationPerMinute/60.0, rationAtOnce)
}

// CheckRation refuses a request from an address that has used up its ration.
func CheckRation(ctx context.Context) error {
	if rationOf(ctx).Tokens() < 1 {
		return fault.New(fault.RateLimited, "Too many wrong codes, or requests to join, have come from this address. Wait a minute, then try again.")
	}
	return nil
}

// UseRation counts a request against its address. Requests that passed the check together run it into debt.
func UseRation(ctx context.Context) { rationOf(ctx).Reserve() }

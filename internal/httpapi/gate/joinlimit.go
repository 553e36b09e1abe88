package gate

import (
	"context"

	"golang.org/x/time/rate"

	"github.com/croupier/croupier/internal/fault"
)

// Wrong invitation codes and requests to join are limited for each address, whatever the server's rate limit is.
// The burst is enough for a large table behind one router.
const joinBurst, joinsPerMinute = 40, 20

func joinLimitOf(ctx context.Context) *rate.Limiter {
	info := infoOf(ctx)
	return info.gate.joinLimits.Of(clientNetwork(info.request))
}

// CheckJoinLimit refuses a request from an address that has made too many attempts to join.
func CheckJoinLimit(ctx context.Context) error {
	if joinLimitOf(ctx).Tokens() < 1 {
		return fault.New(fault.RateLimited,
			"Too many wrong codes, or requests to join, have come from this address. Wait a minute, then try again.")
	}
	return nil
}

// CountJoinAttempt counts a request against its address. Concurrent requests can all pass the check, so the bucket may
// go negative.
func CountJoinAttempt(ctx context.Context) { joinLimitOf(ctx).Reserve() }

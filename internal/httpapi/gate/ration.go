package gate

import (
	"context"

	"golang.org/x/time/rate"

	"github.com/croupier/croupier/internal/fault"
)

// An address has a ration of wrong invitation codes and requests to join, whatever
// the server's rate limit. It is enough for a large table behind one router.
const rationAtOnce, rationPerMinute = 40, 20

func rationOf(ctx context.Context) *rate.Limiter {
	info := infoOf(ctx)
	return info.gate.rations.of(clientNetwork(info.request))
}

// CheckJoinLimit refuses a request from an address that has used up its ration.
func CheckJoinLimit(ctx context.Context) error {
	if rationOf(ctx).Tokens() < 1 {
		return fault.New(fault.RateLimited, "Too many wrong codes, or requests to join, have come from this address. Wait a minute, then try again.")
	}
	return nil
}

// CountJoinAttempt counts a request against its address. Requests that passed the check together run it into debt.
func CountJoinAttempt(ctx context.Context) { rationOf(ctx).Reserve() }

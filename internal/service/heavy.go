package service

import (
	"context"

	"github.com/croupier/croupier/internal/fault"
)

const heavyReadsWaiting = 256

// heavyRead runs a read that scans much of a campaign's history. Each campaign runs one at a time,
// which leaves connections, memory and a processor for other campaigns.
func heavyRead[T any](ctx context.Context, s *Service, c *Caller, read func() (T, error)) (none T, _ error) {
	done, err := s.heavy.Wait(ctx, c.Campaign.ID)
	if err != nil {
		return none, fault.New(fault.RateLimited,
			"This campaign has too many proofs, downloads or old retries under way. Try again shortly.")
	}
	defer done()
	return read()
}

package gate

import (
	"context"
	"net/http"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/store"
)

const (
	// A campaign's reads may hold half of the default pool of connections. Enough may
	// wait that every stream's client can fetch a game after the same event.
	readersAtOnce  = 8
	readersWaiting = 2048

	// One token's writes may fill only a part of the campaign's queue in the store.
	writersAtOnce  = 64
	writersWaiting = 256
)

// queueReads limits how many of a campaign's reads run at once. A read waits first in its token's queue and then in the
// campaign's, so one token's flood delays another token by only one turn. The slot is released before the response
// is sent, so a slow client does not hold one.
func (g *Gate) queueReads(next api.StrictHandlerFunc, operation string) api.StrictHandlerFunc {
	if operation == "GetTournamentOdds" || operation == "GetPotOdds" {
		return next // The odds cache has its own queue, where they may wait for seconds.
	}
	return func(ctx context.Context, w http.ResponseWriter, r *http.Request, in any) (any, error) {
		c := Caller(ctx)
		if c != nil && IsRead(r) {
			for _, key := range []string{"token " + c.ID, c.Campaign.ID} {
				done, err := g.readers.Wait(ctx, key)
				if err != nil {
					return nil, err
				}
				defer done()
			}
		}
		return next(ctx, w, r, in)
	}
}

// queueWrites keeps one token's flood of writes from getting the campaign's other tokens refused.
func (g *Gate) queueWrites(next api.StrictHandlerFunc, _ string) api.StrictHandlerFunc {
	return func(ctx context.Context, w http.ResponseWriter, r *http.Request, in any) (any, error) {
		c := Caller(ctx)
		if c != nil && c.Role != store.Admin && !IsRead(r) {
			done, err := g.writers.Wait(ctx, c.ID)
			if err != nil {
				return nil, err
			}
			defer done()
		}
		return next(ctx, w, r, in)
	}
}

// IsRead reports whether a request is a GET or a HEAD.
func IsRead(r *http.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead }

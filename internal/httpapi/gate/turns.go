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

// queueReads makes a campaign's reads take turns, as the store makes its writes.
// Each token's wait among themselves first, so that a flood of them delays another
// token by one turn. The turn ends before the answer is sent, so a slow client holds none.
func (g *Gate) queueReads(next api.StrictHandlerFunc, operation string) api.StrictHandlerFunc {
	if operation == "GetTournamentOdds" || operation == "GetPotOdds" {
		return next // They take turns in their cache, and may wait there for seconds.
	}
	return func(ctx context.Context, w http.ResponseWriter, r *http.Request, in any) (any, error) {
		if c := Caller(ctx); c != nil && IsRead(r) {
			for _, line := range []string{"token " + c.ID, c.Campaign.ID} {
				done, err := g.readers.Wait(ctx, line)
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
		if c := Caller(ctx); c != nil && c.Role != store.Admin && !IsRead(r) {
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

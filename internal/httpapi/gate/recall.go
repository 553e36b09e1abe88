package gate

import (
	"context"
	"net/http"

	"github.com/croupier/croupier/api"
)

// recallFirst lets a write start from what the server remembers. If no commit confirms
// that, because it was out of date or the call was refused, it makes the call again on the database.
func recallFirst(next api.StrictHandlerFunc, _ string) api.StrictHandlerFunc {
	return func(ctx context.Context, w http.ResponseWriter, r *http.Request, in any) (any, error) {
		if c := Caller(ctx); c != nil && !Reads(r) {
			admitted := *c
			c.Recall = true
			if response, err := next(ctx, w, r, in); !c.Unconfirmed {
				return response, err
			}
			*c = admitted
		}
		return next(ctx, w, r, in)
	}
}

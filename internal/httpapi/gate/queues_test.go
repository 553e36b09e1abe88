package gate

import (
	"context"
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/conc/queue"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

func TestAFloodDelaysAnotherTokenByOneTurn(t *testing.T) {
	g := &Gate{readers: queue.Queue{MaxActive: 1, MaxLength: 99}, writers: queue.Queue{MaxActive: 1, MaxLength: 99}}
	for method, takeTurns := range map[string]api.StrictMiddlewareFunc{http.MethodGet: g.queueReads, http.MethodPost: g.queueWrites} {
		t.Run(method, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				finish := make(chan struct{})
				defer close(finish)
				var floodServed, quietServed atomic.Int32
				send := func(token string, served *atomic.Int32) {
					c := &service.Caller{Token: store.Token{ID: token}, Campaign: store.Campaign{ID: "campaign"}}
					handle := takeTurns(func(context.Context, http.ResponseWriter, *http.Request, any) (any, error) {
						served.Add(1)
						return <-finish, nil
					}, "")
					go func() {
						_, _ = handle(context.WithValue(t.Context(), infoKey{}, requestInfo{caller: c}), nil, &http.Request{Method: method}, nil)
					}()
					synctest.Wait()
				}
				for range 20 {
					send("flood", &floodServed)
				}
				send("quiet", &quietServed)
				finish <- struct{}{}
				if synctest.Wait(); quietServed.Load() != 1 || floodServed.Load() > 2 {
					t.Errorf("served %d of the flood, and %d of the other token's", floodServed.Load(), quietServed.Load())
				}
			})
		})
	}
}

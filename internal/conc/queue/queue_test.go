package queue

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"github.com/croupier/croupier/internal/fault"
)

func TestOneCampaignsLineHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := &Queue{MaxActive: 1, MaxLength: 3}
		first, _ := q.Wait(t.Context(), "busy")
		impatient, giveUp := context.WithCancel(t.Context())
		results := make(chan error, 2)
		for _, ctx := range []context.Context{t.Context(), impatient} {
			go func() {
				done, err := q.Wait(ctx, "busy")
				if err == nil {
					done()
				}
				results <- err
			}()
		}
		synctest.Wait()
		if _, err := q.Wait(t.Context(), "busy"); fault.CodeOf(err) != fault.RateLimited || len(results) > 0 {
			t.Fatalf("a full line gave %v, with %d let through", err, len(results))
		}
		other, err := q.Wait(t.Context(), "quiet")
		if err != nil {
			t.Fatal(err)
		}
		other()

		giveUp()
		if err := <-results; !errors.Is(err, context.Canceled) {
			t.Errorf("giving up gave %v", err)
		}
		first()
		if err := <-results; err != nil || len(q.lines) > 0 {
			t.Errorf("got %v, with %d lines left", err, len(q.lines))
		}
	})
}

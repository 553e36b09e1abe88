package gather_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/croupier/croupier/internal/conc/gather"
)

func TestLatecomersShareTheNextQueryAndNeverTheLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var queries [][]int
		answer := make(chan struct{})
		lookup := gather.Lookup[int, int]{Read: func(_ context.Context, keys []int) (map[int]int, error) {
			queries = append(queries, keys)
			<-answer
			return map[int]int{1: len(queries), 2: 20}, nil
		}}
		impatient, giveUp := context.WithCancel(t.Context())
		ask := func(ctx context.Context, key, want int, wantErr error) {
			go func() {
				if got, found, err := lookup.Get(ctx, key); got != want || found != (want != 0) || !errors.Is(err, wantErr) {
					t.Errorf("key %d gave %d, %t, %v; want %d, %v", key, got, found, err, want, wantErr)
				}
			}()
			synctest.Wait()
		}
		ask(t.Context(), 1, 1, nil)
		ask(impatient, 2, 0, context.Canceled)
		ask(t.Context(), 1, 2, nil)
		ask(t.Context(), 3, 0, nil)
		giveUp()
		synctest.Wait()
		close(answer)
		synctest.Wait()
		if !slices.EqualFunc(queries, [][]int{{1}, {2, 1, 3}}, slices.Equal) {
			t.Errorf("the queries were %v", queries)
		}
	})
}

func TestAFailedQueryDoesNotBlockTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lookup := gather.Lookup[string, bool]{Read: func(ctx context.Context, keys []string) (map[string]bool, error) {
			switch keys[0] {
			case "hangs":
				<-ctx.Done()
			case "panics":
				panic("a bug")
			}
			return map[string]bool{"works": true}, ctx.Err()
		}}
		for _, key := range []string{"hangs", "panics", "works"} {
			if _, _, err := lookup.Get(t.Context(), key); (err == nil) != (key == "works") {
				t.Errorf("a query that %s gave %v", key, err)
			}
		}
	})
}

package gather_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/croupier/croupier/internal/conc/gather"
)

func TestLatecomersShareTheNextQueryAndNeverTheLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var queries [][]int
		answer := make(chan struct{})
		lookup := gather.Batcher[int, int]{Timeout: time.Second, Send: func(_ context.Context, keys []int) (map[int]int, error) {
			queries = append(queries, keys)
			<-answer
			return map[int]int{1: len(queries), 2: 20}, nil
		}}
		impatient, giveUp := context.WithCancel(t.Context())
		ask := func(ctx context.Context, key, want int, wantErr error) {
			go func() {
				if got, err := lookup.Join(key).Wait(ctx); got[key] != want || !errors.Is(err, wantErr) {
					t.Errorf("key %d gave %d, %v; want %d, %v", key, got[key], err, want, wantErr)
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
		lookup := gather.Batcher[string, bool]{Timeout: time.Second, Send: func(ctx context.Context, keys []string) (map[string]bool, error) {
			switch keys[0] {
			case "hangs":
				<-ctx.Done()
			case "panics":
				panic("a bug")
			}
			return map[string]bool{"works": true}, ctx.Err()
		}}
		for _, key := range []string{"hangs", "panics", "works"} {
			if _, err := lookup.Join(key).Wait(t.Context()); (err == nil) != (key == "works") {
				t.Errorf("a query that %s gave %v", key, err)
			}
		}
	})
}

func TestAFloodGoesInOrderAndInBoundedBatches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sent []int
		answer := make(chan struct{})
		batcher := gather.Batcher[int, bool]{Timeout: time.Second, Send: func(_ context.Context, keys []int) (map[int]bool, error) {
			<-answer
			if sent = append(sent, keys...); len(keys) > 128 {
				t.Errorf("a batch had %d keys", len(keys))
			}
			return nil, nil
		}}
		for key := range 1000 {
			batcher.Join(key)
		}
		close(answer)
		synctest.Wait()
		if len(sent) != 1000 || !slices.IsSorted(sent) {
			t.Errorf("the keys went as %v", sent)
		}
	})
}

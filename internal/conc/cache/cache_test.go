package cache_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/fault"
)

func newCache() *cache.Cache[string, int] {
	return cache.New[string](25_000, func(size int) int { return size })
}

func TestOldestGoesWhenFull(t *testing.T) {
	for name, c := range map[string]struct{ key, value int }{"of values": {1, 10_000}, "of keys": {10_000, 1}} {
		t.Run(name, func(t *testing.T) {
			kept := newCache()
			var built []string
			for _, key := range []string{"a", "b", "a", "c", "a", "b"} {
				_, _ = kept.Get(t.Context(), "", strings.Repeat(key, c.key), func(context.Context, bool) (int, error) {
					built = append(built, key)
					return c.value, nil
				})
			}
			if want := []string{"a", "b", "c", "b"}; !slices.Equal(built, want) {
				t.Errorf("built %v, want %v", built, want)
			}
		})
	}
}

func TestAFailureIsNotKept(t *testing.T) {
	c, failure := newCache(), errors.New("no")
	if _, err := c.Get(t.Context(), "", "a", func(context.Context, bool) (int, error) { return 0, failure }); !errors.Is(err, failure) {
		t.Errorf("an error gave %v", err)
	}
	if _, err := c.Get(t.Context(), "", "a", func(context.Context, bool) (int, error) { panic("oops") }); err == nil || !strings.Contains(err.Error(), "oops") {
		t.Errorf("a panic gave %v", err)
	}
	if got, err := c.Get(t.Context(), "", "a", func(context.Context, bool) (int, error) { return 7, nil }); got != 7 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestBuildsOnceThoughTheFirstCallerLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, finish, builds := newCache(), make(chan struct{}), 0
		build := func(ctx context.Context, _ bool) (int, error) { builds++; <-finish; return 7, ctx.Err() }
		impatient, leave := context.WithCancel(t.Context())
		leave()
		if _, err := c.Get(impatient, "", "a", build); fault.CodeOf(err) != fault.Unavailable {
			t.Errorf("leaving gave %v", err)
		}
		for range 20 {
			go func() {
				if got, err := c.Get(t.Context(), "", "a", build); got != 7 || err != nil {
					t.Errorf("got %d, %v", got, err)
				}
			}()
		}
		synctest.Wait()
		close(finish)
		if synctest.Wait(); builds != 1 {
			t.Errorf("built %d times", builds)
		}
	})
}

func TestLargeBuildsHoldUpOnlyTheirLike(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, finish := newCache(), make(chan struct{})
		defer close(finish)
		for _, step := range []struct {
			campaign, key string
			large, starts bool
		}{
			{"a", "a large one", true, true},
			{"a", "the same campaign's second", true, false},
			{"b", "another campaign's", true, true},
			{"c", "a third at once", true, false},
			{"a", "a small one", false, true},
			{"c", "another campaign's small one", false, true},
		} {
			started := make(chan struct{}, 1)
			go func() {
				_, _ = c.Get(t.Context(), step.campaign, step.key, func(_ context.Context, large bool) (int, error) {
					if step.large && !large {
						return 0, cache.ErrLarge
					}
					started <- struct{}{}
					<-finish
					return 1, nil
				})
			}()
			if synctest.Wait(); (len(started) == 1) != step.starts {
				t.Errorf("%s: started is %v", step.key, !step.starts)
			}
		}
	})
}

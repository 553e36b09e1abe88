package cache_test

import (
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/conc/cache"
)

func TestOldestGoesWhenFull(t *testing.T) {
	c := cache.New[string](25_000, func(int) int { return 10_000 })
	var built []string
	for _, key := range []string{"a", "b", "a", "c", "a", "b"} {
		_, _ = c.Get(t.Context(), key, func() (int, error) { built = append(built, key); return 1, nil })
	}
	if want := []string{"a", "b", "c", "b"}; !slices.Equal(built, want) {
		t.Errorf("built %v, want %v", built, want)
	}
}

func TestBuildsOnceAndKeepsNoError(t *testing.T) {
	c := cache.New[string](25_000, func(int) int { return 1 })
	failure := errors.New("no")
	if _, err := c.Get(t.Context(), "a", func() (int, error) { return 0, failure }); !errors.Is(err, failure) {
		t.Fatalf("got %v", err)
	}
	builds := 0
	var callers sync.WaitGroup
	for range 20 {
		callers.Go(func() {
			if got, err := c.Get(t.Context(), "a", func() (int, error) { builds++; return 7, nil }); got != 7 || err != nil {
				t.Errorf("got %d, %v", got, err)
			}
		})
	}
	callers.Wait()
	if builds != 1 {
		t.Errorf("built %d times", builds)
	}
}

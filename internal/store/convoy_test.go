package store

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/croupier/croupier/internal/conc/queue"
)

func TestAConvoyDoesNotWaitForAChangeThatWaitsForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Store{turns: queue.Queue{AtOnce: 1, Longest: 2}}
		endTurn, _ := s.turns.Wait(t.Context(), "cmp")
		defer endTurn()
		c := s.newConvoy("cmp", nil)
		c.Send = func(context.Context, []*commit) (map[*commit]bool, error) { return nil, nil }
		start, m := time.Now(), memory{convoy: c, settled: c.Join(&commit{}).Done()}
		if synctest.Wait(); !c.isBoarding() {
			t.Fatal("it left while someone had the turn")
		}
		if m.settle(); c.isBoarding() || time.Since(start) > 0 {
			t.Errorf("it left after %s", time.Since(start))
		}
	})
}

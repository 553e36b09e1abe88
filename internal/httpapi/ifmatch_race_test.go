package httpapi_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestIfMatchHoldsUnderRaces(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	servers := []*apitest.Client{p.gm, p.Twin().As(p.gm.Token)}
	// race renames characters at once, through both servers, and counts the statuses.
	race := func(t *testing.T, round int, paths []string) map[int]int {
		var tags []string
		for _, path := range paths {
			tags = append(tags, tagOf(p.gm, path))
		}
		var mu sync.Mutex
		var racers sync.WaitGroup
		statuses := map[int]int{}
		for i, path := range paths {
			racers.Go(func() {
				answer, err := servers[i%2].Try(http.MethodPatch, path, fmt.Sprintf(`{"name": "%s %d %d"}`, t.Name(), round, i), "If-Match", tags[i])
				if err != nil {
					t.Error(err)
					return
				}
				mu.Lock()
				defer mu.Unlock()
				statuses[answer.Status]++
			})
		}
		racers.Wait()
		return statuses
	}
	var same, different []string
	for range 6 {
		same, different = append(same, "/v1/characters/"+p.annID), append(different, "/v1/characters/"+p.gm.Character("Extra", 0))
	}
	t.Run("one of those with the same tag wins", func(t *testing.T) {
		for round := range 10 {
			wantEqual(t, "statuses", race(t, round, same), map[int]int{200: 1, 412: 5})
		}
	})
	t.Run("unrelated changes all go through", func(t *testing.T) {
		for round := range 10 {
			wantEqual(t, "statuses", race(t, round, different), map[int]int{200: 6})
		}
	})
}

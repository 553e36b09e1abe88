package httpapi_test

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// accidental matches what differs between any two campaigns: ids, slugs, commitments, times, addresses, and a request's code and check.
var accidental = regexp.MustCompile(`[a-z]{3}_[a-z0-9]{20}|[0-9a-f]{64}|[a-z2-7]{26}|\d{4}-\d\d-\d\d[T ][\d:.]+Z?|127\.0\.0\.1(:|%3A)\d+|` +
	`\b[A-Z2-7]{8}\b|"check":"\d+"`)

// No arithmetic can rebuild a secret from answers that are the same whatever the secret is.
func TestNothingThatARoleCanReadDependsOnASecret(t *testing.T) {
	t.Parallel()
	one, other := playSecretGames(t, 0), playSecretGames(t, 1)
	onesPaths, othersPaths := one.readings(), other.readings()
	differences := func(ofOne, ofOther *apitest.Client) (paths []string) {
		for i, path := range onesPaths {
			first, second := ofOne.Do(http.MethodGet, path, ""), ofOther.Do(http.MethodGet, othersPaths[i], "")
			if accidental.ReplaceAllString(first.Body, "") != accidental.ReplaceAllString(second.Body, "") {
				paths = append(paths, path)
			}
		}
		return paths
	}
	wantEqual(t, "what tells a spectator the two apart", differences(one.spectator, other.spectator), nil)
	wantEqual(t, "what tells a player the two apart", differences(one.ann, other.ann), nil)
	if differences(one.bob, other.bob) == nil {
		t.Error("Bob cannot tell the two apart, though it is his own secrets that differ")
	}
}

func TestABalanceCannotBeAddedUpFromEvents(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	p.gm.Post("/v1/characters/"+p.annID+"/adjustments", `{"amount": 1659}`)
	p.gm.Post(p.session("")+"/rounds", hourWon)
	sum := func(viewer *apitest.Client) (total int) {
		for _, change := range viewer.Get("/v1/events").JSON.Get(`items.#.purses|@flatten|#(character_id=="` + p.annID + `")#.change`).Array() {
			total += int(change.Int())
		}
		return total
	}
	wantEqual(t, "the sums of the game master, Ann, Bob and a spectator",
		[]int{sum(p.gm), sum(p.ann), sum(p.bob), sum(p.spectator)}, []int{3059, 3059, 400, 400})
}

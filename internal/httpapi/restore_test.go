package httpapi_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

// afterRestore does to a party's database what a restore does once it has loaded a backup.
func afterRestore(p *party) store.Floor {
	p.t.Helper()
	floor := store.FloorAt(time.Now())
	if _, err := service.AfterRestore(p.t.Context(), p.Store, floor); err != nil {
		p.t.Fatal(err)
	}
	return floor
}

func randomRerolls(proof *apitest.Answer) string {
	return proof.JSON.Get("steps.#(random==true)#.reroll").Raw
}

func TestRandomDiceSurviveUndoAndExport(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.session("")
	first := postWithKey(p.gm, "before", session+"/rounds", `{"stake": 1}`).OK()
	floor := afterRestore(p)

	wantEqual(t, "a replay from before the restore", postWithKey(p.gm, "before", session+"/rounds", `{"stake": 1}`).Body, first.Body)
	p.bob.Get("/v1/events?after=1000").Want("items.#.[seq,type,new_dice]",
		fmt.Sprintf(`[[%d, "campaign.restored"], [%d, "session.rerolled", true]]`, floor.Seq+1, floor.Seq+2))
	p.refuses(p.gm, "POST "+session+"/rounds", `{"stake": 1, "expected_version": 3}`, 409, "stale")
	p.gm.Post(session+"/undo", `{"reroll": false, "expected_version": %d}`, floor.Version+1).Want("rounds_played", "0")
	p.gm.Post(session+"/rounds", `{"stake": 1, "hours": 3}`)
	p.gm.Post(session+"/close", "")
	seen := p.gm.Get("/v1/events").Body + p.gm.Get(session).Body

	copied := p.Import(p.export())
	p.gm.Post(session+"/reveal", "")
	copied.Post(session+"/reveal", "")
	proof := p.bob.Get(session + "/proof")
	wantEqual(t, "the rerolls", verified(t, proof).Rerolls, 1)
	wantEqual(t, "the copy's proof", copied.Get(session+"/proof").Body, proof.Body)
	number := proof.JSON.Get("steps.#(random==true).reroll")
	if number.Int() < 1<<24 || strings.Contains(seen, number.Raw) {
		t.Errorf("the reroll's number %s is small, or was public before the proof", number.Raw)
	}
}

func TestAGameThatEndedBeforeARestoreReopensWithRandomDice(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot("")
	p.gm.Post(pot+"/close", "")
	afterRestore(p)
	for _, gm := range []*apitest.Client{p.Import(p.export()), p.gm} {
		gm.Post(pot+"/undo", `{"reroll": false}`).Want("[status,fairness.rerolls]", `["open", 1]`)
		gm.Post(pot+"/rounds", "")
		gm.Post(pot+"/close", "")
		gm.Post(pot+"/undo", "").Want("fairness.rerolls", "1")
		gm.Post(pot+"/close", "")
	}
	copied := p.Import(p.export())
	copied.Post(pot+"/reveal", "")
	proof := copied.Get(pot+"/proof").Want("steps.#(random==true)#.undoes", "[4]")
	verified(t, proof)
}

func TestARestoredCampaignIsExportedWhole(t *testing.T) {
	t.Parallel()
	p := playAtRandom(t, apitest.Start(t), rand.New(rand.NewPCG(1, 2)), 40)
	afterRestore(p.party)
	p.gm.Post("/v1/characters", `{"name": "After"}`)
	copied := p.Import(p.export())
	for _, path := range append(p.games, "/v1/events?limit=200") {
		wantEqual(t, path, copied.Get(path).Body, p.gm.Get(path).Body)
	}
}

func TestAnImportOfAGameThatWasRevealedHereTakesRandomDice(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot("")
	file := p.export()
	p.gm.Post(pot+"/close", "")
	p.gm.Post(pot+"/reveal", "")
	var numbers []string
	for range 2 {
		copied := p.Import(file)
		copied.Get("/v1/events?order=newest").Want("items.0.[type,new_dice]", `["pot.rerolled", true]`)
		copied.Post(pot+"/rounds", "")
		copied.Post(pot+"/close", "")
		copied = p.Import(copied.Get("/v1/campaigns/" + copied.CampaignID + "/export").Body)
		copied.Post(pot+"/reveal", "")
		proof := copied.Get(pot + "/proof")
		wantEqual(t, "the rerolls", verified(t, proof).Rerolls, 1)
		numbers = append(numbers, randomRerolls(proof))
	}
	if numbers[0] == numbers[1] {
		t.Errorf("both imports took their dice from %s", numbers[0])
	}
}

func TestAnExportThatWasUnpackedIsImported(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	unpacked, err := gzip.NewReader(strings.NewReader(p.export()))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := io.ReadAll(unpacked)
	copied := p.Import(string(text))
	wantEqual(t, "the characters", copied.Do(http.MethodGet, "/v1/characters", "").Body, p.gm.Get("/v1/characters").Body)
}

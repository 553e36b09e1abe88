package httpapi_test

import (
	"net/http"
	"testing"

	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

func wantChance(t *testing.T, a *apitest.Answer, path string, want float64) {
	t.Helper()
	a.Text(path)
	gt.Near(t, path, a.JSON.Get(path).Num, want, 1e-12)
}

func TestSessionOdds(t *testing.T) {
	t.Parallel()
	stranger := apitest.Start(t).As("")
	for query, want := range map[string]float64{"luck=50&gambling=50": -0.1162, "luck=65&gambling=50": 0.0632, "luck=75&gambling=75&ruleset=brp": 0.3834} {
		odds := stranger.Get("/v1/odds/session?"+query).Want("outcomes.#.stakes", "[-1, -0.5, -0.25, 0, 0.5, 1, 2, 4]")
		gt.Near(t, query, odds.JSON.Get("expected").Num, want, 0.00005)
	}
	stranger.Get("/v1/odds/session?luck=0&gambling=0&ruleset=coc6").Want("outcomes", `[{"stakes": -1, "probability": 1}]`)
}

func TestCheckOdds(t *testing.T) {
	t.Parallel()
	stranger := apitest.Start(t).As("")
	const check, dice = "/v1/odds/check?", "dice.[ability,proficiency,boost,difficulty,challenge,setback]"
	wantChance(t, stranger.Get(check+"characteristic=2&ranks=0"), "pass", 891.0/2048)
	wantChance(t, stranger.Get(check+"characteristic=3&ranks=2"), "pass", 6455.0/9216)
	wantChance(t, stranger.Get(check+"characteristic=1&ranks=0&difficulty=0"), "pass", 0.5)

	simplified := stranger.Get(check+"characteristic=3&ranks=1&npc_count=4").Want(dice, "[2, 1, 0, 1, 2, 0]")
	wantChance(t, simplified, "triumph", 1.0/12)
	wantChance(t, simplified, "despair", 23.0/144)
	stranger.Get(check+"characteristic=6&ranks=6&difficulty=5&npc_count=20&boost=10&setback=9&upgrades=10&difficulty_upgrades=10").
		Want(dice, "[0, 11, 10, 0, 17, 9]")
}

func TestOddsPastTheLimits(t *testing.T) {
	t.Parallel()
	stranger := apitest.Start(t).As("")
	const check = "check?characteristic=3&ranks=2&"
	for _, query := range []string{
		"session?luck=50", "session?gambling=50", "session?luck=1000&gambling=50", "session?luck=50&gambling=-1",
		"session?luck=50&gambling=50&ruleset=gurps", "session?luck=50&gambling=50&stake=1",
		"check?ranks=2", "check?characteristic=3", "check?characteristic=0&ranks=2", "check?characteristic=11&ranks=2", "check?characteristic=3&ranks=11",
		check + "difficulty=6", check + "npc_count=0", check + "npc_count=21", check + "boost=11", check + "boost=-1",
		check + "setback=11", check + "upgrades=11", check + "difficulty_upgrades=11",
	} {
		stranger.Do(http.MethodGet, "/v1/odds/"+query, "").Refused(400, "invalid_request")
	}
}

func TestPotOddsFollowThePurses(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	const pass = 6455.0 / 9216
	pot := p.create("pots", `"mode": "simplified", "npc_count": 1, "wager": 10, "seats": [{"character_id": "$ann"}, {"character_id": "$bob"}]`, "")
	wantChance(t, p.gm.Get(pot+"/odds"), "no_winner", (1-pass)*(1-pass))

	// The pot's version stays as it was.
	p.gm.Post("/v1/characters/"+p.bobID+"/adjustments", `{"balance": 9}`)
	wantChance(t, p.gm.Get(pot+"/odds").Want("seats.1", `{"seat": 2, "win": 0}`), "seats.0.win", pass)

	p.gm.Post(pot+"/close", "")
	p.gm.Get(pot+"/odds").Want("@this", `{"seats": [], "no_winner": 1}`)
}

func TestTournamentOddsFollowPlayAndUndo(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament("")
	first := p.gm.Get(cup+"/odds").Want("[method,margin,seats.#.seat]", `["exact", 0, [1, 2, 3]]`)
	p.gm.Post(cup+"/rounds", varganOut)
	wantChance(t, p.gm.Get(cup+"/odds").Want("seats.#.seat", "[1, 2]"), "seats.0.win", 0.5)
	p.gm.Post(cup+"/undo", "")
	p.gm.Get(cup+"/odds").Want("@this", first.Body)

	p.gm.Post(cup+"/rounds", varganOut)
	p.gm.Post(cup+"/rounds", bobOut)
	p.gm.Get(cup+"/odds").Want("seats", `[{"seat": 1, "win": 1}]`)
}

func TestSimulatedOddsDoNotDependOnTheSeed(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	odds := func(seed string) *apitest.Answer {
		return p.gm.Get(p.create("tournaments", `"name": "The Cup", "buy_in": 0, "table_size": 2, "seats": [
			{"character_id": "$ann", "table": 1}, {"character_id": "$bob", "table": 1}, {"name": "Vargan", "table": 2,
			"skills": {"luck": 65, "gambling": 50}}]`, `"seed": "`+seed+`"`) + "/odds")
	}
	first := odds("heads").Want("method", `"simulated"`)
	odds("tails").Want("@this", first.Body)

	// The three are equals, and Vargan has a bye.
	margin := first.JSON.Get("margin").Num
	gt.Near(t, "the margin", margin, 0.005, 0.002)
	for i, want := range []float64{0.25, 0.25, 0.5} {
		gt.Near(t, "a seat's chance", first.JSON.Get("seats.#.win").Array()[i].Num, want, margin)
	}
}

func TestCachedOddsFollowWhatTheyDependOn(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for _, start := range []func(string) string{p.pot, p.tournament} {
		const better = `{"skills": {"luck": 99, "cool": {"characteristic": 6, "ranks": 6}}}`
		game, other := start(""), start("")
		p.gm.Patch(other+"/seats/3", better)
		before, changed := p.gm.Get(game+"/odds").Body, p.gm.Get(other+"/odds").Body
		if before == changed {
			t.Fatalf("new skills left the odds at %s", before)
		}
		p.gm.Patch(game+"/seats/3", better)
		p.gm.Get(game+"/odds").Want("@this", changed)
		p.gm.Post(game+"/undo", "")
		p.gm.Get(game+"/odds").Want("@this", before)
		p.gm.Post(game+"/seats/3/leave", "")
		p.gm.Get(game+"/odds").Want("seats.#", "2")
		p.gm.Post(game+"/close", `{"settle": "refund"}`)
		p.gm.Get(game+"/odds").Want("seats", "[]")
	}
}

func TestOpenDiceOpenTheOdds(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for _, game := range []string{p.pot(""), p.tournament("")} {
		odds := p.gm.Get(game + "/odds").Body
		p.gm.Patch(p.campaign(), `{"open_dice": true}`)
		p.ann.Get(game+"/odds").Want("@this", odds)
		p.As("").Get(game+"/odds?token="+p.spectator.Token).Want("@this", odds)

		p.gm.Patch(p.campaign(), `{"open_dice": false}`)
		p.refuses(p.ann, "GET "+game+"/odds", "", 403, "forbidden")
		p.refuses(p.spectator, "GET "+game+"/odds", "", 403, "forbidden")
	}
	p.refuses(p.gm, "GET /v1/pots/"+idOf(p.tournament(""))+"/odds", "", 404, "not_found")
}

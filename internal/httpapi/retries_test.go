package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func postWithKey(c *apitest.Client, key, path, body string) *apitest.Answer {
	return c.Do(http.MethodPost, path, body, "Idempotency-Key", key)
}

func replayed(a *apitest.Answer) bool { return a.Header.Get("Idempotent-Replayed") == "true" }

func TestEveryActionIsReplayedAsItWasAnswered(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session, pot, cup := p.session(""), p.pot(""), p.tournament("")
	den := p.den(`"visits": 2, "enters_rolls": true`)
	for i, call := range [][2]string{
		{"/v1/characters", `{"name": "New", "balance": 5, "skills": {"luck": 0}}`},
		{"/v1/characters/$ann/adjustments", `{"amount": 5}`},
		{"/v1/sessions", `{"seat": {"character_id": "$ann"}, "external_id": "once"}`},
		{session + "/rounds", `{"stake": 1, "hours": 3}`},
		{session + "/close", ``},
		{session + "/undo", ``},
		{"/v1/pots", `{"wager": 1, "difficulty": 0, ` + threeSeats + `}`},
		{pot + "/seats", `{"name": "Late", "modifiers": {}}`},
		{pot + "/moves", `{"seats": [{"seat": 1, "check": {}, "spends": []}]}`},
		{pot + "/rounds", ``},
		{pot + "/seats/1/leave", ``},
		{pot + "/close", ``},
		{pot + "/undo", ``},
		{"/v1/tournaments", `{"name": "Cup", "buy_in": 0, "prizes": {"shares": ["50%"], "house_cut": "1/3"}, ` + threeSeats + `}`},
		{cup + "/share", ``},
		{cup + "/cut", `{"words": "walrus"}`},
		{withBook(p, cup) + "/bets", `{"character_id": "$ann", "seat": 1, "stake": 5}`},
		{cup + "/seats", `{"name": "Late"}`},
		{cup + "/seats/3/leave", ``},
		{cup + "/moves", `{"seats": [{"seat": 1}]}`},
		{cup + "/rounds", `{"until": "end"}`},
		{cup + "/undo", ``},
		{cup + "/close", `{"settle": "split"}`},
		{cup + "/reveal", ``},
		{"/v1/presets", `{"name": "Later", "pot": ` + everyOption["pot"] + `}`},
		{den + "/party", ``},
		{den + "/open", ``},
		{den + "/start", `{"character_ids": ["$ann"]}`},
		{"/v1/transfers", `{"from": "$ann", "to": "$bob", "amount": 3}`},
		{p.campaign() + "/share", ``},
	} {
		key, path, body := fmt.Sprint("key-", i), p.fill(call[0]), p.fill(call[1])
		first := postWithKey(p.gm, key, path, body).OK()
		before := p.dump()
		again := postWithKey(p.gm, `"`+key+`"`, path, body)
		wantEqual(t, path, []any{again.Status, again.Header.Get("Location"), again.Body, replayed(again), replayed(first)},
			[]any{first.Status, first.Header.Get("Location"), first.Body, true, false})
		wantEqual(t, "the database after replaying "+path, p.dump(), before)
	}
}

func TestIdempotencyKeys(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	rounds := p.session("") + "/rounds"
	first := postWithKey(p.gm, "k", rounds, hourLost).OK()
	p.gm.Post(rounds, hourLost)
	wantEqual(t, "the same JSON, written otherwise", postWithKey(p.gm, "k", rounds, `{"luck":{"level":"fumble"},"stake":100.0}`).Body, first.Body)
	postWithKey(p.gm, "k", rounds, hourWon).Refused(422, "idempotency_mismatch")
	postWithKey(p.gm, "k", p.session("")+"/rounds", hourLost).Refused(422, "idempotency_mismatch")
	postWithKey(p.ann, "k", rounds, hourLost).Want("rounds_played", "3")

	const allIn = `{"stake": 800, "luck": {"level": "fumble"}}`
	postWithKey(p.gm, "refused", rounds, allIn).Refused(409, "insufficient_funds")
	p.gm.Post(rounds, hourWon)
	postWithKey(p.gm, "refused", rounds, allIn).Want("purses.0.balance", "300")

	postWithKey(p.gm, strings.Repeat("k", 255), rounds, hourLost).OK()
	postWithKey(p.gm, `"`+strings.Repeat("q", 255)+`"`, rounds, hourLost).OK()
	postWithKey(p.gm, strings.Repeat("k", 256), rounds, hourLost).Refused(400, "invalid_request")
	postWithKey(p.gm, `""`, rounds, hourLost).Refused(400, "invalid_request")

	kept := p.query("SELECT answer FROM spare_keys UNION ALL SELECT answer FROM events WHERE key IS NOT NULL ORDER BY 1")
	mint := func() string {
		return postWithKey(p.gm, "token", p.campaign()+"/tokens", `{"role": "gm"}`).Text("token")
	}
	found := func() string {
		return postWithKey(p.Admin, "campaign", "/v1/campaigns", `{"name": "New"}`).Text("gm_token")
	}
	if token, campaign := mint(), found(); token == mint() || campaign == found() {
		t.Error("an answer that holds a token was given again")
	}
	wantEqual(t, "the keys after minting tokens", p.query("SELECT answer FROM spare_keys UNION ALL SELECT answer FROM events WHERE key IS NOT NULL ORDER BY 1"), kept)
}

func TestKeysExpire(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	rounds, adjustments := p.session("")+"/rounds", "/v1/characters/"+p.annID+"/adjustments"
	age := func(by string) {
		// By way of UTC, since Citus refuses an update that depends on the time zone.
		p.exec("UPDATE events SET at = (at AT TIME ZONE 'UTC' - interval '" + by + "') AT TIME ZONE 'UTC'")
		p.exec("UPDATE spare_keys SET at = (at AT TIME ZONE 'UTC' - interval '" + by + "') AT TIME ZONE 'UTC'")
		if err := p.Service.SweepKeys(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	send := func(roundsPlayed, balance string) {
		postWithKey(p.gm, "changes something", rounds, hourLost).Want("rounds_played", roundsPlayed)
		postWithKey(p.gm, "changes nothing", adjustments, `{"amount": 0}`).Want("balance", balance)
	}
	send("1", "900")
	p.gm.Post(rounds, hourLost)
	age("23 hours 50 minutes")
	send("1", "900")
	age("20 minutes")
	send("3", "700")
	send("3", "700")
}

func TestEveryActionOnAGameChecksWhatWasExpected(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	games := map[string]string{"sessions": p.session(""), "pots": p.pot(""), "tournaments": p.tournament("")}
	for pattern, item := range apitest.Contract().Paths.Map() {
		kind, action, onGame := strings.Cut(strings.TrimPrefix(pattern, "/v1/"), "/{id}")
		for method, op := range item.Operations() {
			if !onGame || games[kind] == "" || op.RequestBody == nil || action == "/share" || action == "/cut" {
				continue
			}
			needs := map[string]string{
				"sessions/rounds": `"stake": 1,`, "tournaments/close": `"settle": "split",`,
				"pots/bets": `"character_id": "$ann", "seat": 1, "stake": 1,`, "tournaments/bets": `"character_id": "$ann", "seat": 1, "stake": 1,`,
				"pots/moves": `"seats": [{"seat": 1}],`, "tournaments/moves": `"seats": [{"seat": 1}],`,
			}[kind+action]
			request := method + " " + games[kind] + strings.ReplaceAll(action, "{seat}", "1")
			p.refuses(p.gm, request, `{`+needs+`"expected_version": 2}`, 409, "stale")
			if action == "/rounds" || action == "/moves" || action == "/bets" {
				p.refuses(p.gm, request, `{`+needs+`"expected_round": 2}`, 409, "stale")
			}
		}
	}

	// Players who move at once share a round, though not a version.
	moves := games["pots"] + "/moves"
	p.ann.Post(moves, `{"seats": [{"seat": 1, "check": {}, "spends": []}], "expected_round": 1, "expected_version": 1}`)
	const bobs = `{"seats": [{"seat": 2, "check": {}, "spends": []}], "expected_round": 1}`
	p.bob.Post(moves, bobs).Want("rounds_played", "1")
	p.refuses(p.bob, "POST "+moves, bobs, 409, "stale")
}

func TestETags(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot("")
	tag := p.ann.Get(pot).Header.Get("ETag")
	ask := func(c *apitest.Client, has string) *apitest.Answer {
		return c.Do(http.MethodGet, pot, "", "If-None-Match", has)
	}
	for _, has := range []string{tag, "W/" + tag, `"old", ` + tag} {
		answer := ask(p.ann, has)
		wantEqual(t, has, []any{answer.Status, answer.Body, answer.Header.Get("ETag")}, []any{304, "", tag})
	}
	wantStatus(t, ask(p.bob, tag), 200)
	ask(p.As(""), tag).Refused(401, "unauthenticated")

	// The version stays, but Ann now sees more.
	p.gm.Patch(p.campaign(), `{"open_dice": true}`)
	tag = ask(p.ann, tag).OK().Header.Get("ETag")
	p.gm.Post(pot+"/rounds", "")
	wantStatus(t, ask(p.ann, tag), 200)
}

// race makes n calls at once as the game master, half of them to each of two
// servers, and counts the outcomes: "done", "replayed" or a problem's code.
func race(p *party, twin *apitest.Server, n int, call func(i int) (path, body string), headers ...string) map[string]int {
	p.t.Helper()
	clients, start := []*apitest.Client{p.gm, twin.As(p.gm.Token)}, make(chan struct{})
	outcomes := make([]string, n)
	var calls sync.WaitGroup
	for i := range n {
		path, body := call(i)
		calls.Go(func() {
			<-start
			switch answer, err := clients[i%2].Try(http.MethodPost, path, body, headers...); {
			case err != nil:
				outcomes[i] = err.Error()
			case answer.Status >= http.StatusBadRequest:
				outcomes[i] = answer.JSON.Get("code").Str
			case replayed(answer):
				outcomes[i] = "replayed"
			default:
				outcomes[i] = "done"
			}
		})
	}
	close(start)
	calls.Wait()
	counts := map[string]int{}
	for _, outcome := range outcomes {
		counts[outcome]++
	}
	return counts
}

func TestCallsAtOnceOnTwoServers(t *testing.T) {
	t.Parallel()
	first := apitest.Start(t)
	twin := first.Twin()
	same := func(path, body string) func(int) (string, string) {
		return func(int) (string, string) { return path, body }
	}

	t.Run("twenty twins play one round", func(t *testing.T) {
		p := partyOn(t, first)
		rounds := p.pot("") + "/rounds"
		wantEqual(t, "with a key", race(p, twin, 20, same(rounds, annWinsPot), "Idempotency-Key", "twin"), map[string]int{"done": 1, "replayed": 19})
		p.wantPurses(1020, 990)
		wantEqual(t, "with expected_round", race(p, twin, 20, same(rounds, `{"expected_round": 2}`)), map[string]int{"done": 1, "stale": 19})
		p.gm.Get(rounds).Want("items.#", "2")
	})

	t.Run("two undos of one version undo once", func(t *testing.T) {
		p := partyOn(t, first)
		session := p.session("")
		p.gm.Post(session+"/rounds", hourWon)
		p.gm.Post(session+"/rounds", hourLost)
		wantEqual(t, "outcomes", race(p, twin, 2, same(session+"/undo", `{"expected_version": 3}`)), map[string]int{"done": 1, "stale": 1})
		p.wantPurses(1400, 1000)
	})

	t.Run("adjustments of one balance adjust once", func(t *testing.T) {
		p := partyOn(t, first)
		adjust := same("/v1/characters/"+p.annID+"/adjustments", `{"amount": 5, "expected_balance": 1000}`)
		wantEqual(t, "outcomes", race(p, twin, 10, adjust), map[string]int{"done": 1, "stale": 9})
		p.wantPurses(1005, 1000)
	})

	t.Run("one purse in several games is never overdrawn", func(t *testing.T) {
		p := partyOn(t, first)
		const seats = `"seats": [{"character_id": "$ann"}, {"character_id": "$bob"}]`
		p.gm.Patch("/v1/characters/"+p.bobID, `{"on_credit": true}`)
		outcomes := race(p, twin, 18, func(i int) (string, string) {
			switch i % 3 {
			case 0:
				return p.session("") + "/rounds", `{"stake": 300, "luck": {"level": "fumble"}}`
			case 1:
				return p.create("pots", `"wager": 300`, seats) + "/moves", `{"seats": [{"seat": 1}]}`
			default:
				return "/v1/tournaments", p.fill(`{"name": "Cup", "buy_in": 300, ` + seats + `}`)
			}
		})
		wantEqual(t, "outcomes", outcomes, map[string]int{"done": 3, "insufficient_funds": 15})
		wantEqual(t, "the purse", p.gm.Balance(p.annID), 100)
	})
}

func TestARepeatShowsABettorsPurseAsAtFirst(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for _, kinds := range [][2]string{{"pc", "npc"}, {"npc", "pc"}} {
		b := newBetting(t, server)
		cup := b.tournament("")
		b.gm.Post(cup+"/book", "")
		b.bet(cup, 2, 10)
		b.gm.Patch("/v1/characters/"+b.cyID, `{"kind": %q}`, kinds[0])
		first := postWithKey(b.ann, "leaving", cup+"/seats/1/leave", "").OK() // That refunds the bet.
		wantEqual(t, "whether the refund shows", strings.Contains(first.Body, b.cyID), kinds[0] == "pc")
		b.gm.Patch("/v1/characters/"+b.cyID, `{"kind": %q}`, kinds[1])
		wantEqual(t, "the repeat", postWithKey(b.ann, "leaving", cup+"/seats/1/leave", "").Body, first.Body)
	}
}

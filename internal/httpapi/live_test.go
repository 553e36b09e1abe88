package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAnEventBringsEachReaderTheGameAsTheyWouldReadIt(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	twin := p.Twin()
	readers := []*apitest.Client{p.gm, p.ann, p.bob, p.spectator, twin.As(p.ann.Token)}
	var streams []*apitest.Stream
	for _, reader := range readers {
		streams = append(streams, reader.Stream(streamPath+"?include=game"))
	}
	wantGame := func(game string, finishedRounds int) {
		t.Helper()
		field := strings.TrimSuffix(strings.Split(game, "/")[2], "s")
		for i, reader := range readers {
			event := streams[i].Next()
			included, _ := event.JSON.Get(field).Value().(map[string]any)
			delete(included, "new_rounds")
			delete(included, "purses")
			wantEqual(t, fmt.Sprint("the game of reader ", i), included, fieldsOf(reader.Get(game)))
			rounds := "[]"
			if finishedRounds > 0 {
				rounds = reader.Get(fmt.Sprint(game, "/rounds?order=newest&limit=", finishedRounds)).Text("items|@reverse")
			}
			event.Want(field+".new_rounds", rounds)
			reader.Get(fmt.Sprint("/v1/events?include=game&after=", event.Int("seq")-1)).Want("items.0", event.Body)
		}
	}
	session := p.session("")
	wantGame(session, 0)
	p.ann.Post(session+"/rounds", `{"stake": 1, "hours": 3}`)
	wantGame(session, 3)
	for _, start := range []func(string) string{p.pot, p.tournament} {
		game := start("")
		wantGame(game, 0)
		p.ann.Post(game+"/moves", `{"seats": [{"seat": 1}]}`)
		wantGame(game, 0)
		p.gm.Post(game+"/rounds", "")
		wantGame(game, 1)
		p.gm.Post(game+"/undo", "")
		wantGame(game, 0)
		p.gm.Post(game+"/reroll", "")
		wantGame(game, 0)
	}

	t.Log("A stream follows a change to open_dice.")
	for _, open := range []bool{true, false} {
		p.gm.Patch(p.campaign(), `{"open_dice": %t}`, open)
		for _, stream := range streams {
			stream.Next().Want("[session,pot,tournament]", "[]")
		}
		p.ann.Post(session+"/rounds", `{"stake": 1}`)
		wantGame(session, 1)
	}
}

func TestOnlyTheLatestOfAGamesEventsHasIt(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot("")
	p.gm.Post(pot+"/rounds", "")
	p.create("tournaments", `"name": "Too large", "buy_in": 0, "npcs": {"count": 1000}`, "")
	p.bob.Get("/v1/events?include=game&after=2").Want("items.#.[pot.version,tournament.version]", "[[], [2], []]")
	p.bob.Get("/v1/events?include=game&after=2&order=newest").Want("items.#.[pot.version]", "[[], [2], []]")
	p.bob.Get("/v1/events?after=2").Want("items.#.pot", "[]")

	for range 10 {
		p.session("")
	}
	first := p.bob.Get("/v1/events?include=game&after=5").Want("items.#.session|#", "8")
	p.bob.Get("/v1/events?include=game&cursor="+first.Text("next_cursor")).Want("items.#.session|#", "2")
	stream := p.bob.Stream(streamPath + "?include=game&after=5")
	for seq := 6; seq <= 15; seq++ {
		stream.Next().Want("[seq,session.version]", fmt.Sprintf("[%d, 1]", seq))
	}
}

func TestEventsAndTheListOfGamesSayWhoseTurnItIs(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session, pot, cup := p.session(""), p.pot(""), p.tournament(`"wait_for_gm": true`)
	p.ann.Post(pot+"/moves", `{"seats": [{"seat": 1}]}`)
	p.gm.Post(cup+"/moves", varganOut)
	p.spectator.Get("/v1/events?after=2").Want("items.#.[waiting_for]", `[[], [[{"seat": 1, "need": "check"}, {"seat": 2, "need": "check"}]],
		[[{"seat": 1, "need": "luck"}, {"seat": 2, "need": "luck"}]], [[{"seat": 2, "need": "check"}]], [[{"need": "gm"}]]]`)
	p.spectator.Get("/v1/games").Want("items.#.[kind,waiting_for]", p.fill(`[["tournament", [{"need": "gm"}]],
		["pot", [{"seat": 2, "need": "check", "name": "Bob", "character_id": "$bob"}]], ["session", []]]`))
	p.bob.Get("/v1/games").Text("items.1.waiting_for.0.dice")

	p.gm.Post(pot+"/close", "")
	all := []string{idOf(cup), idOf(pot), idOf(session)}
	for limit := 1; limit <= 3; limit++ {
		wantEqual(t, "every game", pageThrough(t, p.bob, "/v1/games", limit, "id"), all)
	}
	wantEqual(t, "the open ones", pageThrough(t, p.bob, "/v1/games?status=open", 1, "kind"), []string{"tournament", "session"})
	wantEqual(t, "Bob's", pageThrough(t, p.ann, "/v1/games?character_id="+p.bobID, 1, "kind"), []string{"tournament", "pot"})
}

func TestALongPoll(t *testing.T) {
	t.Parallel()
	p := newParty(t, func(o *apitest.Options) { o.Streams = budget.Limits{Holder: 1, Campaign: 100, Total: 100} })
	session := p.session("")
	poll := func(c *apitest.Client, query string) func() *apitest.Answer {
		answers := make(chan *apitest.Answer, 1)
		go func() {
			answer, _ := c.Try(http.MethodGet, "/v1/events?wait=50&"+query, "")
			answers <- answer
		}()
		apitest.Eventually(t, "it is waiting", func() bool { return p.Feed.Followers() == 1 })
		return func() *apitest.Answer { return (<-answers).OK() }
	}
	p.bob.Get("/v1/events?wait=50&after=2").Want("items.#.seq", "[3]")
	p.bob.Get("/v1/events?wait=1&after=3").Want("items", "[]")

	answer := poll(p.bob, "after=3&include=game&type=session")
	p.bob.Do(http.MethodGet, "/v1/events?wait=50&after=3", "").Refused(429, "rate_limited")
	p.gm.Character("Cy", 1)
	p.ann.Post(session+"/rounds", hourWon)
	answer().Want("items.#.[seq,session.new_rounds.0.net]", "[[5, 400]]")

	t.Log("A reader who is ahead of a restored database hears what comes next.")
	answer = poll(p.bob, "after=99")
	p.ann.Post(session+"/rounds", hourWon)
	answer().Want("items.#.seq", "[6]")

	answer = poll(p.bob, "after=6")
	p.gm.Do(http.MethodDelete, p.campaign()+"/tokens/"+p.bob.TokenID, "").OK()
	p.ann.Post(session+"/rounds", hourWon)
	answer().Want("items", "[]")
}

func TestAPageIsBoundedByItsSize(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	seat := `{"name": "N", "skills": {"cool": {"characteristic": 10, "ranks": 10}}, "modifiers": {"boost": 10, "setback": 10, "upgrades": 10}}`
	pot := p.create("pots", `"wager": 1, "seats": [`+strings.Repeat(seat+",", 19)+seat+`]`, "")
	const rounds = 110
	for range rounds {
		p.gm.Post(pot+"/rounds", "")
	}
	p.addEvents(100, 10_000)
	for list, want := range map[string]int{pot + "/rounds": rounds, "/v1/events": 3 + rounds + 100} {
		for _, order := range []string{"oldest", "newest"} {
			seen, pages := map[int64]int{}, 0
			for cursor := ""; pages == 0 || cursor != ""; pages++ {
				page := p.gm.Get(list + "?limit=200&order=" + order + cursor)
				if len(page.Body) > 3_000_000 {
					t.Errorf("a page of %s has %d bytes", list, len(page.Body))
				}
				for _, item := range page.JSON.Get("items").Array() {
					seen[item.Get("[number,seq].0").Int()]++
				}
				if cursor = page.JSON.Get("next_cursor").Str; cursor != "" {
					cursor = "&cursor=" + cursor
				}
			}
			for number := range int64(want) {
				wantEqual(t, fmt.Sprint("how often ", list, " lists ", number+1), seen[number+1], 1)
			}
			if pages < 2 {
				t.Errorf("%s came in one page", list)
			}
		}
	}
}

package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestARepeatGetsTheSameBytesWhateverCameBetween(t *testing.T) {
	t.Parallel()
	p, r := newParty(t), rand.New(rand.NewPCG(13, 2))
	late := p.gm.Character("Late", 1000)
	type call struct {
		by               *apitest.Client
		path, body, want string
	}
	var calls []call
	send := func(by *apitest.Client, path, body string) *apitest.Answer {
		answer := postWithKey(by, fmt.Sprint(len(calls)), path, body)
		if answer.Status < 300 {
			calls = append(calls, call{by, path, body, answer.Body})
		}
		return answer
	}
	for turn := range 3 {
		for _, id := range []string{p.annID, p.bobID} {
			send(p.gm, "/v1/characters/"+id+"/adjustments", `{"balance": 450}`)
		}
		create := func(kind, fields string) string {
			return send(p.gm, "/v1/"+kind, p.fill(fmt.Sprintf(`{"seed": "%d", %s}`, turn, fields))).OK().Header.Get("Location")
		}
		games := []string{
			create("sessions", `"seat": {"character_id": "$ann"}`), create("pots", `"wager": 100, `+threeSeats),
			create("tournaments", `"name": "<Cup>", "buy_in": 100, "npcs": {"count": 6}, `+threeSeats),
		}
		for range 90 {
			game := games[r.IntN(len(games))]
			switch method, path, body := randomAction(r, strings.Split(game, "/")[2], late); {
			case r.IntN(12) == 0:
				p.gm.Patch(p.campaign(), `{"open_dice": %t}`, r.IntN(2) == 0)
				p.gm.Patch("/v1/characters/"+p.bobID, `{"kind": %q}`, []string{"pc", "npc"}[r.IntN(2)])
				p.gm.Do([]string{"POST", "DELETE"}[r.IntN(2)], games[2]+"/share", "").OK()
			case method != "POST" || path == "/book":
				p.gm.Do(method, game+path, body)
			case send(p.ann, game+path, body).Status >= 300:
				send(p.gm, game+path, body)
				if path == "/moves" {
					send(p.gm, game+path, body) // Often the same roll again, which changes nothing.
				}
			}
		}
	}
	if len(calls) < 80 || p.query("SELECT count(*)::text FROM spare_keys WHERE game_id IS NOT NULL")[0] == "0" {
		t.Fatalf("of %d calls, too few were accepted, or none changed nothing", len(calls))
	}
	before := p.dump()
	for key, c := range calls {
		wantEqual(t, "the repeat of "+c.path+" "+c.body, postWithKey(c.by, fmt.Sprint(key), c.path, c.body).Body, c.want)
	}
	wantEqual(t, "the database after the repeats", p.dump(), before)
}

func TestAMoveInAHugeTournamentStoresLittle(t *testing.T) {
	t.Parallel()
	p, r := newParty(t), rand.New(rand.NewPCG(13, 3))
	var seats []string
	for range 200 {
		name := make([]rune, 200) // The longest there may be, of characters that take four bytes and do not compress.
		for i := range name {
			name[i] = 0x20000 + r.Int32N(40000)
		}
		seats = append(seats, fmt.Sprintf(`{"name": "%s", "kind": "pc", "skills": {"luck": 60, "gambling": 40}}`, string(name)))
	}
	cup := p.create("tournaments", `"name": "Huge", "buy_in": 1, "npcs": {"count": 800}, "seats": [`+strings.Join(seats, ",")+`]`, "")
	start := p.gm.Get(cup)
	const alone = 5
	moves, now := 0, start
	for ; now.Text("rounds_played") == "0"; moves++ {
		// After a few seats alone, all but one of those awaited go together, so that the round ends soon.
		var inputs []string
		for _, seat := range gjson.Get(now.Body, "waiting_for.#.seat").Array() {
			inputs = append(inputs, fmt.Sprintf(`{"seat": %s}`, seat.Raw))
		}
		count := max(1, len(inputs)-1)
		if moves < alone {
			count = 1
		}
		now = postWithKey(p.gm, fmt.Sprint(moves), cup+"/moves", `{"seats": [`+strings.Join(inputs[:count], ",")+`]}`).OK()
	}
	const size = "SELECT (500 + pg_column_size(summary) + pg_column_size(delta) + pg_column_size(answer) + coalesce(pg_column_size(rounds), 0))::text FROM events "
	for where, most := range map[string]int{"WHERE type = 'tournament.moved' ORDER BY seq LIMIT 5": 2000, "WHERE type = 'tournament.played'": 8000} {
		sizes := p.query(size + where)
		for _, size := range sizes {
			if n, _ := strconv.Atoi(size); n > most {
				t.Errorf("a move stores %d bytes, %s", n, where)
			}
		}
		wantEqual(t, "whether there are moves "+where, len(sizes) > 0, true)
	}
	wantEqual(t, "the round as it is read later", p.gm.Get(cup+"/rounds").Text("items.0"), now.Text("new_rounds.0"))
	p.gm.Post(cup+"/rounds", `{"until": "end"}`)
	for range moves + 1 {
		p.gm.Post(cup+"/undo", "")
	}
	wantEqual(t, "the tournament, undone to its start", fieldsOf(p.gm.Get(cup), "version", "dice_known"), fieldsOf(start, "version"))
}

func TestRoundsArePagedAcrossTheCallsThatPlayedThem(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.session("")
	for _, hours := range []int{3, 1, 7, -1, 5, 2} {
		if hours < 0 {
			p.gm.Post(session+"/undo", "")
		} else {
			p.gm.Post(session+"/rounds", `{"stake": 1, "hours": %d}`, hours)
		}
	}
	for _, after := range []int{0, 2, 4, 11} {
		want := strings.Fields("1 2 3 4 5 6 7 8 9 10 11")[after:]
		for _, limit := range []int{1, 2, 4, 11} {
			list := fmt.Sprint(session, "/rounds?after=", after)
			wantEqual(t, list, pageThrough(t, p.bob, list, limit, "number"), want)
			newest := pageThrough(t, p.bob, list+"&order=newest", limit, "number")
			slices.Reverse(newest)
			wantEqual(t, list+", newest first", newest, want)
		}
	}
	p.bob.Get(session+"/rounds?after=9223372036854775807").Want("items", "[]")
}

func TestAFullCampaignCanStillBeWoundDown(t *testing.T) {
	t.Parallel()
	const quota = 60_000
	p := newParty(t, func(o *apitest.Options) { o.CampaignQuota = quota })
	session, cup := p.session(""), p.tournament("")
	p.gm.Post(withBook(p, cup)+"/share", "")
	request := p.ask("Mabel").Text("id")
	first := postWithKey(p.gm, "first", session+"/rounds", `{"stake": 1}`).OK()
	played := 1
	for played < 200 && p.gm.Do("POST", session+"/rounds", `{"stake": 1}`).Status == 200 {
		played++
	}
	if played < quota/3000 || played > quota/800 {
		t.Errorf("%d bytes held %d rounds", quota, played)
	}
	for request, body := range map[string]string{
		"POST " + session + "/rounds": `{"stake": 1}`, "POST " + session + "/undo": "", "POST /v1/characters": `{"name": "Cy"}`,
		"POST " + p.campaign() + "/tokens": `{"role": "spectator"}`,
	} {
		if detail := p.refuses(p.gm, request, body, 422, "quota_exceeded").Text("detail"); !strings.Contains(detail, "60,000 bytes") || !strings.Contains(detail, "export") {
			t.Errorf("the refusal does not name the quota, and a way out: %s", detail)
		}
	}
	wantEqual(t, "a repeat", postWithKey(p.gm, "first", session+"/rounds", `{"stake": 1}`).Body, first.Body)
	partyOn(t, p.Server).session("")

	gm := p.gm.Mint(`{"role": "gm"}`)
	gm.Patch(p.campaign(), `{"name": "Renamed"}`).Want("name", `"Renamed"`)
	gm.Post(p.invitation()+"/requests/"+request+"/decline", "")
	apitest.Start(t).Import(p.export()).Get(session).Want("rounds_played", fmt.Sprint(played))
	for range 58 {
		p.gm.Mint(`{"role": "gm"}`)
	}
	p.refuses(p.gm, "POST "+p.campaign()+"/tokens", `{"role": "gm"}`, 429, "rate_limited")
	p.Admin.Post(p.campaign()+"/tokens", `{"role": "gm"}`)

	p.gm.Do("DELETE", cup+"/book", "").OK()
	p.gm.Post(cup+"/close", `{"settle": "refund"}`)
	for _, path := range []string{cup + "/share", p.invitation(), p.campaign() + "/tokens/" + p.bob.TokenID, p.campaign()} {
		p.gm.Do("DELETE", path, "").OK()
	}
}

// Only such a table can be spread over machines, or copied with its ids.
func TestEveryKeyBeginsWithTheCampaign(t *testing.T) {
	t.Parallel()
	wantEqual(t, "the unique indexes that do not", newParty(t).query(`SELECT indexrelid::regclass::text FROM pg_index i
		JOIN pg_class t ON t.oid = indrelid JOIN pg_attribute a ON attrelid = indrelid AND attnum = indkey[0]
		WHERE indisunique AND relnamespace = current_schema()::regnamespace AND attname <> 'campaign_id' AND relname !~ 'goose|version' ORDER BY 1`),
		[]string{"campaigns_pkey", "invitation_directory_pkey", "share_directory_pkey", "token_directory_pkey"})
}

package httpapi_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// gameKinds say how to do, in each kind of game, what all three can.
var gameKinds = []struct {
	name  string
	start func(p *party, more string) string
	// round leaves every roll to the server.
	round, close string
}{
	{"sessions", (*party).session, `{"stake": 10}`, `{}`},
	{"pots", (*party).pot, `{}`, `{}`},
	{"tournaments", (*party).tournament, `{}`, `{"settle": "split"}`},
}

func TestEveryGameIsListedReadRenamedAndClosed(t *testing.T) {
	t.Parallel()
	server := newParty(t).Server
	for i, kind := range gameKinds {
		t.Run(kind.name, func(t *testing.T) {
			p, list := partyOn(t, server), "/v1/"+kind.name
			first, second, third := kind.start(p, `"external_id": "Scene.1"`), kind.start(p, ""), kind.start(p, "")
			otherKind := gameKinds[(i+1)%len(gameKinds)].start(p, `"external_id": "Scene.2"`)
			p.gm.Get(first).Want("[status,version,rounds_played,external_id]", `["open", 1, 0, "Scene.1"]`).Want("finished_at", "")
			p.refuses(p.gm, "GET "+list+"/"+idOf(otherKind), "", 404, "not_found")
			p.refuses(p.gm, "POST "+list+"/"+idOf(otherKind)+"/rounds", kind.round, 404, "not_found")
			p.refuses(p.gm, "POST /v1/sessions", `{"seat": {"name": "Twin"}, "external_id": "Scene.1"}`, 409, "duplicate_external_id")

			p.gm.Patch(first, `{"name": "Renamed"}`).Want("[name,version,new_rounds,purses]", `["Renamed", 2, [], []]`)
			p.gm.Patch(first, `{"name": "Renamed"}`).Want("version", "2")
			p.gm.Patch(first+"/seats/1", `{"name": "Annie", "skills": {"luck": 5}}`).Want("version", "3").
				Want("[seat,seats.0].0.[name,skills.luck,skills.gambling]", `["Annie", 5, 50]`)
			p.gm.Get("/v1/characters/"+p.annID).Want("[name,skills.luck]", `["Ann", 65]`)
			p.refuses(p.gm, "PATCH "+first+"/seats/4", `{"name": "Nobody"}`, 404, "not_found")

			one, two := p.gm.Post(first+"/rounds", "%s", kind.round), p.gm.Post(first+"/rounds", "%s", kind.round)
			wantEqual(t, "the game after a round", fieldsOf(p.gm.Get(first)), fieldsOf(two, "new_rounds", "purses"))
			p.gm.Get(first+"/rounds").Want("items", "["+one.Text("new_rounds.0")+","+two.Text("new_rounds.0")+"]")
			wantEqual(t, "rounds", pageThrough(t, p.gm, first+"/rounds", 1, "number"), []string{"1", "2"})
			wantEqual(t, "rounds after the first", pageThrough(t, p.gm, first+"/rounds?after=1", 1, "number"), []string{"2"})

			p.gm.Post(second+"/close", "%s", kind.close).Want("status", `"finished"`).Text("finished_at")
			p.refuses(p.gm, "POST "+second+"/rounds", kind.round, 409, "game_over")
			p.refuses(p.gm, "POST "+second+"/close", kind.close, 409, "game_over")
			p.refuses(p.gm, "PATCH "+second+"/seats/1", `{"skills": {"luck": 5}}`, 409, "game_over")

			wantListed := func(query string, games ...string) {
				t.Helper()
				got := pageThrough(t, p.spectator, list+query, 1, "id")
				wantEqual(t, list+query, strings.Join(got, " "), strings.ReplaceAll(strings.Join(games, " "), list+"/", ""))
			}
			wantListed("", third, second, first)
			wantListed("?external_id=Scene.1", first)
			wantListed("?external_id=Scene.2")
			wantListed("?status=cancelled")
			wantListed("?character_id="+p.annID, third, second, first)
			wantListed("?character_id=" + p.gm.Character("Idle", 0))
			p.gm.Post(first+"/undo", "")
			wantListed("?status=open&character_id="+p.annID, third, first)
			wantListed("?status=finished", second)
		})
	}
}

func TestTheSameSeedGivesTheSameGame(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for _, kind := range gameKinds {
		play := func(seed string) []any {
			game := kind.start(p, seed)
			p.gm.Post(game+"/rounds", "%s", kind.round)
			last := p.gm.Post(game+"/rounds", "%s", kind.round)
			if strings.Contains(last.Body, "riverboat") {
				t.Errorf("%s: the seed is returned", kind.name)
			}
			return p.gm.Get(game + "/rounds").JSON.Get("items").Value().([]any)
		}
		first := play(`"seed": "riverboat"`)
		wantEqual(t, kind.name+" with one seed", play(`"seed": "riverboat"`), first)
		if reflect.DeepEqual(play(`"seed": "saloon"`), first) {
			t.Errorf("%s: another seed gives the same game", kind.name)
		}
	}
	unseeded := func() string {
		return p.gm.Post(p.session("")+"/rounds", `{"stake": 1, "hours": 20}`).Text("new_rounds")
	}
	if first := unseeded(); first == unseeded() {
		t.Error("two games without a seed have the same dice")
	}
}

func TestSeatsAreCheckedInEveryGame(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	foreigner := p.Campaign().Character("Foreigner", 1000)
	for _, c := range []struct {
		seat   string
		status int
		code   string
	}{
		{`{}`, 422, "invalid_seat"},
		{`{"character_id": "$ann", "name": "Alias"}`, 422, "invalid_seat"},
		{`{"name": "Unskilled", "kind": "pc"}`, 422, "missing_skill"},
		{fmt.Sprintf(`{"character_id": %q}`, foreigner), 404, "not_found"},
	} {
		seats := `"seats": [{"character_id": "$bob"}, ` + c.seat + `]}`
		p.refuses(p.gm, "POST /v1/sessions", `{"seat": `+c.seat+`}`, c.status, c.code)
		p.refuses(p.gm, "POST /v1/pots", `{"wager": 1, `+seats, c.status, c.code)
		p.refuses(p.gm, "POST /v1/tournaments", `{"name": "Cup", "buy_in": 1, `+seats, c.status, c.code)
	}
}

package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

// den opens a den of two hours at $20 an hour, and returns its path.
func (p *party) den(more string) string {
	p.t.Helper()
	const fields = `"name": "The Lily", "open_to_players": true, "session": {"seat": {}, "max_stake": 20, "max_rounds": 2}`
	return p.gm.Create("/v1/presets", "{%s}", strings.TrimSuffix(fields+","+more, ","))
}

func TestAPlayerVisitsADenAlone(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	hidden, den := roleTargets["$preset"](p), p.den("")
	p.bob.Get("/v1/presets").Want("items.#.[name,open_to_players,visits]", `[["The Lily", true, 1]]`)
	p.bob.Get(den).Want("session", `{"seat": {}, "max_stake": 20, "max_rounds": 2}`)
	for _, request := range []string{"GET " + hidden, "GET " + hidden + "/visits", "POST " + hidden + "/start"} {
		p.refuses(p.bob, request, "", 404, "not_found")
	}
	for _, body := range []string{`{"seed": "x"}`, `{"name": "x"}`, `{"external_id": "x"}`, `{"character_ids": ["$ann"]}`} {
		p.refuses(p.bob, "POST "+den+"/start", body, 403, "forbidden")
	}
	p.refuses(p.gm.Mint(`{"role": "player"}`), "POST "+den+"/start", "", 403, "forbidden")
	both := p.gm.Mint(`{"role": "player", "character_ids": [%q, %q]}`, p.annID, p.bobID)
	p.refuses(both, "POST "+den+"/start", "", 422, "invalid_seat")

	first := postWithKey(p.bob, "sit", den+"/start", "").OK().Want("visit", fmt.Sprintf(`{"preset_id": %q, "enters_rolls": false}`, idOf(den)))
	visit := first.Header.Get("Location")
	p.refuses(p.bob, "POST "+visit+"/rounds", `{"stake": 21}`, 422, "stake_over_limit")
	net := p.bob.Post(visit+"/rounds", `{"stake": 20, "hours": 9}`).Want("[status,rounds_played]", `["finished", 2]`).Int("seat.net")
	p.refuses(both, "POST "+den+"/start", `{"character_ids": ["$bob"]}`, 409, "no_visits")
	p.ann.Get(den+"/visits").Want("items.#.[name,visits_left,net,rounds_played,games.#.status]",
		fmt.Sprintf(`[["Ann", 1, 0, 0, []], ["Bob", 0, %d, 2, ["finished"]]]`, net))
	p.wantPurses(1000, 1000+net)

	p.gm.Patch(visit, `{"archived": true}`)
	p.ann.Get(den+"/visits").Want("items.1.[visits_left,games]", `[0, []]`)
	p.gm.Patch(den, `{"open_to_players": false, "name": "The ambush"}`)
	wantEqual(t, "a retry once it has closed", postWithKey(p.bob, "sit", den+"/start", "").Body, first.Body)
	p.refuses(p.ann, "POST "+den+"/start", "", 404, "not_found")
	lastEvent(p.bob).Want("items.0.[type,summary]", `["preset.closed", "The Lily closes its doors."]`)
}

func TestADensEmptySeatGivesItsVisitorOnlySkillsAndModifiers(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	den := p.gm.Post("/v1/presets", `{"name": "Den", "open_to_players": true,
		"session": {"seat": {"kind": "npc", "external_id": "x", "skills": {"luck": 7}}}}`).Text("id")
	visit := p.ann.Post("/v1/presets/"+den+"/start", "").Header.Get("Location")
	p.ann.Get(visit).Want("seat.[name,kind,skills.luck]", `["Ann", "pc", 7]`).Want("name", `"Den (Ann)"`)
}

func TestOpeningADenAgain(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	den := p.den(`"visits": 2`)
	wantLeft := func(want string) { t.Helper(); p.gm.Get(den+"/visits").Want("items.#.visits_left", want) }
	p.ann.Post(den+"/start", "")
	p.gm.Patch(den, `{"open_to_players": true, "session": {"seat": {}, "max_stake": 20, "max_rounds": 2, "gm_notes": "A trap."}}`)
	wantLeft("[1, 2]")
	postWithKey(p.gm, "again", den+"/open", "").OK()
	p.bob.Post(den+"/start", "")
	postWithKey(p.gm, "again", den+"/open", "").OK()
	wantLeft("[2, 1]")
	p.gm.Patch(den, `{"visits": 1}`)
	p.gm.Post(den+"/start", `{"character_ids": [%q]}`, p.bobID) // The game master may give a visit more.
	p.gm.Get(den+"/visits").Want("items.1.[visits_left,games.#]", "[0, 2]")
	p.gm.Patch(den, `{"open_to_players": false}`)
	wantLeft("[0, 0]")
	p.gm.Patch(den, `{"open_to_players": true}`)
	wantLeft("[1, 1]")
	p.refuses(p.gm, "PATCH "+den, `{"pot": {"wager": 1, "seats": []}}`, 400, "invalid_request")
	p.gm.Do(http.MethodDelete, den, "").OK()
	p.spectator.Get("/v1/events?type=preset").Want("items.#.summary", `["The Lily is open, for 2 visits each.",
		"The Lily is open, for 2 visits each.", "The Lily has new terms.", "The Lily closes its doors.",
		"The Lily is open, for 1 visit each.", "The Lily closes its doors."]`)
	p.Import(p.export()).Get("/v1/sessions").Want("items.#", "3")
}

func TestRealDiceInADen(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	const critical = `{"stake": 1, "luck": {"roll": 1}}`
	strict, trusting := p.den(""), p.den(`"enters_rolls": true`)
	visit := p.ann.Create(strict+"/start", "")
	p.refuses(p.ann, "POST "+visit+"/rounds", critical, 403, "forbidden")
	p.refuses(p.ann, "POST "+visit+"/rounds", `{"stake": 1, "gambling": {"level": "critical"}}`, 403, "forbidden")
	p.gm.Post(visit+"/rounds", critical)
	p.ann.Post(p.ann.Create(trusting+"/start", "")+"/rounds", critical)
	p.refuses(p.bob, "POST "+p.bob.Create(trusting+"/start", "")+"/rounds", critical, 403, "forbidden")
}

func TestStartingADenForTheParty(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	p.gm.Character("Cy", 100)
	p.gm.Character("Di", 100)
	p.gm.Post("/v1/characters", `{"name": "Unskilled"}`)
	p.gm.Patch("/v1/characters/"+p.gm.Character("Retired", 0), `{"archived": true}`)
	npc := idOf(p.gm.Create("/v1/characters", `{"name": "Shark", "kind": "npc"}`))
	den := p.den("")
	p.refuses(p.gm, "POST "+roleTargets["$preset"](p)+"/party", "", 409, "no_visits")
	p.refuses(p.gm, "POST "+den+"/party", `{"character_ids": ["$ann", "chr_nobody"]}`, 404, "not_found")
	p.refuses(p.gm, "POST "+den+"/party", `{"character_ids": ["$ann", "$ann"]}`, 422, "invalid_seat")

	p.ann.Post(p.ann.Create(den+"/start", "")+"/close", "")
	stream := p.bob.Stream("/v1/events/stream?include=game")
	started := p.gm.Post(den+"/party", "").Want("started.#.name", `["Bob", "Cy", "Di"]`).
		Want("skipped.#.[name,code]", `[["Ann", "no_visits"], ["Unskilled", "missing_skill"]]`)
	for _, name := range []string{"Bob", "Cy", "Di"} {
		stream.Next().Want("[type,by,session.seat.name,session.name]", fmt.Sprintf(`["session.created", "gm", %q, "The Lily (%[1]s)"]`, name))
	}
	p.gm.Post(den+"/party", "").Want("started", "[]").Want("skipped.1.code", `"game_open"`)
	p.bob.Post("/v1/sessions/"+started.Text("started.0.game_id")+"/rounds", `{"stake": 1}`)

	p.gm.Post(den+"/party", `{"character_ids": [%q]}`, npc)
	wantEqual(t, "the game master's list", pageThrough(t, p.gm, den+"/visits", 2, "name"), []string{"Ann", "Bob", "Cy", "Di", "Unskilled", "Shark"})
	p.bob.Get(den+"/visits").Want("items.#.games.#", "[1, 1, 1, 1, 0]")
	wantEqual(t, "the audit", p.Audit(), nil)
	wantEqual(t, "a copy's visits", p.Import(p.export()).Get(den+"/visits").Body, p.gm.Get(den+"/visits").Body)
}

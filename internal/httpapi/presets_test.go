package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// everyOption has a request for each kind of game, with all that it can be given.
var everyOption = map[string]string{
	"session": `{"name": "Faro", "notes": "n", "gm_notes": "g", "ruleset": "coc7", "max_stake": 9, "max_rounds": 3, "pay_table": {"success": {"success": "1/4"}},
		"seat": {"character_id": "$ann", "roll_modifiers": {"luck": {"modifier": -5, "bonus_dice": 1}}}}`,
	"pot": `{"name": "Cards", "notes": "n", "gm_notes": "g", "mode": "simplified", "npc_count": 2, "wager": 5, "difficulty": 0, "allowed_skills": ["cool", "deception"], "ties": "carry",
		"cheat_upgrades": 1, "committed_rounds": 2, "max_rounds": 4, "wait_for_gm": true, "npc_dice": "table", "pc_dice": "server", "symbol_values": {"triumph": 0},
		"seats": [{"character_id": "$ann", "skill": "deception", "skills": {"deception": {"characteristic": 2, "ranks": 2}},
			"modifiers": {"boost": 1, "setback": 0, "upgrades": 0, "difficulty_upgrades": 0}}, {"name": "Vargan", "kind": "npc", "external_id": "v"}]}`,
	"tournament": `{"name": "The Ambush", "notes": "n", "gm_notes": "g", "buy_in": 100, "ruleset": "coc6", "table_size": 3, "ties": "all", "wait_for_gm": true, "npc_dice": "table", "pc_dice": "server",
		"prizes": {"shares": ["1/2", "1/4"], "house_cut": "1/10", "added": 7, "items": ["Deed"], "final_table": 2}, "npcs": {"count": 4, "skills": {"luck": 9}},
		"seats": [{"character_id": "$ann", "table": 2}, {"name": "The Villain", "roll_modifiers": {"gambling": {"bonus_dice": 2}}}]}`,
}

func TestAPresetStartsTheGameThatItsRequestWould(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for kind, request := range everyOption {
		request = p.fill(request)
		before := []string{p.gm.Get("/v1/events").Body, p.gm.Get("/v1/characters").Body}
		preset := p.gm.Create("/v1/presets", `{"name": "Next week", %q: %s}`, kind, request)
		p.gm.Get(preset).Want("kind", `"`+kind+`"`).Want(kind, request)
		wantEqual(t, "the events and purses", []string{p.gm.Get("/v1/events").Body, p.gm.Get("/v1/characters").Body}, before)

		game := p.gm.Create("/v1/"+kind+"s", "%s", strings.Replace(request, "{", `{"seed": "same", `, 1))
		want := fieldsOf(p.gm.Get(game), "id", "created_at")
		p.gm.Post(game+"/rounds", "%s", map[string]string{"session": `{"stake": 1}`}[kind])
		for _, from := range []string{preset, preset, p.gm.Create("/v1/presets", `{"name": "Again", "game_id": %q}`, idOf(game))} {
			wantEqual(t, "a "+kind+" from "+from, fieldsOf(p.gm.Get(p.gm.Create(from+"/start", `{"seed": "same"}`)), "id", "created_at"), want)
		}
	}
	p.gm.Get("/v1/presets").Want("items.#", "6")
}

func TestPresets(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	casino := p.gm.Create("/v1/presets", `{"name": "The Lily", "session": {"seat": {}, "max_stake": 50}}`)
	table := p.gm.Create("/v1/presets", "%s", p.fill(`{"name": "Cup", "tournament": {"name": "Cup", "buy_in": 5000, "seats": [{"character_id": "$ann"}]}}`))
	bob := p.fill(`{"character_ids": ["$bob"]}`)

	t.Run("characters are added at the start", func(t *testing.T) {
		first := postWithKey(p.gm, "start", casino+"/start", bob).OK()
		wantEqual(t, "the repeat", postWithKey(p.gm, "start", casino+"/start", bob).Body, first.Body)
		p.gm.Get(first.Header.Get("Location")).Want("[name,seat.name,max_stake]", `["The Lily", "Bob", 50]`)
		p.refuses(p.gm, "POST "+casino+"/start", "", 422, "invalid_seat")
	})
	t.Run("a retry outlives the preset", func(t *testing.T) {
		for kind, request := range everyOption {
			preset := p.gm.Create("/v1/presets", `{"name": "Once", %q: %s}`, kind, p.fill(request))
			first := postWithKey(p.gm, kind, preset+"/start", "{}").OK()
			p.gm.Do(http.MethodDelete, preset, "").OK()
			wantEqual(t, "the repeat", postWithKey(p.gm, kind, preset+"/start", "{}").Body, first.Body)
		}
	})
	t.Run("an empty seat keeps its modifiers, a pin may wait for its table, and an NPC brings its skills", func(t *testing.T) {
		q := partyOn(t, p.Server)
		drunk := q.gm.Create("/v1/presets", `{"name": "x", "session": {"seat": {"roll_modifiers": {"luck": {"modifier": -20}}}}}`)
		npc := idOf(q.gm.Create("/v1/characters", `{"name": "Shark", "kind": "npc"}`))
		game := q.gm.Create(drunk+"/start", `{"character_ids": [%q]}`, npc)
		q.gm.Get(game).Want("seat.[roll_modifiers.luck.modifier,skills.luck]", "[-20, 50]")
		again := q.gm.Create("/v1/presets", `{"name": "x", "game_id": %q}`, idOf(game))
		q.gm.Patch("/v1/characters/"+npc, `{"skills": {"luck": 90}}`)
		q.gm.Get(q.gm.Create(again+"/start", "")).Want("seat.skills.luck", "90")
		q.gm.Post("/v1/presets", `{"name": "x", "tournament": {"name": "x", "buy_in": 0, "seats": [{"name": "A", "table": 2}]}}`)
	})
	t.Run("purses, seats and retirement count only then", func(t *testing.T) {
		p.refuses(p.gm, "POST "+table+"/start", "", 409, "too_few_seats")
		p.refuses(p.gm, "POST "+table+"/start", bob, 409, "insufficient_funds").Want("errors", "")
		p.gm.Patch("/v1/characters/"+p.annID, `{"archived": true}`)
		detail := p.refuses(p.gm, "POST "+table+"/start", bob, 422, "invalid_seat").Text("detail")
		wantEqual(t, "whether it says who", strings.HasPrefix(detail, "Ann is archived."), true)
		p.gm.Patch(table, `{"name": "Renamed"}`).Want("tournament.buy_in", "5000")
		p.gm.Patch(table, `{"pot": {"wager": 1, "seats": [{"name": "A"}]}}`).Want("[name,kind,tournament]", `["Renamed", "pot"]`)
		p.gm.Post(table+"/start", "%s", bob)
	})
	t.Run("a bad option is refused when it is kept", func(*testing.T) {
		for body, pointer := range map[string]string{
			`"pot": {"wager": 1, "seats": [], "mode": "simplified"}`:                "/pot/npc_count",
			`"pot": {"wager": 1, "seats": [], "seed": "x"}`:                         "/pot/seed",
			`"session": {"seat": {"character_id": "chr_nobody"}}`:                   "/session/seat/character_id",
			`"tournament": {"name": "x", "buy_in": 1, "prizes": {"shares": ["2"]}}`: "/tournament/prizes/shares/0",
			`"game_id": "pot_nothing"`:                                              "/game_id",
		} {
			p.gm.Do(http.MethodPost, "/v1/presets", `{"name": "x", `+body+`}`).Want("errors.0.pointer", `"`+pointer+`"`)
		}
		p.refuses(p.gm, "POST /v1/presets", `{"name": "x"}`, 400, "invalid_request")
		p.refuses(p.gm, "POST /v1/presets", `{"name": "x", "session": {"seat": {}}, "game_id": "x"}`, 400, "invalid_request")
	})
	t.Run("there is a limit", func(*testing.T) {
		p.exec("INSERT INTO presets SELECT campaign_id, id || n, name, kind, created_at, body FROM presets, generate_series(1, 99) n")
		p.refuses(p.gm, "POST /v1/presets", `{"name": "x", "session": {"seat": {}}}`, 422, "limit_exceeded")
		p.gm.Do(http.MethodDelete, casino, "").OK()
		p.gm.Post("/v1/presets", `{"name": "x", "session": {"seat": {}}}`)
	})
}

func TestAPresetKeepsTheSkillsGivenForItsGame(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.create("sessions", `"seat": {"character_id": "$ann", "skills": {"gambling": 80}}`, "")
	kept := func() *apitest.Answer {
		return p.gm.Post("/v1/presets", `{"name": "Faro", "game_id": %q}`, idOf(session))
	}
	p.gm.Patch("/v1/characters/"+p.annID, `{"skills": {"luck": 70}}`)
	started := p.gm.Create(kept().Want("session.seat.skills", `{"gambling": 80}`).Header.Get("Location")+"/start", "")
	p.gm.Get(started).Want("seat.skills.[luck,gambling]", "[70, 80]")
	p.gm.Patch(session+"/seats/1", `{"skills": {"luck": 5}}`)
	kept().Want("session.seat.skills", `{"luck": 5, "gambling": 80}`)
	p.gm.Patch(session+"/seats/1", `{"refresh": true}`)
	kept().Want("session.seat.skills", "")
}

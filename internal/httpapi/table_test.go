package httpapi_test

import (
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAtTheTable(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	run := func(name string, test func(*party)) { t.Run(name, func(t *testing.T) { test(partyOn(t, server)) }) }
	const (
		pcsCheck = `{"seats": [{"seat": 1, "check": {"result": {"success": 1}}}, {"seat": 2, "check": {"result": {}}}]}`
		pcsLuck  = `{"seats": [{"seat": 1, "luck": {"level": "success"}}, {"seat": 2, "luck": {"level": "failure"}}]}`
		waits    = "waiting_for.#.[seat,need]"
	)

	run("a pot awaits an NPC's check and aims", func(p *party) {
		pot := p.pot(`"npc_dice": "table"`)
		p.gm.Post(pot+"/moves", pcsCheck).Want(waits, `[[3, "check"]]`).Want("[held,npc_dice,new_rounds]", `[30, "table", []]`)
		p.bob.Get(pot).Want("waiting_for.0.dice", "")
		p.gm.Post(pot+"/moves", `{"seats": [{"seat": 3, "check": {"result": {"advantage": 1}}}]}`).Want(waits, `[[3, "spends"]]`)
		p.gm.Post(pot+"/moves", `{"seats": [{"seat": 3, "spends": []}]}`).Want("new_rounds.0.seats.#.source", `["table", "table", "table"]`)
		p.gm.Post(pot+"/rounds", pcsCheck).Want("new_rounds.0.seats.#.source", `["table", "table", "server"]`)
	})
	run("a tournament awaits an NPC's Luck and Gambling", func(p *party) {
		cup := p.tournament(`"npc_dice": "table"`)
		p.gm.Post(cup+"/moves", pcsLuck).Want(waits, `[[3, "luck"]]`)
		p.gm.Post(cup+"/moves", `{"seats": [{"seat": 3, "luck": {"level": "failure"}}]}`).Want(waits, `[[2, "gambling"], [3, "gambling"]]`)
		p.gm.Post(cup+"/moves", `{"seats": [{"seat": 2, "gambling": {"roll": 40}}]}`).Want(waits, `[[3, "gambling"]]`)
		p.gm.Post(cup+"/moves", `{"seats": [{"seat": 3, "gambling": {"roll": 90}}]}`).Want("new_rounds.0.tables.0.eliminated", "[3]")
	})
	run("pacing changes in mid-round, rolls nothing and can be undone", func(p *party) {
		for game, move := range map[string]string{p.pot(""): pcsCheck, p.tournament(""): pcsLuck} {
			p.gm.Patch(game, `{"npc_dice": "server", "wait_for_gm": false}`).Want("version", "1")
			p.gm.Patch(game, `{"npc_dice": "table", "wait_for_gm": true}`)
			open := p.gm.Post(game+"/moves", "%s", move).Text("open_round")
			p.gm.Patch(game, `{"npc_dice": "server", "wait_for_gm": false, "name": "Cards"}`).Want(waits, `[["gm"]]`).Want("open_round", open)
			lastEvent(p.bob).Want("items.0.summary", `"Cards now finishes each round once all its dice are in. The server rolls for NPCs."`)
			p.gm.Post(game+"/undo", "").Want("[npc_dice,wait_for_gm,waiting_for.0.seat]", `["table", true, 3]`)
			p.gm.Post(game+"/close", `{"settle": "refund"}`)
			p.refuses(p.gm, "PATCH "+game, `{"npc_dice": "server"}`, 409, "game_over")
		}
	})
	run("a game that the server rolls awaits no PC, and takes no player's move", func(p *party) {
		for _, game := range []string{p.pot(`"pc_dice": "server"`), p.tournament(`"pc_dice": "server"`)} {
			p.ann.Get(game).Want(waits, `[["gm"]]`).Want("pc_dice", `"server"`)
			p.refuses(p.ann, "POST "+game+"/moves", `{"seats": [{"seat": 1}]}`, 409, "server_rolls")
			p.gm.Post(game+"/rounds", "").Want("rounds_played", "1").Want(waits, `[["gm"]]`)
			p.gm.Post(game+"/undo", "").Want("[rounds_played,pc_dice]", `[0, "server"]`).Want(waits, `[["gm"]]`)
			p.gm.Patch(game, `{"npc_dice": "table"}`).Want("waiting_for.#.seat", "[3]")
		}
		p.ann.Get("/v1/games").Want("items.#.waiting_for.#.seat", "[[3], [3]]")
	})
	run("the server takes over in mid-round, keeps the dice that are in, and can be undone", func(p *party) {
		for _, game := range []string{p.pot(""), p.tournament("")} {
			p.gm.Patch(game, `{"pc_dice": "players"}`).Want("[version,pc_dice]", `[1, "players"]`)
			open := p.ann.Post(game+"/moves", `{"seats": [{"seat": 1}]}`).Text("open_round")
			p.gm.Patch(game, `{"pc_dice": "server"}`).Want(waits, `[["gm"]]`).Want("open_round", open)
			lastEvent(p.bob).Want("items.0.summary", `"The server rolls for the players."`)
			p.refuses(p.bob, "POST "+game+"/moves", `{"seats": [{"seat": 2}]}`, 409, "server_rolls")
			p.gm.Post(game+"/undo", "").Want("[pc_dice,waiting_for.#.seat]", `["players", [2]]`).Want("open_round", open)
			p.bob.Post(game+"/moves", `{"seats": [{"seat": 2}]}`)
		}
	})
	run("nobody is awaited to aim symbols that the server rolled for them", func(p *party) {
		pot := p.pot(`"pc_dice": "server", "wait_for_gm": true`)
		p.gm.Post(pot+"/moves", `{"seats": [{"seat": 1, "check": {"result": {"advantage": 1}}}]}`).
			Want(waits, `[["gm"]]`).Want("open_round.seats.#.source", `["table", "server", "server"]`)
		p.gm.Patch(pot, `{"pc_dice": "players"}`).Want("waiting_for.0.[seat,need]", `[1, "spends"]`)
		lastEvent(p.bob).Want("items.0.summary", `"The players roll for their characters."`)
	})
	run("a character's skills can be removed", func(p *party) {
		ann := "/v1/characters/" + p.annID
		p.gm.Patch(ann, `{"remove_skills": ["cool", "deception"], "skills": {"luck": 1}}`).Want("skills", `{"luck": 1, "gambling": 50}`)
		p.refuses(p.gm, "PATCH "+ann, `{"remove_skills": ["cool", "luck"], "skills": {"luck": 2}}`, 400, "invalid_request").Want("errors.0.pointer", `"/remove_skills/1"`)
	})
	run("a seat keeps the skills that its game needs", func(p *party) {
		pot, cup := p.pot(""), p.tournament("")
		for game, skill := range map[string]string{p.session(""): "luck", pot: "cool", cup: "gambling"} {
			p.refuses(p.gm, "PATCH "+game+"/seats/1", `{"remove_skills": ["`+skill+`"]}`, 422, "missing_skill")
		}
		p.gm.Patch(cup+"/seats/3", `{"skills": {"luck": 99}}`)
		p.gm.Patch(cup+"/seats/3", `{"remove_skills": ["luck"]}`).Want("seats.2.skills.luck", "50")
		p.gm.Patch(pot+"/seats/1", `{"skills": {"deception": {"characteristic": 4, "ranks": 0}}, "skill": "deception"}`)
		p.gm.Patch(pot+"/seats/1", `{"remove_skills": ["deception"]}`).Want("seats.0.skill", "")
		p.gm.Post(pot+"/rounds", "").Want("new_rounds.0.seats.0.skill", `"cool"`)
	})
	run("a pot says who cannot ante, and what its dice show", func(p *party) {
		pot := p.pot(`"seed": "faces"`)
		p.gm.Post("/v1/characters/"+p.bobID+"/adjustments", `{"balance": 9}`)
		p.gm.Get(pot).Want("[sitting_out,held,symbol_values]", `[[2], 0, {"advantage": 10, "triumph": 50, "threat": 10, "despair": 50}]`)
		seat := p.gm.Post(pot+"/rounds", "").Want("new_rounds.0.sat_out", "[2]").JSON.Get("new_rounds.0.seats.0")
		net := seat.Get("result.failure").Int() - seat.Get("result.success").Int()
		for _, face := range seat.Get("faces").Array() {
			net += face.Get("symbols.success").Int() - face.Get("symbols.failure").Int()
		}
		wantEqual(p.t, "the faces' successes, less the result's", []int64{net, seat.Get("faces.#.symbols|#").Int()}, []int64{0, 5})
	})
	run("the ledger has a running balance, and a refusal its bounds", func(p *party) {
		session := p.session(`"name": "Faro"`)
		p.gm.Post(session+"/rounds", hourWon)
		p.ann.Get("/v1/ledger").Want("items.#.[balance,game_name]", `[[1000], [1400, "Faro"]]`)
		p.ann.Get("/v1/leaderboard").Want("items.0.kind", `"pc"`)
		p.ann.Do("POST", session+"/rounds", `{"stake": 0}`).Want("errors.0.[minimum,maximum]", "[1, 1000000000]")
	})
}

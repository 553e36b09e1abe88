package httpapi_test

import (
	"strings"
	"testing"
)

func TestPotOptions(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	const options = "[mode,difficulty,allowed_skills,ties,cheat_upgrades,committed_rounds,wait_for_gm,max_rounds]"
	p.gm.Get(p.pot("")).Want(options, `["competitive", 2, ["cool", "deception", "skulduggery"], "split", 0, 0, false]`)
	p.gm.Get(p.pot(`"difficulty": 0`)).Want("waiting_for.0.dice.difficulty", "0")

	pot := p.create("pots", `"wager": 10, "difficulty": 3, "allowed_skills": ["skulduggery", "cool"], "ties": "carry", "cheat_upgrades": 1, "max_rounds": 1,
		"seats": [{"character_id": "$ann", "skill": "skulduggery", "skills": {"skulduggery": {"characteristic": 4, "ranks": 1}},
		           "modifiers": {"boost": 1, "setback": 2, "upgrades": 1, "difficulty_upgrades": 1}}, {"name": "Vargan"}]`, "")
	p.gm.Get(pot).Want(options, `["competitive", 3, ["cool", "skulduggery"], "carry", 1, 0, false, 1]`).
		Want("waiting_for.0.dice", `{"ability": 2, "proficiency": 2, "boost": 1, "difficulty": 1, "challenge": 2, "setback": 2}`).
		Want("seats.1.skills", `{"cool": {"characteristic": 2, "ranks": 1}}`)
	p.refuses(p.gm, "PATCH "+pot+"/seats/1", `{"skill": "deception"}`, 422, "skill_not_allowed")
	p.refuses(p.gm, "PATCH "+pot+"/seats/2", `{"skill": "skulduggery"}`, 422, "missing_skill")

	p.gm.Post(pot+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {"success": 2, "failure": 1, "despair": 1}}, "spends": [{"symbol": "despair", "count": 0}]},
		{"seat": 2, "check": {"result": {"success": 1}}}]}`).Want("[status,carried]", `["open", 20]`).
		Want("new_rounds.0.[outcome,seats.0.caught,seats.0.unspent,seats.0.result.success]", `["carried", true, {"despair": 1}, 1]`)
	p.gm.Patch(pot, `{"wager": 20}`)
	p.gm.Patch(pot+"/seats/1", `{"skill": "cool", "modifiers": {}}`).
		Want("waiting_for.0.dice", `{"ability": 1, "proficiency": 2, "boost": 0, "difficulty": 3, "challenge": 0, "setback": 0}`)
	p.gm.Post(pot+"/rounds", `{"seats": [{"seat": 1, "check": {"modifiers": {"boost": 3}, "result": {"success": 1}}}, {"seat": 2, "check": {"result": {}}}]}`).
		Want("[status,waiting_for]", `["finished", []]`).Want("new_rounds.0.[wager,pot,seats.0.dice.boost]", `[20, 60, 3]`)
	p.wantPurses(1030, 1000)

	simplified := p.create("pots", `"mode": "simplified", "npc_count": 2, "wager": 10, "seats": [{"character_id": "$bob"}]`, "")
	p.gm.Post(simplified+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {"triumph": 1}}, "spends": [{"symbol": "triumph", "count": 1, "target": 0}]}]}`).
		Want("npc_count", "2").Want("new_rounds.0.[outcome,npc_pool]", `["npcs", 25]`)

	p.refuses(p.gm, "POST /v1/pots", `{"wager": 1, "seats": [{"name": "Alone"}]}`, 409, "too_few_seats")
	p.refuses(p.gm, "POST /v1/pots", `{"wager": 1, "mode": "simplified", "seats": [{"name": "Alone"}]}`, 400, "invalid_request")
}

func TestPotSeatsComeAndGo(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot, pauper := p.pot(`"committed_rounds": 2`), p.gm.Character("Pauper", 9)
	p.refuses(p.gm, "POST "+pot+"/seats", `{"character_id": "$ann"}`, 422, "invalid_seat")
	p.gm.Post(pot+"/seats", `{"character_id": %q, "skill": "cool", "modifiers": {"boost": 2}}`, pauper).
		Want("seats.3.[seat,name,skill,modifiers.boost]", `[4, "Pauper", "cool", 2]`).Want("waiting_for.#.seat", "[1, 2]")
	p.refuses(p.gm, "POST "+pot+"/moves", `{"seats": [{"seat": 4}]}`, 409, "insufficient_funds")
	p.gm.Post(pot+"/rounds", potCarried).Want("new_rounds.0.sat_out", "[4]")
	// Who is awaited follows the purses, which change outside the game.
	p.gm.Post("/v1/characters/"+pauper+"/adjustments", `{"amount": 1}`)
	p.gm.Get(pot).Want("waiting_for.#.seat", "[1, 2, 4]")

	p.refuses(p.bob, "POST "+pot+"/seats/2/leave", "", 409, "committed")
	p.refuses(p.bob, "POST "+pot+"/seats/2/leave", `{"force": true}`, 403, "forbidden")
	p.refuses(p.gm, "POST "+pot+"/close", "", 409, "committed")
	p.gm.Post(pot+"/seats/2/leave", `{"force": true}`).Want("seats.1.status", `"bailed"`)
	p.refuses(p.gm, "POST "+pot+"/seats/2/leave", `{"force": true}`, 422, "invalid_seat")
	p.refuses(p.bob, "POST "+pot+"/moves", `{"seats": [{"seat": 2}]}`, 422, "invalid_seat")
	p.gm.Post(pot+"/close", `{"force": true}`).Want("[status,carried]", `["finished", 0]`)
	p.wantPurses(1000, 990)
	p.gm.Get(p.campaign()).Want("house_balance", "10")

	deserted := p.pot("")
	p.ann.Post(deserted+"/seats/1/leave", "").Want("seats.0.status", `"left"`)
	p.bob.Post(deserted+"/seats/2/leave", "").Want("waiting_for", `[{"need": "gm"}]`)
	p.refuses(p.gm, "POST "+deserted+"/rounds", "", 409, "too_few_seats")

	full := p.create("pots", `"wager": 1, "seats": [`+strings.Repeat(`{"name": "Extra"},`, 19)+`{"name": "Last"}]`, "")
	p.refuses(p.gm, "POST "+full+"/seats", `{"name": "One more"}`, 422, "limit_exceeded")
}

func TestPotClosedInMidRound(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for _, c := range []struct {
		body  string
		purse int
	}{{`{}`, 1000}, {`{"settle": "forfeit"}`, 990}} {
		pot := p.pot("")
		p.ann.Post(pot+"/moves", `{"seats": [{"seat": 1}]}`)
		p.refuses(p.gm, "PATCH "+pot, `{"name": "Higher", "wager": 20}`, 409, "round_open")
		p.refuses(p.gm, "POST "+pot+"/seats", `{"name": "Late"}`, 409, "round_open")
		p.refuses(p.bob, "POST "+pot+"/seats/2/leave", "", 409, "round_open")
		p.gm.Post(pot+"/close", "%s", c.body).Want("[rounds_played,waiting_for]", "[0, []]").Want("open_round", "")
		p.wantPurses(c.purse, c.purse)
	}
}

func TestPotMoves(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot(`"wait_for_gm": true, "seed": "moves"`)
	moves := pot + "/moves"
	// A client that reloads learns from one GET all that the mover was told.
	wantWaiting := func(want string) {
		t.Helper()
		p.spectator.Get(pot).Want("waiting_for.#.[need,seat]", want)
	}
	wantWaiting(`[["check", 1], ["check", 2]]`)
	p.refuses(p.ann, "POST "+moves, `{"seats": [{"seat": 1}, {"seat": 2}]}`, 403, "forbidden").Want("errors.0.pointer", `"/seats/1/seat"`)
	p.refuses(p.ann, "POST "+moves, `{"seats": [{"seat": 3}]}`, 403, "forbidden")
	p.refuses(p.ann, "POST "+moves, `{"seats": [{"seat": 4}]}`, 422, "invalid_seat")
	p.refuses(p.ann, "POST "+moves, `{"seats": [{"seat": 1, "check": {"modifiers": {"boost": 1}}}]}`, 403, "forbidden")
	p.refuses(p.bob, "POST "+moves, `{"seats": [{"seat": 2, "check": {"result": {"success": 9}}}]}`, 403, "forbidden")
	p.refuses(p.bob, "POST "+moves, `{"seats": [{"seat": 2, "spends": [{"symbol": "advantage", "count": 1}]}]}`, 422, "invalid_spend")

	rolled := p.bob.Post(moves, `{"seats": [{"seat": 2, "check": {"skill": "cool"}}]}`).Want("new_rounds", "[]").
		Want("purses", p.fill(`[{"character_id": "$ann", "change": -10}, {"character_id": "$bob", "change": -10, "balance": 990}]`)).
		Want("open_round.[number,seats.0,seats.1.source,seats.1.faces.#]", `[1, {"seat": 1}, "server", 5]`)
	wantEqual(t, "the pot on reloading", fieldsOf(p.bob.Get(pot)), fieldsOf(rolled, "new_rounds", "purses"))
	wantWaiting(`[["check", 1]]`)
	p.refuses(p.bob, "POST "+moves, `{"seats": [{"seat": 2}]}`, 409, "already_rolled")

	p.gm.Post(moves, `{"seats": [{"seat": 2, "check": {"result": {"advantage": 1}}}]}`).Want("open_round.seats.1.source", `"table"`)
	p.ann.Post(moves, `{"seats": [{"seat": 1, "check": {"result": {"success": 9, "advantage": 2, "despair": 1}}}]}`).Want("open_round.seats.2.source", `"server"`)
	wantWaiting(`[["spends", 1], ["spends", 2]]`)
	p.refuses(p.ann, "POST "+moves, `{"seats": [{"seat": 1, "check": {"result": {"success": 10}}}]}`, 409, "already_rolled")
	p.refuses(p.ann, "POST "+moves, `{"seats": [{"seat": 1, "spends": [{"symbol": "despair", "count": 0}]}]}`, 403, "forbidden")
	p.refuses(p.ann, "POST "+moves, `{"seats": [{"seat": 1, "spends": [{"symbol": "advantage", "count": 3}]}]}`, 422, "invalid_spend")

	const aim = `{"seats": [{"seat": 1, "spends": [{"symbol": "advantage", "count": 2, "target": 2}]}]}`
	p.ann.Post(moves, aim).Want("open_round.seats.0.spends", `[{"symbol": "advantage", "count": 2, "target": 2}]`)
	p.bob.Post(moves, `{"seats": [{"seat": 2, "spends": []}]}`).Want("open_round.seats.1.spends", "[]")
	wantWaiting(`[["gm"]]`)
	p.gm.Post(moves, `{"seats": [{"seat": 1, "check": {"result": {"success": 8, "advantage": 2, "despair": 1}}}]}`).Want("open_round.seats.0.spends", "")
	wantWaiting(`[["spends", 1]]`)
	p.ann.Post(moves, aim)

	p.gm.Post(pot+"/rounds", `{"seats": [{"seat": 1, "spends": [{"symbol": "despair", "count": 1, "target": 1}]}, {"seat": 3, "check": {"result": {}}}]}`).
		Want("new_rounds.0.[winners,seats.#.wager]", "[[1], [15, 11, 10]]").Want("open_round", "")
	p.wantPurses(1021, 989)
	wantWaiting(`[["check", 1], ["check", 2]]`)

	// Without wait_for_gm, the last move ends the round.
	pot = p.pot("")
	p.gm.Post(pot+"/moves", `{"seats": [{"seat": 2, "check": {"result": {}}}]}`)
	p.ann.Post(pot+"/moves", `{"seats": [{"seat": 1, "check": {"result": {"success": 30}}}]}`).Want("new_rounds.#.winners", "[[1]]")
}

func TestAcceptingAimsTwiceDoesNotPlayOn(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.create("pots", `"wager": 10, "seats": [{"character_id": "$ann"}, {"name": "Vargan"}]`, "")
	p.ann.Post(pot+"/moves", `{"seats": [{"seat": 1, "check": {"result": {"success": 1, "advantage": 1}}}]}`)
	const accept = `{"seats": [{"seat": 1, "spends": []}]}`
	p.ann.Post(pot+"/moves", accept).Want("rounds_played", "1")
	p.refuses(p.ann, "POST "+pot+"/moves", accept, 422, "invalid_spend")
}

func TestACheatStaysOneWhenTheirDiceAreMended(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot("")
	const cheat = `{"seats": [{"seat": 1, "check": {"skill": "skulduggery", "result": {}}}]}`
	p.refuses(p.ann, "POST "+pot+"/moves", cheat, 422, "missing_skill")
	p.gm.Post(pot+"/moves", cheat)
	p.gm.Post(pot+"/moves", `{"seats": [{"seat": 1, "check": {"result": {"despair": 1}}}]}`).Want("open_round.seats.0.[skill,caught]", `["skulduggery", true]`)
	p.gm.Post(pot+"/moves", `{"seats": [{"seat": 1, "check": {"skill": "cool"}}]}`).Want("open_round.seats.0.skill", `"cool"`)
}

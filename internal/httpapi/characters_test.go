package httpapi_test

import (
	"fmt"
	"testing"
)

func TestCharacters(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	p.gm.Post("/v1/characters", `{"name": "Plain"}`).Want("[kind,balance,on_credit,archived]", `["pc", 0, false, false]`).Want("skills", "")
	created := p.gm.Post("/v1/characters", `{"name": "Doc", "kind": "npc", "balance": -5, "on_credit": true, "external_id": "Actor.1",
		"skills": {"luck": 0, "deception": {"characteristic": 4, "ranks": 1}}}`).Want("[kind,balance,on_credit,external_id]", `["npc", -5, true, "Actor.1"]`)
	doc := created.Header.Get("Location")
	wantEqual(t, "the character at its Location", p.gm.Get(doc).Body, created.Body)

	p.gm.Patch(doc, `{"name": "Doc Holliday", "kind": "pc", "skills": {"gambling": 90}}`)
	p.gm.Get(doc).Want("[name,kind,balance,external_id]", `["Doc Holliday", "pc", -5, "Actor.1"]`).
		Want("skills", `{"luck": 0, "gambling": 90, "deception": {"characteristic": 4, "ranks": 1}}`)

	p.refuses(p.gm, "PATCH "+doc, `{"balance": 5}`, 400, "invalid_request")
	p.refuses(p.gm, "PATCH "+doc, `{"name": "Debtor", "on_credit": false}`, 409, "insufficient_funds")
	p.refuses(p.gm, "POST /v1/characters", `{"name": "Debtor", "balance": -1}`, 409, "insufficient_funds")
	p.refuses(p.gm, "POST /v1/characters", `{"name": "Twin", "balance": 5, "external_id": "Actor.1"}`, 409, "duplicate_external_id")
	p.refuses(p.gm, "PATCH /v1/characters/$ann", `{"external_id": "Actor.1"}`, 409, "duplicate_external_id")
	p.Campaign().Post("/v1/characters", `{"name": "Elsewhere", "external_id": "Actor.1"}`)

	names := func(query string) []string { return pageThrough(t, p.gm, "/v1/characters"+query, 2, "name") }
	wantEqual(t, "everyone", names(""), []string{"Doc Holliday", "Plain", "Bob", "Ann"})
	p.gm.Patch(doc, `{"archived": true}`)
	wantEqual(t, "after archiving", names(""), []string{"Plain", "Bob", "Ann"})
	wantEqual(t, "the archived", names("?archived=true"), []string{"Doc Holliday"})
	wantEqual(t, "by external id", names("?external_id=Actor.1"), []string{"Doc Holliday"})
	p.refuses(p.gm, "POST /v1/sessions", fmt.Sprintf(`{"seat": {"character_id": %q}}`, idOf(doc)), 422, "invalid_seat")

	p.gm.Patch(doc, `{"external_id": null}`).Want("external_id", "")
	p.gm.Patch("/v1/characters/"+p.annID, `{"external_id": "Actor.1"}`)
	wantEqual(t, "by external id, once it has moved", names("?external_id=Actor.1"), []string{"Ann"})

	cursor := p.gm.Get("/v1/characters?limit=1").Text("next_cursor")
	p.refuses(p.gm, "GET /v1/events?cursor="+cursor, "", 400, "invalid_request")
}

func TestAdjustments(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	adjust := "/v1/characters/" + p.annID + "/adjustments"
	p.gm.Post(adjust, `{"amount": 50, "reason": "a reward"}`).Want("balance", "1050")
	p.gm.Post(adjust, `{"balance": 20, "expected_balance": 1050}`).Want("balance", "20")
	p.gm.Post(adjust, `{"balance": 20}`).Want("balance", "20")

	p.refuses(p.gm, "POST "+adjust, `{"amount": 1, "expected_balance": 1050}`, 409, "stale")
	p.refuses(p.gm, "POST "+adjust, `{"amount": -21}`, 409, "insufficient_funds")
	p.refuses(p.gm, "POST "+adjust, `{"balance": -1}`, 409, "insufficient_funds")
	p.refuses(p.gm, "POST "+adjust, `{"amount": 1, "balance": 1}`, 400, "invalid_request")
	p.refuses(p.gm, "POST "+adjust, `{}`, 400, "invalid_request")

	p.gm.Post(adjust, `{"amount": -20}`).Want("balance", "0")
	p.gm.Patch("/v1/characters/"+p.annID, `{"on_credit": true}`)
	p.gm.Post(adjust, `{"amount": -7, "expected_balance": 0}`).Want("balance", "-7")
	p.gm.Get("/v1/ledger?character_id="+p.annID).Want("items.#.[from.kind,to.kind,amount,reason]", `[
		["outside", "purse", 1000, "opening balance"], ["outside", "purse", 50, "a reward"],
		["purse", "outside", 1030, "adjustment"], ["purse", "outside", 20, "adjustment"], ["purse", "outside", 7, "adjustment"]]`)
	p.gm.Get(p.campaign()).Want("house_balance", "0")
}

func TestLedger(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session, pot := p.session(""), p.pot("")
	p.gm.Post(session+"/rounds", hourWon)
	p.gm.Post(pot+"/rounds", annWinsPot)

	p.gm.Get("/v1/ledger?game_id="+idOf(session)).Want("items.#.[seq,event_seq,from,to,amount,game_id]",
		fmt.Sprintf(`[[3, 5, {"kind": "house"}, {"kind": "purse", "id": %q}, 400, %q]]`, p.annID, idOf(session)))
	p.gm.Get("/v1/ledger?game_id="+idOf(pot)).Want("items.0.to.id", fmt.Sprintf("%q", idOf(pot))).
		Want("items.#.[from.kind,to.kind,amount]", `[["purse", "game", 10], ["purse", "game", 10], ["guests", "game", 10], ["game", "purse", 30]]`)
	p.gm.Get(p.campaign()).Want("house_balance", "-400")

	wantEqual(t, "all lines", pageThrough(t, p.gm, "/v1/ledger", 3, "seq"), []string{"1", "2", "3", "4", "5", "6", "7"})
	wantEqual(t, "after a line", pageThrough(t, p.gm, "/v1/ledger?after=3", 2, "seq"), []string{"4", "5", "6", "7"})
	wantEqual(t, "Ann's in the pot", pageThrough(t, p.gm, "/v1/ledger?character_id="+p.annID+"&game_id="+idOf(pot), 1, "seq"), []string{"4", "7"})
	wantEqual(t, "what Bob sees", pageThrough(t, p.bob, "/v1/ledger", 1, "seq"), []string{"2", "5"})
	p.spectator.Get("/v1/ledger").Want("items", "[]")
	p.Campaign().Get("/v1/ledger?character_id="+p.annID).Want("items", "[]")
	p.refuses(p.bob, "GET /v1/ledger?character_id=$ann", "", 403, "forbidden")
}

func TestLeaderboard(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	wantBoard := func(want string) {
		t.Helper()
		p.spectator.Get("/v1/leaderboard").Want("items.#.[name,net,games,tournament_wins]", want)
	}
	won := p.tournament("")
	wantBoard(`[]`)
	p.gm.Post(won+"/rounds", varganOut)
	p.gm.Post(won+"/rounds", bobOut)
	wantBoard(`[["Ann", 200, 1, 1], ["Bob", -100, 1, 0]]`)

	shared := p.tournament("")
	p.gm.Post(shared+"/rounds", varganOut)
	p.gm.Post(shared+"/close", `{"settle": "split"}`)
	p.gm.Post(p.create("sessions", `"seat": {"character_id": "$bob"}`, "")+"/rounds", hourWon)
	wantBoard(`[["Bob", 350, 3, 0], ["Ann", 250, 2, 1]]`)
	wantEqual(t, "page by page", pageThrough(t, p.gm, "/v1/leaderboard", 1, "character_id"), []string{p.bobID, p.annID})

	p.gm.Post(won+"/undo", "")
	p.gm.Post(won+"/undo", "")
	wantBoard(`[["Bob", 450, 2, 0], ["Ann", 50, 1, 0]]`)
}

func TestAccountLimit(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	const limit = 1_000_000_000_000_000
	// A million adjustments would do the same: Ann's opening balance grows, and the books still balance.
	const added = limit - 1000 - 1000 - 400
	p.exec("UPDATE ledger SET amount = amount + $2 WHERE character_id = $1", p.annID, added)
	p.exec("UPDATE ledger SET balance = balance + $2 WHERE character_id = $1", p.annID, added)
	p.exec("UPDATE characters SET balance = balance + $2 WHERE id = $1", p.annID, added)
	p.exec("UPDATE campaigns SET outside_balance = outside_balance - $1", added)
	adjust := "/v1/characters/" + p.annID + "/adjustments"

	p.refuses(p.gm, "POST /v1/characters", `{"name": "More than the world has", "balance": 401}`, 422, "limit_exceeded")
	p.refuses(p.gm, "POST "+adjust, `{"amount": 401}`, 422, "limit_exceeded")
	p.refuses(p.gm, "POST "+adjust, `{"balance": 0}`, 422, "limit_exceeded")
	p.gm.Post(adjust, `{"amount": 400}`)

	// What counts is the most that could be won, whatever the dice then show.
	session := p.session("")
	p.refuses(p.gm, "POST "+session+"/rounds", `{"stake": 251, "luck": {"level": "fumble"}}`, 422, "limit_exceeded")
	p.gm.Post(session+"/rounds", `{"stake": 250, "luck": {"level": "critical"}, "gambling": {"level": "critical"}}`)
	p.wantPurses(limit, 1000)
	p.refuses(p.gm, "POST "+p.pot("")+"/rounds", "", 422, "limit_exceeded")
	p.refuses(p.gm, "POST /v1/tournaments", `{"name": "Cup", "buy_in": 1, `+threeSeats+`}`, 422, "limit_exceeded")
	p.gm.Post(session+"/undo", "")
	p.gm.Post(adjust, `{"amount": -1}`)
	p.wantPurses(limit-1001, 1000)
}

package httpapi_test

import "testing"

func TestSessionOptions(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.create("sessions", `"name": "Faro", "ruleset": "coc7", "max_stake": 100, "max_rounds": 4,
		"seat": {"character_id": "$ann", "skills": {"luck": 40}}`, "")
	rounds := session + "/rounds"
	// The seat keeps the skills that it was taken with.
	p.gm.Patch("/v1/characters/"+p.annID, `{"skills": {"gambling": 1}}`)
	p.gm.Get(session).Want("[name,ruleset,max_stake,max_rounds,seat.skills.luck,seat.skills.gambling]", `["Faro", "coc7", 100, 4, 40, 50]`)

	// Only coc7 fumbles on 96.
	p.gm.Post(rounds, `{"stake": 100, "luck": {"roll": 96}}`).
		Want("new_rounds.0.luck", `{"chance": 40, "roll": 96, "level": "fumble", "source": "table"}`).Want("new_rounds.0.gambling", "").
		Want("purses", p.fill(`[{"character_id": "$ann", "change": -100, "balance": 900}]`))
	p.refuses(p.gm, "POST "+rounds, `{"stake": 101}`, 422, "stake_over_limit")
	p.gm.Patch(session, `{"max_stake": 5}`).Want("max_stake", "5")
	p.refuses(p.gm, "POST "+rounds, `{"stake": 6}`, 422, "stake_over_limit")
	p.gm.Patch(session, `{"max_stake": null}`).Want("max_stake", "")
	p.refuses(p.gm, "POST "+rounds, `{"stake": 901}`, 409, "insufficient_funds")
	p.refuses(p.gm, "POST "+rounds, `{"stake": 1, "hours": 2, "luck": {"roll": 1}}`, 400, "invalid_request")
	p.refuses(p.gm, "POST "+rounds, `{"stake": 1, "luck": {"roll": 1, "level": "fumble"}}`, 400, "invalid_request")

	p.gm.Post(rounds, `{"stake": 10, "luck": {"level": "success"}, "gambling": {}}`).Want("new_rounds.0.[luck.source,gambling.source]", `["table", "server"]`)
	p.gm.Post(rounds, `{"stake": 1, "hours": 100}`).Want("[new_rounds.#.number,status,minutes]", `[[3, 4], "finished", 240]`)
	p.refuses(p.gm, "PATCH "+session, `{"max_stake": 5}`, 409, "game_over")
}

func TestSessionMoneyOfGuestsAndDebtors(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	guest := p.create("sessions", `"seat": {"name": "Drifter", "external_id": "Token.9"}`, "")
	p.gm.Post(guest+"/rounds", hourLost).Want("purses", "[]").Want("seat",
		`{"seat": 1, "name": "Drifter", "kind": "npc", "external_id": "Token.9", "skills": {"luck": 50, "gambling": 25}, "status": "playing", "net": -100}`)
	p.gm.Get("/v1/ledger?game_id="+idOf(guest)).Want("items.#.[from.kind,to.kind]", `[["guests", "house"]]`)

	p.gm.Patch("/v1/characters/"+p.annID, `{"on_credit": true}`)
	p.gm.Post(p.session("")+"/rounds", `{"stake": 5000, "luck": {"level": "fumble"}}`)
	p.wantPurses(-4000, 1000)
}

func TestPlayersPlayTheirOwnSessions(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	bobs := p.create("sessions", `"seat": {"character_id": "$bob"}`, "")
	p.refuses(p.bob, "POST "+bobs+"/rounds", `{"stake": 1, "luck": {"roll": 1}}`, 403, "forbidden").Want("errors.0.pointer", `"/luck"`)
	p.refuses(p.bob, "POST "+bobs+"/rounds", `{"stake": 1, "gambling": {"level": "critical"}}`, 403, "forbidden")
	p.bob.Post(bobs+"/rounds", `{"stake": 1, "luck": {}, "gambling": {}}`).Want("new_rounds.0.luck.[chance,source]", `[65, "server"]`)
	p.ann.Post(p.session("")+"/rounds", hourWon).Want("purses.0.balance", "1400")
	p.refuses(p.ann, "POST "+p.create("sessions", `"seat": {"name": "Guest"}`, "")+"/rounds", `{"stake": 1}`, 403, "forbidden")
}

func TestAnUndoneHourCanBeReadToMendIt(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.session("")
	undone := session + "/rounds/undone"
	p.ann.Post(session+"/rounds", `{"stake": 24, "luck": {"roll": 100}, "gambling": {"roll": 2}}`).Want("new_rounds.0.[gambling,net]", "[-24]")
	p.ann.Post(session+"/rounds", `{"stake": 7, "hours": 2}`)
	p.gm.Do("GET", undone, "").Refused(404, "not_found")
	p.gm.Post(session+"/undo", "")
	p.gm.Get(undone).Want("[number,stake]", "[2, 7]")
	p.gm.Post(session+"/undo", "")
	p.gm.Get(undone).Want("[number,stake,luck.roll,unused_gambling.roll]", "[1, 24, 100, 2]")
	p.bob.Get(undone).Want("unused_gambling", `{"level": "critical", "source": "table"}`)
}

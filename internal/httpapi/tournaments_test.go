package httpapi_test

import (
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestTournamentOptions(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	const options = "[ruleset,table_size,ties,wait_for_gm,prize_pool,payouts,house_take]"
	p.gm.Get(p.tournament("")).Want(options, `["brp", 6, "draw", false, 300, [300], 0]`)

	cup := p.create("tournaments", `"name": "Open", "buy_in": 100, "ruleset": "coc6", "table_size": 4, "ties": "all", "wait_for_gm": true, "seed": "open",
		"prizes": {"shares": ["1/2", "25%"], "house_cut": "1/10", "added": 80}, "npcs": {"count": 6, "skills": {"luck": 70}},
		"seats": [{"character_id": "$ann", "table": 2}, {"character_id": "$bob", "table": 2}]`, "")
	p.gm.Get(cup).Want(options, `["coc6", 4, "all", true, 800, [400, 200], 280]`).
		Want("seats.7.[kind,skills]", `["npc", {"luck": 70, "gambling": 25}]`).
		Want("stages.0.[final,tables.#.advance]", `[false, [2, 2]]`).Want("stages.0.tables.1.seats.#(seat<3)#.seat", "[1, 2]")
	p.wantPurses(800, 800)

	p.gm.Post(cup+"/rounds", `{"until": "stage"}`).Want("[status,stages.#.final]", `["open", [false, true]]`)
	end := p.gm.Post(cup+"/rounds", `{"until": "end"}`).Want("[status,waiting_for]", `["finished", []]`)
	p.gm.Get("/v1/tournaments?status=finished").Want("items.0.seat_count", "8").Want("items.0.winners", end.Text(`seats.#(status=="winner")#.name`))
	p.gm.Get(p.campaign()).Want("house_balance", "280")

	const create = "POST /v1/tournaments"
	p.refuses(p.gm, create, `{"name": "Dear", "buy_in": 5000, `+threeSeats+`}`, 409, "insufficient_funds")
	p.refuses(p.gm, create, `{"name": "Empty", "buy_in": 1, "npcs": {"count": 1}}`, 409, "too_few_seats")
	p.refuses(p.gm, create, `{"name": "Vast", "buy_in": 1, "npcs": {"count": 998}, `+threeSeats+`}`, 422, "limit_exceeded")
	p.refuses(p.gm, create, `{"name": "Lavish", "buy_in": 1, "prizes": {"shares": ["2/3", "50%"]}, `+threeSeats+`}`, 422, "invalid_prizes")
	p.refuses(p.gm, create, `{"name": "Pinned", "buy_in": 1, "npcs": {"count": 2}, "seats": [{"character_id": "$ann", "table": 2}]}`, 422, "invalid_seat")
}

func TestTournamentSeatsComeAndGo(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament(`"prizes": {"shares": ["1/2", "1/3", "1/6"]}`)
	p.refuses(p.bob, "POST "+cup+"/seats/2/leave", "", 409, "too_few_seats")
	p.refuses(p.gm, "POST "+cup+"/seats", `{"character_id": "`+p.gm.Character("Pauper", 99)+`"}`, 409, "insufficient_funds")
	p.gm.Post(cup+"/seats", `{"character_id": %q, "table": 1}`, p.gm.Character("Cy", 100)).Want("[prize_pool,purses.0.balance,seats.3.name]", `[400, 0, "Cy"]`)
	p.bob.Post(cup+"/seats/2/leave", "").Want("seats.1.[status,net,place]", `["left", 0]`).Want("purses.0.balance", "1000")

	p.ann.Post(cup+"/moves", `{"seats": [{"seat": 1, "luck": {"level": "critical"}}]}`)
	p.refuses(p.ann, "POST "+cup+"/seats/1/leave", "", 409, "round_open")
	p.refuses(p.gm, "POST "+cup+"/seats", `{"name": "Late"}`, 409, "already_started")
	p.gm.Post(cup+"/rounds", `{"seats": [{"seat": 3, "luck": {"level": "fumble"}}, {"seat": 4, "luck": {"level": "success"}}]}`).
		Want("seats.2.[status,place,out_in_round]", `["out", 3, 1]`)
	p.refuses(p.gm, "POST "+cup+"/rounds", `{"seats": [{"seat": 3}]}`, 422, "invalid_seat")
	p.ann.Post(cup+"/seats/1/leave", "").Want("[status,seats.0.place,seats.0.prize,seats.3.status]", `["finished", 2, 100, "winner"]`)
	p.wantPurses(1000, 1000)
}

func TestTournamentStoppedEarly(t *testing.T) {
	t.Parallel()
	server := newParty(t).Server
	for _, c := range []struct {
		settle, status, house string
		purse                 int
	}{{"refund", "cancelled", "0", 1000}, {"forfeit", "cancelled", "320", 900}, {"split", "finished", "0", 1060}} {
		p := partyOn(t, server)
		cup := p.tournament(`"prizes": {"added": 20}`)
		p.gm.Post(cup+"/rounds", varganOut)
		p.bob.Post(cup+"/moves", `{"seats": [{"seat": 2}]}`)
		closed := p.gm.Post(cup+"/close", `{"settle": %q}`, c.settle).Want("open_round", "")
		wantEqual(t, "how it ended", []string{closed.Text("status"), closed.Text("settled")}, []string{c.status, c.settle})
		p.wantPurses(c.purse, c.purse)
		p.gm.Get(p.campaign()).Want("house_balance", c.house)
	}
}

func TestTournamentMoves(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament(`"wait_for_gm": true`)
	moves := cup + "/moves"
	p.ann.Get(cup).Want("waiting_for", `[{"seat": 1, "need": "luck", "chance": 65, "pass": 0.65}, {"seat": 2, "need": "luck"}]`)
	p.refuses(p.bob, "POST "+moves, `{"seats": [{"seat": 2, "luck": {"roll": 1}}]}`, 403, "forbidden")
	p.refuses(p.bob, "POST "+moves, `{"seats": [{"seat": 2, "gambling": {"level": "critical"}}]}`, 403, "forbidden")
	p.refuses(p.ann, "POST "+moves, `{"seats": [{"seat": 1, "loses_draw": false}]}`, 403, "forbidden")
	p.refuses(p.ann, "POST "+moves, `{"seats": [{"seat": 1}, {"seat": 1}]}`, 422, "invalid_seat")
	p.refuses(p.gm, "POST "+moves, `{"seats": [{"seat": 1}], "until": "end"}`, 400, "invalid_request")

	rolled := p.bob.Post(moves, `{"seats": [{"seat": 2}]}`).Want("open_round.seats.#.[seat,luck.source]", `[[2, "server"]]`)
	wantEqual(t, "the tournament on reloading", fieldsOf(p.bob.Get(cup)), fieldsOf(rolled, "new_rounds", "purses"))
	p.refuses(p.bob, "POST "+moves, `{"seats": [{"seat": 2}]}`, 409, "already_rolled")
	p.refuses(p.bob, "POST "+moves, `{"seats": [{"seat": 2, "luck": {}}]}`, 409, "already_rolled")

	p.gm.Post(moves, `{"seats": [{"seat": 2, "luck": {"level": "failure"}}, {"seat": 3, "luck": {"level": "success"}}]}`)
	p.ann.Post(moves, `{"seats": [{"seat": 1, "luck": {"roll": 66}, "gambling": {"roll": 51}}]}`)
	p.bob.Get(cup).Want("waiting_for", `[{"seat": 2, "need": "gambling", "chance": 50, "pass": 0.5}]`)
	p.bob.Post(moves, `{"seats": [{"seat": 2}]}`).Want("waiting_for", `[{"need": "gm"}]`).Want("open_round.seats.1.gambling.source", `"server"`)
	p.gm.Post(moves, `{"seats": [{"seat": 2, "gambling": {"level": "failure"}}]}`)

	// Whichever seat the lot would have picked, the coin decides.
	for _, seat := range []string{"1", "2"} {
		p.gm.Post(cup+"/rounds", `{"seats": [{"seat": %s, "loses_draw": true}]}`, seat).
			Want("new_rounds.0.tables.0.[eliminated,decided_by]", `[[`+seat+`], "draw"]`)
		p.gm.Post(cup+"/undo", "")
	}

	// Without wait_for_gm, the last move ends the round, and no more than that.
	cup = p.tournament("")
	p.gm.Post(cup+"/moves", `{"seats": [{"seat": 2, "luck": {"level": "fumble"}}, {"seat": 3, "luck": {"level": "success"}}]}`)
	p.ann.Post(cup+"/moves", `{"seats": [{"seat": 1, "luck": {"roll": 1}}]}`).Want("new_rounds.#.tables.0.eliminated", "[[2]]")
	p.ann.Post(cup+"/seats/1/leave", "").Want("waiting_for", "[]")
	p.gm.Post("/v1/tournaments", `{"name": "NPCs only", "buy_in": 0, "npcs": {"count": 2}}`).Want("waiting_for", `[{"need": "gm"}]`)
}

func TestAStoppedTournamentSaysWhereTheMoneyWent(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament(`"prizes": {"house_cut": "1/10", "added": 30}`)
	for settle, want := range map[string]string{
		"refund":  `[[], 0, ["playing", "playing", "playing"]]`,
		"forfeit": `[[], 330, ["playing", "playing", "playing"]]`,
		"split":   `[[300], 30, ["advanced", "advanced", "advanced"]]`,
	} {
		closed := p.gm.Post(cup+"/close", `{"settle": %q}`, settle).Want("[payouts,house_take,stages.0.tables.0.seats.#.status]", want)
		wantEqual(t, "the house after a "+settle, p.gm.Get(p.campaign()).Int("house_balance"), closed.Int("house_take"))
		p.gm.Post(cup+"/undo", "")
	}
	p.refuses(p.gm, "POST "+cup+"/share", `{"theme": "dark"}`, 400, "invalid_request")
}

func TestMadeUpNamesKeepClearOfTheCast(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.gm.Post("/v1/tournaments", `{"name": "Cup", "buy_in": 0, "seats": [{"name": "Silas"}, {"name": "Colonel Voss"}], "npcs": {"count": 998}}`)
	cup.Want(`[seats.#(name%"*Silas*")#.seat,seats.#(name%"*Voss*")#.seat]`, "[[1], [2]]")
}

func TestExtrasAreMarked(t *testing.T) {
	gm := apitest.Start(t).Campaign()
	cup := gm.Create("/v1/tournaments", `{"name": "Open", "buy_in": 1, "npcs": {"count": 2}, "seats": [{"name": "Vargan"}]}`)
	gm.Post(cup+"/seats", `{"name": "The Countess"}`).Want("seats.#(extra==true)#.seat", "[2, 3]")
}

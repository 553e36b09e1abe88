package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestOpenSeats(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	run := func(name string, test func(*party)) { t.Run(name, func(t *testing.T) { test(partyOn(t, server)) }) }
	const (
		ann, bob   = `{"character_id": "$ann"}`, `{"character_id": "$bob"}`
		out, back  = `{"sitting_out": true}`, `{"sitting_out": false}`
		emptyPot   = `"wager": 10, "open_seating": true`
		emptyCup   = `"name": "Cup", "buy_in": 100, "open_seating": true`
		twoGuests  = `"seats": [{"name": "Declan"}, {"name": "Vargan"}]`
		threePlace = `"prizes": {"shares": ["1/2", "1/4", "1/4"]}`
	)

	run("a pot fills up and plays", func(p *party) {
		pot := p.create("pots", emptyPot, "")
		p.spectator.Get(pot).Want("[seats,open_seating,waiting_for.0.need]", `[[], true, "gm"]`)
		p.gm.Get(pot+"/odds").Want("no_winner", "1")
		p.ann.Post(pot+"/seats", "%s", p.fill(ann))
		p.refuses(p.gm, "POST "+pot+"/rounds", "", 409, "too_few_seats")
		p.refuses(p.gm, "PATCH "+pot, `{"open_seating": false}`, 409, "too_few_seats")
		p.bob.Post(pot+"/seats", "%s", p.fill(bob)).Want("waiting_for.#.seat", "[1, 2]")
		p.gm.Post(pot+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {"success": 1}}}, {"seat": 2, "check": {"result": {}}}]}`)
		p.wantPurses(1010, 990)
	})
	run("the list of games says which have open seats", func(p *party) {
		p.pot("")
		p.gm.Post(p.create("pots", emptyPot, "")+"/close", "")
		p.create("tournaments", emptyCup, "")
		p.create("pots", emptyPot, "")
		p.ann.Get("/v1/games").Want("items.#(open_seating==true)#.kind", `["pot", "tournament"]`)
	})
	run("a tournament waits for its field, and then for the game master", func(p *party) {
		cup := p.create("tournaments", emptyCup, threePlace)
		page := strings.TrimPrefix(p.gm.Post(cup+"/share", "").Text("url"), p.URL)
		p.gm.Post(cup+"/book", "")
		for _, seat := range []string{ann, bob, `{"name": "Vargan"}`} {
			p.gm.Get(cup+"/odds").Want("seats", "[]")
			p.refuses(p.gm, "POST "+cup+"/rounds", "", 409, "too_few_seats")
			p.refuses(p.gm, "POST "+cup+"/close", `{"settle": "split"}`, 409, "too_few_seats")
			for _, file := range []string{"", "/bracket.svg", "/bracket.png", "/bracket.html"} {
				p.spectator.Do(http.MethodGet, page+file, "").OK()
			}
			p.spectator.Get(cup + "/story.md")
			server.Import(p.export())
			p.gm.Post(cup+"/seats", "%s", p.fill(seat)).Want("waiting_for", `[{"need": "gm"}]`)
		}
		p.gm.Patch(cup, `{"open_seating": false}`).Want("waiting_for.#.seat", "[1, 2]")
		p.gm.Post(cup+"/rounds", `{"until": "end"}`).Want("[status,payouts]", `["finished", [150, 75, 75]]`)
	})
	run("a player cannot shut the others out by rolling first", func(p *party) {
		cup := p.create("tournaments", emptyCup, twoGuests)
		p.ann.Post(cup+"/seats", "%s", p.fill(ann))
		p.refuses(p.ann, "POST "+cup+"/moves", `{"seats": [{"seat": 3}]}`, 403, "forbidden")
		p.bob.Post(cup+"/seats", "%s", p.fill(bob))
		p.gm.Post(cup+"/moves", `{"seats": [{"seat": 1}]}`)
		p.ann.Post(cup+"/moves", `{"seats": [{"seat": 3}]}`)
	})
	run("a player pays the buy-in, and gets it back on leaving before play", func(p *party) {
		cup := p.create("tournaments", emptyCup, "")
		p.ann.Post(cup+"/seats", "%s", p.fill(ann)).Want("stages.0.tables.0.seats.0.status", `"playing"`)
		p.wantPurses(900, 1000)
		p.ann.Post(cup+"/seats/1/leave", "")
		p.wantPurses(1000, 1000)
		p.gm.Post(cup+"/close", `{"settle": "refund"}`)
		verified(p.t, p.gm.Get(revealed(p, cup)+"/proof"))
	})
	run("a player takes a seat and nothing more", func(p *party) {
		for _, game := range []string{p.create("pots", emptyPot, ""), p.create("tournaments", emptyCup, "")} {
			for _, seat := range []string{
				bob, `{"name": "Ann's friend"}`, `{"character_id": "chr_nobody"}`, `{"character_id": "$ann", "skills": {"luck": 99}}`,
				`{"character_id": "$ann", "modifiers": {"boost": 9}}`, `{"character_id": "$ann", "roll_modifiers": {"luck": {"modifier": 9}}}`,
			} {
				p.refuses(p.ann, "POST "+game+"/seats", p.fill(seat), 403, "forbidden")
			}
		}
		p.refuses(p.ann, "POST "+p.create("tournaments", emptyCup, "")+"/seats", p.fill(`{"character_id": "$ann", "table": 1}`), 403, "forbidden")
		p.refuses(p.ann, "POST "+p.create("pots", `"wager": 10`, twoGuests)+"/seats", p.fill(ann), 403, "forbidden")
		pot := p.pot("")
		for _, change := range []string{`{"skill": "cool"}`, `{"name": "Queen"}`, `{"refresh": true}`, `{"sitting_out": true, "skills": {"luck": 1}}`} {
			p.refuses(p.ann, "PATCH "+pot+"/seats/1", change, 403, "forbidden")
		}
		p.refuses(p.ann, "PATCH "+pot+"/seats/2", out, 403, "forbidden")
	})
	run("a seat sits out and comes back", func(p *party) {
		pot := p.pot("")
		p.ann.Patch(pot+"/seats/1", out).Want("[sitting_out,seats.0.sitting_out,waiting_for.#.seat]", "[[1], true, [2]]")
		lastEvent(p.bob).Want("items.0.summary", `"Ann sits out for now."`)
		p.ann.Patch(pot+"/seats/1", out).Want("version", "2")
		p.refuses(p.ann, "POST "+pot+"/moves", `{"seats": [{"seat": 1}]}`, 422, "invalid_seat")
		p.gm.Post(pot+"/rounds", "").Want("new_rounds.0.sat_out", "[1]")
		wantEqual(p.t, "Ann's purse", p.gm.Balance(p.annID), 1000)
		p.ann.Patch(pot+"/seats/1", back).Want("waiting_for.#.seat", "[1, 2]")
		p.gm.Post(pot+"/moves", `{"seats": [{"seat": 2}]}`)
		p.refuses(p.ann, "PATCH "+pot+"/seats/1", out, 409, "round_open")
	})
	run("neither is a way round committed rounds", func(p *party) {
		pot := p.pot(`"committed_rounds": 1`)
		p.refuses(p.ann, "PATCH "+pot+"/seats/1", out, 409, "committed")
		p.gm.Post(pot+"/rounds", annWinsPot)
		p.ann.Patch(pot+"/seats/1", out)

		p.gm.Post("/v1/characters/"+p.bobID+"/adjustments", `{"balance": 100}`)
		p.pot(`"committed_rounds": 3`)
		p.refuses(p.bob, "POST "+p.create("tournaments", emptyCup, "")+"/seats", p.fill(bob), 409, "insufficient_funds")
	})
	for code, arrange := range map[string]func(p *party, game string){
		"dice_known": func(p *party, game string) {
			p.gm.Post(game+"/rounds", "")
			p.gm.Post(game+"/undo", "")
		},
		"bets_open": func(p *party, game string) {
			p.gm.Post(game+"/book", "")
			p.ann.Post(game+"/bets", `{"character_id": %q, "seat": 1, "stake": 5}`, p.annID)
		},
	} {
		run("neither is allowed with "+code, func(p *party) {
			const seats = `"seats": [{"character_id": "$ann"}, {"name": "Declan"}, {"name": "Vargan"}]`
			pot, cup, away := p.create("pots", emptyPot, seats), p.create("tournaments", emptyCup, seats), p.pot("")
			p.bob.Patch(away+"/seats/2", out)
			for _, game := range []string{pot, cup, away} {
				arrange(p, game)
				p.bob.Get(game).Want(code, "true")
			}
			p.refuses(p.bob, "POST "+pot+"/seats", p.fill(bob), 409, code)
			p.refuses(p.bob, "POST "+cup+"/seats", p.fill(bob), 409, code)
			p.refuses(p.ann, "PATCH "+pot+"/seats/1", out, 409, code)
			p.refuses(p.bob, "PATCH "+away+"/seats/2", back, 409, code)
			p.gm.Patch(pot+"/seats/1", out)
			p.gm.Post(cup+"/seats", "%s", p.fill(bob))
		})
	}
}

func TestDisqualifying(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	run := func(name string, test func(*party)) { t.Run(name, func(t *testing.T) { test(partyOn(t, server)) }) }
	const toTable = `{"reason": " Marked\ncards ", "forfeit_to": "table"}`
	const prizes = `"npcs": {"count": 1}, "prizes": {"amounts": [200, 120, 61], "items": ["A cup", "", "A watch"]}`
	const fourthOut = `{"seats": [{"seat": 1, "luck": {"level": "success"}}, {"seat": 2, "luck": {"level": "success"}},
		{"seat": 3, "luck": {"level": "success"}}, {"seat": 4, "luck": {"level": "fumble"}}]}`

	run("a pot's winner pays it back, to the house or to the table", func(p *party) {
		pot := p.pot("")
		p.gm.Post(pot+"/rounds", annWinsPot)
		p.gm.Post(pot+"/seats/1/disqualify", "").Want("seats.0.[status,net]", `["disqualified", -10]`)
		p.wantPurses(990, 990)
		lastEvent(p.bob).Want("items.0.[type,summary]", `["pot.disqualified", "Ann is disqualified. Ann forfeits $30 to the house."]`)
		p.refuses(p.gm, "POST "+pot+"/seats/1/disqualify", "", 422, "invalid_seat")
		p.gm.Post(pot+"/undo", "").Want("seats.0.status", `"playing"`)
		p.wantPurses(1020, 990)
		p.gm.Post(pot+"/seats/1/disqualify", toTable)
		p.wantPurses(990, 1005)
		p.spectator.Get(pot).Want("seats.0.reason", `"Marked cards"`)
		wantEqual(p.t, "whether the story has it", strings.Contains(p.spectator.Get(pot+"/story.md").Body, "Marked cards"), true)
	})
	run("leaving, spending it or the end of the pot does not save a cheat", func(p *party) {
		left, ended := p.pot(""), p.pot(`"max_rounds": 1`)
		p.gm.Post(left+"/rounds", annWinsPot)
		p.gm.Post(ended+"/rounds", annWinsPot)
		p.ann.Post(left+"/seats/1/leave", "")
		p.gm.Post("/v1/characters/"+p.annID+"/adjustments", `{"balance": 41}`)
		p.gm.Post(left+"/seats/1/disqualify", "").Want("purses.0.change", "-30")
		p.gm.Post(ended+"/seats/1/disqualify", "").Want("[status,purses.0.change,purses.0.balance]", `["finished", -11, 0]`)
		server.Import(p.export())
	})
	run("closing the pot refunds it nothing, and it stays out", func(p *party) {
		pot := p.pot(`"open_seating": true`)
		p.gm.Post(pot+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {}}}, {"seat": 2, "check": {"result": {}}},
			{"seat": 3, "check": {"result": {}}}]}`)
		p.gm.Post(pot+"/seats/1/disqualify", `{"reason": "She had five aces."}`)
		lastEvent(p.bob).Want("items.0.summary", `"Ann is disqualified: “She had five aces”."`)
		p.ann.Do(http.MethodPost, pot+"/seats", p.fill(`{"character_id": "$ann"}`)).
			Want("detail", `"Ann was disqualified from seat 1, and cannot join this game again."`)
		p.gm.Post(pot+"/close", "")
		p.wantPurses(990, 1000)
		story := p.spectator.Get(pot + "/story.md").Body
		wantEqual(p.t, "whether the story's table says so", strings.Contains(story, "| Ann (disqualified) |"), true)
	})
	run("one that is caught in mid-round loses its ante, and cannot win", func(p *party) {
		pot := p.pot(`"wait_for_gm": true`)
		p.gm.Post(pot+"/moves", `{"seats": [{"seat": 1, "check": {"result": {"success": 5}}},
			{"seat": 2, "check": {"result": {"success": 1, "advantage": 1}}, "spends": [{"symbol": "advantage", "count": 1, "target": 1}]},
			{"seat": 3, "check": {"result": {}}}]}`)
		p.gm.Post(pot+"/seats/1/disqualify", "")
		p.refuses(p.gm, "POST "+pot+"/seats/2/disqualify", "", 409, "round_open")
		p.gm.Post(pot+"/rounds", "").Want("new_rounds.0.[winners,pot]", "[[2], 31]")
		verified(p.t, p.gm.Get(revealed(p, pot)+"/proof"))
		server.Import(p.export())
	})
	run("a tournament's prize goes to the house, or to those who outlast the cheat", func(p *party) {
		cup := p.tournament(prizes)
		p.gm.Post(cup+"/rounds", fourthOut)
		p.gm.Post(cup+"/seats/1/disqualify", "").Want("[payouts,house_take,seats.0.place]", "[[200, 120, 0], 80, 3]")
		p.gm.Post(cup+"/undo", "")
		p.gm.Post(cup+"/seats/1/disqualify", toTable).Want("[payouts,house_take]", "[[231, 150, 0], 19]")
		lastEvent(p.bob).Want("items.0.summary", `"Ann is disqualified: “Marked cards”. Ann forfeits $61 to the others. 2 players remain."`)
		p.gm.Post(cup+"/seats/3/disqualify", toTable).Want("[status,seats.#.prize,seats.#.items]", `["finished", [381], [["A cup"]]]`)
		p.wantPurses(900, 1281)
		page := strings.TrimPrefix(p.gm.Post(cup+"/share", "").Text("url"), p.URL)
		for _, file := range []string{"", "/bracket.svg"} {
			drawn := p.spectator.Do(http.MethodGet, page+file, "").OK().Body
			wantEqual(p.t, "the reason and the watch", []bool{strings.Contains(drawn, "Marked cards"), strings.Contains(drawn, "A watch")}, []bool{true, false})
		}
		p.refuses(p.gm, "POST "+cup+"/seats/2/disqualify", "", 409, "game_over")
	})
	run("one that is out already drops behind those that it tied with", func(p *party) {
		cup := p.tournament(prizes + `, "ties": "all"`)
		p.gm.Post(cup+"/rounds", `{"seats": [{"seat": 2, "luck": {"level": "success"}}, {"seat": 3, "luck": {"level": "success"}},
			{"seat": 1, "luck": {"level": "fumble"}, "gambling": {"level": "fumble"}}, {"seat": 4, "luck": {"level": "fumble"}, "gambling": {"level": "fumble"}}]}`)
		p.gm.Post(cup+"/seats/1/disqualify", "").Want("seats.#.place", "[4, 3]")
		p.gm.Post(cup+"/close", `{"settle": "split"}`).Want("seats.#.prize", "[160, 160, 61]")
	})
	run("bets on the cheat lose once their dice are seen, and are refunded until then", func(p *party) {
		cup := p.tournament(prizes)
		p.gm.Post(cup+"/book", "")
		p.ann.Post(cup+"/bets", `{"character_id": %q, "seat": 1, "stake": 5}`, p.annID)
		p.gm.Post(cup+"/rounds", fourthOut)
		p.bob.Post(cup+"/bets", `{"character_id": %q, "seat": 2, "stake": 5}`, p.bobID)
		p.gm.Post(cup+"/seats/1/disqualify", "")
		p.gm.Post(cup+"/rounds", `{"until": "end"}`)
		p.gm.Get(cup+"/book").Want("bets.#.status", `["lost", "refunded"]`)
	})
}

func TestSeatsComeAndGoAtRandomAndAreUndone(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for seed := range uint64(6) {
		p, r := partyOn(t, server), rand.New(rand.NewPCG(seed, 35))
		game := p.create("pots", fmt.Sprintf(`"wager": 10, "open_seating": true, "seed": "%d"`, seed), "")
		if seed%2 == 1 {
			game = p.create("tournaments", fmt.Sprintf(`"name": "Cup", "buy_in": 10, "open_seating": true, "table_size": 3, "seed": "%d"`, seed),
				fmt.Sprintf(`"ties": "all", "npcs": {"count": %d}, "prizes": {"shares": ["1/3", "1/3", "1/7", "1/7"], "final_table": 1}`, 2*(seed-1)))
		}
		history := []map[string]any{undoneFields(p.gm.Get(game))}
		for turn := range 40 {
			seat := fmt.Sprint("/seats/", 1+r.IntN(5))
			calls := []struct{ method, path, body string }{
				{"POST", "/seats", `{"character_id": "$ann"}`},
				{"POST", "/seats", `{"character_id": "$bob"}`},
				{"POST", "/seats", `{"name": "Guest"}`},
				{"POST", "/rounds", ""},
				{"POST", "/moves", `{"seats": [{"seat": 1}]}`},
				{"POST", "/rounds", ""},
				{"PATCH", seat, `{"sitting_out": true}`},
				{"PATCH", seat, `{"sitting_out": false}`},
				{"POST", seat + "/leave", ""},
				{"POST", seat + "/disqualify", ""},
				{"POST", seat + "/disqualify", `{"forfeit_to": "table"}`},
			}
			call := calls[r.IntN(min(len(calls), 3+turn))]
			answer := p.gm.Do(call.method, game+call.path, p.fill(call.body))
			if answer.Status == http.StatusOK && answer.Int("version") > len(history) {
				history = append(history, undoneFields(p.gm.Get(game)))
			}
		}
		server.Import(p.export())
		for i := len(history) - 2; i >= 0; i-- {
			p.gm.Post(game+"/undo", `{"reroll": true}`)
			wantEqual(t, "the game after an undo", undoneFields(p.gm.Get(game)), history[i])
		}
		p.wantPurses(1000, 1000)
	}
	wantEqual(t, "the audit", server.Audit(), nil)
}

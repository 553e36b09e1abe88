//go:build browser

package browser

import "testing"

func TestPlayersTakeOpenSeats(t *testing.T) {
	s := newTable(t)
	s.api.Patch("/v1/characters/"+s.harvey, `{"skills": {"deception": {"characteristic": 5, "ranks": 4}}}`)

	t.Run("a pot", func(t *testing.T) {
		gm, player, api := s.gm.in(t), s.player.in(t), s.api.In(t)
		gm.goTo("/pots/new")
		gm.press("Open seats")
		gm.look("open-seats-new")
		gm.fill("Wager", "1\r")
		pot := gm.shown()
		gm.sees("Too few are in for a round")
		gm.hasMainAction("")
		gm.inspect("open-pot-empty")

		player.press("Who is in?")
		player.hasMainAction("Sit down")
		player.inspect("open-pot-player")
		player.press("Sit down")
		gm.undo("the new seat")
		player.press("Sit down")
		gm.seatShows("Harvey", "Deception 5/4")
		api.Post(pot+"/seats", `{"name": "Vargan"}`)
		gm.hasMainAction("Play round 1")

		player.openSeat("Harvey")
		player.press("Sit out for now")
		gm.seatShows("Harvey", "sits out")
		gm.hasMainAction("")
		gm.lacks("cannot pay")
		api.Post(pot+"/seats", `{"name": "Ilse"}`)
		api.Post(pot+"/rounds", "")
		api.Post(pot+"/undo", "")
		player.reload()
		player.sees("nor get in or sit out")
		player.hasMainAction("")
		gm.press("Take new dice")
		gm.idle()
		api.Post(pot+"/book", "")
		api.Post(pot+"/bets", `{"character_id": %q, "seat": 2, "stake": 100}`, s.mina)
		player.press("Bring Harvey back in")
		player.sees("only the game master can change who plays")
		gm.openSeat("Harvey")
		gm.press("Bring Harvey back in")
		player.hasMainAction("Roll Deception for Harvey")

		gm.press("Stop players from taking seats")
		gm.sees("Let players take their own seats")
		api.Post(pot+"/close", "")
	})

	t.Run("a tournament", func(t *testing.T) {
		player := s.player.in(t)
		player.goTo("/")
		g := s.show(t, s.gm, "tournaments", `"buy_in": 1000, "open_seating": true`)
		g.sees("It takes 2 more to start")
		g.inspect("open-cup-empty")
		player.press("Who is in?")
		player.sees("Seats cost $10.00")
		player.press("Sit down")
		player.sees("$490.00")
		g.api.Post(g.path+"/seats", `{"character_id": %q}`, s.mina)
		g.hasMainAction("Start with these 2")
		g.look("open-cup")
		player.hasMainAction("")
		g.press("Start with these 2")
		player.hasMainAction("Roll Luck for Harvey")
		g.undo("the change")
		player.sees("open until the game master starts")
		g.hasMainAction("Start with these 2")
	})
}

func TestACheatIsDisqualified(t *testing.T) {
	s := newTable(t)

	t.Run("in a pot, as soon as caught", func(t *testing.T) {
		player := s.player.in(t)
		g := s.show(t, s.gm, "pots", `"wager": 100, %s`, s.seats())
		player.goTo(g.path)
		g.api.Post(g.path+"/book", "")
		g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 1, "check": {"skill": "skulduggery", "result": {"success": 3, "despair": 1}}},
			{"seat": 2, "check": {"result": {}}}, {"seat": 3, "check": {"result": {}}}, {"seat": 4, "check": {"result": {}}}]}`)
		g.sees("Harvey has been caught cheating.")
		g.look("caught")
		player.seatShows("Harvey", "caught")
		player.lacks("Disqualify")
		g.press("Disqualify Harvey…")
		g.sees("pays back the $3.50 collected in round 1")
		g.sees("Bets placed since the last roll are refunded")
		g.fill("Reason", "<b>Marked</b> cards")
		g.choose("The money goes to", "The table")
		g.inspect("disqualify")
		g.press("Disqualify Harvey")
		g.sees("Harvey forfeits $3.50 to the others.")
		g.lacks("has been caught")
		player.reload()
		player.seatShows("Harvey", "disqualified.*<b>Marked</b> cards")
		player.inspect("disqualified")
		g.undo("the disqualification")
		g.sees("Harvey has been caught cheating.")
		player.seatShows("Harvey", "won.*caught")
	})

	t.Run("in a tournament, with three left", func(t *testing.T) {
		g := s.show(t, s.gm, "tournaments", `"buy_in": 10000, "prizes": {"amounts": [20000, 12000, 8000], "items": ["", "", "A watch"]}, %s`, s.seats())
		g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 1, "luck": {"level": "success"}}, {"seat": 2, "luck": {"level": "success"}},
			{"seat": 3, "luck": {"level": "success"}}, {"seat": 4, "luck": {"level": "fumble"}}]}`)
		g.sees("3 of 4")
		g.openSeat("Vargan")
		g.press("Disqualify…")
		g.sees("Vargan is out in 3rd place, and forfeits its prize: $80.00 and A watch.")
		g.fill("Reason", "An ace up his sleeve")
		g.choose("The money goes to", "The table")
		g.press("Disqualify Vargan")
		g.seatShows("Vargan", "disqualified.*3rd.*An ace up his sleeve")
		const places = `document.querySelector(".places").innerText.replace(/\s+/g, " ")`
		g.until("%s === %q", places, "1st $240.00 2nd $160.00 3rd Vargan DISQUALIFIED")
		g.inspect("disqualified-cup")
	})

	t.Run("after going out in an earlier stage", func(t *testing.T) {
		g := s.show(t, s.gm, "tournaments", `"buy_in": 100, "table_size": 2, "prizes": {"amounts": [200, 100, 60, 40]}, %s`, s.seats())
		g.api.Post(g.path+"/rounds", `{"until": "stage"}`)
		name := g.api.Get(g.path).Text("seats.#(place==3).name")
		g.press(name)
		g.sees(name + " is out in 4th place, and forfeits its prize: $0.40.")
		g.fill("Reason", "Loaded dice")
		g.press("Disqualify " + name)
		g.until(`/3rd[^]*\$0.60\s+4th[^]*DISQUALIFIED\s+“Loaded dice”/.test(document.querySelector(".places").innerText)`)
		g.look("disqualified-earlier")
	})
}

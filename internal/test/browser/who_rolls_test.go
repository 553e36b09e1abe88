//go:build browser

package browser

import (
	"fmt"
	"testing"
)

const pacing = "[pc_dice,npc_dice,wait_for_gm]"

func TestOneChoiceSaysWhoRolls(t *testing.T) {
	s := newTable(t)
	d20 := fmt.Sprintf(`"ruleset": "dnd5e", "seats": [{"character_id": %q, "skills": {"bonuses": {"gambling": 3}}}, {"name": "B"}]`, s.harvey)

	for name, c := range map[string]struct{ kinds, settings, paused, action string }{
		"a pot with symbols to aim pauses": {"pots", `"wager": 100, ` + s.seats(), "true", "Roll for everyone"},
		"a pot without them does not":      {"pots", `"wager": 100, ` + d20, "false", "Play round 1"},
		"nor does a tournament":            {"tournaments", `"buy_in": 100, ` + s.seats(), "false", "Play round 1"},
	} {
		t.Run(name, func(t *testing.T) {
			g := s.show(t, s.gm, c.kinds, "%s", c.settings)
			g.sees("The players roll")
			for _, choice := range [][3]string{
				{"Real dice", `["players", "table", true]`, "Type in Harvey's dice"},
				{"The server rolls", `["server", "server", false]`, "Play round 1"},
				{"The players roll", `["players", "server", ` + c.paused + `]`, c.action},
			} {
				g.letRoll(choice[0])
				g.game().Want(pacing, choice[1])
				g.hasMainAction(choice[2])
			}
			g.api.Post(g.path+"/close", `{"settle": "refund"}`)
		})
	}

	t.Run("the server takes over in mid-round, and a player is called only when that is undone", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 100, %s`, s.seats())
		player := s.player.in(t)
		player.goTo(g.path)
		g.move(`{"seat": 2}`)
		player.sees("Roll Cool for Harvey")
		g.sees("Waiting for Harvey")

		g.letRoll("The server rolls")
		player.sees("Waiting for the game master.")
		player.until(`!document.title.includes("Your turn") && !document.querySelector(".dock button, .awaited")`)
		g.openSeat("Harvey")
		g.until(`!document.querySelector("dialog").innerText.includes("Roll for Harvey")`)
		g.press("Close")
		g.panelCloses()

		g.undo("the change")
		player.until(`document.title.includes("Your turn")`)
		player.press("Roll Cool for Harvey")
		player.idle()
		g.api.Get(g.path).Want("pc_dice", `"players"`)
	})

	t.Run("a player with a seat sees their purse once, beside side bets", func(t *testing.T) {
		g := s.show(t, s.player, "pots", `"wager": 100, %s`, s.seats())
		g.api.Post(g.path+"/book", "{}")
		g.sees("Who wins round 1?")
		g.until(`document.querySelector("main").innerText.split("Your purse").length === 2`)
	})
}

func TestTheFormsOfferTheSameChoiceOfWhoRolls(t *testing.T) {
	s := newDesk(t)
	gm := s.gm
	gm.goTo("/tournaments/new")
	gm.sees("The round then ends by itself.")
	gm.press("Seat the players")
	s.api.Get(gm.shown()).Want(pacing, `["players", "server", false]`)

	t.Log("A preset keeps a pause that another program gave it, until another choice is made.")
	preset := s.api.Create("/v1/presets", `{"name": "Kept", "tournament": {"name": "Cup", "buy_in": 1, "wait_for_gm": true, %s}}`, s.seats())
	gm.goTo(preset)
	gm.sees("You see all the dice before you finish the round.")
	gm.press("Save the changes")
	gm.sees("The preset has been changed.")
	s.api.Get(preset).Want("tournament.wait_for_gm", "true")
	gm.choose("Who rolls?", "The server rolls")
	gm.sees("The players watch")
	gm.press("Seat the players")
	gm.until(`location.hash.startsWith("#/tournaments/")`)
	s.api.Get(gm.shown()).Want(pacing, `["server", "server", false]`)
}

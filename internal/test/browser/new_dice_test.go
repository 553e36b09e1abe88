//go:build browser

package browser

import "testing"

func TestKnownDiceAreReplacedWithoutAnUndo(t *testing.T) {
	s := newTable(t)

	t.Run("from a pot's betting card, and the proof holds", func(t *testing.T) {
		api, gm, player := s.api.In(t), s.gm.in(t), s.player.in(t)
		pot := api.Create("/v1/pots", `{"wager": 100, %s}`, s.seats())
		api.Post(pot+"/book", "{}")
		api.Post(pot+"/rounds", "")
		api.Post(pot+"/rounds", "")
		api.Post(pot+"/undo", "")

		player.goTo(pot)
		player.openSeat("Harvey")
		player.sees("you can neither leave nor change skill")
		player.until("!%s", find("button", "", "Leave the table"))
		player.press("Close")
		if eval[bool](player, `document.body.innerText.includes("Take new dice")`) {
			t.Error("a player is offered new dice")
		}
		gm.goTo(pot)
		gm.until(`document.querySelector(".book").innerText.includes("Take new dice")`)
		gm.look("dice-known")
		gm.press("Take new dice")
		player.sees("takes new dice for the rolls to come")
		player.sees("Who wins round 2?")
		gm.until(`!document.body.innerText.includes("Take new dice")`)
		api.Get(pot).Want("[rounds_played,fairness.rerolls,seats.0.status]", `[1, 1, "playing"]`)

		api.Post(pot+"/rounds", "")
		api.Post(pot+"/close", `{"settle": "refund"}`)
		api.Post(pot+"/reveal", "").OK()
		gm.sees("1 reroll")
		gm.enter("Check the dice")
		for _, text := range []string{"The proof holds", "Undos\n1", "Rerolls\n1", "agrees with the 8 rolls"} {
			gm.sees(text)
		}
	})

	t.Run("or are rolled again, with the skill that they were seen with", func(t *testing.T) {
		api, player := s.api.In(t), s.player.in(t)
		pot := api.Create("/v1/pots", `{"wager": 100, %s}`, s.seats())
		api.Post(pot+"/rounds", `{"seats": [{"seat": 1, "check": {"skill": "skulduggery"}}]}`)
		api.Post(pot+"/undo", "")

		player.goTo(pot)
		player.press("Roll Skulduggery for Harvey")
		player.idle()
		api.Get(pot).Want("open_round.seats.0.skill", `"skulduggery"`)
	})

	t.Run("in a tournament without betting", func(t *testing.T) {
		g := s.show(t, s.gm, "tournaments", `"buy_in": 1, %s`, s.seats())
		g.press("Play round")
		g.sees("ROUND 2")
		g.undo("")
		g.idle()
		g.press("Take new dice")
		g.game().Want("[rounds_played,fairness.rerolls,dice_known]", "[0, 1]")
	})

	t.Run("in a session that was undone with its dice kept", func(t *testing.T) {
		g := s.show(t, s.gm, "sessions", `"seat": {"character_id": %q}`, s.harvey)
		g.api.Post(g.path+"/rounds", `{"stake": 1}`)
		g.api.Post(g.path+"/undo", `{"reroll": false}`)
		g.reload()
		g.press("Take new dice")
		g.game().Want("[rounds_played,fairness.rerolls,dice_known]", "[0, 1]")
	})
}

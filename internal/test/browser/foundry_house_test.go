//go:build browser

package browser

import (
	"strings"
	"testing"
)

func TestFoundryFollowsOpenSeatsAndADisqualification(t *testing.T) {
	const secret = "Vargan has marked the cards"
	w := newFoundryWorld(t, "dnd5e")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	harvey := characterOf(gm, "harvey").Text("id")
	gm.Patch("/v1/characters/"+harvey, `{"gm_notes": %q}`, secret)
	second := keeper.beside(w.address("gm"), true)
	second.until("window.game?.ready")

	t.Log("Games with no seats ask nothing of anyone.")
	gm.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 100, "open_seating": true, "gm_notes": %q}`, secret)
	pot := gm.Create("/v1/pots", `{"name": "Three-Dragon Ante", "wager": 100, "open_seating": true, "wait_for_gm": true,
		"seed": "hosts", "gm_notes": %q}`, secret)
	gm.Post(pot+"/seats", `{"character_id": %q}`, harvey)
	gm.Post(pot+"/seats", `{"name": "Vargan"}`)
	gm.Post(pot+"/seats", `{"name": "Lando"}`)
	ann.sees("Harvey: make your check")

	t.Log("A seat that sits out has no turn.")
	gm.Patch(pot+"/seats/1", `{"sitting_out": true}`)
	ann.until(`!document.querySelector("#croupier-turn")`)
	gm.Patch(pot+"/seats/1", `{"sitting_out": false}`)
	ann.press("Open the table")
	ann.framesSee(1, "Three-Dragon Ante")

	ann.script(`chatRoll(20, [20], 30)`)
	ann.press("Hand in")
	ann.until(`!document.querySelector("#croupier-turn")`)
	won := gm.Post(pot+"/rounds", "").Want("seats.0.net", "200").Text("new_rounds.0.summary")
	ann.wantCash("harvey", 44.95)

	t.Log("The forfeit leaves the sheet once, and the reason is text.")
	gm.Post(pot+"/seats/1/disqualify", `{"reason": "<b>aces</b> [[/r 1d6]]"}`)
	out := gm.Get("/v1/events?order=newest&limit=1").Want("items.0.type", `"pot.disqualified"`).Text("items.0.summary")
	ann.wantCards(won, out)
	ann.until(`!document.querySelector("#croupier-turn, #chat b") && !document.querySelector("#chat").innerHTML.includes("[[")`)
	second.until("network.held === 0")
	ann.wantCash("harvey", 41.95)
	wantPurse(t, gm, harvey, 4195)
	gm.Post(pot+"/undo", "")
	ann.wantCards(won, "~"+out)
	ann.wantCash("harvey", 44.95)
	gm.Get("/v1/ledger?character_id="+harvey).Want(`items.#(reason=="Foundry VTT")#|#`, "1")

	everything, _ := w.since(0)
	if strings.Contains(strings.Join(append(everything, ann.frameTexts()...), ""), secret) {
		t.Error("the game master's notes reached a player")
	}
	for _, b := range []*tab{keeper, second, ann} {
		b.wantNoComplaint()
	}
}

func TestFoundryOffersSheetRollsOnlyInADenThatTakesThem(t *testing.T) {
	w := newFoundryWorld(t, "dnd5e")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	ann.script(`Hooks.call("chatMessage", null, "/croupier")`)
	ann.until(`document.querySelector("#croupier iframe")`)
	var cards []string
	visit := func(name string, entersRolls bool) {
		t.Helper()
		den := gm.Create("/v1/presets", `{"name": %q, "open_to_players": true, "enters_rolls": %t, "session": {"seat": {}}}`, name, entersRolls)
		cards = append(cards, gm.Get("/v1/events?type=preset.opened&order=newest").Text("items.0.summary"))
		ann.wantCards(cards...)
		id := gm.Post(den+"/start", `{"character_ids": [%q]}`, characterOf(gm, "harvey").Text("id")).Header.Get("Location")
		ann.view(id)
		ann.until(`performance.getEntriesByType("resource").some(({ name }) => name.endsWith(%q))`, id)
		ann.framesSee(1, name)
	}
	visit("The Gilded Lily", false)
	if eval[bool](ann, `document.body.innerText.includes("Roll from the sheet")`) {
		t.Error("the player is offered rolls that the den will refuse")
	}
	visit("The Back Room", true)
	ann.press("Roll from the sheet")
	ann.until(`document.querySelector("#croupier-session input")`)
	ann.wantNoComplaint()
}

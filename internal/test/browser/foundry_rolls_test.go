//go:build browser

package browser

import (
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

const promptText = `(document.querySelector("#croupier-turn")?.innerText ?? "")`

func TestFoundryTakesARollThatTheKeeperAskedFor(t *testing.T) {
	w := newFoundryWorld(t, "CoC7")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	keeper.script(`system.roll(actor("harvey"), "lck")`)
	cup := gm.Create("/v1/tournaments", `{"name": "The Cup", "seed": "hosts", "buy_in": 50, "wait_for_gm": true,
		"seats": [{"character_id": %q}, {"name": "Vargan", "skills": {"luck": 0}}]}`, characterOf(gm, "harvey").Text("id"))
	ann.sees("Harvey: roll Luck.")
	keeper.script(`system.rollCard(actor("harvey"), "lck", 42)`)
	ann.sees("Hand in 42")

	t.Log("The Keeper's own rolls are not the player's.")
	keeper.script(`chatRoll(100, [2])`)
	keeper.script(`system.roll(actor("countess"), "lck", 3)`)
	ann.until("game.messages.size === 3")
	ann.press("Hand in")
	ann.until(`!document.querySelector("#croupier-turn")`)
	gm.Get(cup).Want("open_round.seats.0.luck.roll", "42")

	t.Log("So it is in a session, where the card keeps its place when Luck is spent on it.")
	ann.openSession(gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, characterOf(gm, "harvey").Text("id")), "1")
	keeper.script(`system.roll(actor("harvey"), "gambling")`)
	for _, total := range []int{55, 50} {
		keeper.script(`system.rollCard(actor("harvey"), "gambling", %d)`, total)
		ann.until(`[...document.querySelectorAll(".croupier-roll")].map((row) => row.textContent).join() === "Luck,Gambling%d"`, total)
	}
	ann.wantNoComplaint()
}

func TestFoundryKeepsABlindRollFromItsPlayer(t *testing.T) {
	w := newFoundryWorld(t, "brp")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	gm.Create("/v1/tournaments", `{"name": "The Cup", "seed": "hosts", "buy_in": 50, "seats": [{"character_id": %q}, {"name": "Vargan"}]}`,
		characterOf(gm, "harvey").Text("id"))
	ann.sees("Harvey: roll Luck.")
	ann.script(`game.settings.set("core", "rollMode", "blindroll").then(() => system.roll(actor("harvey"), "pow", 37))`)
	ann.until(promptText + `.includes("A blind roll cannot be handed in") && !` + promptText + `.includes("37")`)
	keeper.script(`game.messages.contents[0].update({blind: false, whisper: []})`)
	ann.sees("Hand in 37")
}

func TestFoundryFollowsTransfersBetsAndExtraDice(t *testing.T) {
	w := newFoundryWorld(t, "brp")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	harvey := characterOf(gm, "harvey").Text("id")
	const cash = `game.actors.get("harvey").system.wealthValue === %d`

	// A player chooses the reason. If the line passed for one of the sheet's own, the money would come back.
	friend := gm.Post("/v1/characters", `{"name": "Mina"}`).Text("id")
	gm.Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 30, "reason": "Foundry VTT"}`, harvey, friend)
	ann.until(cash, 270)

	cup := gm.Create("/v1/tournaments", `{"name": "The Cup", "seed": "hosts", "buy_in": 50, "wait_for_gm": true,
		"seats": [{"character_id": %q, "roll_modifiers": {"luck": {"bonus_dice": -2}}}, {"name": "Vargan"}]}`, harvey)
	gm.Post(cup+"/book", "")
	gm.Post(cup+"/bets", `{"character_id": %q, "seat": 2, "stake": 20}`, harvey)
	ann.until(cash, 200)

	ann.sees("You have two penalty dice.")
	ann.script(`chatRoll(100, [7])`)
	ann.until(`!document.querySelector("#croupier-turn").innerText.includes("Hand in")`)
	ann.press("Let the server roll")
	apitest.Eventually(t, "Harvey has rolled three tens dice", func() bool {
		return gm.Get(cup).JSON.Get("open_round.seats.0.luck.dropped.#").Int() == 2
	})
	keeper.wantNoComplaint()
	ann.wantNoComplaint()
}

func TestFoundryTakesACardWithTheRightPenaltyDice(t *testing.T) {
	w := newFoundryWorld(t, "CoC7")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	cup := gm.Create("/v1/tournaments", `{"name": "The Cup", "seed": "hosts", "buy_in": 50, "wait_for_gm": true, "seats": [
		{"character_id": %q, "roll_modifiers": {"luck": {"bonus_dice": -1}}}, {"name": "Vargan"}]}`, characterOf(gm, "harvey").Text("id"))
	ann.sees("You have a penalty die.")
	ann.script(`system.roll(actor("harvey"), "lck", 71, -1)`)
	ann.script(`system.roll(actor("harvey"), "lck", 5)`)
	ann.press("Hand in")
	ann.until(`!document.querySelector("#croupier-turn")`)
	gm.Get(cup).Want("open_round.seats.0.luck.roll", "71")
}

func TestFoundryCancelsAPoisonedCheatsAdvantage(t *testing.T) {
	w := newFoundryWorld(t, "dnd5e")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	ann.script(`actor("harvey").createEmbeddedDocuments("ActiveEffect", [{statuses: ["poisoned"], changes: []}])`)
	gm.Create("/v1/pots", `{"wager": 10, "wait_for_gm": true, "seats": [{"character_id": %q, "skill": "skulduggery"}, {"name": "Vargan"}]}`,
		characterOf(gm, "harvey").Text("id"))
	ann.sees("Roll one more die, and keep the best.")
	ann.script(`system.faces.push(4, 17)`)
	ann.press("Roll from the sheet", "D&D rolls card")
	ann.sees("Hand in 10 (rolled 4)")
}

func TestFoundryTakesPathfindersAssurance(t *testing.T) {
	w := newFoundryWorld(t, "pf2e")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	pot := gm.Create("/v1/pots", `{"wager": 10, "wait_for_gm": true, "seats": [{"character_id": %q}, {"name": "Vargan"}]}`,
		characterOf(gm, "harvey").Text("id"))
	ann.script(`system.assurance = true`)
	ann.press("Roll from the sheet", "Pathfinder rolls games-lore", "Hand in")
	ann.until(`!document.querySelector("#croupier-turn")`)
	gm.Get(pot).Want("open_round.seats.0.check.[roll,total]", "[10, 18]")
}

func TestFoundryAsksForNoNarrativeDiceWhereThereAreNone(t *testing.T) {
	w := newFoundryWorld(t, "CoC7")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	gm.Create("/v1/pots", `{"wager": 10, "ruleset": "genesys", "seats": [
		{"character_id": %q, "skills": {"cool": {"characteristic": 2, "ranks": 1}}}, {"name": "Vargan"}]}`, characterOf(gm, "harvey").Text("id"))
	ann.sees("This roll cannot come from your sheet.")
}

//go:build browser

package browser

import (
	"strings"
	"testing"
)

func TestAPresetOpensInTheFormForANewGame(t *testing.T) {
	s := newCampaign(t)
	gm := visit(t, s.server.URL, s.api.Token, 1280)
	const modifiers = `"roll_modifiers": {"luck": {"modifier": -17}, "gambling": {"bonus_dice": 1}}`
	presets := map[string]string{}
	for kind, settings := range map[string]string{
		"pot": `"ruleset": "genesys", "wager": 250, "mode": "simplified", "npc_count": 4, "difficulty": 0, "ties": "carry", "cheat_upgrades": 2,
			"allowed_skills": ["skulduggery", "cool"], "committed_rounds": 2, "max_rounds": 9, "wait_for_gm": true,
			"npc_dice": "table", "symbol_values": {"threat": 0}, "seats": [
				{"name": "Vargan", "kind": "npc", "external_id": "v", "skills": {"cool": {"characteristic": 4, "ranks": 1}}},
				{"character_id": "$mina", "skill": "skulduggery", "modifiers": {"boost": 2}}, 
{"character_id": "$harvey", "skills": {"bonuses": {"insight": 3}}}]`,
		"tournament": `"buy_in": 150000, "ruleset": "coc7", "table_size": 4, "ties": "all", "wait_for_gm": true, "npc_dice": "table",
			"npcs": {"count": 7, "skills": {"luck": 40}}, "seats": [
				{"character_id": "$mina", "table": 2, "skills": {"luck": 9, "bonuses": {"insight": 3}}}, {"name": "Tom", "kind": "npc", ` + modifiers + `}],
			"prizes": {"shares": ["1/2", "1/3", "0"], "house_cut": "1/8", "added": 100, "final_table": 5, "items": ["", "A mule", "", "A hat"]}`,
		"session": `"ruleset": "coc7", "max_stake": 999, "max_rounds": 3, "pay_table": {"success": {"success": "-1/4"}},
			"seat": {"character_id": "$mina", "skills": {"gambling": 7}, ` + modifiers + `}`,
	} {
		settings = strings.NewReplacer("$mina", s.mina, "$harvey", s.harvey).Replace(settings)
		presets[kind] = s.api.Create("/v1/presets", `{"name": "Kept", %q: {"name": "Friday", "notes": "No knives", "gm_notes": "Marked\ncards", %s}}`,
			kind, settings)
		t.Run("saving a "+kind+" as it opened changes nothing", func(t *testing.T) {
			gm, api := gm.in(t), s.api.In(t)
			before := api.Get(presets[kind]).JSON.Get(kind).Raw
			gm.goTo(presets[kind])
			gm.until(`document.querySelector("main").innerText.toLowerCase().includes(%q)`, "/ "+kind)
			gm.look("preset-" + kind)
			gm.press("Save the changes")
			gm.sees("The preset has been changed.")
			api.Get(presets[kind]).Want(kind, before)
			gm.goTo("/")
			gm.sees("Players see nothing")
		})
	}

	s.api.Patch(presets["tournament"], `{"tournament": {"name": "Sums", "buy_in": 0, "npcs": {"count": 3}, "prizes": {"amounts": [150000, 6000, 0]}}}`)
	gm.goTo(presets["tournament"])
	gm.press("Seat the players")
	gm.until(`location.hash.startsWith("#/tournaments/")`)
	s.api.Get(gm.shown()).Want("[seats.#,prizes.amounts]", "[3, [150000, 6000, 0]]")

	t.Log("A preset loses a seat, and starts without a character who has retired.")
	s.api.Patch("/v1/characters/"+s.mina, `{"archived": true}`)
	gm.goTo(presets["pot"])
	gm.sees("Mina has retired, and is left out.")
	gm.accessible("a preset with a retired character")
	gm.press("Remove", "Save the changes")
	gm.sees("The preset has been changed.")
	s.api.Get(presets["pot"]).Want("pot.seats.#", "1")
	gm.press("Set the table")
	gm.until(`location.hash.startsWith("#/pots/")`)
	s.api.Get(gm.shown()).Want("[name,seats.#.name,npc_count]", `["Friday", ["Harvey"], 4]`)
	gm.goTo(presets["session"])
	gm.sees("Mina has retired")
	gm.press("Start the session")
	gm.until(`location.hash.startsWith("#/sessions/")`)
	s.api.Get(gm.shown()).Want("seat.[name,skills.gambling,roll_modifiers.luck.modifier]", `["Harvey", 50, -17]`)
}

func TestBetsAndRefusalsExplainThemselves(t *testing.T) {
	s := newCampaign(t)
	phone := visit(t, s.server.URL, s.api.Mint(`{"role": "player", "character_ids": [%q]}`, s.harvey).Token, 390)
	g := s.show(t, phone, "pots", `"wager": 1, "seats": [{"name": "Vargan"}, {"name": "Ilse"}]`)
	g.api.Post(g.path+"/book", `{"margin": "40%%"}`)
	play := func(vargan, ilse int) {
		g.api.Post(g.path+"/bets", `{"character_id": %q, "seat": 1, "stake": 100}`, s.harvey)
		g.api.Post(g.path+"/rounds",
			`{"seats": [{"seat": 1, "check": {"result": {"success": %d}}}, {"seat": 2, "check": {"result": {"success": %d}}}]}`, vargan, ilse)
	}
	play(0, 1)
	g.sees("Ilse won.")
	play(0, 0)
	g.sees("Nobody won: the pot was carried.")
	play(1, 1)
	g.sees("Round 3 · $1.00 paid $0.")
	g.until(`document.querySelector(".bets .badge.shared") && !document.querySelector(".payday p")`)

	g.api.Patch("/v1/characters/"+s.harvey, `{"on_credit": true, "credit_limit": 2000}`)
	g.api.Post("/v1/characters/"+s.harvey+"/adjustments", `{"balance": 0}`)
	g.until(`(e => (e.click(), true))(document.querySelector(".board input"))`)
	g.sees("If the pot is carried")
	g.fill("Stake", "25\r")
	g.complainsAt("Stake", "Harvey is $5.00 short, because of a credit limit of $20.00.")
	g.look("bets-explained")
	// A refusal stays for a moment whatever happens, so the page's clock is put past that.
	g.until(`(now => Date.now = () => now() + 5000)(Date.now)`)
	g.api.Post("/v1/characters/"+s.harvey+"/adjustments", `{"amount": 100}`)
	g.lacks("$5.00 short")

	g = s.show(t, phone, "tournaments", `"buy_in": 1, "seats": [{"name": "Vargan"}, {"name": "Ilse"}, {"name": "Tom"}]`)
	g.api.Post(g.path+"/book", "{}")
	g.api.Post(g.path+"/bets", `{"character_id": %q, "seat": 3, "stake": 100}`, s.harvey)
	g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 1, "luck": {"roll": 40}, "gambling": {"roll": 20}},
		{"seat": 2, "luck": {"roll": 40}, "gambling": {"roll": 20}}, {"seat": 3, "luck": {"roll": 100}, "gambling": {"roll": 100}}]}`)
	g.sees("Tom is out. The stake comes back only if")
	g.until(`document.querySelector(".bets .badge.out") && !document.querySelector(".bets .badge.open")`)
}

func TestASplitShowsEachSumAndGivesOutItems(t *testing.T) {
	s := newCampaign(t)
	g := s.show(t, visit(t, s.server.URL, s.api.Token, 1280), "tournaments", `"buy_in": 100,
		"prizes": {"added": 1, "items": ["A riverboat", "A mule"]}, "seats": [{"name": "Vargan"}, {"name": "Ilse"}, {"name": "Tom"}]`)
	g.press("End the game")
	g.choose("The money on the table", "Is shared")
	const sums = "$1.01,$1.00,$1.00"
	g.until(`[...document.querySelectorAll(".even-split .amount")].map(e => e.textContent).join() === %q`, sums)
	g.choose("Who gets “A riverboat”", "Ilse")
	g.look("split")
	g.press("End it now")
	g.sees("Ilse takes “A riverboat”.")
	g.api.Get(g.path).Want("seats.#.[prize,items]", `[[101, ["A mule"]], [100, ["A riverboat", "A mule"]], [100, ["A mule"]]]`)
	g.until(`[...document.querySelectorAll(".places .amount")].map(e => e.textContent).join() === %q`, sums)
	g.until(`[...document.querySelectorAll(".places .thing")].map(e => e.parentElement.matches(".holder") + " " + e.textContent).join() ===
		"true A riverboat,false A mule, shared"`)
	g.look("split-done")
}

func TestAPresetOfAThousandSeatsOpens(t *testing.T) {
	s := newCampaign(t)
	cup := s.api.Post("/v1/tournaments", `{"name": "Open", "buy_in": 1, "npcs": {"count": 1000}}`).Text("id")
	gm := visit(t, s.server.URL, s.api.Token, 1280)
	gm.goTo(s.api.Create("/v1/presets", `{"name": "Kept", "game_id": %q}`, cup))
	gm.fill("Name", "Again")
	gm.press("Seat the players")
	gm.until(`location.hash.startsWith("#/tournaments/")`)
	s.api.Get(gm.shown()).Want("[name,seats.#]", `["Again", 1000]`)
}

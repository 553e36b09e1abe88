//go:build browser

package browser

import (
	"fmt"
	"testing"
)

func TestFoundryPaysInCoins(t *testing.T) {
	type payment struct {
		copper int
		want   string
	}
	for system, c := range map[string]struct {
		purse     int
		untrained string
		payments  []payment
	}{
		"dnd5e": {4295, "[true, 2]", []payment{
			{1234, "3pp 24gp 1ep 7sp 9cp"}, // Winnings come in gold, silver and copper.
			{-2460, "3pp 6sp 9cp"},         // Coins that fit are paid as they are.
			{-15, "3pp 5sp 4cp"},           // 1sp 5cp.
			{-7, "3pp 4sp 7cp"},            // A silver piece is broken for change.
			{-100, "2pp 9gp 4sp 7cp"},      // Only now is platinum broken, and only one piece.
			{-2947, ""},
		}},
		"pf2e": {4400, "[true, 1]", []payment{
			{-1301, "3pp 9sp 9cp"}, // It comes off both stacks of gold, and the change needs new stacks.
			{251, "3pp 2gp 14sp 10cp"},
			{-400, "2pp 8gp 14sp 10cp"},
			{-2950, ""},
		}},
	} {
		t.Run(system, func(t *testing.T) {
			w := newFoundryWorld(t, system)
			keeper, gm := w.start()
			keeper.seat("harvey")
			harvey := characterOf(gm, "harvey").Want("balance", fmt.Sprint(c.purse)).Text("id")
			// A second tab does all the same work at the same time.
			second := keeper.beside(w.address("gm"), true)
			second.until("window.game?.ready")
			purse := c.purse
			for _, p := range c.payments {
				gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": %d}`, p.copper)
				purse += p.copper
				second.until(`system.coins(actor("harvey")) === %q && network.held === 0`, p.want)
				wantPurse(t, gm, harvey, purse)
			}
			gm.Get("/v1/ledger?character_id="+harvey).Want(`items.#(reason=="Foundry VTT")#|#`, "1")

			t.Log("Most monsters have no coins. They play on credit, and their winnings reach the sheet.")
			keeper.seat("doorman")
			token := characterOf(gm, "doorman").Want("[on_credit,skills.bonuses.gambling]", c.untrained).Text("id")
			gm.Post("/v1/characters/"+token+"/adjustments", `{"amount": 310}`)
			second.until(`system.coins(actor("doorman")) === "3gp 1sp" && system.coins(actor("thug")) === ""`)
			keeper.wantNoComplaint()
			second.wantNoComplaint()
		})
	}
}

func TestFoundryKeepsWinningsWhoseStackOfCoinsIsSpent(t *testing.T) {
	w := newFoundryWorld(t, "pf2e")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	harvey := characterOf(gm, "harvey").Text("id")
	agree := func(gold int) {
		t.Helper()
		wantPurse(t, gm, harvey, 100*gold)
		ann.wantCash("harvey", float64(gold))
	}
	win := func(gold int) { gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": %d}`, 100*gold) }

	t.Log("The player spends the 12 that they see, from a stack that has just become 62.")
	ann.script(`network.stall(), void system.spend(actor("harvey"), 12)`)
	win(50)
	keeper.wantCash("harvey", 94)
	ann.script("network.resume()")
	agree(82)

	t.Log("The stack is gone before the winnings reach it.")
	keeper.until("network.held === 0")
	keeper.script("network.stall()")
	win(5)
	keeper.until("network.held > 0")
	ann.script(`system.spend(actor("harvey"), 52)`)
	keeper.script("network.resume()")
	agree(35)

	t.Log("Winnings that have been spent are not paid again, even if no module heard of it.")
	ann.script(`(heard => (Hooks.call = (name, ...args) => name.startsWith("pre") || heard(name, ...args)))(Hooks.call)`)
	keeper.until("network.held === 0")
	ann.script(`system.spend(actor("harvey"), 5)`)
	agree(30)
	win(1)
	agree(31)
	keeper.wantNoComplaint()
}

func TestFoundryCountsGoldInACampaignWithoutCoins(t *testing.T) {
	w := newFoundryWorld(t, "dnd5e")
	gm := w.Admin.NewCampaign(`{"name": "Riverboat", "ruleset": "dnd5e", "currency": {"name": "gold"}}`)
	keeper := w.join("gm")
	keeper.connect(gm.Token)
	keeper.seat("harvey")
	harvey := characterOf(gm, "harvey").Want("balance", "42").Text("id")
	gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": -2}`)
	keeper.until(`system.coins(actor("harvey")) === "3pp 10gp 1ep 4sp 5cp"`)
	wantPurse(t, gm, harvey, 40)

	t.Log("When the campaign takes up coins, or gives them up, the sheet keeps its money and the purse follows it.")
	const coins = `[{"format": "{n} gp", "value": 100}, {"format": "{n} cp", "value": 1}]`
	gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"currency": {"denominations": %s}}`, coins)
	wantPurse(t, gm, harvey, 4095)
	gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": 301}`)
	keeper.until(`system.coins(actor("harvey")) === "3pp 13gp 1ep 4sp 6cp"`)
	gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"currency": {"denominations": []}}`)
	wantPurse(t, gm, harvey, 43)
	gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": 1}`)
	keeper.until(`system.coins(actor("harvey")) === "3pp 14gp 1ep 4sp 6cp"`)
	wantPurse(t, gm, harvey, 44)
	keeper.wantNoComplaint()
}

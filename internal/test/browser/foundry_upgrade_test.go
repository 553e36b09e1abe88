//go:build browser

package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// releasedWorld is a world as version 1.0 of the module left it: its campaign counts in plain numbers, and Harvey is linked.
// The test plays on with no game master logged in, and then calls upgrade.
func releasedWorld(t *testing.T, system string, purse int) (gm *apitest.Client, harvey string, upgrade func() *tab) {
	w := newFoundryWorld(t, system)
	gm = w.Admin.NewCampaign(`{"name": "Riverboat Nights"}`)
	harvey = gm.Post("/v1/characters", `{"name": "Harvey", "external_id": "Actor.harvey", "skills": {"luck": 50, "gambling": 50}}`).Text("id")
	if purse != 0 {
		gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": %d, "reason": "Foundry VTT"}`, purse)
	}
	keeper := w.join("gm")
	keeper.change("harvey", fmt.Sprintf(`{"flags.croupier.link": {campaign: %q, uuid: "Actor.harvey", character: %q, seq: %d, purse: %d}}`,
		gm.CampaignID, harvey, gm.Get("/v1/ledger").Int("items.#"), purse))
	return gm, harvey, func() *tab {
		keeper.connect(gm.Token)
		keeper.script(`document.querySelector("#croupier-connection")?.application.close()`)
		return keeper
	}
}

func TestFoundryGoesOnFromAReleasedLinkWithACashField(t *testing.T) {
	gm, harvey, upgrade := releasedWorld(t, "genesys", 500)
	gm.Post(gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, harvey)+"/rounds", hourWon)
	keeper := upgrade()
	keeper.wantCash("harvey", 900)
	keeper.script(`system.spend(actor("harvey"), 7)`)
	wantPurse(t, gm, harvey, 893)
	keeper.wantCash("harvey", 893)
	keeper.wantNoComplaint()
}

func TestFoundryPaysNoHistoryIntoAReleasedLinksCoins(t *testing.T) {
	for system, c := range map[string]struct {
		sheet   float64
		answer  string
		settled float64
	}{
		"dnd5e": {42.95, "The sheet", 42.95},
		"pf2e":  {44, "The purse", 500},
	} {
		t.Run(system, func(t *testing.T) {
			gm, harvey, upgrade := releasedWorld(t, system, 0)
			gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": 100, "reason": "copied from the sheet"}`)
			keeper := upgrade()
			keeper.sees("Harvey's purse and sheet are kept apart")
			session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, harvey)
			keeper.wantCards(gm.Post(session+"/rounds", hourWon).Text("new_rounds.0.summary"))

			t.Log("Neither changes until the game master has answered.")
			keeper.pick("harvey")
			keeper.sees(fmt.Sprintf("Harvey's sheet has %d coins, and the purse in Croupier has 500 coins.", int(c.sheet)))
			keeper.screenshot("foundry-settling")
			keeper.must(keeper.keys(kb.Escape))
			keeper.until(`!document.querySelector("form, #croupier button:disabled")`)
			keeper.wantCash("harvey", c.sheet)
			wantPurse(t, gm, harvey, 500)

			keeper.pick("harvey")
			keeper.press(c.answer)
			keeper.until(`!document.querySelector("form, #croupier button:disabled")`)
			keeper.wantCash("harvey", c.settled)
			wantPurse(t, gm, harvey, int(c.settled))
			gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": 5}`)
			keeper.wantCash("harvey", c.settled+5)
			wantPurse(t, gm, harvey, int(c.settled)+5)
			keeper.wantNoComplaint()
		})
	}
}

func TestFoundryPaysNoHistoryIntoAFieldThatIsNamedLater(t *testing.T) {
	gm, harvey, upgrade := releasedWorld(t, "homebrew", 0)
	gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": 90, "reason": "copied from the sheet"}`)
	keeper := upgrade()
	keeper.until(`actor("harvey").getFlag("croupier", "link").wallet === ""`)
	keeper.configure(`cashPath: "system.purse.gold"`)
	keeper.sees("Harvey's purse and sheet are kept apart")

	t.Log("They agree, so there is nothing to ask.")
	keeper.seat("harvey")
	gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": 5}`)
	keeper.wantCash("harvey", 95)
	wantPurse(t, gm, harvey, 95)
	keeper.wantNoComplaint()
}

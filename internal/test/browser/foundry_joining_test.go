//go:build browser

package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

const worldsServer = `game.settings.get("croupier", "connection").server`

func TestFoundryLetsAGameMasterBackIn(t *testing.T) {
	w := newFoundryWorld(t, "genesys")
	first := w.join("gm")
	first.connect(apitest.AdminToken)
	campaign := eval[string](first, `game.settings.get("croupier", "connection").campaign`)
	const same = `game.settings.get("croupier", "connection").campaign === %q`

	t.Run("with the admin token", func(t *testing.T) {
		b := w.join("gm").in(t)
		b.connect(apitest.AdminToken)
		w.Admin.In(t).Get("/v1/campaigns").Want("items.#", "1")
		b.until(same, campaign)
	})
	t.Run("with the link that was shown", func(t *testing.T) {
		first.in(t).press("Copy your link")
		first.in(t).screenshot("foundry-connection")
		b := w.join("gm").in(t)
		b.connect(first.in(t).await("game.clipboard.text"))
		b.until(same, campaign)
	})
	t.Run("and asks before the world leaves its campaign", func(t *testing.T) {
		other := w.Campaign()
		b := w.join("gm").in(t)
		for link, warning := range map[string]string{
			other.Token:               "This world has another campaign",
			w.URL + "/#setup=setup_X": "That makes a new, empty campaign.",
		} {
			b.paste(link)
			b.sees(warning)
			b.press("Cancel")
			b.until(`!document.querySelector("form, #croupier button:disabled") && `+same, campaign)
		}
		b.paste(other.Token)
		b.press("Switch")
		b.until(same, other.CampaignID)
		b.wantNoComplaint()
	})
}

func TestFoundryGivesPlayersAnAddressThatTheyReach(t *testing.T) {
	server := apitest.Start(t)
	home := strings.Replace(server.URL, "127.0.0.1", tableHost, 1)
	w := foundryWorldOn(t, server, "genesys")
	w.install(strings.TrimPrefix(home, "http://"))
	setup, err := w.Service.SetupToken(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	keeper := w.join("gm")
	keeper.connect(server.URL + "/#setup=" + setup)
	keeper.until(worldsServer+" === %q", home)
	ann := w.admit(keeper, "ann", "harvey")

	change := func(address string) {
		keeper.script(`document.querySelector("#croupier-connection [name=address]").value = %q`, address)
		keeper.press("Change the address")
	}
	change(w.url)
	keeper.sees("is not this campaign's server")
	keeper.until(worldsServer+" === %q", home)

	t.Log("A player follows the new address, with no new approval.")
	change(" " + strings.TrimPrefix(server.URL, "http://") + "/#/pots ")
	keeper.sees("Only this computer can reach")
	ann.until(worldsServer+" === %q", server.URL)
	ann.script(`Hooks.call("chatMessage", null, "/croupier")`)
	ann.until(`document.querySelector("#croupier iframe")?.src.startsWith(%q)`, server.URL)
}

func TestFoundryLinksTheCharactersThatACampaignHas(t *testing.T) {
	w := newFoundryWorld(t, "genesys")
	gm := w.Campaign()
	harvey, odile := gm.Character("harvey", 940), gm.Character("Madame O.", 75)
	keeper := w.join("gm")
	keeper.connect(gm.Token)
	keeper.sees("This campaign does not use the dice of this world's system")

	keeper.pick("harvey")
	keeper.until(`document.querySelector("form select")?.value === %q`, harvey)
	keeper.must(keeper.keys(kb.Escape))
	keeper.until(`!document.querySelector("form, #croupier button:disabled")`)
	keeper.pick("harvey")
	keeper.screenshot("foundry-linking")
	keeper.press("Bring in")
	keeper.wantCash("harvey", 940)
	wantPurse(t, gm, harvey, 940)

	t.Log("Under another name, and with the sheet's cash.")
	w.join("bob")
	keeper.press("Approve")
	keeper.until(`document.querySelector("form select")?.value === ""`)
	keeper.script(`document.querySelector("form select").value = %q`, odile)
	keeper.press("Put the character's purse", "Bring in")
	wantPurse(t, gm, odile, 120)
	gm.Get("/v1/characters").Want("items.#", "2")
	keeper.wantNoComplaint()
}

func TestFoundrysApprovalDialog(t *testing.T) {
	w := newFoundryWorld(t, "genesys")
	keeper, gm := w.start()
	tokens := "/v1/campaigns/" + gm.CampaignID + "/tokens"
	const signedIn = `Object.keys(game.settings.get("croupier", "tokens")).length`

	t.Log("Escape answers nothing, and the request can be opened again.")
	ann := w.join("ann")
	keeper.sees("asks to join, and to play")
	keeper.must(keeper.keys(kb.Escape))
	keeper.until(`!document.querySelector("form")`)
	keeper.press("Ann asks to join")
	keeper.sees("asks to join, and to play")

	t.Log("An answer in one tab closes the dialog in another.")
	second := keeper.beside(w.address("gm"), true)
	second.press("Approve")
	ann.until(signedIn)
	keeper.until(`!document.querySelector("form") && !document.body.innerText.includes("Ann asks")`)
	second.open("about:blank")

	t.Log("A returning player keeps what they had, and their old token is revoked unless that is unticked.")
	old := gm.Get(tokens).Text("items.0.id")
	gm.Patch(tokens+"/"+old, `{"character_ids": [%q, %q], "enters_rolls": false}`,
		characterOf(gm, "harvey").Text("id"), gm.Character("Mina", 5))
	ann.open("about:blank")
	laptop := w.join("ann")
	keeper.sees("Revoke their old link, #" + old[len(old)-4:])
	keeper.screenshot("foundry-returning")
	keeper.press("Approve")
	laptop.until(signedIn)
	gm.Get(tokens).Want(`items.#(role=="player")#.[character_ids.#,enters_rolls]`, "[[2, false]]")
	phone := w.join("ann")
	keeper.press("Revoke their old link", "Approve")
	phone.until(signedIn)
	gm.Get(tokens).Want(`items.#(role=="player")#.label`, `["Ann", "Ann"]`)

	bob := w.join("bob")
	keeper.press("Decline")
	bob.script(`Hooks.call("chatMessage", null, "/croupier")`)
	bob.sees("The game master has declined.")
	bob.press("Ask again")
	bob.until(`document.body.innerText.includes("You have asked to join") && !document.querySelector("#croupier button")`)
	keeper.wantNoComplaint()
}

func TestFoundrySeatsFromADetachedWindow(t *testing.T) {
	w := newFoundryWorld(t, "genesys")
	keeper, gm := w.start()
	pot := gm.Create("/v1/pots", `{"wager": 5, "seats": [{"name": "Vargan"}, {"name": "Lando"}]}`)
	keeper.script(`window.table = document.querySelector("#croupier"), table.application.detachWindow()`)
	keeper.script(`table.ownerDocument.defaultView.addEventListener("message", ({ data }) => (window.viewed = data.path))`)
	keeper.script(`table.querySelector("iframe").src += %q`, strings.TrimPrefix(pot, "/v1/"))
	keeper.until("window.viewed")
	keeper.script(`table.querySelector("select").value = "Actor.harvey", table.querySelector("button").click()`)
	apitest.Eventually(t, "Harvey has a seat", func() bool { return gm.Get(pot).JSON.Get("seats.2.name").Str == "Harvey" })
}

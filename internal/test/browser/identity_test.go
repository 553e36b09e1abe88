//go:build browser

package browser

import (
	"context"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// isAt waits for the bar to name a campaign, and who is looking at it.
func (b *tab) isAt(campaign, who string) {
	b.t.Helper()
	b.until(`document.querySelector(".brand").textContent === %q && document.querySelector(".switcher .roomy").textContent === %q`, campaign, who)
}

// follow goes to a fragment, as opening a link does in a tab that has the screen.
func (b *tab) follow(fragment string) {
	b.t.Helper()
	b.until("(location.hash = %q)", fragment)
}

// tabTo presses Tab until it reaches the button, link or field that begins with some text, and then presses keys.
func (b *tab) tabTo(text, keys string) {
	b.t.Helper()
	b.until("%s", find(pressable, "", text))
	b.eventually(func() bool {
		if eval[bool](b, "(e => document.activeElement === (e?.control ?? e))("+find(pressable, "", text)+")") {
			return true
		}
		b.do(chromedp.KeyEvent("\t"))
		return false
	}, func() string { return "Tab never reaches " + text })
	b.do(chromedp.KeyEvent(keys))
}

func TestABrowserKeepsItsCampaigns(t *testing.T) {
	server := apitest.Start(t)
	river, saloon := server.Admin.NewCampaign(`{"name": "Riverboat"}`), server.Admin.NewCampaign(`{"name": "Saloon"}`)
	first := visit(t, server.URL, river.Token, 1200)
	second := first.beside(server.URL+"/#token="+saloon.Token, true)
	second.isAt("Saloon", "Game master")

	t.Run("a tab stays where it is", func(t *testing.T) {
		first.in(t).reload()
		first.in(t).isAt("Riverboat", "Game master")
		second.in(t).reload()
		second.in(t).isAt("Saloon", "Game master")
	})
	t.Run("the switcher works by keyboard", func(t *testing.T) {
		b := second.in(t)
		b.tabTo("Switch campaign", "\r")
		b.sees("New campaign")
		b.look("switcher")
		b.tabTo("Riverboat", "\x1b")
		b.until(`!document.querySelector(".switcher").open && document.activeElement.matches("summary")`)
		b.tabTo("Switch campaign", "\r")
		b.tabTo("Riverboat", "\r")
		b.isAt("Riverboat", "Game master")
	})
	t.Run("a new campaign joins the list", func(t *testing.T) {
		b := second.in(t)
		b.press("Switch campaign", "New campaign")
		b.fill("Campaign name", "Cantina", "Admin token", apitest.AdminToken+"\r")
		b.isAt("Cantina", "Game master")
		b.press("Switch campaign")
		b.until(`[...document.querySelectorAll(".identities bdi")].map(e => e.textContent).join() === "Cantina,Riverboat,Saloon"`)
	})
	t.Run("a campaign is deleted by its name, and the others stay", func(t *testing.T) {
		b := second.in(t)
		b.press("Saloon")
		b.isAt("Saloon", "Game master")
		b.press("Links & settings", "Delete the campaign")
		b.fill("Type its name", "Riverboat\r")
		b.complainsAt("Type its name", "Nothing was deleted")
		saloon.In(t).Get("/v1/me")
		b.fill("Type its name", " saloon\r")
		b.sees("The campaign is deleted")
		saloon.In(t).Do(http.MethodGet, "/v1/me", "").Refused(http.StatusUnauthorized, "unauthenticated")
		b.until(`[...document.querySelectorAll(".identities bdi")].map(e => e.textContent).join() === "Cantina,Riverboat"`)
	})
}

func TestOtherLinksOnTheGameMastersLaptop(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Admin.NewCampaign(`{"name": "Riverboat"}`)
	mint := func() *apitest.Client {
		return gm.Mint(`{"role": "player", "label": "Mabel", "character_ids": [%q]}`, gm.Character("Harvey", 100))
	}
	player, twin, old := mint(), mint(), gm.Mint(`{"role": "gm"}`)
	tokens := "/v1/campaigns/" + gm.CampaignID + "/tokens/"
	gm.Do(http.MethodDelete, tokens+old.TokenID, "").OK()
	laptop := visit(t, server.URL, gm.Token, 1200)

	t.Run("a revoked link destroys nothing", func(t *testing.T) {
		b := laptop.in(t)
		b.follow("token=" + old.Token)
		b.sees("That link does not open a campaign")
		b.look("revoked")
		b.reload()
		b.isAt("Riverboat", "Game master")
	})
	t.Run("links in use differ, and one's own is marked", func(t *testing.T) {
		b := laptop.in(t)
		b.press("Links & settings")
		b.until(`/Player · .?Harvey.? · made/.test(document.querySelector(".links").textContent)`)
		b.until(`new Set([...document.querySelectorAll(".links .name")].map(e => e.textContent)).size === 3`)
		b.until(`(marks => marks.length === 1 && marks[0].parentNode.textContent.endsWith(%q.slice(-4)))(document.querySelectorAll(".links .badge"))`, gm.Get("/v1/me").Text("token_id"))
		b.look("links")
	})
	t.Run("a player cannot open the game master's forms", func(t *testing.T) {
		b := laptop.in(t)
		b.follow("token=" + player.Token)
		b.isAt("Riverboat", "Mabel")
		for _, path := range []string{"characters/new", "sessions/new", "pots/new", "tournaments/new", "invite"} {
			b.follow("/" + path)
			b.sees("This page is the game master's")
			b.until("!document.querySelector('form')")
			b.press("Back to the campaign")
			b.sees("Harvey")
		}
	})
	t.Run("signing out signs out every tab, and a reload gives nobody's screen", func(t *testing.T) {
		b := laptop.in(t)
		other := b.beside(server.URL, true)
		other.isAt("Riverboat", "Mabel")
		b.press("Settings", "Sign out", "Yes")
		for _, each := range []*tab{b, other} {
			each.sees("Take a seat")
			each.reload()
			each.sees("Take a seat")
		}
		b.beside(server.URL, true).sees("Take a seat")
		b.until("!JSON.stringify([localStorage, sessionStorage]).includes(%q)", player.Token)
	})
	t.Run("nor does a link that is revoked while in use", func(t *testing.T) {
		b := laptop.in(t)
		b.follow("token=" + twin.Token)
		b.isAt("Riverboat", "Mabel")
		gm.In(t).Do(http.MethodDelete, tokens+twin.TokenID, "").OK()
		b.sees("no longer works: it was revoked")
		b.reload()
		b.sees("The server refused this link")
		b.press("Forget")
		b.until(`document.querySelectorAll(".identities li").length === 1`)
		b.press("Riverboat")
		b.isAt("Riverboat", "Game master")
	})
}

func TestTheReleasedScreensTokensAreCarriedOver(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Admin.NewCampaign(`{"name": "Riverboat"}`)
	watcher := server.Admin.NewCampaign(`{"name": "Saloon"}`).Mint(`{"role": "spectator"}`)
	b := newTab(t, 1200, 800)
	b.open(server.URL + "/locales.json")
	b.until(`(localStorage["croupier.token"] = %q) && (sessionStorage["croupier.token"] = %q)`, gm.Token, watcher.Token)
	b.open(server.URL)
	b.isAt("Saloon", "Spectator")
	b.press("Switch campaign")
	b.until(`document.querySelector(".identities").textContent.includes("Riverboat")`)
	b.press("Riverboat")
	b.isAt("Riverboat", "Game master")
}

func TestTheSetupLinkMakesTheFirstCampaign(t *testing.T) {
	server := apitest.Start(t)
	setup, err := server.Service.SetupToken(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	b := newTab(t, 1200, 800)
	b.open(server.URL + "/#setup=" + setup)
	b.sees("Campaign name")
	b.look("setup")
	b.until("!document.querySelector('[type=password]')")
	b.tabTo("Campaign name", "Riverboat\r")
	b.isAt("Riverboat", "Game master")
	b.until("location.hash === '#/'")

	t.Run("and no second, for which it asks for the admin token", func(t *testing.T) {
		b := b.in(t)
		b.follow("setup=" + setup)
		b.fill("Campaign name", "Saloon\r")
		b.complainsAt("Admin token", "has been used")
		b.fill("Admin token", apitest.AdminToken+"\r")
		b.isAt("Saloon", "Game master")
	})
}

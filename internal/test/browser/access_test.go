//go:build browser

package browser

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// accessible runs axe-core on what the page shows, with every fold open, in both themes.
func (b *tab) accessible(name string) {
	b.t.Helper()
	b.until(`!document.querySelector(".busy, .pending")`)
	if !eval[bool](b, `"axe" in window`) {
		source, err := os.ReadFile("../../../tools/node_modules/axe-core/axe.min.js")
		if err != nil {
			b.t.Fatal(`"make test-browser" installs axe-core:`, err)
		}
		eval[bool](b, string(source)+";true")
	}
	// Only colours differ by theme.
	for theme, options := range map[string]string{"light": `{}`, "dark": `{runOnly: ["color-contrast", "link-in-text-block"]}`} {
		b.prefer(theme)
		for _, violation := range eval[[]string](b, fmt.Sprintf(`(async () => {
			document.querySelectorAll("main details").forEach(e => e.open = true);
			document.getAnimations().forEach(a => a.effect.getTiming().iterations === Infinity ? a.cancel() : a.finish());
			const {violations, passes} = await axe.run(document, {...%s, resultTypes: ["violations"]});
			if (!passes.some(({id}) => id === "color-contrast")) throw new Error("axe-core saw no text");
			return violations.map(({id, nodes}) => [id, ...nodes.slice(0, 3).map(n => n.html.slice(0, 150) + "\n" + n.failureSummary)].join("\n"));
		})()`, options)) {
			b.t.Errorf("%s, %s: %s", name, theme, violation)
		}
	}
}

func TestEveryViewPassesAxe(t *testing.T) {
	s := newTable(t)
	seats := fmt.Sprintf(`{"character_id": %q}, {"character_id": %q}`, s.harvey, s.mina)
	villain := s.api.Post("/v1/characters", `{"name": "Vargan", "kind": "npc", "balance": 9000}`).Text("id")
	held := `"seed": "a", "wait_for_gm": true, "npc_dice": "table"`
	session := s.api.Create("/v1/sessions", `{"seed": "a", "seat": {"character_id": %q}}`, s.harvey)
	pot := s.api.Create("/v1/pots", `{%s, "wager": 1000, "committed_rounds": 3, "seats": [%s, {"character_id": %q}]}`, held, seats, villain)
	cup := s.api.Create("/v1/tournaments", `{%s, "name": "Delta Queen", "buy_in": 1000, "npcs": {"count": 6}, "seats": [%s]}`, held, seats)
	over := s.api.Create("/v1/tournaments", `{"seed": "a", "name": "Last year", "buy_in": 1000, "npcs": {"count": 6}, "seats": [%s]}`, seats)
	s.api.Post(session+"/rounds", `{"stake": 100, "luck": {"roll": 1}, "gambling": {"roll": 100}}`)
	s.api.Post(pot+"/rounds", "")
	s.api.Post(pot+"/moves", `{"seats": [{"seat": 2, "check": {"result": {"success": 2, "advantage": 1, "despair": 1, "failure": 1}}}]}`)
	s.api.Post(cup+"/rounds", "")
	s.api.Post(cup+"/share", "")
	s.api.Post(over+"/rounds", `{"until": "end"}`)

	shared := map[string]string{
		"home": "/", "settings": "/campaign", "character": "/characters/" + s.harvey,
		"session": session, "pot": pot, "tournament": cup, "finished tournament": over,
	}
	check := func(t *testing.T, b *tab, views map[string]string) {
		for name, path := range views {
			b.in(t).goTo(path)
			b.in(t).accessible(name)
		}
	}
	t.Run("a player's", func(t *testing.T) { check(t, s.player, shared) })
	t.Run("the game master's", func(t *testing.T) { check(t, s.gm, shared) })
	t.Run("the forms", func(t *testing.T) {
		check(t, s.gm, map[string]string{"new character": "/characters/new", "new session": "/sessions/new", "new pot": "/pots/new"})
		gm := s.gm.in(t)
		gm.goTo("/tournaments/new")
		gm.press("Add a guest")
		gm.fill("Guest's name", "Buck", "Prizes", "1\r")
		gm.complainsAt("Prizes", "Do you mean")
		gm.accessible("new tournament, with an error")
	})
	t.Run("a question", func(t *testing.T) {
		player := s.player.in(t)
		player.goTo(session)
		player.press("Cash out")
		player.until(`document.querySelector("dialog[open]")`)
		player.accessible("cashing out")
		player.press("No")
	})
	t.Run("arriving", func(t *testing.T) {
		gm, stranger := s.gm.in(t), newTab(t, 360, 800)
		stranger.open(s.server.URL)
		stranger.sees("Take a seat")
		stranger.accessible("welcome")
		stranger.open(s.api.In(t).Post("/v1/campaigns/"+s.api.CampaignID+"/invitation", "{}").Text("url"))
		stranger.sees("You are invited")
		stranger.accessible("invited")
		stranger.fill("Your name", "Mabel\r")
		stranger.sees("Waiting for the game master")
		stranger.accessible("waiting")
		gm.goTo("/invite")
		gm.sees("Mabel")
		gm.accessible("inviting")
	})
}

// keyTo presses Tab until the focus, visibly, is on what begins with some text, and then types.
func (b *tab) keyTo(text, keys string) {
	b.t.Helper()
	b.until(`!document.querySelector(".pending") && document.body.innerText.includes(%q)`, text)
	for range 60 {
		if eval[bool](b, fmt.Sprintf(`(e => e.matches("a, button, input, select, summary") && (e.labels?.[0] ?? e).textContent.trim().startsWith(%q))(document.activeElement)`, text)) {
			b.until(`(e => !e.matches(%q) && getComputedStyle(e).outlineStyle !== "none")(document.activeElement)`, greyedOut)
			b.do(chromedp.KeyEvent(keys))
			return
		}
		b.do(chromedp.KeyEvent("\t"))
	}
	b.t.Fatalf("Tab does not reach %q", text)
}

func TestACharacterIsMadeAndAnHourPlayedByKeyboard(t *testing.T) {
	s := newDesk(t)
	gm := s.gm
	gm.keyTo("Add a character", "\r")
	gm.keyTo("Played by", "")
	gm.keyTo("Name", "Zelda")
	gm.keyTo("Purse", "100")
	gm.keyTo("Luck", "65\t50\r")
	zelda := gm.shown()
	gm.keyTo("Give", kb.ArrowRight)
	gm.keyTo("Amount", "10\r")
	gm.sees("Purse: $90.00")

	gm.keyTo("Characters", "\r")
	gm.keyTo("New session", "\r")
	gm.keyTo("Who gambles", "Z")
	gm.keyTo("Start the session", " ")
	gm.keyTo("Who rolls?", "\r")
	gm.keyTo("Real dice", "\r")
	gm.panelCloses()
	gm.keyTo("Stake", "5")
	gm.keyTo("Luck", "50")
	gm.keyTo("Gambling", "1")
	gm.keyTo("Play", "\r")
	gm.sees("Zelda wins $20.00")
	s.api.Get(zelda).Want("balance", "11000")

	t.Run("Escape answers a question with no, and gives the focus back", func(t *testing.T) {
		gm := gm.in(t)
		gm.keyTo("Links & settings", "\r")
		gm.keyTo("Sign out", "\r")
		gm.keyTo("No", kb.Escape)
		gm.until(`!document.querySelector("dialog") && document.activeElement.textContent.includes("Sign out")`)
		if page := eval[string](gm, "document.body.innerText"); !strings.Contains(page, "Riverboat Nights") {
			t.Errorf("the game master was signed out:\n%s", page)
		}
	})
}

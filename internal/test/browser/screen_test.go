//go:build browser

package browser

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAGameMasterStartsFromNothing(t *testing.T) {
	server := apitest.Start(t)
	gm := newTab(t, 1200, 800)
	gm.open(server.URL)
	gm.look("welcome")
	gm.choose("Money", "Dollars")
	gm.fill("Campaign name", "Riverboat Nights", "Admin token", "wrong\r")
	gm.complainsAt("Admin token", "needs the admin token")
	gm.fill("Admin token", apitest.AdminToken+"\r")
	gm.sees("Add your characters")
	gm.look("home-empty")
	gm.until("!JSON.stringify([localStorage, sessionStorage]).includes(%q) && JSON.stringify(localStorage).includes('gm_')", apitest.AdminToken)

	gm.press("Add a character")
	gm.press("For games on Genesys dice")
	gm.fill("Name", "Harvey", "Purse", "1,250.50", "Luck", "65", "Cool ranks", "2")
	gm.look("new-character")
	gm.press("Add the character")
	gm.complainsAt("Presence", "characteristic")
	gm.fill("Cunning", "4")
	gm.fill("Presence", "3\r")
	gm.sees("Cool 3/2 · Deception 4/0")
	gm.sees("$1,250.50")
	gm.fill("Amount", "12,50\r")
	gm.complainsAt("Amount", "Do you mean $12.50?")
	gm.fill("Amount", "0.50", "Reason", "a newspaper")
	gm.press("Take", "Take it", "Make a link")
	gm.sees("A newspaper")
	gm.sees("shown only this once")
	gm.look("character")

	player, link := newTab(t, 360, 800), eval[string](gm, "document.querySelector('.copyable input').value")
	player.open(link)
	player.sees("$1,250.00")
	player.until("location.hash === '#/'")
	if _, token, _ := strings.Cut(link, "#token="); strings.Contains(server.Log(), token) {
		t.Error("the player's token is in the log")
	}

	gm.press("Links & settings")
	gm.look("settings")
	gm.press("Revoke Harvey", "Yes")
	player.sees("no longer works: it was revoked")

	gm.press("Sign out", "Yes")
	gm.fill("Your link or token", apitest.AdminToken+"\r")
	gm.press("Run it")
	gm.sees("$1,250.00")
}

func TestADoubleTapPlaysOnce(t *testing.T) {
	s := newTable(t)
	session := s.api.Create("/v1/sessions", `{"name": "Dice", "seat": {"character_id": %q}}`, s.harvey)
	s.player.useRealPauses()
	s.player.press("Dice")
	s.player.fill("Stake", "1")
	s.player.aim(find("button", "", "Play"))
	// The second tap comes at the worst moment: as soon as the screen shows the next hour.
	eval[bool](s.player, fmt.Sprintf(`new Promise(done => {
		const button = %s, tap = () => button.click();
		new MutationObserver((_, watch) => {
			if (!document.body.textContent.includes("Hour 2")) return;
			watch.disconnect();
			tap();
			done(true);
		}).observe(document.body, {subtree: true, childList: true, characterData: true});
		tap();
		tap();
	})`, find("button", "", "Play")))
	s.player.aim(find("button", "", "Play"))
	s.api.Get(session).Want("rounds_played", "1")
}

func TestTheScreenOutlivesABadNetwork(t *testing.T) {
	s := newTable(t)
	session := s.api.Create("/v1/sessions", `{"name": "Dice", "seat": {"character_id": %q}}`, s.harvey)
	network := newNetwork(t, s.server.URL)
	b := visit(t, network.URL, s.api.Token, 1200)
	b.press("Dice")
	b.fill("Stake", "7")

	network.cut()
	b.sees("No connection")
	missed := s.api.Post(session+"/rounds", `{"stake": 100}`).Text("new_rounds.0.summary")
	network.mend()
	b.sees(missed)
	b.sees("HOUR 2")

	network.lose.Store(2)
	b.press("Play")
	b.sees("Hour 2: Harvey stakes $7.00")
	b.until("!document.querySelector('.busy, [role=alert]')")
	s.api.Get(session).Want("rounds_played", "2")
	if network.lose.Load() > 0 {
		t.Error("the call was not tried again")
	}
}

func TestARoundIsPlayedByKeyboard(t *testing.T) {
	s := newTable(t)
	cup := s.api.Create("/v1/tournaments", `{"name": "Keys", "buy_in": 0, "seats": [{"character_id": %q}, {"character_id": %q}]}`, s.harvey, s.mina)
	b := s.player
	for _, step := range []string{"Your turn", "Roll Luck"} {
		b.sees(step)
		for deadline := time.Now().Add(patience); !eval[bool](b, "document.activeElement === "+find(pressable, "", step)); {
			if b.do(chromedp.KeyEvent("\t")); time.Now().After(deadline) {
				t.Fatal("Tab never reaches", step)
			}
		}
		b.do(chromedp.KeyEvent("\r"))
	}
	b.sees("Waiting for Mina")
	s.api.Get(cup).Want("open_round.seats.#.seat", "[1]")
}

func TestTheScreenKeepsNamesAsText(t *testing.T) {
	s := newTable(t)
	name := `<img id=made src=x>` + "\u2028" + strings.Repeat("W", 150)
	s.api.Patch("/v1/characters/"+s.harvey, `{"name": %q}`, name)
	seat := fmt.Sprintf(`{"character_id": %q}`, s.harvey)
	paths := []string{"/v1/", "/v1/campaign", "/v1/pots/new", "/v1/sessions/new", "/v1/characters/" + s.harvey}
	for kinds, body := range map[string]string{
		"sessions":    `"seat": ` + seat,
		"pots":        `"wager": 1, "seats": [` + seat + `, {"name": "B"}]`,
		"tournaments": `"buy_in": 1, "npcs": {"count": 5}, "seats": [` + seat + `]`,
	} {
		paths = append(paths, s.api.Create("/v1/"+kinds, `{"name": %q, %s}`, name, body))
	}
	for _, path := range paths {
		s.gm.open("about:blank")
		s.gm.open(s.server.URL + "/#" + strings.TrimPrefix(path, "/v1"))
		s.gm.until("document.body.textContent.includes(%q) && !document.querySelector('#made')", name)
		s.gm.look("long-names")
	}
	s.player.sees("<img id=made")

	policy := s.server.As("").Do(http.MethodGet, "/", "").Header.Get("Content-Security-Policy")
	if !strings.Contains(policy, "default-src 'self'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the page's policy is %q", policy)
	}
}

func TestTheDocsCanBeTriedOut(t *testing.T) {
	b := newTab(t, 1200, 800)
	b.open(apitest.Start(t).URL + "/docs")
	b.do(chromedp.MouseClickXY(b.aim(`document.querySelector("[id$=getSessionOdds] .opblock-summary-method")`)))
	// A press can be lost while the operation is still opening, so it is repeated.
	b.until(`document.querySelector(".live-responses-table") || document.querySelector("button.execute").click()`)
	b.until(`document.querySelector(".live-responses-table").innerText.includes('"outcomes"')`)
	b.until("performance.getEntriesByType('resource').every(({name}) => name.startsWith(location.origin))")
}

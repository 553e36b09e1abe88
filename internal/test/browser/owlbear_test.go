//go:build browser

package browser

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/chromedp/cdproto/page"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// owlbearAddress serves testdata/owlbear.js, and returns the address of a user's room with the extension installed.
func owlbearAddress(t *testing.T, server *apitest.Server, user string) string {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	mux.HandleFunc("/room", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><body><script type="module" src="owlbear.js"></script>`)
	})
	host := httptest.NewServer(mux)
	t.Cleanup(host.Close)
	return fmt.Sprintf("%s/room?user=%s&manifest=%s/owlbear/manifest.json", host.URL, user, server.URL)
}

// owlbearRoom opens a user's room, and the popover in it.
func owlbearRoom(t *testing.T, server *apitest.Server, user string, blockStorage bool) *tab {
	b := newTab(t, 440, 680)
	if blockStorage {
		run(b, call(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
			for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });`}))
	}
	b.open(owlbearAddress(t, server, user))
	b.until("window.host && (host.open(), true)")
	return b
}

// popoverHelpers begins a script for the popover. `screen` is the document in its frame.
const popoverHelpers = `
	const screen = document.querySelector("iframe").contentDocument;
	const press = (text, within = screen) => {
		const all = [...within.querySelectorAll("button, a, summary, label")];
		const found = all.find((it) => it.innerText.includes(text) && !it.disabled && it.checkVisibility());
		return found && (found.click(), true);
	};
	const paste = (text) => (document.querySelector("input").value = text, press("Connect", document));
	const says = (text) => document.body.innerText.includes(text);`

// inPopover waits for an expression to be true in the popover.
func (b *tab) inPopover(format string, args ...any) {
	b.t.Helper()
	within := func(expression string) any {
		script := "{" + popoverHelpers + expression + "}"
		if window, ok := b.window.(firefoxWindow); ok {
			return window.inLastFrame(script)
		}
		frames := b.frames()
		return b.inFrame(frames[len(frames)-1], script)
	}
	expression := fmt.Sprintf(format, args...)
	b.eventually(func() bool { return within("Boolean("+expression+")") == true }, func() string {
		return fmt.Sprintf("never true: %s\nThe popover says:\n%v", expression, within("document.body.innerText + screen.body.innerText"))
	})
}

// answerTheRequest approves or declines the one request to join that is waiting.
func answerTheRequest(t *testing.T, gm *apitest.Client, answer, body string) {
	t.Helper()
	invitation := "/v1/campaigns/" + gm.CampaignID + "/invitation"
	gm.Post(invitation+"/requests/"+gm.Get(invitation).Want("requests.#.name", `["Ann"]`).Text("requests.0.id")+"/"+answer, "%s", body)
}

// backgroundCalls returns the paths in the API that the background page has read since this was last called.
func (b *tab) backgroundCalls() any {
	return b.inFrame(b.frames()[0], `{
		const urls = performance.getEntriesByType("resource").map(({ name }) => new URL(name));
		performance.clearResourceTimings();
		urls.filter(`+isCall+`).map((url) => url.pathname).join(" ");
	}`)
}

func TestOwlbearsManifestKeepsToItsLimits(t *testing.T) {
	stranger := apitest.Start(t).As("")
	manifest := stranger.Do("GET", "/owlbear/manifest.json", "", "Origin", "https://tabletop.example").OK().Want("manifest_version", "1")
	if description := manifest.Text("description"); utf8.RuneCountInString(description) > 128 || manifest.Header.Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("the description is too long, or another origin cannot read it: %s", description)
	}
	for _, field := range []string{"icon", "background_url", "action.icon", "action.popover"} {
		stranger.Get(manifest.Text(field))
	}
}

func TestOwlbear(t *testing.T) {
	for name, blocked := range map[string]bool{"with storage": false, "with storage blocked": true} {
		t.Run(name, func(t *testing.T) {
			server := apitest.Start(t)
			gm := server.Campaign()
			harvey := gm.Character("Harvey", 500)
			keeper, player := owlbearRoom(t, server, "gm", blocked), owlbearRoom(t, server, "ann", blocked)

			player.inPopover(`says("has not invited the room yet") && !says("Ask to join")`)
			keeper.inPopover(`says("Paste your game master's link") && paste(%q)`, server.URL+"/#token="+gm.Token)
			keeper.inPopover(`press("Invite the room", document)`)
			keeper.until(`host.metadata["app.croupier/invitation"]`)
			player.script("host.setMetadata(%s)", eval[string](keeper, "JSON.stringify(host.metadata)"))
			player.inPopover(`press("Ask to join", document)`)
			player.inPopover(`says("Your number is")`)
			answerTheRequest(t, gm, "decline", "")
			player.inPopover(`says("The game master has declined.") && press("Ask again", document)`)
			player.inPopover(`says("Your number is")`)
			player.screenshot("owlbear-request")

			t.Log("The request outlasts the popover, and so the player hears of their first turn.")
			player.script("host.close(), host.open()")
			player.inPopover(`says("Your number is")`)
			player.script("host.close()")
			first := gm.Create("/v1/pots", `{"wager": 1, "seats": [{"character_id": %q}, {"name": "Vargan"}]}`, harvey)
			answerTheRequest(t, gm, "approve", fmt.Sprintf(`{"character_ids": [%q]}`, harvey))
			player.until(`host.notifications.includes("Harvey: make your check for the pot.")`)
			gm.Post(first+"/close", "")
			player.until("host.badge === undefined")
			player.script("host.open()")
			player.inPopover(`!document.querySelector("footer").hidden && screen.body.innerText.includes("Harvey") && screen.documentElement.dataset.theme === "dark"`)
			eval[any](player, `host.setMode("LIGHT"), null`)
			player.inPopover(`screen.body.innerText.includes("Harvey") && screen.documentElement.dataset.theme === "light"`)

			player.backgroundCalls()

			for _, c := range []struct{ route, price, told string }{
				{"/v1/tournaments", "buy_in", "Harvey: roll Luck."},
				{"/v1/pots", "wager", "Harvey: make your check for the pot."},
			} {
				player.script("host.popover.remove(), host.notifications.length = 0")
				game := gm.Create(c.route, `{"name": "Cards", %q: 10, "seats": [{"character_id": %q}, {"name": "Vargan"}], "wait_for_gm": true, "seed": "owl"}`, c.price, harvey)
				gm.Patch(game, `{"name": "High Cards"}`) // The same turn is told only once.
				player.until(`host.badge === "1" && host.notifications.join() === %q`, c.told)
				gm.Post(game+"/close", `{"settle": "refund"}`)
				player.until("host.badge === undefined")
			}
			if calls := player.backgroundCalls(); calls != "" {
				t.Errorf("during play, the background page read %v", calls)
			}

			t.Log("A seat that sits out, or is disqualified, has no turn.")
			open := gm.Create("/v1/pots", `{"wager": 10, "open_seating": true}`)
			gm.Post(open+"/seats", `{"character_id": %q}`, harvey)
			gm.Post(open+"/seats", `{"name": "Vargan"}`)
			gm.Post(open+"/seats", `{"name": "Lando"}`)
			player.until(`host.badge === "1"`)
			gm.Patch(open+"/seats/1", `{"sitting_out": true}`)
			player.until("host.badge === undefined")
			gm.Patch(open+"/seats/1", `{"sitting_out": false}`)
			player.until(`host.badge === "1"`)
			gm.Post(open+"/seats/1/disqualify", `{"reason": "marked cards"}`)
			player.until("host.badge === undefined")

			mina := gm.Character("Mina", 500)
			gm.Create("/v1/pots", `{"wager": 10, "seats": [{"character_id": %q}, {"name": "Vargan"}]}`, mina)
			tokens := "/v1/campaigns/" + gm.CampaignID + "/tokens"
			gm.Patch(tokens+"/"+gm.Get(tokens).Text("items.0.id"), `{"character_ids": [%q, %q]}`, harvey, mina)
			player.until(`host.notifications.includes("Mina: make your check for the pot.")`)

			for _, b := range []*tab{keeper, player} {
				if heard := eval[string](b, "JSON.stringify(host.heard)"); strings.Contains(heard, "gm_") || strings.Contains(heard, "player_") || !strings.Contains(heard, "OBR_") {
					t.Errorf("Owlbear heard a token, or nothing: %s", heard)
				}
			}
			player.script("host.open()")
			player.inPopover(`press("Sign out", document)`)
			player.inPopover(`document.querySelector("footer").hidden && says("Ask to join")`)
			player.until("host.badge === undefined")

			t.Log("In a room that has been invited, a game master can still sign in, and no link goes in a URL.")
			keeper.inPopover(`press("Sign out", document)`)
			keeper.inPopover(`says("Link or token") && paste(%q)`, apitest.AdminToken)
			keeper.inPopover(`says("neither a link") && paste("gm_" + "X".repeat(26))`)
			keeper.inPopover(`says("does not know that link") && paste(%q)`, " "+gm.Token)
			keeper.inPopover(`says("Invite the room") &&
				!performance.getEntriesByType("resource").some(({ name }) => name.includes("/v1/invitations/"))`)
		})
	}
}

func TestOwlbearInFirefoxWithCrossSiteCookiesBlocked(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	harvey := gm.Character("Harvey", 500)
	code := gm.Post("/v1/campaigns/"+gm.CampaignID+"/invitation", "{}").Text("code")
	gm.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 1, "seats": [{"character_id": %q}, {"name": "Vargan"}]}`, harvey)

	player := startFirefox(t, `user_pref("network.cookie.cookieBehavior", 1);`).newTab(t, 440)
	player.open(strings.Replace(owlbearAddress(t, server, "ann"), "127.0.0.1", tableHost, 1))
	player.until(`window.host && (host.metadata["app.croupier/invitation"] = %q, host.open(), true)`, code)
	player.inPopover(`press("Ask to join", document)`)
	player.inPopover(`says("Your number is") && (() => { try { new BroadcastChannel("") } catch { return true } })()`)
	player.until("!host.close()")
	answerTheRequest(t, gm, "approve", fmt.Sprintf(`{"character_ids": [%q]}`, harvey))
	player.until(`host.notifications.includes("Harvey: roll Luck.")`)
	player.until("!host.open()")
	player.inPopover(`screen.body.innerText.includes("Harvey")`)
}

func TestALinkTypedAsACodeGoesInNoURL(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	b := newTab(t, 400, 700)
	b.open(server.URL + "/embed")
	submit := func(text string) {
		b.until(`(field => field && (field.value = %q, field.dispatchEvent(new Event("input", { bubbles: true })),
			field.form.requestSubmit(), true))(
			document.querySelector("[name='/code']"))`, text)
	}
	submit(apitest.AdminToken)
	b.until(`document.querySelector("[aria-invalid=true]")`)
	submit(server.URL + "/#token=" + gm.Token)
	b.sees("Riverboat Nights")
	b.until(`!performance.getEntriesByType("resource").some(({ name }) => name.includes("/v1/invitations/"))`)
}

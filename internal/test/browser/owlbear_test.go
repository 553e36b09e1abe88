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

// owlbearRoom opens testdata/owlbear.js for a user, with the extension installed and its popover open.
func owlbearRoom(t *testing.T, server *apitest.Server, user string, blockStorage bool) *tab {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	mux.HandleFunc("/room", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><body><script type="module" src="owlbear.js"></script>`)
	})
	host := httptest.NewServer(mux)
	t.Cleanup(host.Close)
	b := newTab(t, 440, 680)
	if blockStorage {
		run(b, call(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
			for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });`}))
	}
	b.open(fmt.Sprintf("%s/room?user=%s&manifest=%s/owlbear/manifest.json", host.URL, user, server.URL))
	b.until("window.host && (host.open(), true)")
	return b
}

// inPopover waits for an expression to be true in the popover, where `screen` is the document in its frame.
func (b *tab) inPopover(format string, args ...any) {
	b.t.Helper()
	within := func(expression string) any {
		frames := b.frames()
		return b.inFrame(frames[len(frames)-1], `{
			const screen = document.querySelector("iframe").contentDocument;
			const press = (text, within = screen) => {
				const found = [...within.querySelectorAll("button, a, summary, label")].find((it) => it.innerText.includes(text) && !it.disabled && it.checkVisibility());
				return found && (found.click(), true);
			};
			const type = (field, text) => field && (field.value = text, field.dispatchEvent(new Event("input", { bubbles: true })), true);
			`+expression+`}`)
	}
	expression := fmt.Sprintf(format, args...)
	b.eventually(func() bool { return within("Boolean("+expression+")") == true }, func() string {
		return fmt.Sprintf("never true: %s\nThe popover says:\n%v", expression, within("screen.body.innerText"))
	})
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

			keeper.inPopover(`type([...screen.querySelectorAll("input")].at(-1), %q) && press("Open")`, server.URL+"/#token="+gm.Token)
			keeper.inPopover(`press("Invite the room", document)`)
			keeper.until(`host.metadata["app.croupier/invitation"]`)
			eval[any](player, "host.setMetadata("+eval[string](keeper, "JSON.stringify(host.metadata)")+"), null")
			player.inPopover(`screen.body.innerText.includes("Riverboat Nights") && type(screen.querySelector("input"), "Ann")`)
			player.inPopover(`press("Ask to join")`)
			player.inPopover(`screen.body.innerText.includes("Waiting for the game master")`)
			eval[any](player, "host.close(), null")
			keeper.inPopover(`press("Ann asks to join")`)
			keeper.inPopover(`press("Harvey", screen.querySelector(".knocks"))`)
			keeper.screenshot("owlbear-request")
			if blocked {
				// With no storage, the request went with the popover.
				keeper.inPopover(`press("Decline")`)
				keeper.inPopover(`!screen.body.innerText.includes("Ann asks")`)
				eval[any](player, "host.open(), null")
				player.inPopover(`screen.body.innerText.includes("Riverboat Nights") && type(screen.querySelector("input"), "Ann") && press("Ask to join")`)
				keeper.inPopover(`press("Ann asks to join")`)
				keeper.inPopover(`press("Harvey", screen.querySelector(".knocks"))`)
				keeper.inPopover(`press("Approve")`)
			} else {
				keeper.inPopover(`press("Approve")`)
				eval[any](player, "host.open(), null")
			}
			player.inPopover(`!document.querySelector("footer").hidden && screen.body.innerText.includes("Harvey") && screen.documentElement.dataset.theme === "dark"`)
			eval[any](player, `host.setMode("LIGHT"), null`)
			player.inPopover(`screen.body.innerText.includes("Harvey") && screen.documentElement.dataset.theme === "light"`)

			var connecting string
			apitest.Eventually(t, "the background page has listed its games", func() bool {
				connecting += fmt.Sprint(player.backgroundCalls())
				return strings.Contains(connecting, "/v1/games")
			})

			open := func(game string) {
				eval[any](player, "host.open(), null")
				player.inPopover(`screen.body.innerText.includes("Harvey") && (screen.location.hash = "#%s")`, strings.TrimPrefix(game, "/v1"))
			}
			wantStory := func(game string) {
				apitest.Eventually(t, "a round is played", func() bool { return gm.Get(game).Int("rounds_played") > 0 })
				player.inPopover(`screen.body.innerText.includes(%q)`, gm.Get(game+"/rounds").Text("items.0.summary"))
				player.until("host.badge === undefined")
			}

			for _, c := range []struct{ route, price, told string }{
				{"/v1/tournaments", "buy_in", "Harvey: roll Luck."},
				{"/v1/pots", "wager", "Harvey: make your check for the pot."},
			} {
				eval[any](player, "host.close(), host.notifications.length = 0, null")
				game := gm.Create(c.route, `{"name": "Cards", %q: 10, "seats": [{"character_id": %q}, {"name": "Vargan"}], "wait_for_gm": true, "seed": "owl"}`, c.price, harvey)
				gm.Patch(game, `{"name": "High Cards"}`) // The same turn is told only once.
				player.until(`host.badge === "1" && host.notifications.join() === %q`, c.told)
				open(game)
				player.inPopover(`press("Roll", screen.querySelector("main form"))`)
				apitest.Eventually(t, "Harvey has rolled", func() bool { return gm.Get("/v1/events?order=newest&limit=1").Text("items.0.by") == "player" })
				player.screenshot("owlbear-" + c.price)
				gm.Post(game+"/rounds", "")
				if gm.Get(game).Text("status") == "open" {
					gm.Post(game+"/close", `{"settle": "refund"}`)
				}
				wantStory(game)
			}
			eval[any](player, "host.close(), null")
			session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, harvey)
			open(session)
			player.inPopover(`type(screen.querySelector("main input:required"), "20") && press("Play")`)
			wantStory(session)
			if calls := player.backgroundCalls(); calls != "" {
				t.Errorf("during play, the background page read %v", calls)
			}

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
			player.inPopover(`press("Sign out", document)`)
			player.inPopover(`document.querySelector("footer").hidden && screen.body.innerText.includes("Ask to join")`)
		})
	}
}

func TestALinkTypedAsACodeGoesInNoURL(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	b := newTab(t, 400, 700)
	b.open(server.URL + "/embed")
	submit := func(text string) {
		b.until(`(field => field && (field.value = %q, field.dispatchEvent(new Event("input", { bubbles: true })), field.form.requestSubmit(), true))(
			document.querySelector("[name='/code']"))`, text)
	}
	submit(apitest.AdminToken)
	b.until(`document.querySelector("[aria-invalid=true]")`)
	submit(server.URL + "/#token=" + gm.Token)
	b.sees("Riverboat Nights")
	b.until(`!performance.getEntriesByType("resource").some(({ name }) => name.includes("/v1/invitations/"))`)
}

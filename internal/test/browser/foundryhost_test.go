//go:build browser

package browser

import (
	"archive/zip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

const foundryPage = `<!doctype html><meta charset="utf-8"><style>
	body { display: flex; flex-wrap: wrap; align-items: start; gap: 12px; font: 14px sans-serif; background: #111; color: #eee }
	.application { display: flex; flex-direction: column; padding: 8px; background: #223 } #chat { width: 260px } output { display: block; width: 260px }
	.window-content { display: flex; flex: 1; flex-direction: column }</style><body class="theme-dark"><script type="module" src="/foundry.js"></script>`

// foundryWorld is the server of testdata/foundry.js, with the module installed from a Croupier.
type foundryWorld struct {
	*apitest.Server
	t           *testing.T
	url, system string

	mu      sync.Mutex
	changes []string
	more    chan struct{}
}

func newFoundryWorld(t *testing.T, system string) *foundryWorld {
	return foundryWorldOn(t, apitest.Start(t), system)
}

func foundryWorldOn(t *testing.T, server *apitest.Server, system string) *foundryWorld {
	w := &foundryWorld{Server: server, t: t, system: system, more: make(chan struct{})}
	download := w.As("").Get("/foundry/module.json").Text("download")
	packed := w.As("").Get(strings.TrimPrefix(download, w.URL)).Body
	module, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	mux.Handle("/modules/croupier/", http.StripPrefix("/modules/croupier", http.FileServerFS(module)))
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	mux.HandleFunc("GET /game", func(out http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(out, foundryPage) })
	mux.HandleFunc("POST /changes", w.take)
	mux.HandleFunc("GET /changes", w.send)
	host := httptest.NewServer(mux)
	t.Cleanup(host.Close)
	w.url = host.URL
	return w
}

func (w *foundryWorld) take(_ http.ResponseWriter, r *http.Request) {
	change, _ := io.ReadAll(r.Body)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.changes = append(w.changes, string(change))
	close(w.more)
	w.more = make(chan struct{})
}

// since returns the changes after so many, and a channel that closes when there are more.
func (w *foundryWorld) since(sent int) ([]string, <-chan struct{}) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.changes[sent:], w.more
}

func (w *foundryWorld) send(out http.ResponseWriter, r *http.Request) {
	out.Header().Set("Content-Type", "text/event-stream")
	for sent := 0; r.Context().Err() == nil; {
		changes, more := w.since(sent)
		for _, change := range changes {
			_, _ = fmt.Fprintf(out, "data: %s\n\n", change)
		}
		sent += len(changes)
		_ = http.NewResponseController(out).Flush()
		select {
		case <-more:
		case <-r.Context().Done():
		}
	}
}

func (w *foundryWorld) address(user string) string {
	return fmt.Sprintf("%s/game?system=%s&user=%s", w.url, w.system, user)
}

// join logs a user in, in a browser of their own.
func (w *foundryWorld) join(user string) *tab {
	w.t.Helper()
	b := newTab(w.t, 1400, 900)
	b.open(w.address(user))
	b.until("window.game?.ready")
	return b
}

// connect has a game master paste a link or a token, and waits for the table.
func (b *tab) connect(link string) {
	b.t.Helper()
	eval[any](b, `document.querySelector("#croupier") || Hooks.call("chatMessage", null, "<p>/croupier</p>"), null`)
	b.until(`document.querySelector("#croupier input")`)
	eval[any](b, fmt.Sprintf(`document.querySelector("#croupier input").value = %q, document.querySelector("#croupier button").click(), null`, link))
	b.until(`document.querySelector("#croupier iframe")`)
}

// start makes the world's campaign, and returns its game master's tab and client.
func (w *foundryWorld) start() (*tab, *apitest.Client) {
	w.t.Helper()
	b := w.join("gm")
	b.connect(apitest.AdminToken)
	gm := w.As(eval[string](b, `Object.values(game.settings.get("croupier", "tokens"))[0].token`))
	gm.CampaignID = gm.Get("/v1/me").Text("campaign.id")
	return b, gm
}

// admit logs a player in, and has the game master approve what is suggested.
func (w *foundryWorld) admit(gm *tab, user, actor string) *tab {
	w.t.Helper()
	b := w.join(user)
	gm.until(`document.querySelector("form")?.innerText.includes(game.actors.get(%q).name)`, actor)
	gm.screenshot("foundry-approval")
	gm.press("Approve")
	b.until(`Object.keys(game.settings.get("croupier", "tokens")).join() === "riverboat %s"`, user)
	b.until(`performance.getEntriesByType("resource").some(({ name }) => name.includes("/v1/games"))`)
	return b
}

// seat picks an actor in the window, and presses Seat.
func (b *tab) seat(actor string) {
	b.t.Helper()
	eval[any](b, fmt.Sprintf(`document.querySelector("#croupier select").value = %q, null`, actor))
	b.press("Seat")
	b.until(`game.actors.get(%q).getFlag("croupier", "link") && !document.querySelector("#croupier button").disabled`, actor)
}

func characterOf(gm *apitest.Client, actor string) *apitest.Answer {
	return gm.Get("/v1/characters/" + gm.Get("/v1/characters?external_id=Actor."+actor).Text("items.0.id"))
}

// change has a tab's user change an actor's sheet.
func (b *tab) change(actor, changes string) {
	b.t.Helper()
	eval[any](b, fmt.Sprintf(`game.actors.get(%q).update(%s).then(() => null)`, actor, changes))
}

// roll posts a chat message, as a game system does for a roll.
func (b *tab) roll(message string) {
	b.t.Helper()
	eval[any](b, "ChatMessage.implementation.create("+message+").then(() => null)")
}

// wantCards waits for the chat's cards to be just these, a struck one after a tilde.
func (b *tab) wantCards(cards ...string) {
	b.t.Helper()
	b.until(`[...document.querySelectorAll("#chat .croupier-card")].map((card) => (card.closest("s") ? "~" : "") + card.textContent.replaceAll("\u2060", "")).join("\n") === %q`,
		strings.Join(cards, "\n"))
}

// isCall is a script's test of a URL: it calls the API, and not merely to follow events by stream or long poll.
const isCall = `((url) => url.pathname.startsWith("/v1/") && !/\/events(\/stream|\?order=newest|\?.*wait=)/.test(url.href))`

// recordCalls has the page note its calls to Croupier from now on. Those of the table screen, in its frame, are not among them.
func (b *tab) recordCalls() {
	b.t.Helper()
	eval[any](b, `{
		const fetched = (window.realFetch ??= window.fetch);
		window.calls = [];
		window.fetch = (url, init) => {
			const address = new URL(url, location.href);
			if (`+isCall+`(address)) calls.push((init.method ?? "GET") + " " + address.pathname.replace(/\/[a-z]{3}_\w+/, "/ID"));
			return fetched(url, init);
		};
		null;
	}`)
}

// wantCalls fails the test unless the page has made just these calls since recordCalls.
func (b *tab) wantCalls(calls ...string) {
	b.t.Helper()
	got := eval[string](b, `calls.join(", ")`)
	if want := strings.Join(calls, ", "); got != want {
		b.t.Errorf("the page called [%s], want [%s]", got, want)
	}
}

// wantNoComplaint fails the test if the module has reported an error.
func (b *tab) wantNoComplaint() {
	b.t.Helper()
	if said := eval[string](b, `[...document.querySelectorAll("output.error")].map((note) => note.textContent).join()`); said != "" {
		b.t.Error("the module reported:", said)
	}
}

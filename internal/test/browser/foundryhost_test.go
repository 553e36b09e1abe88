//go:build browser

package browser

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

const foundryPage = `<!doctype html><meta charset="utf-8"><style>
	body { display: flex; flex-wrap: wrap; align-items: start; gap: 12px; font: 14px sans-serif; background: #111; color: #eee }
	.application { display: flex; flex-direction: column; padding: 8px; background: #223 } #chat { width: 260px } output { display: block; width: 260px }
	.window-content { display: flex; flex: 1; flex-direction: column }</style><body class="theme-dark"><script type="module" src="/foundry/host.js"></script>`

// foundryWorld is the server of testdata/foundry, with the module installed from a Croupier.
type foundryWorld struct {
	*apitest.Server
	t           *testing.T
	url, system string
	module      atomic.Pointer[zip.Reader]

	mu      sync.Mutex
	changes []string
	more    chan struct{}
}

func newFoundryWorld(t *testing.T, system string) *foundryWorld {
	return foundryWorldOn(t, apitest.Start(t), system)
}

func foundryWorldOn(t *testing.T, server *apitest.Server, system string) *foundryWorld {
	w := &foundryWorld{Server: server, t: t, system: system, more: make(chan struct{})}
	w.install(strings.TrimPrefix(w.URL, "http://"))
	mux := http.NewServeMux()
	mux.Handle("/modules/croupier/", http.StripPrefix("/modules/croupier", http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		http.FileServerFS(w.module.Load()).ServeHTTP(out, r)
	})))
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	mux.HandleFunc("GET /game", func(out http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(out, foundryPage) })
	mux.HandleFunc("POST /changes", w.take)
	mux.HandleFunc("GET /changes", w.send)
	host := httptest.NewServer(mux)
	t.Cleanup(host.Close)
	w.url = host.URL
	return w
}

// install downloads the module from the server, as Foundry does when it knows the server by this host name.
func (w *foundryWorld) install(host string) {
	w.t.Helper()
	request, err := http.NewRequestWithContext(w.t.Context(), http.MethodGet, w.URL+"/foundry/module.zip", nil)
	if err != nil {
		w.t.Fatal(err)
	}
	request.Host = host
	answer, err := http.DefaultClient.Do(request)
	if err != nil {
		w.t.Fatal(err)
	}
	defer func() { _ = answer.Body.Close() }()
	packed, err := io.ReadAll(answer.Body)
	if err != nil {
		w.t.Fatal(err)
	}
	module, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		w.t.Fatal(err)
	}
	w.module.Store(module)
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

// paste has a game master paste a link or a token into the module's window.
func (b *tab) paste(link string) {
	b.t.Helper()
	b.script(`document.querySelector("#croupier") || Hooks.call("chatMessage", null, "<p>/croupier</p>")`)
	b.until(`document.querySelector("#croupier input")`)
	b.script(`document.querySelector("#croupier input").value = %q, document.querySelector("#croupier button").click()`, link)
}

// connect pastes a link or a token, and waits for the table.
func (b *tab) connect(link string) {
	b.t.Helper()
	b.paste(link)
	b.until(`document.querySelector("#croupier iframe")`)
}

// script runs a formatted JavaScript expression, and waits for it if it is a promise.
func (b *tab) script(format string, args ...any) {
	b.t.Helper()
	eval[any](b, fmt.Sprintf("Promise.resolve(("+format+")).then(() => null)", args...))
}

// start makes the world's campaign, and returns its game master's tab and client.
func (w *foundryWorld) start() (*tab, *apitest.Client) {
	w.t.Helper()
	b := w.join("gm")
	if w.system == "brp" {
		// By default its sheets show no cash, which TestFoundryKeepsCashOffSheetsThatHideIt is about.
		b.script(`game.settings.set("brp", "useWealth", false)`)
	}
	b.connect(apitest.AdminToken)
	b.script(`document.querySelector("#croupier-connection")?.application.close()`)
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

// configure changes some of the module's settings, and waits for its window to be drawn again.
func (b *tab) configure(settings string) {
	b.t.Helper()
	b.script(`document.querySelector("#croupier iframe").dataset.old = "yes"`)
	b.script(`Promise.all(Object.entries({%s}).map(([key, value]) => game.settings.set("croupier", key, value)))`, settings)
	b.until(`document.querySelector("#croupier iframe:not([data-old])")`)
}

// pick chooses an actor or a token in the window, by its id, and presses Seat.
func (b *tab) pick(id string) {
	b.t.Helper()
	b.until(`[...document.querySelector("#croupier select").options].find(({ value }) => value === actor(%q).uuid)`, id)
	b.script(`document.querySelector("#croupier select").value = actor(%q).uuid`, id)
	b.press("Seat")
}

// seat brings an actor or a token in, and waits until that is done.
func (b *tab) seat(id string) {
	b.t.Helper()
	b.pick(id)
	b.until(`actor(%q).getFlag("croupier", "link")?.uuid === actor(%[1]q).uuid && !document.querySelector("#croupier button:disabled")`, id)
}

// view has the window's table screen show a game.
func (b *tab) view(game string) {
	b.t.Helper()
	b.script(`document.querySelector("#croupier").application.go(%q)`, strings.TrimPrefix(game, "/v1/"))
}

// doorman is the uuid of the stand-in's unlinked token's actor.
const doorman = "Scene.saloon.Token.doorman.Actor.thug"

func characterOf(gm *apitest.Client, actor string) *apitest.Answer {
	uuid := "Actor." + actor
	if actor == "doorman" {
		uuid = doorman
	}
	return gm.Get("/v1/characters/" + gm.Get("/v1/characters?external_id="+uuid).Text("items.0.id"))
}

// change has a tab's user change an actor's sheet.
func (b *tab) change(actor, changes string) {
	b.t.Helper()
	b.script(`actor(%q).update(%s)`, actor, changes)
}

// wantCash waits for a sheet to hold an amount, in whole dollars, credits or gold pieces.
func (b *tab) wantCash(actor string, amount float64) {
	b.t.Helper()
	b.eventually(func() bool { return eval[float64](b, fmt.Sprintf("system.cash(actor(%q))", actor)) == amount }, func() string {
		return fmt.Sprintf("%s has %v, want %v", actor, eval[float64](b, fmt.Sprintf("system.cash(actor(%q))", actor)), amount)
	})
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

//go:build browser

package browser

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"
)

// afterEffects is a script that waits until the screen has run the effects of what it shows, which is when it would make requests.
const afterEffects = `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))`

// recordRequests lets the screen finish the reads that it has begun, and then notes every request that it makes.
func (b *tab) recordRequests() {
	b.t.Helper()
	b.until("!document.querySelector('.pending')")
	eval[bool](b, `(async () => {
		await (await import("/screen/data/live.js")).reloadAll();
		await `+afterEffects+`;
		const send = window.realFetch ??= fetch;
		window.requests = [];
		window.fetch = (url, init) => (requests.push((init?.method ?? "GET") + " " + new URL(url, location).pathname), send(url, init));
		return true;
	})()`)
}

func (b *tab) wantRequests(want ...string) {
	b.t.Helper()
	b.idle()
	got := eval[string](b, afterEffects+`.then(() => requests.splice(0).join())`)
	if got != strings.Join(want, ",") {
		b.t.Errorf("the screen's requests were %q, want %q", got, want)
	}
}

// wantStory waits for the story to tell each of the API's latest rounds once, in order, and no other.
func (g scene) wantStory() {
	g.t.Helper()
	summaries := g.api.Get(g.path + "/rounds?order=newest&limit=5").Text("items.#.summary")
	g.until(`JSON.stringify([...document.querySelectorAll(".story p")].map(e => e.textContent).filter(text => /^(Round|Hour) /.test(text)))
		=== JSON.stringify(%s)`, summaries)
}

// harveyLoses is a round of a pot with the table's four seats, which Vargan wins.
const harveyLoses = `{"seats": [{"seat": 1, "check": {"result": {}}}, {"seat": 2, "check": {"result": {}}},
	{"seat": 3, "check": {"result": {"success": 1}}}, {"seat": 4, "check": {"result": {}}}]}`

func TestAMoveIsShownWithoutARequest(t *testing.T) {
	s := newTable(t)
	onBoth := func(t *testing.T, kinds, format string, args ...any) (gm, player scene) {
		gm = s.show(t, s.gm, kinds, format, args...)
		player = scene{s.player.in(t), gm.api, gm.path}
		player.goTo(gm.path)
		gm.recordRequests()
		player.recordRequests()
		return gm, player
	}

	t.Run("a session", func(t *testing.T) {
		gm, player := onBoth(t, "sessions", `"seat": {"character_id": %q}`, s.harvey)
		for hour, purse := range []string{"$499.00", "$498.00"} {
			player.fill("Stake", "1", "Luck", "99")
			player.press("Play")
			for _, g := range []scene{gm, player} {
				g.sees(fmt.Sprintf("Hour %d: Harvey stakes $1.00", hour+1))
				g.sees(purse)
				g.wantStory()
			}
			player.wantRequests("POST " + gm.path + "/rounds")
			gm.wantRequests()
		}
	})

	t.Run("a pot", func(t *testing.T) {
		gm, player := onBoth(t, "pots", `"wager": 100, %s`, s.seats())
		// Left open, it would be read again whenever Mina's purse changed, as she might no longer be able to ante.
		defer gm.api.Post(gm.path+"/close", `{"settle": "refund"}`)
		player.fill("Success", "0")
		player.press("Hand in these dice")
		for _, g := range []scene{gm, player} {
			g.sees("Waiting for Mina")
		}
		player.sees("$497.00")
		player.wantRequests("POST " + gm.path + "/moves")
		gm.wantRequests()

		gm.api.Post(gm.path+"/rounds", harveyLoses)
		player.sees("Roll Cool for Harvey")
		for _, g := range []scene{gm, player} {
			g.wantStory()
			g.wantRequests()
		}
	})

	t.Run("a tournament", func(t *testing.T) {
		gm, player := onBoth(t, "tournaments", `"buy_in": 100, %s`, s.seats())
		player.press("Roll Luck")
		for _, g := range []scene{gm, player} {
			g.sees("Waiting for Mina")
		}
		player.wantRequests("POST " + gm.path + "/moves")
		gm.wantRequests()
	})

	t.Run("the banner of another game", func(t *testing.T) {
		pot := s.show(t, s.gm, "pots", `"wager": 100, %s`, s.seats())
		player := s.player.in(t)
		player.goTo("/campaign")
		const hasBanner = `Boolean(document.querySelector('.turns a[href$="%s"]')) === %t`
		player.until(hasBanner, strings.TrimPrefix(pot.path, "/v1"), true)
		player.recordRequests()
		pot.move(`{"seat": 1, "check": {"result": {}}}`)
		player.until(hasBanner, strings.TrimPrefix(pot.path, "/v1"), false)
		pot.api.Post(pot.path+"/rounds", harveyLoses)
		player.until(hasBanner, strings.TrimPrefix(pot.path, "/v1"), true)
		player.wantRequests()
	})
}

// valve holds back some of what a server sends, while it is closed.
type valve struct{ lock sync.RWMutex }

// hold closes the valve, and returns the function that opens it. The end of the test opens it too.
func (v *valve) hold(t *testing.T) (release func()) {
	v.lock.Lock()
	release = sync.OnceFunc(v.lock.Unlock)
	t.Cleanup(release)
	return release
}

// heldBody is a response's body that has to pass a valve.
type heldBody struct {
	io.ReadCloser
	valve *valve
}

func (b heldBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.valve.lock.RLock()
	defer b.valve.lock.RUnlock()
	return n, err
}

// delayingProxy decides whether a screen gets its answers or its events first.
type delayingProxy struct {
	url             string
	answers, events valve
}

func newDelayingProxy(t *testing.T, server string) *delayingProxy {
	t.Helper()
	target, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	delaying, proxy := &delayingProxy{}, httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(r *http.Response) error {
		switch {
		case r.Request.Method == http.MethodPost:
			r.Body = heldBody{r.Body, &delaying.answers}
		case r.Request.URL.Query().Has("include"):
			r.Body = heldBody{r.Body, &delaying.events}
		}
		return nil
	}
	front := httptest.NewServer(proxy)
	t.Cleanup(func() { front.CloseClientConnections(); front.Close() })
	delaying.url = front.URL
	return delaying
}

func TestAnAnswerAndItsEventArriveInEitherOrder(t *testing.T) {
	s := newCampaign(t)
	proxy := newDelayingProxy(t, s.server.URL)
	screen := visit(t, proxy.url, s.api.Token, 1200)
	session := func(t *testing.T) scene {
		character := s.api.In(t).Post("/v1/characters", `{"name": "Ilse", "balance": 10000, "skills": {"luck": 50, "gambling": 50}}`)
		return s.show(t, screen, "sessions", `"seat": {"character_id": %q}`, character.Text("id"))
	}
	session(t).letRoll("Real dice")
	// A fumble loses the stake.
	lose := func(g scene, stake string) {
		g.fill("Stake", stake, "Luck", "100")
		g.press("Play")
	}

	t.Run("answers first, through an undo and a replay", func(t *testing.T) {
		g := session(t)
		created := g.api.Get("/v1/events?order=newest&limit=1").Text("items.0.summary")
		g.until(`document.querySelector("p.unseen[role=status]").textContent === %q`, created)
		release := proxy.events.hold(t)
		lose(g, "1")
		g.sees("ON A STAKE OF $1.00")
		g.wantStory()
		g.undo("")
		g.holds("", "Stake", "1.00", "Luck", "100")

		// This lets through only what is waiting at the valve: the event of the hour that has been undone.
		release()
		release = proxy.events.hold(t)
		g.sees("$99.00")
		g.sees("HOUR 1")
		g.wantStory()

		lose(g, "2")
		g.sees("ON A STAKE OF $2.00")
		release()
		g.sees("$98.00")
		g.wantStory()
	})

	t.Run("the event first", func(t *testing.T) {
		g := session(t)
		release := proxy.answers.hold(t)
		lose(g, "1")
		g.sees("$99.00")
		g.wantStory()
		release()
		g.idle()
		g.wantStory()
		g.holds("", "Stake", "1.00", "Luck", "")
	})

	t.Run("an answer after another device has undone its hour and played another", func(t *testing.T) {
		g := session(t)
		release := proxy.answers.hold(t)
		lose(g, "1")
		g.sees("ON A STAKE OF $1.00")
		g.api.Post(g.path+"/undo", "")
		g.api.Post(g.path+"/rounds", `{"stake": 300, "luck": {"roll": 100}}`)
		g.sees("$97.00")
		release()
		g.idle()
		g.sees("ON A STAKE OF $3.00")
		g.sees("$97.00")
		g.wantStory()
	})

	t.Run("a reroll, which leaves the version alone", func(t *testing.T) {
		g := s.show(t, screen, "pots", `"wager": 100, %s`, s.seats())
		g.api.Post(g.path+"/rounds", "{}")
		g.wantStory()
		release := proxy.answers.hold(t)
		g.press("Undo round 1", "Take it back")
		g.sees("Take new dice")
		g.api.Post(g.path+"/reroll", "{}")
		g.sees("1 reroll")
		release()
		g.panelCloses()
		eval[any](g.tab, afterEffects+".then(() => null)")
		g.until(`!document.body.innerText.includes("Take new dice")`)

		g.api.Post(g.path+"/rounds", "{}")
		g.api.Post(g.path+"/undo", "")
		g.sees("Take new dice")
		proxy.events.hold(t)
		g.press("Take new dice")
		g.sees("2 rerolls")
	})

	t.Run("several rounds' events at once", func(t *testing.T) {
		g := s.show(t, screen, "pots", `"wager": 100, %s`, s.seats())
		release := proxy.events.hold(t)
		for range 3 {
			g.api.Post(g.path+"/rounds", harveyLoses)
		}
		g.move(`{"seat": 1, "check": {"result": {}}}`)
		release()
		g.sees("Waiting for Mina")
		g.wantStory()
	})
}

func TestTheScreenReadsWhatAnEventCannotBring(t *testing.T) {
	s := newTable(t)

	t.Run("another game empties a purse, and an undo fills it again", func(t *testing.T) {
		session := s.api.In(t).Create("/v1/sessions", `{"seat": {"character_id": %q}}`, s.harvey)
		g := s.show(t, s.player, "pots", `"wager": 100, %s`, s.seats())
		g.sees("Roll Cool for Harvey")
		g.api.Post(session+"/rounds", `{"stake": 50000, "luck": {"roll": 100}}`)
		g.sees("Waiting for Mina")
		g.api.Post(session+"/undo", "")
		g.sees("Roll Cool for Harvey")
	})

	t.Run("an hour that was undone on another device, with the Gambling roll that it left unused", func(t *testing.T) {
		session := s.api.In(t).Create("/v1/sessions", `{"seat": {"character_id": %q}}`, s.harvey)
		s.api.In(t).Post(session+"/rounds", `{"stake": 200, "luck": {"roll": 100}, "gambling": {"roll": 2}}`)
		s.api.In(t).Post(session+"/undo", "")
		b := s.gm.in(t)
		b.goTo(session)
		b.holds("", "Stake", "2.00", "Luck", "100", "Gambling", "2")
	})

	t.Run("a game that is too large to send", func(t *testing.T) {
		g := s.show(t, s.player, "tournaments", `"buy_in": 0, "npcs": {"count": 996}, %s`, s.seats())
		g.api.Post(g.path+"/rounds", "{}")
		g.api.Get("/v1/events?include=game&order=newest&limit=1").Want("items.0.[type,tournament]", `["tournament.played"]`)
		g.sees("ROUND 2")
		g.wantStory()
	})
}

func TestAnUnknownKindOfGameIsListedAndNotOpened(t *testing.T) {
	s := newCampaign(t)
	s.api.Create("/v1/pots", `{"name": "Lily", "wager": 1, %s}`, s.seats())
	b := visit(t, s.server.URL, s.api.Token, 1200)
	b.sees("Pot · 4 seats")
	// A screen that has no pots stands for one that is older than its server.
	eval[bool](b, `Promise.all([import("/screen/games/kinds.js"), import("/screen/data/live.js")]).then(async ([{KINDS}, live]) => {
		KINDS.splice(KINDS.findIndex(kind => kind.name === "pot"), 1);
		await live.reloadAll();
		return true;
	})`)
	b.until(`[...document.querySelectorAll("span.name")].some(e => e.textContent === "LilyGame")`)
	b.until(`!document.querySelector("a[href*=pot_]")`)
}

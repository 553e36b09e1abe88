//go:build browser

package browser

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// plugin opens a page on another origin that imports the client module and runs a script.
func plugin(t *testing.T, server, script string) *tab {
	t.Helper()
	b := newTab(t, 800, 600)
	b.open(otherSite(t, fmt.Sprintf(`<pre></pre><script type="module">
		const say = (...words) => document.querySelector("pre").append(words.join(" ") + "\n");
		addEventListener("error", (event) => say("failed:", event.message));
		%s</script>`, strings.ReplaceAll(script, "https://croupier.example", server))))
	return b
}

// guide runs all the code in the plugin guide, with a sheet that outlives a reload.
func guide(t *testing.T, server, token, before string) *tab {
	t.Helper()
	text, err := os.ReadFile("../../../docs/plugins.md")
	if err != nil {
		t.Fatal(err)
	}
	script := fmt.Sprintf(`const token = %q, message = {id: "m1", total: 99};
		const actor = window.actor = {uuid: "Actor.x7", name: "Harvey", luck: 65, gambling: 50, cash: 500, ...JSON.parse(localStorage.sheet ?? "{}")};
		actor.update = async (fields) => (localStorage.sheet = JSON.stringify(Object.assign(actor, fields)));
		%s`, token, before)
	for _, block := range regexp.MustCompile("(?s)```js\n(.*?)```").FindAllSubmatch(text, -1) {
		script += string(block[1])
	}
	return plugin(t, server, script)
}

func TestThePluginGuidesCodeRuns(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	b := guide(t, server.URL, gm.Token, "")
	b.sees("Harvey has 450 left.")
	b.sees("Hour 1: Harvey stakes $50.")
	b.sees("Refused: Harvey")
	b.sees("Hours played: 1")
	session, harvey := "/v1/sessions/"+gm.Get("/v1/sessions").Text("items.0.id"), gm.Get("/v1/characters").Text("items.0.id")
	gm.Get(session+"/rounds").Want("items.#.luck.roll", "[99]")
	reloadTo := func(t *testing.T, cash int) {
		t.Helper()
		b.in(t).reload()
		b.in(t).sees("That roll has been played already.")
		if sheet, purse := eval[int](b.in(t), "actor.cash"), gm.Balance(harvey); sheet != cash || purse != cash {
			t.Errorf("the sheet has %d and the purse %d, want %d", sheet, purse, cash)
		}
	}

	t.Run("a reload charges nothing more", func(t *testing.T) { reloadTo(t, 450) })
	t.Run("others' calls and a purchase are both kept", func(t *testing.T) {
		b.in(t).sees(gm.In(t).Post(session+"/rounds", `{"stake": 10, "luck": {"roll": 99}}`).Text("new_rounds.0.summary"))
		eval[string](b.in(t), "actor.update({cash: actor.cash - 100})")
		reloadTo(t, 340)
	})
	t.Run("a bot says whose turn it is", func(t *testing.T) {
		gm.In(t).Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 10, "npcs": {"count": 1},
			"seats": [{"name": "Odile", "kind": "pc", "skills": {"luck": 50, "gambling": 50}}]}`)
		reloadTo(t, 340)
		b.in(t).sees("The Cup is waiting for Odile: luck")
	})
	t.Run("an undo gives the money back", func(t *testing.T) {
		gm.In(t).Post(session+"/undo", "")
		reloadTo(t, 350)
	})
	t.Run("money that is handed to another character stays gone", func(t *testing.T) {
		gm.In(t).Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 30}`, harvey, gm.In(t).Character("Mina", 0))
		reloadTo(t, 320)
	})
}

func TestThePluginGuideChargesARollWhoseAnswerNeverCame(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	b := guide(t, server.URL, gm.Token, `const fetched = window.fetch;
		if (!localStorage.sheet) window.fetch = async (url, init) => {
			const answer = await fetched(url, init);
			return url.endsWith("/rounds") ? new Promise(() => say("The page is closed here.")) : answer;
		};`)
	b.sees("The page is closed here.")
	b.reload()
	b.sees("That roll has been played already.")
	b.until("actor.cash === 450")
	gm.Get("/v1/characters").Want("items.#.balance", "[450]")
}

func TestThePluginsStreamResumes(t *testing.T) {
	server := apitest.Start(t)
	gm, network := server.Campaign(), newNetwork(t, server.URL)
	gm.Character("Before", 0)
	b := plugin(t, network.URL, fmt.Sprintf(`import { Croupier } from "https://croupier.example/croupier.js";
		for await (const event of new Croupier({ token: %q }).events({ onConnection: (live) => (window.live = live) })) say(event.seq);`, gm.Token))
	for _, name := range []string{"Before any event", "After some"} {
		b.until("window.live")
		network.cut()
		b.until("!window.live")
		gm.Character(name, 0)
		network.mend()
		b.until("window.live")
		gm.Character("Heard live", 0)
	}
	b.until(`document.querySelector("pre").textContent === "2\n3\n4\n5\n"`)
}

func TestTheModuleTellsRepeatsFromNewCalls(t *testing.T) {
	server := apitest.Start(t)
	gm, network := server.Campaign(), newNetwork(t, server.URL)
	page := plugin(t, network.URL, "")
	for name, c := range map[string]struct {
		lose         int32
		script, want string
	}{
		"a call given up on is not made twice": {1, `await giveUp(7); return [await give(7), await give(7)]`, "7,14"},
		"a read in between changes nothing":    {1, `await giveUp(7); await api.get("/v1/me"); return give(7)`, "7"},
		"after another change, it is new":      {1, `await giveUp(7); await give(1); return give(7)`, "15"},
		"two given up on can both be repeated": {2, `await giveUp(7); await giveUp(1); await give(7); await give(1); return give(100)`, "108"},
		"its key is used again only once":      {1, `await giveUp(7); await Promise.all([give(7), give(7)]); return give(100)`, "114"},
		"a call still being tried keeps its key to itself": {1, `const first = give(7);
			await new Promise((done) => setTimeout(done, 150));
			await Promise.all([first, give(7)]);
			return give(100)`, "114"},
		"a problem has its call's key": {0, `return (await post(-1, {idempotencyKey: id}).catch((problem) => problem)).idempotencyKey === id`, "true"},
		"a replay says so, and is otherwise the same": {0, `const first = await post(7, {idempotencyKey: id}), again = await post(7, {idempotencyKey: id});
			return [first.replayed, again.replayed, JSON.stringify(first) === JSON.stringify(again), "replayed" in {...again}]`, "false,true,true,false"},
		"a lost answer is no replay to its caller": {2, `await giveUp(7); return [(await post(7)).replayed, await give(100)]`, "false,107"},
	} {
		t.Run(name, func(t *testing.T) {
			network.lose.Store(c.lose)
			got := eval[string](page.in(t), fmt.Sprintf(`import("%s/croupier.js").then(async ({ Croupier }) => {
				const api = new Croupier({ token: %q }), id = %q;
				const post = (amount, options) => api.post("/v1/characters/{id}/adjustments", { id, body: { amount }, ...options });
				const give = async (amount) => (await post(amount)).balance;
				// The caller gives up as soon as the first answer is lost.
				async function giveUp(amount) {
					const impatient = new AbortController(), fetched = window.fetch;
					window.fetch = (...args) => fetched(...args).finally(() => impatient.abort());
					const error = await post(amount, { signal: impatient.signal }).catch((error) => error);
					window.fetch = fetched;
					if (error.name !== "AbortError") throw new Error("the answer was not lost");
				}
				%s
			}).then(String)`, network.URL, gm.Token, gm.In(t).Character("Harvey", 0), c.script))
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

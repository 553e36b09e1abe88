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

func TestThePluginGuidesCodeRuns(t *testing.T) {
	guide, err := os.ReadFile("../../../docs/plugins.md")
	if err != nil {
		t.Fatal(err)
	}
	server := apitest.Start(t)
	gm := server.Campaign()
	script := fmt.Sprintf(`const token = %q, actor = {uuid: "Actor.x7", name: "Harvey", luck: 65, gambling: 50, cash: 500}, message = {id: "m1", total: 42};`, gm.Token)
	for _, block := range regexp.MustCompile("(?s)```js\n(.*?)```").FindAllSubmatch(guide, -1) {
		script += string(block[1])
	}
	b := plugin(t, server.URL, script)
	b.sees("Hour 1: Harvey stakes $50. Luck succeeds")
	b.sees("Refused: Harvey")
	session := "/v1/sessions/" + gm.Get("/v1/sessions").Text("items.0.id")
	gm.Get(session+"/rounds").Want("items.#.luck.roll", "[42]")
	b.sees(gm.Post(session+"/rounds", `{"stake": 1}`).Text("new_rounds.0.summary"))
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

func TestACallThatWasGivenUpOnIsNotMadeTwice(t *testing.T) {
	server := apitest.Start(t)
	gm, network := server.Campaign(), newNetwork(t, server.URL)
	harvey := gm.Character("Harvey", 0)
	network.lose.Store(1)
	b := plugin(t, network.URL, fmt.Sprintf(`import { Croupier } from "https://croupier.example/croupier.js";
		const api = new Croupier({ token: %q });
		const give = (signal) => api.post("/v1/characters/{id}/adjustments", { id: %q, body: { amount: 10 }, signal });
		// The caller gives up as soon as the first answer is lost.
		const impatient = new AbortController(), fetched = window.fetch;
		window.fetch = (...args) => fetched(...args).finally(() => impatient.abort());
		await give(impatient.signal).catch((error) => say(error.name));
		say((await give()).balance, (await give()).balance);`, gm.Token, harvey))
	b.sees("AbortError\n10 20")
}

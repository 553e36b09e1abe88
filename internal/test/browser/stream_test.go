//go:build browser

package browser

import (
	"fmt"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestTheScreenSaysWhenTheConnectionIsLost(t *testing.T) {
	server := apitest.Start(t)
	gm, network := server.Campaign(), newNetwork(t, server.URL)
	screen := visit(t, network.URL, gm.Token, 360)
	back := func(b *tab) {
		network.mend()
		b.until(`!document.querySelector(".lost p") && document.querySelector(".live")`)
	}

	t.Run("a dropped stream", func(t *testing.T) {
		b := screen.in(t)
		network.cut()
		b.sees("No connection")
		b.screenshot("lost")
		gm.In(t).Character("Harvey", 100)
		back(b)
		b.until("%s", find("a", "", "Harvey"))
	})
	// In the rest the stream stays open, as it seems to when a phone walks out of range.
	t.Run("the browser going offline", func(t *testing.T) {
		b := screen.in(t)
		network.down.Store(true)
		b.until(`dispatchEvent(new Event("offline"))`)
		b.sees("No connection")
		back(b)
	})
	t.Run("a failed call, before it is given up", func(t *testing.T) {
		b := screen.in(t)
		network.down.Store(true)
		b.press("Harvey")
		b.until(`document.querySelector(".lost p") && document.querySelector("main > .pending")`)
		back(b)
		b.until(`document.querySelector("h1").textContent === "Harvey"`)
	})
}

func TestTheFrameReadsOnlyForWhatConcernsIt(t *testing.T) {
	server := apitest.Start(t)
	gm := server.Campaign()
	b := visit(t, server.URL, gm.Mint(`{"role": "spectator"}`).Token, 1200)
	b.follow("/campaign")
	b.sees("Sign out")
	// The first change shows that the reads which came with connecting are over.
	rename := func(name string) {
		gm.Patch("/v1/campaigns/"+gm.CampaignID, `{"name": %q}`, name)
		b.isAt(name, "Spectator")
	}
	rename("Riverboat")
	b.until(`(real => (window.fetch = (url, init) => (asked.push(url), real(url, init))))(fetch, window.asked = [])`)
	for range 3 {
		sharedTournament(gm, 4)
	}
	rename("Saloon")
	if reads := eval[int](b, `asked.filter(url => url.endsWith("/v1/me")).length`); reads != 1 {
		t.Errorf("/v1/me was read %d times, want once", reads)
	}
}

func TestTheClientNarrowsEventsAndAsksToJoinOnce(t *testing.T) {
	server := apitest.Start(t)
	gm, network := server.Campaign(), newNetwork(t, server.URL)
	gm.Character("Harvey", 100)
	sharedTournament(gm, 4)
	invitation := "/v1/campaigns/" + gm.CampaignID + "/invitation"
	code := gm.Post(invitation, "{}").Text("code")
	network.lose.Store(1)
	b := plugin(t, network.URL, fmt.Sprintf(`import { Croupier } from "https://croupier.example/croupier.js";
		for await (const event of new Croupier({ token: %q }).events({ after: 0, type: ["pot", "tournament.shared"] })) {
			say("first:", event.type);
			break;
		}
		await new Croupier().post("/v1/invitations/{code}/requests", { code: %q, body: { name: "Mabel" } })
			.catch((problem) => say("gave up with the key", problem.idempotencyKey ?? "none"));`, gm.Token, code))
	b.sees("first: tournament.shared")
	b.sees("gave up with the key none")
	gm.Get(invitation).Want("requests.#", "1")
}

//go:build browser

package browser

import (
	"fmt"
	"testing"
)

// turnsPage runs the plugins' Turns for Harvey's player. The test hands it each event, so that it chooses their order.
func turnsPage(t *testing.T, s *table) *tab {
	t.Helper()
	player := s.api.Mint(`{"role": "player", "character_ids": [%q], "enters_rolls": true}`, s.harvey)
	b := newTab(t, 800, 600)
	b.open(newNetwork(t, s.server.URL).URL + "/host")
	b.recordCalls()
	eval[any](b, fmt.Sprintf(`(async () => {
		const { Croupier } = await import("/croupier.js"), { Turns } = await import("/tabletop/turns.js");
		const api = (window.api = new Croupier({ token: %q }));
		const show = (all) => (window.shown = all.map(({ game, wait }) => game.name + " " + wait.need).sort().join());
		const turns = (window.turns = new Turns(api, [%q], show, (error) => document.body.append(error)));
		let seq = (await api.list("/v1/events", { order: "newest" }, 1))[0].seq;
		window.newEvents = async (include = "&include=game") => {
			const answer = await realFetch("/v1/events?after=" + seq + include, { headers: { Authorization: "Bearer " + api.token } });
			const { items } = await answer.json();
			seq = items.at(-1).seq;
			return items;
		};
		// This outlasts the wait for the rest of a batch, so that any read has begun.
		window.hear = (events) => (events.forEach((event) => turns.onEvent(event)), new Promise((done) => setTimeout(() => setTimeout(done, 150))));
		return null;
	})()`, player.Token, s.harvey))
	b.recordCalls()
	return b
}

func TestThePluginsKnowWhoseTurnItIs(t *testing.T) {
	s := newCampaign(t)
	const seats = `"seats": [{"character_id": %q}, {"character_id": %q}], "wait_for_gm": true, "seed": "turns"`
	cup := s.api.Create("/v1/tournaments", `{"name": "Cup", "buy_in": 100, `+seats+`}`, s.harvey, s.mina)
	b := turnsPage(t, s)
	// step runs a script, and checks the turns that are then shown and the calls that it took.
	step := func(script, shown string, calls ...string) {
		t.Helper()
		b.recordCalls()
		eval[any](b, "(async () => { "+script+"; await hear([]); return null })()")
		b.until("window.shown === %q", shown)
		b.wantCalls(calls...)
	}
	const (
		hear          = `await hear(await newEvents())`
		hearWithout   = `await hear(await newEvents(""))`
		readCup       = "GET /v1/tournaments/ID"
		readPot       = "GET /v1/pots/ID"
		moved         = "POST /v1/tournaments/ID/moves"
		minaRollsLuck = `{"seats": [{"seat": 2, "luck": {"roll": 30}}]}`
	)
	move := fmt.Sprintf(`window.answer = await api.post("/v1/tournaments/{id}/moves",
		{ id: %q, body: { seats: [{ seat: 1, luck: { roll: 30 } }] } })`, s.api.Get(cup).Text("id"))

	step(`turns.readAll()`, "Cup luck", "GET /v1/games", readCup)

	t.Log("The answer comes first, and then an older event.")
	s.api.Patch(cup, `{"notes": "Older"}`)
	step(`window.older = await newEvents(); `+move+`; turns.onMoved(answer); await hear(older)`, "", moved)
	step(hear, "")

	t.Log("The answer comes after the move has been undone.")
	s.api.Post(cup+"/undo", "")
	step(hear+`; turns.onMoved(answer)`, "Cup luck")

	t.Log("Of two events that are sent together, only the last has the game.")
	s.api.Patch(cup, `{"notes": "First"}`)
	s.api.Patch(cup, `{"name": "Plate"}`)
	step(hear, "Plate luck")

	t.Log("Without the game, it is read only for a new turn.")
	s.api.Post(cup+"/moves", minaRollsLuck)
	step(hearWithout, "Plate luck")
	s.api.Post(cup+"/moves", `{"seats": [{"seat": 1, "luck": {"roll": 30}}]}`)
	step(hearWithout, "Plate gambling", readCup)
	s.api.Post(cup+"/moves", `{"seats": [{"seat": 1, "gambling": {"roll": 30}}]}`)
	step(hearWithout, "")

	t.Log("A pot waits for nobody while the other seat cannot pay its ante.")
	s.api.Create("/v1/pots", `{"name": "Pot", "wager": 49900, `+seats+`}`, s.harvey, s.mina)
	step(hear, "Pot check")
	faro := s.api.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, s.mina)
	s.api.Post(faro+"/rounds", hourLost)
	step(hear, "", readPot)
	s.api.Post("/v1/characters/"+s.mina+"/adjustments", `{"amount": 100}`)
	step(hear, "Pot check", readPot)

	t.Log("Play by someone who has no seat in it is no reason to read it.")
	stranger := s.api.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, s.api.Character("Odile", 500))
	s.api.Post(stranger+"/rounds", hourLost)
	step(hear, "Pot check")
}

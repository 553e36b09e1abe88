//go:build browser

package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// hasMainAction waits for the page to have one main action, with these words.
func (b *tab) hasMainAction(label string) {
	b.t.Helper()
	b.until(`[...document.querySelectorAll("main .primary")].filter(e => e.checkVisibility()).map(e => e.textContent).join() === %q`, label)
}

// layout is a script for where the seats' plates, the dock and the main action are.
const layout = `[...document.querySelectorAll(".plate, .dock, .main-action")].map(e => Math.round(e.getBoundingClientRect().top)).join()`

func TestTheTableComesFirst(t *testing.T) {
	s := newTable(t)

	for role, b := range map[string]*tab{"game master": s.gm, "player": s.player} {
		t.Run("a pot of four fits the phone of a "+role+", and stays where it is", func(t *testing.T) {
			// This is what Safari leaves of an iPhone's screen.
			b.in(t).must(b.resize(390, 664))
			g := s.show(t, b, "pots", `"wager": 100, %s`, s.seats())
			g.until(`(top => [...document.querySelectorAll(".place, .middle")].every(e => e.getBoundingClientRect().bottom <= top))
				(document.querySelector(".main-action").getBoundingClientRect().top) && scrollY === 0`)
			g.until(`document.querySelector(".main-action button").getBoundingClientRect().bottom <= innerHeight`)
			before := g.await(layout)
			for round := range 3 {
				g.move(`{"seat": 1}`)
				g.sees("IN THE POT")
				g.until("%s === %q", layout, before)
				g.api.Post(g.path+"/rounds", "")
				g.sees(fmt.Sprint("DICE OF ROUND ", round+1))
				g.until("%s === %q", layout, before)
			}
		})
	}

	t.Run("a call from another game moves nothing", func(t *testing.T) {
		g := s.show(t, s.player, "pots", `"wager": 100, %s`, s.seats())
		g.sees("Roll Cool for Harvey")
		before := g.await(layout)
		g.api.Create("/v1/tournaments", `{"name": "Next door", "buy_in": 1, %s}`, s.seats())
		g.until(`document.querySelector(".turns").textContent.includes("Next door")`)
		g.until("%s === %q", layout, before)
		g.look("called-elsewhere")
	})

	t.Run("calls from other games move nothing in a frame", func(t *testing.T) {
		api, b := s.api.In(t), newTab(t, 400, 740)
		pot := api.Create("/v1/pots", `{"wager": 100, %s}`, s.seats())
		player := api.Mint(`{"role": "player", "character_ids": [%q]}`, s.mina)
		b.open(s.server.URL + "/embed#token=" + player.Token + "&view=" + pot[len("/v1/"):])
		b.sees("Roll Cool for Mina")
		before := b.await(layout)
		api.Create("/v1/tournaments", `{"name": "Upstairs", "buy_in": 1, %s}`, s.seats())
		b.until(`document.querySelector(".turns").textContent.includes("Upstairs")`)
		b.until("%s === %q", layout, before)
		b.screenshot("embed-called-elsewhere")
	})

	t.Run("the dice of a round of downtime move nothing", func(t *testing.T) {
		s.gm.in(t).must(s.gm.resize(390, 664))
		g := s.show(t, s.gm, "sessions", `"ruleset": "dnd5e",
			"checks": {"skills": ["insight", "deception", "intimidation"], "target": "2d10+5", "pays": ["-2", "-1/2", "1/2", "1"]},
			"seat": {"name": "Mira", "skills": {"bonuses": {"insight": 1, "deception": 1, "intimidation": 1}}}`)
		g.sees("Play round 1")
		before := g.await(layout)
		g.api.Post(g.path+"/rounds", `{"stake": 100}`)
		g.sees("Play round 2")
		g.until("%s === %q", layout, before)
	})

	t.Run("nor do an hour's two pools of symbols", func(t *testing.T) {
		g := s.show(t, s.gm, "sessions", `"ruleset": "genesys", "seat": {"character_id": %q}`, s.mina)
		g.sees("passes")
		before := g.await(layout)
		g.api.Post(g.path+"/rounds", `{"stake": 100}`)
		g.sees("Play hour 2")
		g.until("%s === %q", layout, before)
	})

	t.Run("the fields for real dice are in the order of the tables", func(t *testing.T) {
		g := s.show(t, s.gm, "tournaments", `"buy_in": 1, "table_size": 2, "wait_for_gm": true, "npc_dice": "table",
			"npcs": {"count": 3}, "seats": [{"character_id": %q, "table": 2}]`, s.harvey)
		g.until(`document.querySelector(".caption").textContent.includes("Table 2")`)
		g.until(`[...document.querySelectorAll(".dock h3")].map(e => e.textContent).join().startsWith("Table 2")`)
	})

	t.Run("nothing is told twice, and only what can be used is offered", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 100, %s`, s.seats())
		const controls = `[...document.querySelectorAll(".heading button, .dock :is(button, input, select), .story button")]
			.filter(e => e.checkVisibility({visibilityProperty: true})).map(e => e.textContent.trim()).join()`
		g.until("%s === %q", controls, "Who rolls? The players roll,Play round 1")
		g.api.Post(g.path+"/rounds", "")
		summary := g.api.Post(g.path+"/rounds", "").Text("new_rounds.0.summary")
		g.until("%s === %q", controls, "Undo round 2,Who rolls? The players roll,Play round 3,Copy the news")
		g.until(`document.querySelector("main").innerText.split(%q).length === 2`, summary)
	})

	t.Run("a seat's net is labelled, and the leader and the retired are marked", func(t *testing.T) {
		kira := s.api.In(t).Post("/v1/characters", `{"name": "Kira", "balance": 900, "skills": {"cool": {"characteristic": 2, "ranks": 0}}}`).Text("id")
		g := s.show(t, s.player, "pots", `"wager": 100, "seats": [{"character_id": %q}, {"name": "Vargan"}]`, kira)
		g.seatShows("Kira", `Net ±\$0.00`)
		g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {"success": 1}}}, {"seat": 2, "check": {"result": {}}}]}`)
		g.api.Patch("/v1/characters/"+kira, `{"archived": true}`)
		g.seatShows("Kira", `won.*ahead.*retired.*Net \+\$1.00`)
		g.api.Post(g.path+"/close", "{}")
		g.sees("The game is over")
		g.until(`document.querySelector(".badge.ahead") && !document.querySelector(".badge.won")`)
	})

	t.Run("the table does not wait for its odds or its prices", func(t *testing.T) {
		cup := s.api.In(t).Create("/v1/tournaments", `{"name": "Cup", "buy_in": 1, %s}`, s.seats())
		s.api.In(t).Post(cup+"/book", "{}")
		gm := s.gm.in(t)
		gm.until(`(send => {
			const answered = new Promise(done => window.answer = done);
			return window.fetch = async (url, init) => (/odds|book/.test(url) && await answered, send(url, init));
		})(fetch)`)
		eval[string](gm, fmt.Sprintf("location.hash = %q", cup[len("/v1"):]))
		gm.sees("Play round 1")
		gm.until(`!document.body.innerText.includes("wins ") && !answer()`)
		gm.seatShows("Harvey", `wins \d`)
	})
}

func TestUndoNamesWhatItTakesBack(t *testing.T) {
	s := newDesk(t)
	g := s.show(t, s.gm, "tournaments", `"buy_in": 1, %s`, s.seats())
	g.api.Patch(g.path, `{"notes": "No knives"}`)
	g.move(`{"seat": 1, "luck": {"roll": 5}}`)
	first := g.api.Post(g.path+"/rounds", "").Text("new_rounds.0.summary")
	g.api.Post(g.path+"/rounds", `{"until": "end"}`)
	// More events than are read at first come after it, and an undo passes over them all.
	for range 6 {
		g.api.Post(g.path+"/share", "")
		g.api.Do("DELETE", g.path+"/share", "").OK()
	}
	g.reload()
	g.undo("rounds 2–3")

	g.press("Undo round 1")
	g.until(`document.querySelector("dialog").innerText.includes(%q)`, first)
	g.accessible("Undo")
	g.press("With new dice", "Take it back")
	g.panelCloses()
	g.game().Want("[rounds_played,fairness.rerolls]", "[0, 1]")

	g.undo("the last move")
	g.undo("the change")
	g.until(`!document.querySelector(".undo")`)
	g.game().Want("[can_undo,notes,fairness.rerolls]", "[false, 1]")
}

// measureChime renders what the page has played. It gives the pitch of the start and of the end, and the peak of all
// and of the last tenth of a second.
const measureChime = `recorder.startRendering().then(sound => {
	const part = (from, to) => sound.getChannelData(0).slice(from * 44100, to * 44100);
	const pitch = (from, to) => part(from, to).filter((x, i, all) => x >= 0 && all[i - 1] < 0).length / (to - from);
	const peak = (from, to) => part(from, to).reduce((most, x) => Math.max(most, Math.abs(x)), 0);
	return [pitch(0, 0.125), pitch(0.7, 0.825), peak(0, 1), peak(0.9, 1)];
})`

func TestAPlayerIsCalledToTheirTurn(t *testing.T) {
	s := newTable(t)
	g := s.show(t, s.player, "pots", `"wager": 100, %s`, s.seats())
	g.until(`document.title.startsWith("● Your turn")`)
	g.until(`(start => {
		Object.assign(window, {tones: 0, buzzes: 0});
		const vibrate = navigator.vibrate.bind(navigator);
		navigator.vibrate = pattern => (buzzes += vibrate(pattern));
		return OscillatorNode.prototype.start = function (when) { tones += this.context.state === "running"; start.call(this, when) };
	})(OscillatorNode.prototype.start)`)
	// nextTurn lets Harvey's turn pass, and come again.
	nextTurn := func() {
		g.move(`{"seat": 1, "check": {"result": {}}}`)
		g.until(`document.body.textContent.includes("Waiting for Mina") && !document.title.includes("Your turn")`)
		g.api.Post(g.path+"/rounds", harveyLoses)
		g.until(`document.body.textContent.includes("Roll Cool for Harvey")`)
	}

	t.Log("Switched off, it stays off, and quiet.")
	g.press("Alert me")
	nextTurn()
	eval[any](g.tab, afterEffects+".then(() => null)")
	g.until(`!document.title.includes("Your turn") && tones + buzzes === 0 && localStorage["croupier.silenced"]`)

	t.Log("Switching it on plays a sample.")
	g.press("Alert me")
	g.until(`document.title.startsWith("● Your turn") && tones === 2 && buzzes === 1`)

	t.Log("Going to another view does not announce the same turn again.")
	g.goTo("/campaign")
	g.until(`document.title.startsWith("● Your turn")`)
	g.goTo(g.path)

	t.Log("A tab that is hidden is called too.")
	other := g.beside(s.server.URL, false)
	g.until("document.hidden")
	nextTurn()
	g.until(`document.title.startsWith("● Your turn") && tones === 4 && buzzes === 1`) // A browser lets no hidden page vibrate.

	t.Log("The bell in another tab is the same switch.")
	other.press("Alert me")
	g.until(`document.querySelector(".bell").ariaChecked === "false" && !document.title.includes("Your turn")`)

	t.Log("The chime is two rising notes, loud enough to hear, that die away within a second.")
	other.reload()
	other.until(`window.AudioContext = function () {
		window.recorder = Object.assign(new OfflineAudioContext(1, 44100, 44100), {resume: async () => {}});
		return Object.defineProperty(recorder, "state", {value: "running"});
	}`)
	other.press("Alert me")
	heard := eval[[]float64](other, measureChime)
	low, high, peak, tail := heard[0], heard[1], heard[2], heard[3]
	t.Logf("%.0f Hz and then %.0f Hz, with a peak of %.2f that falls to %.4f", low, high, peak, tail)
	if low < 500 || high < 1.2*low || peak < 0.1 || peak > 0.5 || tail > 0.001 {
		t.Error("that is not the chime")
	}
}

func TestANewSeatStartsOnItsBestHonestSkill(t *testing.T) {
	s := newDesk(t)
	s.api.Post("/v1/characters", `{"name": "Kira", "balance": 9000, "skills": {"cool": {"characteristic": 2, "ranks": 0},
		"deception": {"characteristic": 4, "ranks": 2}, "skulduggery": {"characteristic": 5, "ranks": 5}}}`)
	gm := s.gm
	gm.press("New pot")
	gm.choose("Dice", "Genesys")
	gm.sees("Kira")
	gm.choose("Who rolls?", "The server rolls")
	gm.press("Set the table")
	pot := gm.shown()
	gm.seatShows("Kira", "Deception 4/2")

	gm.press("Add a seat")
	gm.fill("If a guest", "Vargan", "Presence", "1")
	gm.fill("Cunning", "3\r")
	gm.seatShows("Vargan", "Deception 3/0")
	gm.press("Play round 1")
	gm.sees("ROUND 2")
	s.api.Get(pot+"/rounds").Want("items.0.seats.#.skill", `["cool", "cool", "deception", "deception"]`)

	gm.openSeat("Kira")
	gm.press("Skills and modifiers")
	gm.choose("Kira plays it with", "Skulduggery")
	gm.press("Save the seat")
	gm.panelCloses()
	s.api.Get(pot).Want("seats.2.skill", `"skulduggery"`)
}

func TestAnAimSaysWhereItGoesByDefault(t *testing.T) {
	s := newDesk(t)
	const best, worse = `{"result": {"success": 2, "advantage": 1}}`, `{"result": {"success": 1}}`
	for name, c := range map[string]struct{ settings, others, want string }{
		"a winner's":             {"", worse, "Mina's wager +10% (default)"},
		"a loser's":              {"", `{"result": {"success": 3}}`, "Own wager −10% (default)"},
		"with no loser":          {"", best, "Keep it for the story (default)"},
		"in a carried dead heat": {`"ties": "carry",`, best, "Own wager −10% (default)"},
		"against a crowd":        {`"mode": "simplified", "npc_count": 2,`, worse, "The NPCs' pool +10% (default)"},
	} {
		t.Run(name, func(t *testing.T) {
			g := s.show(t, s.gm, "pots", `"wager": 100, "wait_for_gm": true, %s "seats": [{"character_id": %q}, {"character_id": %q}]`,
				c.settings, s.harvey, s.mina)
			g.move(`{"seat": 1, "check": ` + best + `}`)
			g.sees("on a win, else own wager")
			g.move(`{"seat": 2, "check": ` + c.others + `}`)
			g.showsChosen("Aim the advantage", c.want)
			g.until(`![...document.querySelector(".aims select").options].some(option => option.text + " (default)" === %q)`, c.want)
			shown := eval[[]string](g.tab, aimsOnScreen)
			g.press("Finish round 1")
			played := (&evening{scene: g}).aimsPlayed(g.lastRound().JSON.Get("items.0"))
			if fmt.Sprint(played) != fmt.Sprint(shown) {
				t.Errorf("aimed %q, but the screen showed %q", played, shown)
			}
		})
	}
}

func TestTheCutIsNotOfferedAfterAnUndo(t *testing.T) {
	s := newDesk(t)
	for name, roll := range map[string]string{"rolled": `{}`, "typed": `{"result": {}}`} {
		t.Run(name, func(t *testing.T) {
			pot, gm := s.api.In(t).Create("/v1/pots", `{"wager": 1, %s}`, s.seats()), s.gm.in(t)
			gm.goTo(pot)
			gm.press("Any dice that the server rolls")
			gm.sees("Words to cut with")
			s.api.In(t).Post(pot+"/moves", `{"seats": [{"seat": 1, "check": %s}]}`, roll)
			gm.undo("the last move")
			gm.sees("Taken back")
			gm.until(`!document.body.innerText.includes("Words to cut with")`)
			if answer := s.api.In(t).Do("POST", pot+"/cut", `{"words": "late"}`); answer.Text("code") != "already_started" {
				t.Errorf("the server would have taken the cut: %s", answer.Body)
			}
		})
	}
}

func TestThePanelsAndASpectatorsTableAreAccessible(t *testing.T) {
	s := newTable(t)
	g := s.show(t, s.gm, "pots", `"wager": 100, %s`, s.seats())
	g.api.Post(g.path+"/rounds", "")

	g.keyTo("Seat 3:", "\r")
	g.sees("Remove Vargan")
	g.accessible("a seat's panel")
	g.do(chromedp.KeyEvent(kb.Escape))
	g.until(`!document.querySelector("dialog") && document.activeElement.textContent.includes("Vargan")`)
	g.keyTo("Who rolls?", "\r")
	g.sees("You type in what was rolled")
	g.accessible("who rolls")

	television := visit(t, s.server.URL, s.api.Mint(`{"role": "spectator"}`).Token, 1920)
	television.must(television.resize(1920, 1080))
	television.goTo(g.path)
	television.until(`(box => box.width > 1200 && box.bottom <= innerHeight)(document.querySelector(".felt").getBoundingClientRect())`)
	television.accessible("a spectator's pot")
}

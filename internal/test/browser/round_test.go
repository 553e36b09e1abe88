//go:build browser

package browser

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/animation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// held are the settings of a game whose dice are typed in.
const held = `"wait_for_gm": true, "npc_dice": "table",`

// scene is one game on one screen.
type scene struct {
	*tab
	api  *apitest.Client
	path string
}

// show creates a game and opens it on a screen.
func (s *table) show(t *testing.T, b *tab, kinds, format string, args ...any) scene {
	t.Helper()
	api, name := s.api.In(t), strings.ReplaceAll(path.Base(t.Name()), "_", " ")
	g := scene{tab: b.in(t), api: api, path: api.Create("/v1/"+kinds, `{"name": %q, "seed": "a", %s}`, name, fmt.Sprintf(format, args...))}
	eval[string](g.tab, fmt.Sprintf("location.hash = %q", strings.TrimPrefix(g.path, "/v1")))
	g.until("document.querySelector('h1').innerText === %q", name)
	return g
}

// seats are Harvey, Mina and two NPCs.
func (s *table) seats() string {
	return fmt.Sprintf(`"seats": [{"character_id": %q}, {"character_id": %q}, {"name": "Vargan"}, {"name": "Ilse"}]`, s.harvey, s.mina)
}

func (g scene) move(inputs string) {
	g.t.Helper()
	g.api.Post(g.path+"/moves", `{"seats": [%s]}`, inputs)
}

// game reads the game, once the screen has finished what it was asked to do.
func (g scene) game() *apitest.Answer {
	g.t.Helper()
	g.idle()
	return g.api.Get(g.path)
}

func (g scene) lastRound() *apitest.Answer {
	g.t.Helper()
	g.game()
	return g.api.Get(g.path + "/rounds?order=newest&limit=1")
}

// holds waits for fields, given as pairs of a label and a text, to show those texts.
func (b *tab) holds(group string, pairs ...string) {
	b.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		b.until(`[...document.querySelectorAll("label")].find(e => e.textContent.startsWith(%q) && (e.closest("[role=group]")?.ariaLabel ?? "") === %q).control.value === %q`,
			pairs[i], group, pairs[i+1])
	}
}

func TestRealDiceInAPot(t *testing.T) {
	s := newTable(t)
	pot := func(t *testing.T, settings string) scene {
		return s.show(t, s.gm, "pots", `"wager": 100, %s %s`, settings, s.seats())
	}

	t.Run("another skill keeps the dice and the aims", func(t *testing.T) {
		g := pot(t, held)
		g.move(`{"seat": 1, "check": {"result": {"success": 7, "advantage": 1}}, "spends": [{"symbol": "advantage", "count": 1, "target": 3}]}`)
		g.holds("Harvey", "Success", "7")
		g.chooseIn("Harvey", "Skill", "Skulduggery")
		g.press("Hand in, and wait")
		g.game().Want("open_round.seats.0.[skill,source,result.success,spends.0.target]", `["skulduggery", "table", 7, 3]`)
	})

	t.Run("aims go with the main action, whichever it is", func(t *testing.T) {
		g := pot(t, `"wait_for_gm": true,`)
		g.move(`{"seat": 1, "check": {"result": {"threat": 1}}}`)
		g.chooseIn("Harvey", "Aim the threat", "Ilse")
		g.press("Roll the rest")
		g.game().Want("[rounds_played,npc_dice,open_round.seats.0.spends.0.target]", `[0, "server", 4]`)
		g.chooseIn("Harvey", "Aim the threat", "Mina")
		g.press("Finish round")
		g.lastRound().Want("items.0.seats.0.spends.0.target", "2")
	})

	t.Run("neither the last player nor Enter rolls or pays out while dice are typed", func(t *testing.T) {
		g := pot(t, "")
		g.move(`{"seat": 1}`)
		g.letRoll("Real dice")
		g.press("Type in Mina's dice")
		g.until(`document.activeElement.name === "2/dice/success"`)
		g.fillIn("Vargan", "Success", "1")
		g.move(`{"seat": 2}`)
		g.sees("Waiting for Vargan and Ilse")
		g.do(chromedp.KeyEvent("2\r"))
		g.sees("Waiting for Ilse")
		g.game().Want("open_round.seats.#.source", `["server", "server", "table"]`).Want("open_round.seats.2.result.success", "12")
		g.fillIn("Ilse", "Success", "0\r")
		g.game().Want("[rounds_played,open_round.seats.3.source]", `[0, "table"]`)
	})

	t.Run("real dice without the pause are not paid out by Enter", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 100, "npc_dice": "table", "seats": [{"name": "Vargan"}, {"name": "Ilse"}]`)
		g.fillIn("Vargan", "Success", "1")
		g.fillIn("Ilse", "Success", "2\r")
		g.game().Want("[rounds_played,wait_for_gm,open_round.seats.#.result.success]", "[0, true, [1, 2]]")
	})

	t.Run("the server rolls for one seat from its panel", func(t *testing.T) {
		g := pot(t, held)
		g.openSeat("Vargan")
		g.press("Roll for Vargan")
		g.panelCloses()
		g.game().Want(`open_round.seats.#(source=="server")#.seat`, "[3]")
	})

	t.Run("fields show what was handed in, and after Undo too", func(t *testing.T) {
		g := pot(t, held)
		g.fillIn("Vargan", "Success", "3", "Failure", "1", "Advantage", "2\r")
		version := g.game().Int("version")
		g.holds("Vargan", "Success", "3", "Failure", "1", "Advantage", "2")
		g.fillIn("Ilse", "Success", "1\r")
		g.game().Want("version", fmt.Sprint(version+1))
		g.undo("")
		g.sees("NOT HANDED IN")
		g.holds("Ilse", "Success", "1")
		g.fillIn("Vargan", "Failure", "2\r")
		g.game().Want("open_round.seats.#.result.success", "[1, 1]").Want("open_round.seats.2.result.advantage", "2")
	})

	t.Run("an undone round's dice come back, though another screen sent them", func(t *testing.T) {
		g := pot(t, "")
		g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 3, "check": {"result": {"success": 1, "triumph": 1, "failure": 1, "threat": 2}}}]}`)
		g.sees("DICE OF ROUND 1")
		g.undo("")
		g.holds("Vargan", "Success", "1", "Triumph", "1", "Failure", "1", "Threat", "2")
		g.holds("Ilse", "Success", "")
		g.look("pot-undone")
		g.fillIn("Vargan", "Threat", "1\r")
		g.game().Want("[rounds_played,open_round]", "[0]")
		g.press("Roll the rest, and finish round 1")
		g.lastRound().Want("items.0.seats.2.result.[triumph,threat]", "[1, 1]")
		g.game().Want("[npc_dice,wait_for_gm]", `["server", false]`)
	})

	t.Run("dice that a round ended without are kept, and stay out of the next", func(t *testing.T) {
		g := pot(t, held)
		g.fillIn("Vargan", "Success", "9")
		g.api.Post(g.path+"/rounds", "")
		g.sees("Round 1 ended without what you had entered.")
		g.holds("Vargan", "Success", "")
		g.undo("")
		g.holds("Vargan", "Success", "9")
	})

	t.Run("Finish does not become Play under the pointer", func(t *testing.T) {
		g := pot(t, "")
		g.useRealPauses()
		g.move(`{"seat": 1, "check": {"result": {}}}`)
		x, y := g.aim(find("button", "", "Roll the rest, and finish round 1"))
		// The click comes as soon as the button has changed.
		g.until(`!new MutationObserver((_, watch) => {
			const button = document.elementFromPoint(%v, %v);
			if (button.textContent !== "Play round 2") return;
			watch.disconnect();
			button.click();
			window.clicked = true;
		}).observe(document.body, {subtree: true, childList: true, characterData: true})`, x, y)
		g.move(`{"seat": 2, "check": {"result": {}}}`)
		g.until("window.clicked")
		g.game().Want("[rounds_played,open_round]", "[1]")
	})

	t.Run("a press that began in one round does not play the next", func(t *testing.T) {
		g := pot(t, "")
		x, y := g.aim(find("button", "", "Play round 1"))
		mouse := input.DispatchMouseEventParams{Type: "mousePressed", X: x, Y: y, Button: "left", ClickCount: 1}
		run(g.tab, call(input.DispatchMouseEvent, mouse))
		g.api.Post(g.path+"/rounds", "")
		g.until("%s", find("button", "", "Play round 2"))
		mouse.Type = "mouseReleased"
		run(g.tab, call(input.DispatchMouseEvent, mouse))
		g.until(`outcome() === "was ignored"`)
		g.game().Want("rounds_played", "1")
	})

	t.Run("a Triumph needs its success, and a Despair its failure", func(t *testing.T) {
		g := pot(t, held)
		g.fillIn("Vargan", "Triumph", "1", "Despair", "1\r")
		g.complainsAt("Success", "A Triumph is also a success")
		g.fillIn("Vargan", "Success", "1\r")
		g.complainsAt("Failure", "A Despair is also a failure")
		g.game().Want("version", "1")
	})

	t.Run("a round is typed and finished by keyboard", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 100, "seats": [{"name": "Vargan"}, {"name": "Ilse"}]`)
		tabTo := func(element string) {
			g.aim(element)
			g.eventually(func() bool {
				g.do(chromedp.KeyEvent("\t"))
				return eval[bool](g.tab, "document.activeElement === "+element)
			}, func() string { return "Tab never reaches " + element })
		}
		tabTo(find("button", "", "Who rolls?"))
		g.do(chromedp.KeyEvent("\r"))
		tabTo(find("button", "", "Real dice"))
		g.do(chromedp.KeyEvent("\r"))
		tabTo(find("button", "", "Type in"))
		g.do(chromedp.KeyEvent("\r"))
		g.until(`document.activeElement.name === "1/dice/success"`)
		g.do(chromedp.KeyEvent("2"))
		tabTo(find("label", "Ilse", "Success") + ".control")
		g.do(chromedp.KeyEvent("1"))
		tabTo(find("button", "", "Finish round 1"))
		g.do(chromedp.KeyEvent("\r"))
		g.lastRound().Want("items.0.winners", "[1]")
		g.until(`document.activeElement.textContent === "Type in Vargan's dice"`)
	})
}

func TestRealDiceInATournament(t *testing.T) {
	s := newTable(t)

	t.Run("NPCs tied on Luck are asked for Gambling", func(t *testing.T) {
		g := s.show(t, s.gm, "tournaments", `"buy_in": 1, %s %s`, held, s.seats())
		g.move(`{"seat": 1, "luck": {"roll": 20}}, {"seat": 2, "luck": {"roll": 20}}`)
		g.fillIn("Vargan", "Luck", "80")
		g.chooseIn("Ilse", "Level of Luck", "Failure")
		g.press("Finish round")
		g.sees("A tie on Luck needs Gambling for Vargan and Ilse.")
		g.until(`document.activeElement.name === "3/gambling"`)
		g.look("tournament-tie")
		g.fillIn("Vargan", "Gambling", "10")
		g.fillIn("Ilse", "Gambling", "70")
		g.press("Finish round")
		g.lastRound().Want("items.0.tables.0.[eliminated,rolls.#.gambling.roll]", "[[4], [10, 70]]")
	})

	t.Run("a named villain's table is not folded away", func(t *testing.T) {
		var named []string
		for table := 1; table <= 6; table++ {
			named = append(named, fmt.Sprintf(`{"name": "Villain %d", "table": %[1]d}`, table))
		}
		g := s.show(t, s.gm, "tournaments", `"buy_in": 1, "table_size": 4, "npcs": {"count": 26}, %s "seats": [%s]`, held, strings.Join(named, ","))
		g.until(`[...document.querySelectorAll(".table li")].filter(e => e.checkVisibility() && e.textContent.includes("Villain")).length === 6`)
		g.until(`document.querySelectorAll(".entry").length === 24`)
		g.fillIn("Villain 6", "Luck", "7\r")
		g.game().Want("open_round.seats.#.[seat,luck.roll]", "[[6, 7]]")
		g.press("2 more tables")
		g.until(`document.querySelectorAll(".entry").length === 32`)
	})

	t.Run("the dice that end a stage are shown to those who go out", func(t *testing.T) {
		g := s.show(t, s.player, "tournaments", `"buy_in": 1, "table_size": 3, "npcs": {"count": 5}, "seats": [{"character_id": %q}]`, s.harvey)
		g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 1, "luck": {"roll": 100}, "gambling": {"roll": 100}, "loses_draw": true}]}`).Want("stages.#", "2")
		g.until(`/how stage 1 ended.*Harvey.*100\s+Luck\s+Fumble/is.test(document.querySelector(".farewell").innerText)`)
		g.look("stage-end")
		g.api.Post(g.path+"/rounds", `{"until": "end"}`)
		g.until(`/how Harvey went out.*100\s+Luck\s+Fumble/is.test(document.querySelector(".farewell").innerText)`)
	})

	t.Run("each place is listed once", func(t *testing.T) {
		g := s.show(t, s.gm, "tournaments", `"buy_in": 1000, "ties": "all", "prizes": {"shares": ["40%%", "30%%", "20%%", "10%%"]}, %s`, s.seats())
		g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 1, "luck": {"roll": 100}, "gambling": {"roll": 100}}, {"seat": 2, "luck": {"roll": 100}, "gambling": {"roll": 100}},
			{"seat": 3, "luck": {"roll": 1}}, {"seat": 4, "luck": {"roll": 1}}]}`)
		g.until(`document.querySelector(".places").innerText.replace(/\s+/g, " ") === "1st $16.00 2nd $12.00 3rd Harvey PC Mina PC $12.00, shared"`)
	})

	t.Run("a player's Enter goes to the button, and rolls nothing", func(t *testing.T) {
		g := s.show(t, s.player, "tournaments", `"buy_in": 1, %s`, s.seats())
		g.fill("Real dice", "\r")
		g.fill("Real dice", "42\r")
		g.until(`document.activeElement.textContent === "Hand in these dice"`)
		g.game().Want("version", "1")
		g.do(chromedp.KeyEvent("\r"))
		g.game().Want("open_round.seats.#.luck.roll", "[42]")
	})
}

// journey is a script's function that says where an element is at the start of its animation, and where at the end.
const journey = `e => {
	const [animation] = e.getAnimations(), {delay, duration} = animation.effect.getTiming();
	const areas = e.matches(".die") ? {".hand": e.closest(".hand")} : {".place": e.closest(".place"), ".middle": document.querySelector(".middle")};
	return [delay + 1, delay + duration - 1].map(time => {
		animation.currentTime = time;
		const box = e.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
		const holds = area => x > area.left && x < area.right && y > area.top && y < area.bottom;
		return Object.keys(areas).find(name => holds(areas[name].getBoundingClientRect())) ?? "elsewhere";
	}).join();
}`

func TestTheGamesViews(t *testing.T) {
	s := newTable(t)
	session := func(t *testing.T, b *tab) scene {
		return s.show(t, b, "sessions", `"max_rounds": 2, "seat": {"character_id": %q}`, s.harvey)
	}

	t.Run("Undo leaves the stake, and brings back the dice", func(t *testing.T) {
		g := session(t, s.gm)
		g.api.Post(g.path+"/rounds", `{"stake": 10000}`)
		g.holds("", "Stake", "100.00")
		g.api.Post(g.path+"/rounds", `{"stake": 2000, "luck": {"roll": 42}}`)
		g.sees("ON A STAKE OF $20.00")
		g.undo("")
		g.sees("ON A STAKE OF $100.00")
		g.holds("", "Stake", "20.00", "Luck", "42", "Gambling", "")
	})

	t.Run("Enter in a session plays nothing, and cashing out asks first", func(t *testing.T) {
		g := session(t, s.player)
		g.fill("Stake", "1\r")
		g.until(`document.activeElement.textContent === "Play hour 1"`)
		g.press("Cash out")
		g.sees("only the game master can reopen it")
		g.game().Want("version", "1")
		g.press("Yes")
		g.sees("The game is over")
	})

	t.Run("a d100 field is a number pad, with the levels in a list", func(t *testing.T) {
		g := session(t, s.player)
		g.fill("Stake", "1", "Luck", "101")
		g.press("Play")
		g.complainsAt("Luck", "from 1 to 100, or choose a level")
		g.until(`document.activeElement.inputMode === "numeric"`)
		g.choose("Level of Luck", "Special")
		g.holds("", "Luck", "")
		g.press("Play")
		g.lastRound().Want("items.0.luck.[level,source]", `["special", "table"]`)
	})

	t.Run("players see the committed rounds, and are asked before leaving", func(t *testing.T) {
		g := s.show(t, s.player, "pots", `"wager": 1, "committed_rounds": 1, %s`, s.seats())
		g.openSeat("Harvey")
		g.sees("agreed to play through round 1")
		g.api.Post(g.path+"/rounds", "")
		g.press("Leave the table")
		g.sees("cannot come back")
		g.game().Want("seats.0.status", `"playing"`)
		g.press("Yes")
		g.sees("Harvey leaves the table.")
	})

	t.Run("a page that gets shorter stays where it was scrolled to", func(t *testing.T) {
		notes := func(lines int) string {
			return strings.Repeat("The loser buys the drinks, and the winner picks the song. ", lines)
		}
		g := s.show(t, s.gm, "pots", `"wager": 1, "notes": %q, %s`, notes(34), s.seats())
		g.sees("The loser buys")
		scrolled := eval[int](g.tab, `new Promise(done => {
			addEventListener("scroll", () => done(scrollY), {once: true});
			scrollTo(0, document.body.scrollHeight);
		})`)
		height := eval[int](g.tab, `document.querySelector("main").offsetHeight`)
		g.api.Patch(g.path, `{"notes": %q}`, notes(24))
		g.until(`document.querySelector("main").offsetHeight < %d`, height)
		g.until(`scrollY === %d`, scrolled)
	})

	t.Run("dice land and winnings move, unless motion is to be reduced", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 1, %s`, s.seats())
		// Animations are held at their start, so that the test can step through them.
		run(g.tab, call(animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 0}))
		play := func(round int) {
			g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {"success": 9}}}]}`)
			g.sees(fmt.Sprint("DICE OF ROUND ", round))
		}
		play(1)
		for element, want := range map[string]string{
			".place .rolled .die": "elsewhere,.hand", ".lost i": ".place,.middle", ".gained i": ".middle,.place",
		} {
			g.until(`(%s)(document.querySelector(%q)) === %q`, journey, element, want)
		}

		g.until(`!document.getAnimations().forEach(animation => animation.finish())`)
		g.emulate("prefers-reduced-motion", "reduce")
		play(2)
		g.until(`document.querySelector(".moving i") && document.getAnimations().every(a => !a.effect.target.closest(".felt"))`)
		g.until(`![...document.querySelectorAll(".moving > *")].some(e => e.checkVisibility({visibilityProperty: true}))`)

		t.Log("The round that an undo uncovers is not paid out again.")
		g.api.Post(g.path+"/undo", "")
		g.until(`document.body.innerText.includes("DICE OF ROUND 1") && !document.querySelector(".moving")`)
		run(g.tab, call(animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 1}))
	})

	t.Run("a retired character's session warns", func(t *testing.T) {
		g := s.show(t, s.gm, "sessions", `"seat": {"character_id": %q}`, s.mina)
		g.api.Patch("/v1/characters/"+s.mina, `{"archived": true}`)
		g.sees("Mina is retired from play, but this session is still open")
	})
}

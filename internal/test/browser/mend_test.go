//go:build browser

package browser

import (
	"fmt"
	"testing"
)

func TestAnHourIsMended(t *testing.T) {
	s := newTable(t)
	session := func(t *testing.T) scene {
		return s.show(t, s.gm, "sessions", `"seat": {"character_id": %q}`, s.harvey)
	}
	session(t).letRoll("Real dice")
	const hour = "items.0.[number,stake,luck.roll,gambling.roll,gambling.source]"

	t.Run("Gambling that fumbled Luck left unused comes back", func(t *testing.T) {
		g := session(t)
		g.fill("Stake", "2", "Luck", "99", "Gambling", "2")
		g.press("Play")
		g.sees("Luck is fumbled")
		g.undo("")
		g.holds("", "Stake", "2.00", "Luck", "99", "Gambling", "2")
		g.reload()
		g.holds("", "Stake", "2.00", "Luck", "99", "Gambling", "2")
		g.fill("Luck", "9")
		g.press("Play")
		g.lastRound().Want(hour, `[1, 200, 9, 2, "table"]`)
	})

	t.Run("each hour has its own stake after two undos and a reload", func(t *testing.T) {
		g := session(t)
		for _, typed := range [][3]string{{"1", "11", "21"}, {"2", "12", "22"}, {"3", "13", "23"}} {
			g.fill("Stake", typed[0], "Luck", typed[1], "Gambling", typed[2])
			g.press("Play")
			g.sees("ON A STAKE OF $" + typed[0])
		}
		g.undo("")
		g.holds("", "Stake", "3.00", "Luck", "13")
		g.undo("")
		g.holds("", "Stake", "2.00", "Luck", "12")
		g.reload()
		g.holds("", "Stake", "2.00", "Luck", "12")
		g.press("Play")
		g.lastRound().Want(hour, `[2, 200, 12, 22, "table"]`)
		g.holds("", "Stake", "3.00", "Luck", "13", "Gambling", "23")
	})

	t.Run("another device's hour comes back in place of the stake that was typed here", func(t *testing.T) {
		g := session(t)
		g.fill("Stake", "100")
		g.api.Post(g.path+"/rounds", `{"stake": 10, "luck": {"roll": 42}, "gambling": {"roll": 7}}`)
		g.sees("ON A STAKE OF $0.10")
		g.holds("", "Stake", "100")
		g.undo("")
		g.holds("", "Stake", "0.10", "Luck", "42", "Gambling", "7")
		g.press("Play")
		g.lastRound().Want(hour, `[1, 10, 42, 7, "table"]`)
	})

	t.Run("a screen that missed the hour gets it back as it was last played", func(t *testing.T) {
		g := session(t)
		g.api.Post(g.path+"/rounds", `{"stake": 100}`)
		g.api.Post(g.path+"/rounds", `{"stake": 200, "luck": {"roll": 42}}`)
		g.sees("ON A STAKE OF $2.00")
		g.goTo("/")
		g.api.Post(g.path+"/undo", "")
		g.api.Post(g.path+"/rounds", `{"stake": 300, "luck": {"roll": 43}}`)
		g.api.Post(g.path+"/undo", "")
		for _, b := range []*tab{g.tab, s.player.in(t)} {
			b.goTo(g.path)
			b.holds("", "Stake", "3.00", "Luck", "43", "Gambling", "")
		}
		g.look("hour-missed")
	})

	t.Run("Hours is for one press, and their stake comes back", func(t *testing.T) {
		g := session(t)
		g.fill("Stake", "0.05", "Hours", "8")
		g.press("Play")
		g.sees("HOUR 9")
		g.holds("", "Hours", "")
		g.fill("Stake", "1")
		g.press("Play")
		g.game().Want("rounds_played", "9")
		g.undo("")
		g.sees("Taken back: Hour 9")
		g.undo("")
		g.holds("", "Stake", "0.05", "Hours", "")
	})
}

func TestACheckIsMended(t *testing.T) {
	s := newDesk(t)
	aimed := func(t *testing.T) scene {
		g := s.show(t, s.gm, "pots", `"wager": 100, %s %s`, held, s.seats())
		g.move(`{"seat": 1, "check": {"result": {"success": 1, "advantage": 2}},
			"spends": [{"symbol": "advantage", "count": 1, "target": 3}, {"symbol": "advantage", "count": 1, "target": 4}]}`)
		g.holds("Harvey", "Advantage", "2")
		return g
	}
	const hand = "open_round.seats.0.[result.success,result.advantage,spends.#.target]"

	t.Run("aims that still fit are kept", func(t *testing.T) {
		g := aimed(t)
		g.fillIn("Harvey", "Success", "3")
		g.press("Hand in, and wait")
		g.game().Want(hand, "[3, 2, [3, 4]]")
		g.fillIn("Harvey", "Advantage", "3\r")
		g.game().Want(hand, "[3, 3, [3, 4]]")
		g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 2, "check": {"result": {}}}, {"seat": 3, "check": {"result": {}}},
			{"seat": 4, "check": {"result": {}}}]}`).Want("new_rounds.0.seats.#.wager", "[100, 110, 110, 110]")
	})

	t.Run("aims that no longer fit stop the mend", func(t *testing.T) {
		g := aimed(t)
		g.fillIn("Harvey", "Threat", "1\r")
		g.sees("Harvey has aimed 2 advantages, and the mended dice leave 1.")
		g.game().Want(hand, "[1, 2, [3, 4]]")
		g.look("aims-unfit")
		g.chooseIn("Harvey", "Aim the advantage", "Runner-up on a win")
		g.press("Hand in, and wait")
		g.game().Want(hand, "[1, 1, [4]]")
	})

	t.Run("symbols that another device typed and took back are here as they were counted", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 100, %s %s`, held, s.seats())
		g.goTo("/")
		g.move(`{"seat": 3, "check": {"result": {"success": 3, "failure": 2}}}, {"seat": 4, "check": {"result": {"threat": 1}}}`)
		g.api.Post(g.path+"/undo", "")
		g.goTo(g.path)
		g.holds("Vargan", "Success", "3", "Failure", "2")
		g.fillIn("Ilse", "Threat", "\b")
		g.fillIn("Vargan", "Success", "4\r")
		g.game().Want("open_round.seats.#.result.success", "[2]")
		g.reload()
		g.holds("Vargan", "Success", "4", "Failure", "2")
		g.holds("Ilse", "Threat", "")
	})

	t.Run("so is Gambling that no tie called for", func(t *testing.T) {
		g := s.show(t, s.gm, "tournaments", `"buy_in": 1, %s %s`, held, s.seats())
		g.goTo("/")
		g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 3, "luck": {"roll": 1}, "gambling": {"roll": 33}}, {"seat": 4, "luck": {"roll": 100}}]}`)
		g.api.Post(g.path+"/undo", "")
		g.goTo(g.path)
		g.holds("Vargan", "Luck", "1", "Gambling", "33")
		g.holds("Harvey", "Luck", "")
		g.press("Clear")
		g.reload()
		g.holds("Vargan", "Luck", "", "Gambling", "")
	})

	t.Run("the server's symbols are known only after cancelling, and the form says so", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 100, %s %s`, held, s.seats())
		g.move(`{"seat": 3}`)
		g.sees("Waiting for Harvey, Mina, and Ilse")
		g.fillIn("Vargan", "Success", "9")
		g.sees("the fields began with what is left after cancelling")
	})
}

func TestTypedDiceOutliveAReload(t *testing.T) {
	s := newTable(t)

	t.Run("a session", func(t *testing.T) {
		g := s.show(t, s.player, "sessions", `"seat": {"character_id": %q}`, s.harvey)
		g.fill("Stake", "7", "Luck", "42")
		g.choose("Level of Gambling", "Special")
		g.reload()
		g.press("Play")
		g.lastRound().Want("items.0.[stake,luck.roll,gambling.level,gambling.source]", `[700, 42, "special", "table"]`)
	})
	t.Run("a pot", func(t *testing.T) {
		g := s.show(t, s.player, "pots", `"wager": 1, %s`, s.seats())
		g.press("Skulduggery")
		g.fill("Success", "4")
		g.reload()
		g.press("Hand in these dice")
		g.game().Want("open_round.seats.0.[skill,result.success]", `["skulduggery", 4]`)
	})
	t.Run("a tournament", func(t *testing.T) {
		g := s.show(t, s.gm, "tournaments", `"buy_in": 1, %s %s`, held, s.seats())
		g.fillIn("Vargan", "Luck", "80")
		g.reload()
		g.press("Hand in, and wait")
		g.game().Want("open_round.seats.#.[seat,luck.roll]", "[[3, 80]]")
		g.reload()
		g.move(`{"seat": 3, "luck": {"roll": 8}}`)
		g.holds("Vargan", "Luck", "8")
	})
}

func TestAPressIsSentUnlessItsButtonLooksDisabled(t *testing.T) {
	s := newDesk(t)
	s.gm.useRealPauses()
	session := func(t *testing.T) scene {
		g := s.show(t, s.gm, "sessions", `"seat": {"character_id": %q}`, s.harvey)
		g.api.Post(g.path+"/rounds", `{"stake": 100}`)
		g.sees("ON A STAKE OF $1.00")
		g.aim(find("button", "", "Play"))
		return g
	}
	play, cashOut := find("button", "", "Play"), find("button", "", "Cash out")

	t.Run("an Undo that opens before the result appears names the new hour, and takes that back", func(t *testing.T) {
		g := session(t)
		eval[bool](g.tab, fmt.Sprintf(`(%s.click(), %s.click(), true)`, play, find("button", "", "Undo hour 1")))
		g.until(`/Undo hour 2.*Hour 2: Harvey/s.test(document.querySelector("dialog").innerText)`)
		g.press("Take it back")
		g.sees("Taken back: Hour 2")
		g.game().Want("[rounds_played,version]", "[1, 4]")
	})

	t.Run("a button that is resting looks like one that is disabled", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 1, %s`, s.seats())
		g.press("Name, wager")
		g.fill("Wager", "2")
		looks := eval[[]string](g.tab, fmt.Sprintf(`(async () => {
			const look = e => (style => [style.color, style.backgroundColor, style.borderStyle].join())(getComputedStyle(e));
			const save = %s, enabled = look(save);
			save.click();
			await new Promise(done => setTimeout(done));
			return [enabled, look(save), look(Object.assign(document.body.appendChild(document.createElement("button")), {ariaDisabled: true}))];
		})()`, find("form button", "", "Save")))
		if looks[1] == looks[0] || looks[1] != looks[2] {
			t.Errorf("enabled, resting and disabled look like %q", looks)
		}
	})

	t.Run("the second half of a double tap is not for another form's button", func(t *testing.T) {
		g := session(t)
		eval[bool](g.tab, fmt.Sprintf(`[%s, %s].every(button => {
			button.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: 9, clientY: 9}));
			return true;
		})`, play, cashOut))
		g.sees("HOUR 3")
		g.game().Want("[rounds_played,version]", "[2, 3]")
	})
}

//go:build browser

package browser

import (
	"testing"
)

func TestModifiersDealsAndDebtsOnTheScreen(t *testing.T) {
	s := newTable(t)
	open := func(path string, tabs ...*tab) {
		for _, b := range tabs {
			b.goTo(path)
		}
	}

	t.Run("an hour has the seat's modifiers, and its own in their place", func(t *testing.T) {
		api, gm, player := s.api.In(t), s.gm.in(t), s.player.in(t)
		session := api.Create("/v1/sessions", `{"seed": "drunk", "seat": {"character_id": %q, "skills": {"luck": 60}}}`, s.harvey)
		open(session, gm, player)
		gm.openSeat("Harvey")
		gm.press("Skills and modifiers")
		gm.chooseIn("Skills and modifiers", "Luck: modifier", "−20")
		gm.press("Save the seat")
		player.sees("Luck 40% (−20)")
		gm.openSeat("Harvey")
		gm.choose("Luck: extra dice", "2 bonus dice")
		gm.press("Close")
		gm.sees("Luck 40% (−20, 2 bonus dice)")
		gm.fill("Stake", "1")
		gm.press("Play")
		player.until(`document.querySelectorAll(".roll s").length === 2`)
		api.Get(session+"/rounds").Want("items.0.luck.[chance,modifier,bonus_dice]", "[40, -20, 2]")
		gm.look("modified-hour")
		gm.seatShows("Harvey", "sheet differs")
		gm.openSeat("Harvey")
		gm.showsChosen("Luck: extra dice", "None")
		gm.press("Refresh the seat")
		gm.until(`!document.body.innerText.includes("Refresh the seat")`)
		api.Get(session).Want("seat.skills.luck", api.Get("/v1/characters/"+s.harvey).JSON.Get("skills.luck").Raw)
	})

	t.Run("a tournament has modified rolls, and ends in an unequal deal", func(t *testing.T) {
		api, gm, player := s.api.In(t), s.gm.in(t), s.player.in(t)
		cup := api.Create("/v1/tournaments", `{"name": "The Cup", "seed": "deal", "buy_in": 100, "notes": "Drinks",
			"prizes": {"amounts": [300, 200], "items": ["The Delta Queen"], "final_table": 50},
			"seats": [{"character_id": %q, "skills": {"luck": 60}, "roll_modifiers": {"luck": {"modifier": 10, "bonus_dice": -1}}}, {"name": "Vargan"}, {"name": "Ilse"}]}`, s.harvey)
		open(cup, gm, player)
		player.sees("With 1 penalty die")
		player.sees("Luck 70% (+10, 1 penalty die)")
		player.sees("The Delta Queen")
		gm.openSeat("Vargan")
		gm.choose("Luck: modifier", "−35")
		gm.press("Close")
		gm.seatShows("Vargan", `Luck 15% \(−35\)`)
		gm.look("modified-round")
		gm.press("Play round")
		gm.sees("DICE OF ROUND 1")
		gm.sees("(−35)")
		api.Get(cup+"/rounds").Want("items.0.tables.0.rolls.#.luck.modifier", "[10, -35]")

		gm.press("Name and notes")
		gm.wipe("Notes")
		gm.press("Save", "End the game")
		gm.choose("The money on the table", "Is shared")
		gm.press("In unequal parts")
		gm.sees("All of $6.00 is handed out.")
		in := api.Get(cup).JSON.Get(`seats.#(status=="playing")#.name`).Array()
		gm.fill(in[0].Str, "5")
		gm.press("End it now")
		gm.sees("That is $2.00 more than")
		gm.fill(in[1].Str, "0.25")
		gm.sees("Left to hand out: $0.75")
		gm.accessible("deal")
		gm.fill(in[1].Str, "1")
		gm.press("End it now")
		player.until(`/\$5\.00[^]*\$1\.00[^]*The Delta Queen/.test(document.querySelector(".places").innerText)`)
		player.until(`/from the house\s+\$3\.50/i.test(document.querySelector(".facts").innerText)`)
		api.Get(cup).Want("[notes]", "[]")
		player.look("dealt")
	})

	t.Run("a player hands money over, and credit has a limit", func(t *testing.T) {
		api, gm, player := s.api.In(t), s.gm.in(t), s.player.in(t)
		before := api.Balance(s.mina)
		open("/characters/"+s.mina, gm)
		open("/characters/"+s.harvey, player)
		player.press("Hand money to")
		player.choose("To whom", "Mina")
		player.fill("Amount", "2.50", "Reason", "A loan")
		player.press("Hand it over", "Yes")
		player.until(`/A loan[^]*-\$2\.50/.test(document.querySelector(".ledger li").innerText)`)
		gm.until(`/A loan[^]*\+\$2\.50/.test(document.querySelector(".ledger li").innerText)`)
		wantPurse(t, api, s.mina, before+250)

		gm.press("May gamble on credit")
		gm.fill("Credit limit", "40")
		gm.press("Save")
		gm.until(`/credit limit\s+\$40\.00/i.test(document.querySelector(".facts").innerText)`)
		gm.wipe("Credit limit")
		gm.press("Save")
		gm.until(`!/credit limit/i.test(document.querySelector(".facts").innerText)`)
	})
}

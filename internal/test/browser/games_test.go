//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestASessionIsPlayedOnTheScreen(t *testing.T) {
	s := newTable(t)
	gm, player := s.gm, s.player
	gm.press("New session")
	gm.sees("At Luck 65% and Gambling 50%, an hour wins 0.06 stakes")
	gm.press("More options")
	gm.fill("Highest stake", "100")
	gm.look("new-session")
	gm.press("Start the session")
	session := gm.shown()

	player.press("Your turn Harvey against the house")
	player.fill("Stake", "100.01")
	player.press("Play")
	player.complainsAt("Stake", "$100.00 at most")
	player.fill("Stake", "12.50")
	player.fill("Luck", "42")
	player.choose("Level of Gambling", "Critical")
	player.press("Play")
	gm.sees("Harvey stakes $12.50. Luck succeeds, Gambling is critical: Harvey wins $50.00.")
	player.sees("$550.00")
	player.look("session-player")

	gm.undo("")
	player.sees("Taken back: Hour 1")
	gm.holds("", "Stake", "12.50", "Luck", "42")
	gm.fill("Stake", "0.29", "Luck", "00")
	gm.press("Play")
	player.until(`/100\s+Luck\s+Fumble/.test(document.querySelector(".middle").innerText)`)
	gm.look("session-gm")

	player.press("Cash out", "Yes")
	gm.sees("The game is over")
	s.api.Get(session).Want("[status,rounds_played]", `["finished", 1]`)
	s.api.Get(session+"/rounds").Want("items.0.stake", "29")
}

func TestAPotIsPlayedOnTheScreen(t *testing.T) {
	s := newTable(t)
	gm, player := s.gm, s.player
	gm.press("New pot")
	gm.choose("Dice", "Genesys")
	gm.sees("Mina")
	gm.press("Add a guest")
	gm.fill("Guest's name", "Vargan")
	gm.press("More options")
	gm.look("new-pot")
	gm.press("Set the table")
	pot := gm.shown()
	s.api.Get(pot).Want("cheat_upgrades", "1")
	gm.sees("Waiting for Harvey and Mina to roll.")
	gm.sees("Nobody takes the pot")
	gm.hasMainAction("Roll for everyone")

	player.sees("Your turn")
	player.look("home-player")
	player.press("Your turn")
	player.sees("passes 70%")
	player.look("pot-check")
	player.press("Skulduggery")
	player.fill("Success", "3", "Advantage", "2")
	player.press("Hand in these dice")
	player.sees("Waiting for Mina to roll.")

	gm.sees("Waiting for Mina to roll.")
	gm.letRoll("Real dice")
	gm.fillIn("Mina", "Success", "1", "Threat", "1")
	gm.look("pot-dice")
	gm.fillIn("Vargan", "Failure", "2\r")

	player.sees("Aim for Harvey")
	player.do(chromedp.Reload())
	player.choose("Aim the advantage", "Vargan's wager +10%")
	player.look("pot-aim")
	player.press("Aim for Harvey")
	gm.sees("Waiting for you.")
	gm.choose("Aim the threat", "Vargan's wager −10%")
	gm.sees("$30.00")
	gm.look("pot-threats")
	gm.press("Finish round")
	player.sees("$521.00")
	player.openSeat("Harvey")
	player.sees("Paid $10.00 · 1 advantage on Vargan · 1 advantage on Mina")
	player.press("Close")
	s.api.Get(pot+"/rounds").Want("items.0.seats.#.wager", "[1000, 1100, 1000]").Want("items.0.seats.0.skill", `"skulduggery"`)

	player.press("Roll Cool for Harvey")
	gm.sees("Waiting for Mina and Vargan to roll.")
	gm.fillIn("Vargan", "Success", "7")
	gm.press("Roll the rest")
	gm.until("document.querySelectorAll('.hand .rolled').length === 2")
	gm.look("pot-gm")
	gm.press("Finish round")
	player.sees("Round 2: Vargan takes the pot")
	s.api.Post("/v1/characters/"+s.harvey+"/adjustments", `{"balance": 999}`)
	player.sees("Harvey cannot pay the wager")
	gm.sees("Harvey cannot pay the wager")
	gm.press("End the game", "End it now")
	player.sees("A game of cards is closed.")
	s.api.Get(pot).Want("[status,rounds_played]", `["finished", 2]`)
}

func TestATournamentIsPlayedOnTheScreen(t *testing.T) {
	s := newTable(t)
	gm, player := s.gm, s.player
	gm.press("New tournament")
	gm.sees("Mina")
	gm.press("Add a guest", "More options")
	gm.fill("Name", "The Delta Queen Open", "Guest's name", "Vargan", "Further NPCs", "0", "Buy-in", "100", "Prizes", "2/3, 2/3")
	gm.look("new-tournament")
	gm.press("Seat the players")
	gm.complainsAt("Prizes", "prizes")
	gm.fill("Prizes", "2/3, 1/3\r")
	cup := gm.shown()
	gm.seatShows("Harvey", `favourite.*wins \d`)

	player.press("Your turn")
	player.fill("Real dice", "90")
	player.look("tournament-player")
	player.press("Hand in these dice")
	gm.sees("Waiting for Mina to roll Luck.")
	gm.letRoll("Real dice")
	gm.fillIn("Mina", "Luck", "special")
	gm.fillIn("Vargan", "Luck", "failure", "Gambling", "101\r")
	gm.complainsAt("Gambling", "from 1 to 100")
	gm.look("tournament-dice")
	gm.fillIn("Vargan", "Gambling", "fumble\r")

	player.sees("tied for the worst Luck")
	player.fill("Real dice", "30")
	player.press("Hand in these dice")
	gm.sees("Waiting for you.")
	gm.press("Finish round")
	gm.sees("2 of 3")
	gm.fillIn("Harvey", "Luck", "1")
	gm.fillIn("Mina", "Luck", "00")
	gm.press("Finish round")
	player.sees("Harvey wins")
	player.sees("$600.00")

	gm.sees("Harvey wins")
	gm.press("Share the bracket")
	player.sees("Open it")
	gm.look("tournament-won")
	gm.open(eval[string](gm, find("a", "", "Open it")+".href"))
	gm.sees("wins $200.00")
	s.api.Get(cup).Want("seats.#.place", "[1, 2, 3]")
}

func TestALargeFieldIsRunFromOneButton(t *testing.T) {
	s := newTable(t)
	cup := s.api.Create("/v1/tournaments", `{"name": "The Delta Queen Open", "seed": "paddle", "buy_in": 10000, "npcs": {"count": 21},
		"prizes": {"shares": ["50%%", "30%%", "20%%"]},
		"seats": [{"character_id": %q}, {"character_id": %q}, {"name": "The Countess", "skills": {"luck": 80, "gambling": 70}}]}`, s.harvey, s.mina)
	gm := s.gm
	gm.press("The Delta Queen Open")
	gm.sees("Chance to win, ±")
	gm.look("tournament-odds")
	gm.press("Play round")
	gm.sees("20 of 24")
	gm.look("tournament-stage")
	// An event moves the list, so the press comes between two.
	s.player.sees("1 round")
	s.player.press("The Delta Queen Open")
	s.player.sees("20 of 24")
	s.api.Post(cup+"/seats/1/leave", "")
	s.player.sees("Harvey is out, in 20th place.")
	s.player.look("tournament-out")
	gm.sees("19 of 24")
	gm.press("Play out the stage")
	gm.sees("STAGE 2")
	gm.openSeat("The Countess")
	gm.press("Skills and modifiers")
	gm.fill("Luck %", "99 %")
	gm.press("Save the seat", "Play to the end")
	gm.sees("★")
	s.api.Get(cup).Want("status", `"finished"`).Want("seats.#(skills.luck==99)#|#", "1")
	gm.press("Games")
	gm.sees("won by")
	gm.look("home-gm")
}

func TestAPotIsManagedOnTheScreen(t *testing.T) {
	s := newTable(t)
	pot := s.api.Create("/v1/pots", `{"name": "Cards", "wager": 1000, "seats": [{"character_id": %q}, {"character_id": %q}]}`, s.harvey, s.mina)
	gm := s.gm
	gm.press("Cards", "Add a seat")
	gm.fill("If a guest", "Vargan", "Presence", "5\r")
	gm.press("Add a seat")
	gm.openSeat("Vargan")
	gm.press("Skills and modifiers")
	gm.fill("Setback", "2\r")
	gm.press("Name, wager and notes")
	gm.fill("Wager", "20\r")
	s.player.press("Cards")
	s.player.sees("Cards now has a wager of $20.00.")
	s.api.Get(pot).Want("seats.2.[skills.cool,modifiers.setback]", `[{"characteristic": 5, "ranks": 0}, 2]`)

	s.api.Post(pot+"/moves", `{"seats": [{"seat": 2, "check": {"result": {"success": 9, "threat": 1}}}]}`)
	gm.seatShows("Mina", "9 successes")
	gm.press("Who rolls?", "The players roll, and I aim")
	gm.panelCloses()
	gm.choose("Aim the threat", "Keep it")
	gm.letRoll("The server rolls")
	gm.press("Roll the rest, and finish round 1")
	gm.sees("ROUND 2")
	summary := s.api.Get("/v1/events?order=newest&limit=1").Text("items.0.summary")
	gm.openSeat("Mina")
	gm.sees("1 threat kept for the story")
	gm.press("Close")

	// Once with the clipboard's API, and once without, as on plain HTTP.
	for _, script := range []string{"true", "delete Navigator.prototype.clipboard"} {
		gm.fill("Wager", "1")
		gm.do(chromedp.KeyEvent("a", chromedp.KeyModifiers(chromedp.ModifierCtrl)), chromedp.KeyEvent("c", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
		eval[bool](gm, script)
		gm.press("Copy the news")
		gm.sees("Copied")
		gm.fill("Wager", "0")
		gm.do(chromedp.KeyEvent("a", chromedp.KeyModifiers(chromedp.ModifierCtrl)), chromedp.KeyEvent("v", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
		gm.until("document.activeElement.value === %q", summary)
	}

	s.player.openSeat("Harvey")
	s.player.press("Leave the table", "Yes")
	gm.sees("Harvey leaves the table.")
}

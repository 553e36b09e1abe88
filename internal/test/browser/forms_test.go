//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"
)

// newDesk is a campaign in dollars and cents with two PCs, and only its game master's screen.
func newDesk(t *testing.T) *table {
	t.Helper()
	s := newCampaign(t)
	s.gm = visit(t, s.server.URL, s.api.Token, 1200)
	return s
}

// goTo opens afresh the view for a path, given as the API's or the screen's.
func (b *tab) goTo(path string) {
	b.t.Helper()
	b.idle()
	eval[bool](b, fmt.Sprintf(`(document.querySelector("h1")?.setAttribute("data-old", location.hash), location.hash = %q, true)`, strings.TrimPrefix(path, "/v1")))
	b.until(`(h => h && [undefined, location.hash].includes(h.dataset.old))(document.querySelector("h1")) && !document.querySelector(".pending")`)
}

// wipe empties fields, given by their labels.
func (b *tab) wipe(labels ...string) {
	b.t.Helper()
	for _, label := range labels {
		b.fill(label, "\b")
	}
}

// showsChosen waits for a list to show an option.
func (b *tab) showsChosen(label, option string) {
	b.t.Helper()
	b.until("%s.control.selectedOptions[0].text === %q", find("label", "", label), option)
}

func TestASeatIsChangedAsShown(t *testing.T) {
	s := newDesk(t)
	pot := s.api.Create("/v1/pots", `{"name": "Cards", "wager": 100, "seats": [{"character_id": %q}, {"character_id": %q}, {"name": "Vargan"}]}`, s.harvey, s.mina)
	s.gm.goTo(pot)

	t.Run("a removed seat can only be disqualified, until that is undone", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.openSeat("Vargan")
		gm.press("Remove Vargan")
		gm.seatShows("Vargan", "left")
		gm.openSeat("Vargan")
		gm.until(`document.querySelector("dialog").innerText.replace(/\s+/g, " ") === "Vargan Close Disqualify…"`)
		gm.press("Close")
		s.api.In(t).Post(pot+"/undo", "")
		gm.openSeat("Vargan")
		gm.press("Skills and modifiers")
		gm.fill("Setback", "2\r")
		gm.panelCloses()
		s.api.In(t).Get(pot).Want("seats.#(modifiers.setback==2)#.name", `["Vargan"]`)
	})
	t.Run("an emptied skill is removed, but not a PC's last", func(t *testing.T) {
		gm := s.gm.in(t)
		for _, skill := range [][2]string{{"Cool", "Presence"}, {"Skulduggery", "Cunning"}} {
			gm.openSeat("Mina")
			gm.press("Skills and modifiers")
			gm.wipe(skill[1], skill[0]+" ranks")
			gm.press("Save the seat")
		}
		gm.complainsAt("Presence", "A skill that this game rolls is missing")
		s.api.In(t).Get(pot).Want("seats.1.skills", `{"luck": 55, "gambling": 50, "skulduggery": {"characteristic": 4, "ranks": 1}}`)
		gm.press("Close")
	})
	t.Run("a guest needs a name, and may be a PC", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.press("Add a seat")
		gm.choose("Played by", "A player")
		gm.fill("Presence", "3\r")
		gm.complainsAt("If a guest", "Fill this in.")
		gm.fill("If a guest", "Buck\r")
		gm.idle()
		s.api.In(t).Get(pot).Want("seats.3.[name,kind]", `["Buck", "pc"]`)
		gm.press("Add a seat")
	})
	t.Run("an emptied wager is not kept in silence", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.press("Name, wager and notes")
		gm.fill("Wager", "\b\r")
		gm.complainsAt("Wager", "Fill this in.")
	})
}

func TestANewGameIsMadeAsShown(t *testing.T) {
	s := newDesk(t)
	s.api.Post("/v1/characters", `{"name": "Novice"}`)

	t.Run("a session shows the odds of the gambler chosen", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.goTo("/sessions/new")
		gm.choose("Who gambles", "Novice")
		gm.until("!document.querySelector('.odds')")
		gm.fill("Luck", "90", "Gambling", "80")
		gm.sees("At Luck 90% and Gambling 80%")
		gm.choose("Who gambles", "Mina")
		gm.sees("At Luck 55% and Gambling 50%")
		gm.press("More options")
		gm.fill("Luck", "10")
		gm.sees("At Luck 10% and Gambling 50%")
		gm.fill("Highest stake", "lots")
		gm.choose("Who gambles", "Harvey")
		gm.sees("At Luck 65% and Gambling 50%")
		gm.fill("Highest stake", "5\r")
		s.api.In(t).Get(gm.shown()).Want("seat.[name,skills.luck]", `["Harvey", 65]`)
	})
	t.Run("a pot", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.goTo("/pots/new")
		gm.press("Mina", "Set the table")
		gm.until(`document.activeElement.name === "/seats" && document.activeElement.innerText.includes("Too few are playing")`)
		gm.press("Novice", "Set the table")
		gm.complainsAt("Novice", "A skill that this game rolls is missing")
		gm.press("Novice", "Add a guest")
		gm.fill("Guest's name", "  \r")
		gm.complainsAt("Guest's name", "Fill this in.")
		gm.fill("Guest's name", "Vargan", "Wager", "10,000,001\r")
		gm.complainsAt("Wager", "Type an amount from $0.01 to $10,000,000.00.")
		gm.fill("Wager", "1")
		gm.choose("Who rolls?", "Real dice")
		gm.press("More options")
		gm.look("new-pot-options")
		gm.press("Set the table")
		s.api.In(t).Get(gm.shown()).Want("[npc_dice,seats.#.name,seats.#.kind]", `["table", ["Harvey", "Vargan"], ["pc", "npc"]]`)
	})
	t.Run("a tournament", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.goTo("/tournaments/new")
		gm.choose("Who rolls?", "Real dice")
		gm.press("Add a guest", "More options")
		gm.choose("Played by", "A player")
		gm.fill("Guest's name", "Buck", "Luck", "40", "Gambling", "30", "Prizes", "50 %, 30 %, 20 %", "The house's cut", "1\r")
		gm.complainsAt("The house's cut", "Do you mean 1% or 100%?")
		gm.look("new-tournament-cut")
		gm.press("1%", "Seat the players")
		s.api.In(t).Get(gm.shown()).Want("[npc_dice,seats.2.kind,prizes.shares,prizes.house_cut]", `["table", "pc", ["1/2", "3/10", "1/5"], "1/100"]`)
	})
}

func TestACharacterIsChangedAsShown(t *testing.T) {
	s := newDesk(t)
	harvey := "/v1/characters/" + s.harvey
	s.gm.goTo(harvey)

	t.Run("Enter under Take takes, each time", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.fill("Amount", "-5\r")
		gm.complainsAt("Amount", "choose Give or Take")
		gm.press("Take")
		gm.fill("Amount", "5\r", "Amount", "10\r")
		gm.sees("Purse: $485.00")
		gm.fill("Amount", "1,000\r")
		gm.complainsAt("Amount", " short. Try a smaller amount.")
		s.api.In(t).Get(harvey).Want("balance", "48500")
	})
	t.Run("an emptied skill is removed, and half of one is asked about", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.wipe("Luck", "Presence")
		gm.press("Save")
		gm.complainsAt("Presence", "empty the ranks")
		gm.wipe("Cool ranks")
		gm.press("Save")
		gm.sees("\nGambling 50% · Skulduggery 4/1")
		s.api.In(t).Get(harvey).Want("skills", `{"gambling": 50, "skulduggery": {"characteristic": 4, "ranks": 1}}`)
	})
	t.Run("the ledger names its games, and keeps a balance", func(t *testing.T) {
		gm, api := s.gm.in(t), s.api.In(t)
		cup := api.Create("/v1/tournaments", `{"name": "Cup", "buy_in": 500, "npcs": {"count": 1}, "seats": [{"character_id": %q, "skills": {"luck": 5}}]}`, s.harvey)
		gm.sees("Cup · ")
		api.Patch(cup, `{"name": "Plate"}`)
		gm.sees("Plate · ")
		gm.until(`[...document.querySelectorAll(".ledger .sums small")].map(e => e.textContent.split(" ")[1]).join() === "$480.00,$485.00,$495.00,$500.00"`)
		gm.look("ledger")
		gm.press("Buy-in")
		gm.until("location.hash === %q", "#"+strings.TrimPrefix(cup, "/v1"))
	})
	t.Run("a refusal is in the campaign's language and money", func(t *testing.T) {
		gm := s.gm.in(t)
		s.settle(`{"locale": "de"}`)
		gm.goTo("/characters/new")
		gm.fill("Börse", "20.000.000", "Name", "Krösus\r")
		gm.complainsAt("Börse", "bis 10.000.000,00")
		gm.fill("Börse", "1", "Glück", "1000\r")
		gm.complainsAt("Glück", "Gib eine Zahl von 0 bis 999 ein.")
		gm.fill("Glück", "1", "Name", strings.Repeat("x", 201)+"\r")
		gm.complainsAt("Name", "höchstens 200 Zeichen")
	})
}

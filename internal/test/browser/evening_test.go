//go:build browser

package browser

import (
	"path"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAnEveningOnPlainHTTP(t *testing.T) {
	t.Run("Chromium", func(t *testing.T) { playAnEvening(t, newTabAtHome) })
	t.Run("Firefox", func(t *testing.T) { playAnEvening(t, startFirefox(t).newTab) })
}

func playAnEvening(t *testing.T, open func(*testing.T, int64) *tab) {
	server := apitest.Start(t)
	home := strings.Replace(server.URL, "127.0.0.1", tableHost, 1)
	laptop, phone := open(t, 1200), open(t, 400)
	step := func(name string, play func(gm, player *tab)) {
		if !t.Run(name, func(t *testing.T) { play(laptop.in(t), phone.in(t)) }) {
			t.FailNow()
		}
	}
	browser := path.Base(t.Name()) + "-"
	const bare = "!isSecureContext && !navigator.clipboard && !crypto.subtle && !crypto.randomUUID"

	step("a campaign is started", func(gm, _ *tab) {
		gm.open(home)
		gm.until(bare)
		gm.fill("Campaign name", "Riverboat Nights", "Admin token", apitest.AdminToken+"\r")
		gm.press("Add a character")
		gm.press("For games on Genesys dice")
		gm.fill("Name", "Harvey", "Purse", "1,000", "Luck", "65", "Gambling", "50", "Presence", "3\r")
		gm.sees("Opening balance")
		gm.look(browser + "character")
	})
	step("a player joins by invitation", func(gm, player *tab) {
		gm.press("Riverboat Nights", "Invite the table", "Show the QR code")
		gm.until(`!addEventListener("copy", () => (window.copied = document.activeElement.value))`)
		gm.press("Copy the invitation's link")
		player.open(gm.await("window.copied"))
		player.until(bare)
		player.fill("Your name", "Mabel\r")
		gm.sees("Mabel")
		gm.look(browser + "invitation")
		gm.press("Harvey", "May type in real dice", "Approve")
		player.sees("1,000 coins")
	})
	step("a session", func(gm, player *tab) {
		gm.press("Riverboat Nights", "New session", "Start the session")
		player.press("Your turn")
		player.fill("Stake", "10", "Luck", "50", "Gambling", "1")
		player.press("Play")
		gm.sees("Harvey wins 40 coins")
		player.sees("1,040 coins")
		player.look(browser + "session")
		player.press("Cash out", "Yes")
		gm.sees("The game is over")
	})
	step("a pot", func(gm, player *tab) {
		gm.press("Riverboat Nights", "New pot", "Add a guest")
		gm.choose("Dice", "Genesys")
		gm.fill("Guest's name", "Vargan\r")
		gm.sees("Waiting for Harvey")
		gm.look(browser + "pot")
		player.press("Your turn")
		player.fill("Success", "6", "Advantage", "1") // More than a guest's dice can show.
		player.press("Hand in these dice", "Aim for Harvey")
		gm.sees("Waiting for you.")
		gm.press("Finish round 1")
		gm.sees("Round 1: Harvey takes the pot")
		player.look(browser + "pot-player")
		gm.press("End the game", "End it now")
		player.sees("is closed")
	})
	step("a tournament", func(gm, player *tab) {
		gm.press("Riverboat Nights", "New tournament")
		gm.sees("Harvey")
		gm.fill("Further NPCs", "3", "Prizes", "75 %, 25 %\r")
		player.press("Your turn")
		player.fill("Real dice", "1")
		player.press("Hand in these dice")
		gm.until(`/ROUND 2|Waiting for Harvey to roll Gambling/.test(document.body.innerText)`)
		gm.press("Play to the end")
		player.sees("★")
		gm.look(browser + "tournament")
	})
}

//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// inDollars writes a number of cents below $1,000 as the screen does.
func inDollars(cents int) string { return fmt.Sprintf("$%d.%02d", cents/100, cents%100) }

func TestAnOnlookerBetsOnAPot(t *testing.T) {
	s := newTable(t)
	pot := s.api.Create("/v1/pots", `{"name": "The Gilded Lily", "notes": "The loser buys the drinks.\n<b>No knives.</b>", "seed": "a", "wager": 1000,
		"seats": [{"name": "Vargan"}, {"character_id": %q}, {"name": "Old Tom"}]}`, s.mina)
	bet := func(seat int) {
		s.api.Post(pot+"/bets", `{"character_id": %q, "seat": %d, "stake": 100}`, s.mina, seat)
	}
	gm, phone := s.gm, s.player

	gm.goTo(pot)
	gm.sees("The loser buys the drinks.\n<b>No knives.</b>")
	if got := gm.reads("/rounds"); strings.Contains(got, pot+"/book") {
		t.Errorf("a game with no book read:\n%s", got)
	}
	gm.press("Take side bets")
	gm.sees("give away how skilled")
	gm.fill("The house's margin", "10%", "Highest stake", "50")
	gm.press("Open the betting")

	phone.press("Place your bets")
	phone.until(`document.querySelector("main .card:not(.dock)").matches(".book") && document.querySelector(".board label").innerText.startsWith("Mina")`)
	phone.press("Mina")
	phone.fill("Stake", "60\r")
	phone.complainsAt("Stake", "$50.00 at most")
	phone.press("$25.00")
	payout := s.api.Get(pot + "/book/quote?seat=2&stake=2500").Int("payout")
	promised := inDollars(payout)
	phone.sees("Pays " + promised + " if Mina wins.")
	bet(1)
	phone.sees("Mina on Vargan")
	phone.press("Place the bet")
	phone.sees("$25.00, to pay " + promised)
	phone.sees("Your purse $475.00")

	t.Run("a bet that lands with a press clears no field, and makes only Undo stale", func(t *testing.T) {
		gm := gm.in(t)
		gm.press("Name, wager")
		gm.fill("Name", "The Lily")
		bet(1)
		gm.until(`document.querySelectorAll(".bets li").length === 3`)
		// The bet is placed between the press and its request.
		cutIn := fmt.Sprintf(`(send => window.fetch = async (url, init) => {
			if (init.method && init.method !== "GET") {
				window.fetch = send;
				await send(%q, {method: "POST", headers: {Authorization: init.headers.get("Authorization"), "Content-Type": "application/json"},
					body: JSON.stringify({character_id: %q, seat: 3, stake: 100})});
			}
			return send(url, init);
		})(window.fetch)`, pot+"/bets", s.mina)
		gm.until("%s", cutIn)
		gm.press("Save")
		gm.until(`document.querySelector("h1").textContent === "The Lily"`)
		gm.until("%s", cutIn)
		gm.press("Undo the change", "Take it back")
		gm.sees("The table moved on")
		gm.sees("Undo the bet")
		gm.press("Close")
		s.api.In(t).Get(pot+"/book").Want("bets.#.seat", "[1,2,1,3,3]")
	})

	s.api.Patch(pot, `{"wait_for_gm": true}`)
	s.api.Post(pot+"/moves", `{"seats": [{"seat": 2, "check": {"result": {"success": 9}}}]}`)
	phone.sees("No more bets: round 1")
	s.api.Post(pot+"/rounds", "")
	phone.sees("Your bet on Mina has won!\n" + promised)
	bet(1)
	phone.until(`document.querySelector(".bets .badge.open") && document.querySelector(".payday").innerText.includes(%q)`, promised)
	phone.press("Vargan")
	phone.accessible("a bet that has won, and a new slip")
	phone.look("book")
	phone.reload()
	phone.until(`document.querySelector(".latest").innerText.includes("Mina takes the pot")`) // The bet since has not pushed it aside.

	s.api.Post(pot+"/undo", "")
	s.api.Post(pot+"/undo", "")
	phone.until(`!document.querySelector(".payday p") && !document.querySelector(".board").checkVisibility()`)
	gm.sees("Taken back: Round 1")
	gm.press("Change or close", "Close the betting")
	phone.sees("has closed the betting")
}

func TestABigFieldIsBetOnByKeyboard(t *testing.T) {
	s := newCampaign(t)
	cup := s.api.Create("/v1/tournaments", `{"name": "Delta Queen", "seed": "a", "buy_in": 1000, "npcs": {"count": 14},
		"seats": [{"character_id": %q}, {"name": "Zoë Longshot", "skills": {"luck": 35, "gambling": 10}}]}`, s.harvey)
	s.api.Post(cup+"/book", "{}")
	phone := visit(t, s.server.URL, s.api.Mint(`{"role": "player", "character_ids": [%q]}`, s.harvey).Token, 360)
	phone.goTo(cup)
	phone.until(`document.querySelector("main .card").matches(".turn") && document.querySelectorAll(".board label").length === 8`)
	phone.sees("you cannot bet on anyone else")
	phone.until(`document.querySelectorAll(".board input:enabled").length === 1`)
	phone.until(`new Set([":enabled", ":disabled"].map(state => getComputedStyle(document.querySelector(".board " + state).parentElement).backgroundColor)).size === 2`)
	phone.accessible("a seated player's board")
	phone.look("book-seated")
	s.api.Post(cup+"/seats/1/leave", "")
	phone.until(`document.querySelectorAll(".board input:enabled").length === 8 && document.body.innerText.includes("among 15")`)
	phone.keyTo("Find a name among 15", "zoe")
	phone.keyTo("Zoë Longshot", " ")
	phone.keyTo("Stake", "2")
	phone.sees("if Zoë Longshot wins")
	phone.keyTo("Place the bet", kb.Enter)
	phone.sees("Harvey on Zoë Longshot")
	s.api.Get(cup+"/book").Want("bets.#.stake", "[200]")

	s.api.Post(cup+"/rounds", "")
	s.api.Post(cup+"/undo", "")
	phone.sees("its dice are known")
	s.api.Post(cup+"/close", `{"settle": "refund"}`)
	phone.sees("REFUNDED")
}

func TestOnlyTheLastRoundsWinningsAreAnnounced(t *testing.T) {
	s := newCampaign(t)
	phone := visit(t, s.server.URL, s.api.Mint(`{"role": "player", "character_ids": [%q]}`, s.harvey).Token, 360)
	g := s.show(t, phone, "pots", `"wager": 1, "seats": [{"name": "Vargan"}, {"name": "Ilse"}]`)
	g.api.Post(g.path+"/book", "{}")
	// play has Vargan win a round, and returns what Harvey's bet in it would pay.
	play := func(backed, stake int) string {
		payout := g.api.Post(g.path+"/bets", `{"character_id": %q, "seat": %d, "stake": %d}`, s.harvey, backed, stake).Int("payout")
		g.api.Post(g.path+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {"success": 1}}}, {"seat": 2, "check": {"result": {}}}]}`)
		return inDollars(payout)
	}
	g.sees("Your bet on Vargan has won!\n" + play(1, 100))
	second := play(1, 300)
	g.sees("Your bet on Vargan has won!\n" + second)
	play(2, 100)
	g.until(`document.querySelector(".bets .badge.lost") && document.body.innerText.includes("Who wins round 4?")`)
	if said := eval[string](g.tab, `document.querySelector(".payday").innerText`); said != "" {
		t.Errorf("after a lost bet, the phone says %q", said)
	}
	g.api.Post(g.path+"/undo", "")
	g.sees("Your bet on Vargan has won!\n" + second)
}

func TestTheSlipQuotesWhatTheBetPays(t *testing.T) {
	s := newCampaign(t)
	phone := visit(t, s.server.URL, s.api.Mint(`{"role": "player", "character_ids": [%q]}`, s.harvey).Token, 360)
	g := s.show(t, phone, "tournaments", `"buy_in": 1, "seats": [{"name": "Vargan"}, {"name": "Ilse"}, {"name": "Tom"}]`)
	g.api.Post(g.path+"/book", `{"margin": "5%%"}`)
	g.press("Vargan")
	// One chance in three, less 5%, is 2.85, which no float is. This is a stake for which the float comes out a cent short.
	price, stake := g.api.Get(g.path+"/book").JSON.Get("seats.0.price").Float(), 20
	for int(float64(stake)*price) == stake*285/100 {
		stake += 20
		if stake > 50000 {
			t.Fatalf("the price %v is short for no stake", price)
		}
	}
	g.fill("Stake", strings.TrimPrefix(inDollars(stake), "$"))
	g.sees("Pays " + inDollars(stake*285/100) + " if Vargan wins.")
	g.press("Place the bet")
	g.sees(inDollars(stake) + ", to pay " + inDollars(stake*285/100))
}

//go:build browser

package browser

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

func TestFoundryPaysAndPostsExactlyOnce(t *testing.T) {
	w := newFoundryWorld(t, "brp")
	first, gm := w.start()
	first.seat("harvey")
	harvey := characterOf(gm, "harvey").Text("id")
	session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, harvey)
	ann, assistant := w.admit(first, "ann", "harvey"), w.join("assistant")
	assistant.connect(w.URL + "/#token=" + gm.Mint(`{"role": "gm"}`).Token)
	second := first.beside(w.address("gm"), true)
	second.until("window.game?.ready")

	cash, cards := 300, []string{}
	type played struct{ card, net int }
	var standing []played
	play := func(body string) {
		hour := gm.Post(session+"/rounds", "%s", body)
		standing, cards = append(standing, played{len(cards), hour.Int("new_rounds.0.net")}), append(cards, hour.Text("new_rounds.0.summary"))
		cash += hour.Int("new_rounds.0.net")
	}
	undo := func() {
		last := standing[len(standing)-1]
		gm.Post(session+"/undo", "")
		standing, cards[last.card], cash = standing[:len(standing)-1], "~"+cards[last.card], cash-last.net
	}
	buy := func(price int) {
		ann.change("harvey", fmt.Sprintf(`{"system.wealthValue": game.actors.get("harvey").system.wealthValue - %d}`, price))
		cash -= price
	}
	agree := func(when string) {
		t.Log(when)
		wantPurse(t, gm, harvey, cash)
		last := gm.Get("/v1/ledger?order=newest&limit=1").Int("items.0.seq")
		ann.until(`game.actors.get("harvey").system.wealthValue === %d && game.actors.get("harvey").getFlag("croupier", "link").seq >= %d`, cash, last)
		ann.wantCards(cards...)
	}

	r := rand.New(rand.NewPCG(16, 1))
	for turn := range 6 {
		for range 3 {
			if play([]string{hourWon, hourWon, hourLost}[r.IntN(3)]); r.IntN(3) == 0 {
				undo()
			}
		}
		if turn%3 == 1 {
			first.reload()
		}
		agree("with three game masters' tabs at work")
		buy(1 + r.IntN(20))
		agree("after a purchase")
	}

	for _, b := range []*tab{first, second, assistant} {
		b.until("window.game?.ready")
		b.wantNoComplaint()
		b.open("about:blank")
	}
	play(hourWon)
	play(hourLost)
	undo()
	buy(35)
	// The first game master never logged out, so the assistant is not the active one.
	assistant.open(w.address("assistant"))
	agree("after play and a purchase with no game master there")
}

func TestFoundryReadsAndWritesCash(t *testing.T) {
	b := newFoundryWorld(t, "CoC7").join("ann")
	const (
		reichsmarks = `{locale: "de", currency: {name: "Mark", symbol: "RM", decimals: 2}}`
		dollars     = `{locale: "en", currency: {name: "dollars", symbol: "$", decimals: 2}}`
		marks       = `{locale: "de", currency: {name: "Mark", decimals: 2}}`
		coins       = `{locale: "en", currency: {name: "coins", decimals: 0}}`
		sterling    = `{locale: "en", currency: {name: "pence", decimals: 0, denominations: [{format: "£{n}", value: 240}, {format: "{n}s", value: 12}, {format: "{n}d", value: 1}]}}`
	)
	// Each is read, and written back with 100,000 more, which must read as that.
	type example struct{ campaign, cash, want string }
	examples := []example{
		{dollars, `"$1,250.50"`, "125050 $2,250.50"},
		{dollars, `"80 dollars in notes"`, "8000 1,080.00 dollars in notes"},
		{dollars, `"-$5"`, "-500 $995.00"},
		{dollars, `""`, "0 1,000.00"},
		{dollars, `12.5`, "1250 1012.5"},
		{dollars, `"＄１２"`, "1200 $1,012.00"},
		{dollars, `"$.50"`, "50 $1,000.50"},
		{dollars, `"−500"`, "-50000 500.00"},
		{dollars, `"$–5"`, "-500 $995.00"},
		{dollars, `"−$2,000"`, "-200000 -$1,000.00"},
		{dollars, `"1 Dollar"`, "100 1,001.00 Dollar"},
		{marks, `",50 Mark"`, "50 1.000,50 Mark"},
		{sterling, `"£1/2/6"`, "270 £417 15s 10d"},
		{sterling, `"-/2/6"`, "30 £416 15s 10d"},
		{sterling, `"−1/2/6"`, "-270 £415 10s 10d"},
		{reichsmarks, `"1.250,50 RM"`, "125050 2.250,50 RM"},
		{marks, `"$1,250.50"`, "125050 $2.250,50"},
		{coins, `"350"`, "350 100350"},
		{coins, `null`, "0 100000"},
		{sterling, `"£1 2s 6d"`, "270 £417 15s 10d"},
		{sterling, `"1/2/6"`, "270 £417 15s 10d"},
		{coins, `12.5`, "unclear"},
		{coins, `1e20`, "unclear"},
		{coins, `[5]`, "unclear"},
	}
	for campaign, texts := range map[string][]string{
		dollars: {
			"1.250", "$1.255", "$20 and a watch worth $5", "plenty", "$10k", "$1.5M", "2 million dollars", "3 grand",
			"1万", "1e3", "10²", "5½",
			"50¢", "50 cents", "50c", "(500)", "($500)", "500-", "500 owed", "owes $500", "minus 500", "—500", "--5", "▲500",
			"~500", "<500", "500+", "500?", "$5/day", "50%", "£20", "dollars.50",
		},
		marks:    {"50 Pfennig", "2 Mio.", "50¢"},
		coins:    {"5 sp", "12.500"},
		sterling: {"5", "£10k", "(£5)", "owes 1/2/6", "(1/2/6)", "1/-2/6", "12/5/1925", "2/6"},
	} {
		for _, text := range texts {
			examples = append(examples, example{campaign, fmt.Sprintf("%q", text), "unclear"})
		}
	}
	for _, c := range examples {
		got := eval[string](b, fmt.Sprintf(`import("/modules/croupier/foundry/cash.js").then(({readCash, writeCash}) => {
			const [campaign, cash] = [%s, %s], amount = readCash(cash, campaign);
			if (amount === undefined) return "unclear";
			const written = writeCash(amount + 1e5, cash, campaign);
			return readCash(written, campaign) === amount + 1e5 ? amount + " " + written : "misread " + written;
		})`, c.campaign, c.cash))
		if got != c.want {
			t.Errorf("%s in %s: got %s, want %s", c.cash, c.campaign, got, c.want)
		}
	}
}

func TestFoundryLeavesUnclearCashAlone(t *testing.T) {
	w := newFoundryWorld(t, "CoC7")
	keeper, gm := w.start()
	keeper.seat("harvey")
	harvey := characterOf(gm, "harvey").Text("id")
	session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, harvey)
	keeper.change("harvey", `{"system.monetary.cash": "$10k"}`)
	keeper.sees("Harvey's cash, “$10k”, is not one clear amount")
	keeper.wantCards(gm.Post(session+"/rounds", hourWon).Text("new_rounds.0.summary"))
	wantPurse(t, gm, harvey, 125050+400)
	keeper.until(`game.actors.get("harvey").system.monetary.cash === "$10k"`)

	keeper.change("harvey", `{"system.monetary.cash": "$10,000"}`)
	keeper.until(`game.actors.get("harvey").system.monetary.cash === "$10,004.00"`)
	wantPurse(t, gm, harvey, 1_000_400)

	keeper.change("odile", `{"system.monetary.spent": "a fiver"}`)
	keeper.seat("odile")
	keeper.sees("so the purse starts empty")
}

func TestFoundryStartsAPurseFromCreditRating(t *testing.T) {
	w := newFoundryWorld(t, "CoC7")
	keeper, gm := w.start()
	for _, c := range []struct{ locale, monetary, want string }{
		{"de-DE", `{values: [{cashValue: 31.25}]}`, "125000"},
		{"ar-EG", `{values: [{cashValue: 31.25}]}`, "125000"},
		{"fr-FR", `{format: "integerRight", symbol: "fr.", spent: "$12.50"}`, "123750"},
	} {
		run(keeper, call(emulation.SetLocaleOverride, emulation.SetLocaleOverrideParams{Locale: c.locale}))
		keeper.change("odile", `{"system.monetary": `+c.monetary+`, "flags.croupier.link": null}`)
		keeper.seat("odile")
		odile := characterOf(gm, "odile").Want("balance", c.want).Text("id")
		gm.Patch("/v1/characters/"+odile, `{"external_id": null, "archived": true}`)
	}
}

func TestFoundryCountsInAnInvestigatorsCoins(t *testing.T) {
	for format, want := range map[string]string{"lsd": "19200", "roman": "32000"} {
		t.Run(format, func(t *testing.T) {
			w := newFoundryWorld(t, "CoC7")
			w.join("gm").script(`Promise.all(["harvey", "odile"].map((id) => actor(id).update({"system.monetary.format": %q})))`, format)
			keeper, gm := w.start()
			keeper.seat("odile")
			characterOf(gm, "odile").Want("balance", want)
		})
	}
}

func TestFoundryKeepsCashOffSheetsThatHideIt(t *testing.T) {
	w := newFoundryWorld(t, "brp")
	keeper, gm := w.start()
	keeper.script(`game.settings.set("brp", "useWealth", true)`)
	keeper.seat("odile")
	keeper.sees("sheet has no cash that can be written")
	odile := characterOf(gm, "odile").Text("id")
	gm.Post("/v1/characters/"+odile+"/adjustments", `{"amount": 100}`)
	session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, odile)
	keeper.wantCards(gm.Post(session+"/rounds", hourWon).Text("new_rounds.0.summary"))
	keeper.wantCash("odile", 0)

	t.Log("Once the sheet shows cash, it gets the purse. An NPC's never does.")
	keeper.script(`game.settings.set("brp", "useWealth", false)`)
	keeper.wantCash("odile", 500)
	wantPurse(t, gm, odile, 500)
	keeper.seat("countess")
	characterOf(gm, "countess").Want("on_credit", "true")
	keeper.wantNoComplaint()
}

func TestFoundryMovesAPurseToASheetThatTurnsManual(t *testing.T) {
	w := newFoundryWorld(t, "CoC7")
	keeper, gm := w.start()
	keeper.seat("odile")
	odile := characterOf(gm, "odile").Text("id")
	gm.Post("/v1/characters/"+odile+"/adjustments", `{"amount": 400}`)
	keeper.change("odile", `{"system.flags.manualCredit": true}`)
	keeper.wantCash("odile", 84)
	wantPurse(t, gm, odile, 8400)
}

// sheetsWithCash gives each system's starting cash for Harvey, and how many of the campaign's smallest unit make one of it.
var sheetsWithCash = map[string]struct{ cash, unit float64 }{
	"CoC7": {1250.5, 100}, "starwarsffg": {500, 1}, "dnd5e": {42.95, 100}, "pf2e": {44, 100},
}

func TestFoundryKeepsAPurchaseThatCrossesWinnings(t *testing.T) {
	for system, c := range sheetsWithCash {
		t.Run(system, func(t *testing.T) {
			w := newFoundryWorld(t, system)
			keeper, gm := w.start()
			ann := w.admit(keeper, "ann", "harvey")
			harvey, cash := characterOf(gm, "harvey").Text("id"), c.cash
			pay := func(amount float64) {
				gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": %v}`, amount*c.unit)
				cash += amount
			}
			agree := func() {
				t.Helper()
				wantPurse(t, gm, harvey, int(math.Round(cash*c.unit)))
				ann.wantCash("harvey", math.Round(cash*100)/100)
			}

			t.Log("The purchase is made from the old amount, and arrives second.")
			ann.script(`network.stall(), void system.spend(actor("harvey"), 10)`)
			pay(50)
			keeper.wantCash("harvey", math.Round(cash*100)/100)
			ann.script("network.resume()")
			cash -= 10
			agree()

			t.Log("The winnings are added to the old amount, and arrive second, after two purchases.")
			keeper.until("network.held === 0")
			keeper.script("network.stall()")
			pay(20)
			keeper.until("network.held > 0")
			ann.script(`system.spend(actor("harvey"), 1)`)
			ann.script(`system.spend(actor("harvey"), 2)`)
			keeper.script("network.resume()")
			cash -= 3
			agree()

			t.Log("A save that no module hears of stands too.")
			ann.script(`(heard => (Hooks.call = (name, ...args) => name.startsWith("pre") || heard(name, ...args)))(Hooks.call)`)
			ann.script(`system.spend(actor("harvey"), 4)`)
			cash -= 4
			agree()
			keeper.wantNoComplaint()
			ann.wantNoComplaint()
		})
	}
}

func TestFoundryKeepsADebtOffASheetThatCannotHoldOne(t *testing.T) {
	for _, system := range []string{"starwarsffg", "dnd5e", "pf2e"} {
		t.Run(system, func(t *testing.T) {
			w := newFoundryWorld(t, system)
			keeper, gm := w.start()
			keeper.seat("harvey")
			character := characterOf(gm, "harvey")
			harvey, unit := character.Text("id"), int(sheetsWithCash[system].unit)
			gm.Patch("/v1/characters/"+harvey, `{"on_credit": true}`)
			gm.Post("/v1/characters/"+harvey+"/adjustments", `{"balance": %d}`, -200*unit)
			keeper.wantCash("harvey", 0)
			keeper.sees("Harvey is in debt")
			keeper.script(`system.spend(actor("harvey"), 0)`)
			keeper.reload()
			keeper.until("window.game?.ready")
			gm.Post("/v1/characters/"+harvey+"/adjustments", `{"amount": %d}`, 150*unit)
			keeper.until(`actor("harvey").getFlag("croupier", "link").purse === %d`, -50*unit)

			t.Log("Money that is put on the sheet pays the debt first.")
			keeper.script(`system.spend(actor("harvey"), -80)`)
			keeper.wantCash("harvey", 30)
			wantPurse(t, gm, harvey, 30*unit)
			keeper.wantNoComplaint()
		})
	}
}

func TestFoundryPaysAnUnlinkedTokenAndNotItsActor(t *testing.T) {
	w := newFoundryWorld(t, "homebrew")
	keeper, gm := w.start()
	keeper.configure(`cashPath: "system.purse.gold"`)
	keeper.seat("thug")
	gm.Post("/v1/characters/"+characterOf(gm, "thug").Text("id")+"/adjustments", `{"amount": 10}`)
	keeper.wantCash("doorman", 100) // Until it is changed, the token's cash is its actor's.
	keeper.seat("doorman")
	token := characterOf(gm, "doorman").Want("[name,balance]", `["Doorman", 100]`).Text("id")

	keeper.reload()
	keeper.until("window.game?.ready")
	gm.Post("/v1/characters/"+characterOf(gm, "thug").Text("id")+"/adjustments", `{"amount": -30}`)
	keeper.wantCash("thug", 70)
	gm.Post("/v1/characters/"+token+"/adjustments", `{"amount": 25}`)
	keeper.wantCash("doorman", 125)
	wantPurse(t, gm, token, 125)
	keeper.wantCash("thug", 70)
	keeper.wantNoComplaint()
}

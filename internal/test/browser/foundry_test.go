//go:build browser

package browser

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

const (
	hourWon  = `{"stake": 100, "luck": {"level": "success"}, "gambling": {"level": "critical"}}` // +400
	hourLost = `{"stake": 100, "luck": {"level": "fumble"}}`                                     // -100
)

func wantPurse(t *testing.T, gm *apitest.Client, id string, want int) {
	t.Helper()
	apitest.Eventually(t, fmt.Sprint("the purse holds ", want), func() bool { return gm.Balance(id) == want })
}

func TestFoundryWithCallOfCthulhu(t *testing.T) {
	w := newFoundryWorld(t, "CoC7")
	keeper, gm := w.start()
	gm.Get("/v1/me").Want("campaign.[name,ruleset,currency.symbol]", `["Riverboat Nights", "coc7", "$"]`)
	ann, bob := w.admit(keeper, "ann", "harvey"), w.admit(keeper, "bob", "odile")
	harvey := characterOf(gm, "harvey").Want("[kind,balance,skills]", `["pc", 125050, {"luck": 65, "gambling": 50}]`).Text("id")
	odile := characterOf(gm, "odile").Want("[balance,skills]", `[8000, {"gambling": 10}]`).Text("id")
	keeper.sees("<i>Odile</i> [[/r 1d6]] @UUID[x]'s sheet has no cash that can be written")

	session := gm.Create("/v1/sessions", `{"name": "Faro", "seed": "faro", "seat": {"character_id": %q}}`, harvey)
	cards := []string{gm.Post(session+"/rounds", hourWon).Text("new_rounds.0.summary")}
	ann.until(`game.actors.get("harvey").system.monetary.cash === "$1,254.50"`)
	ann.recordCalls()
	hours := gm.Post(session+"/rounds", `{"stake": 1, "hours": 2}`)
	cards = append(cards, hours.Text("new_rounds.0.summary"), hours.Text("new_rounds.1.summary"))
	bob.wantCards(cards...)
	luck := hours.Int("new_rounds.1.luck.roll")
	ann.until(`game.dice3d.shown.length === 1 && game.dice3d.shown[0].startsWith("d100:%d d10:%d")`, luck/10%10, luck%10)
	gm.Post(session+"/undo", "")
	cards[1], cards[2] = "~"+cards[1], "~"+cards[2]
	bob.wantCards(cards...)
	bob.until(`game.dice3d.shown.length === 0`)
	ann.wantCalls()

	cup := gm.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 1000, "seats": [{"character_id": %q}], "npcs": {"count": 1}}`, harvey)
	eval[any](keeper, fmt.Sprintf(`document.querySelector("#croupier iframe").src += %q, null`, strings.TrimPrefix(cup, "/v1/")))
	keeper.framesSee(1, "Add a seat")
	keeper.seat("odile")
	keeper.sees("The sheet lacks a skill that this game needs")
	bob.change("odile", `{"system.attribs.lck.value": 40}`)
	apitest.Eventually(t, "Odile has Luck", func() bool { return characterOf(gm, "odile").JSON.Get("skills.luck").Int() == 40 })
	keeper.seat("odile")
	eval[any](keeper, `{ const dataTransfer = new DataTransfer();
		dataTransfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid: "Actor.countess" }));
		document.querySelector(".croupier-drop").dispatchEvent(new DragEvent("drop", { dataTransfer })); null }`)
	keeper.framesSee(1, "The Countess")
	ann.change("harvey", `{"system.attribs.lck.value": 55}`)
	apitest.Eventually(t, "Harvey's seat has his new Luck", func() bool { return gm.Get(cup).Int("seats.0.skills.luck") == 55 })
	gm.Get(cup).Want("seats.3.[kind,skills]", `["npc", {"luck": 80, "gambling": 70}]`)

	const check = `{_id: %q, flags: {CoC7: {load: {as: "CoC7Check", check: {actorUuid: "Actor.harvey", type: "attribute", key: %q, isRolled: true, total: %d}}}}}, {keepId: true}`
	ann.sees("Harvey: roll Luck.")
	ann.roll(fmt.Sprintf(check, "luck", "lck", 58))
	ann.roll(fmt.Sprintf(check, "sanity", "san", 3))
	ann.roll(`{flags: {CoC7: {load: {as: "CoC7ChatCombatMelee"}}}, rolls: [{total: 4, dice: [{faces: 100, results: [{result: 4}]}]}]}`)
	ann.sees("Hand in 58")
	eval[any](ann, `game.messages.get("luck").update({"flags.CoC7.load.check.total": 1}).then(() => null)`)
	ann.sees("Hand in 1")
	ann.press("Open the table")
	ann.framesSee(1, "The Cup")
	ann.screenshot("foundry-turn")
	ann.press("Hand in 1")
	ann.until(`!document.querySelector("#croupier-turn")`)
	gm.Get(cup).Want("open_round.seats.0.luck.[roll,source]", `[1, "table"]`)
	bob.press("Let the server roll")
	apitest.Eventually(t, "Odile has rolled", func() bool {
		return gm.Get(cup).JSON.Get(`waiting_for.#(need=="luck")`).Get("seat").Int() != 3 || gm.Get(cup).Int("rounds_played") > 0
	})
	gm.Post(cup+"/rounds", `{"until": "end"}`)
	for _, round := range gm.List(cup+"/rounds", 10) {
		cards = append(cards, round.Get("summary").Str)
	}
	ann.wantCards(cards...)
	keeper.screenshot("foundry-table")
	if chat := eval[string](ann, `document.querySelector("#chat").innerHTML`); !strings.Contains(chat, "Odile") || strings.Contains(chat, "<i>") || strings.Contains(chat, "[[") || strings.Contains(chat, "@UUID") {
		t.Errorf("a name is not text: %s", chat)
	}
	wantPurse(t, gm, odile, 8000+gm.Get(cup).Int("seats.2.net"))
	bob.until(`game.actors.get("odile").system.monetary.cash === ""`)

	gm.Create("/v1/tournaments", `{"name": "Last Cup", "buy_in": 1, "seats": [{"character_id": %q}], "npcs": {"count": 1}}`, harvey)
	ann.sees("Harvey: roll Luck.")
	tokens := "/v1/campaigns/" + gm.CampaignID + "/tokens"
	gm.Patch(tokens+"/"+gm.Get(tokens).Text(`items.#(character_ids.0=="`+harvey+`").id`), `{"character_ids": []}`)
	ann.until(`!document.querySelector("#croupier-turn")`)

	everything, _ := w.since(0)
	for _, secret := range []string{"gm_", "player_", apitest.AdminToken} {
		if strings.Contains(strings.Join(everything, ""), secret) {
			t.Errorf("a token that begins %s went through Foundry", secret)
		}
	}
	ann.wantNoComplaint()
	bob.wantNoComplaint()
}

func TestFoundryWithTheOtherSystems(t *testing.T) {
	const d100 = `{rolls: [{total: 7, dice: [{faces: 100, results: [{result: 7}]}]}]}`
	for system, c := range map[string]struct{ settings, skills, cash, roll, button, handedIn string }{
		"brp": {
			"", `{"luck": 60, "gambling": 40}`, "system.wealthValue",
			`{flags: {brp: {chatCard: [{rollType: "CH", characteristic: "pow", particId: "harvey", particType: "actor", rollVal: 7}]}}}`, "Hand in 7", "",
		},
		"homebrew": {`luckPath: "system.fortune", gamblingPath: "Cards: system.score", cashPath: "system.purse.gold"`, `{"luck": 55, "gambling": 30}`, "system.purse.gold", d100, "Hand in 7", ""},
		"genesys": {
			"", `{"cool": {"characteristic": 3, "ranks": 2}, "deception": {"characteristic": 4, "ranks": 0}, "skulduggery": {"characteristic": 4, "ranks": 0}}`, "system.currency",
			`{speaker: {actor: "harvey"}, rolls: [{data: {symbols: {a: 1}}, dice: [{denomination: "p", FACES: [" ", "sa", "t"], results: [{result: 2}, {result: 3}]},
				{denomination: "i", FACES: [" ", "fh"], results: [{result: 1}, {result: 2}]}]}]}`, "Hand in 2 × success, 1 × failure, 2 × advantage, 1 × threat, 1 × Triumph", "[1, 1, 1]",
		},
		"starwarsffg": {
			"", `{"cool": {"characteristic": 7, "ranks": 8}, "deception": {"characteristic": 2, "ranks": 1}, "skulduggery": {"characteristic": 2, "ranks": 0}}`, "system.stats.credits.value",
			`{rolls: [{ffg: {success: 3, failure: 0, advantage: 1, threat: 0, triumph: 0, despair: 0, light: 0, dark: 0}, dice: [{ffg: {}, results: []}]}]}`, "Hand in 3 × success, 1 × advantage", "[3, 1, 0]",
		},
	} {
		t.Run(system, func(t *testing.T) {
			w := newFoundryWorld(t, system)
			keeper, gm := w.start()
			eval[any](keeper, `Promise.all(Object.entries({`+c.settings+`}).map(([key, path]) => game.settings.set("croupier", key, path))).then(() => null)`)
			ann := w.admit(keeper, "ann", "harvey")
			harvey := characterOf(gm, "harvey").Want("skills", c.skills)
			seats := fmt.Sprintf(`"seats": [{"character_id": %q}, {"name": "Vargan"}], "wait_for_gm": true, "seed": "x"`, harvey.Text("id"))
			keeper.recordCalls()
			ann.recordCalls()
			var game string
			if c.handedIn == "" {
				game = gm.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 50, %s}`, seats)
			} else {
				game = gm.Create("/v1/pots", `{"wager": 50, %s}`, seats)
			}
			ann.sees("Or roll from your sheet")
			ann.roll(c.roll)
			ann.press(c.button)
			if c.handedIn == "" {
				ann.until(`!document.querySelector("#croupier-turn")`)
				gm.Get(game).Want("open_round.seats.0.luck.roll", "7")
			} else {
				ann.press("Use the usual aims")
				ann.until(`!document.querySelector("#croupier-turn")`)
				gm.Get(game).Want("open_round.seats.0.result.[success,advantage,triumph]", c.handedIn)
			}
			played := gm.Post(game+"/rounds", "")
			ann.wantCards(played.Text("new_rounds.0.summary"))
			if played.Int("seats.0.net") == 0 {
				t.Fatal("no money has moved, so nothing is shown")
			}
			ann.until(`game.actors.get("harvey").%s === %d`, c.cash, harvey.Int("balance")+played.Int("seats.0.net"))
			if c.handedIn == "" {
				ann.wantCalls("POST /v1/tournaments/ID/moves")
			} else {
				ann.wantCalls("POST /v1/pots/ID/moves", "POST /v1/pots/ID/moves")
			}
			// The purse changed twice, as Harvey paid in and as the round ended. One read may have served for both.
			calls := eval[string](keeper, "calls.join()")
			if calls != "GET /v1/ledger" && calls != "GET /v1/ledger,GET /v1/ledger" {
				t.Errorf("the game master's module called %s", calls)
			}
			keeper.wantNoComplaint()
			ann.wantNoComplaint()
		})
	}
}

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

	t.Log("The figure from Credit Rating is read in whatever unit the system gives it, or else the game master is told.")
	eval[any](keeper, `game.actors.get("odile").system.formattedMonetaryValue = () => "1,250 Sestertii",
		game.actors.get("countess").system.formattedMonetaryValue = () => "1/2/6", null`)
	keeper.seat("odile")
	characterOf(gm, "odile").Want("balance", "125000")
	keeper.seat("countess")
	keeper.sees("so the purse starts empty")
}

func TestFoundrySpeaksItsUsersLanguage(t *testing.T) {
	w := newFoundryWorld(t, "genesys")
	b := w.join("gm&lang=de")
	b.sees("Link oder Token")
	b.screenshot("foundry-connect")
	token, err := w.Service.SetupToken(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	b.connect(w.URL + "/#setup=" + token)
	w.Admin.Get("/v1/campaigns").Want("items.#.locale", `["de"]`)
}

func TestFoundryFollowsTransfersBetsAndExtraDice(t *testing.T) {
	w := newFoundryWorld(t, "brp")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	harvey := characterOf(gm, "harvey").Text("id")
	const cash = `game.actors.get("harvey").system.wealthValue === %d`

	// A player chooses the reason. If the line passed for one of the sheet's own, the money would come back.
	friend := gm.Post("/v1/characters", `{"name": "Mina"}`).Text("id")
	gm.Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 30, "reason": "Foundry VTT"}`, harvey, friend)
	ann.until(cash, 270)

	cup := gm.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 50, "wait_for_gm": true,
		"seats": [{"character_id": %q, "roll_modifiers": {"luck": {"bonus_dice": -2}}}, {"name": "Vargan"}]}`, harvey)
	gm.Post(cup+"/book", "")
	gm.Post(cup+"/bets", `{"character_id": %q, "seat": 2, "stake": 20}`, harvey)
	ann.until(cash, 200)

	ann.sees("You have two penalty dice.")
	ann.roll(`{rolls: [{total: 7, dice: [{faces: 100, results: [{result: 7}]}]}]}`)
	ann.until(`!document.querySelector("#croupier-turn").innerText.includes("Hand in")`)
	ann.press("Let the server roll")
	apitest.Eventually(t, "Harvey has rolled three tens dice", func() bool {
		return gm.Get(cup).JSON.Get("open_round.seats.0.luck.dropped.#").Int() == 2
	})
	keeper.wantNoComplaint()
	ann.wantNoComplaint()
}

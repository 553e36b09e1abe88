//go:build browser

package browser

import (
	"fmt"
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
	keeper.script(`document.querySelector("#croupier iframe").src += %q`, strings.TrimPrefix(cup, "/v1/"))
	keeper.framesSee(1, "The Cup")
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

	ann.sees("Harvey: roll Luck.")
	ann.script(`system.roll(actor("harvey"), "san", 3)`)
	ann.script(`system.roll(actor("harvey"), "lck", 58)`)
	ann.sees("Hand in 58")
	ann.script(`system.rollCard(actor("harvey"), "lck", 1)`) // Luck is spent.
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
	for system, c := range map[string]struct{ settings, skills, roll, button, handedIn string }{
		"brp": {"", `{"luck": 60, "gambling": 40}`, `system.roll(actor("harvey"), "pow", 7)`, "Hand in 7", ""},
		"homebrew": {
			`luckPath: "system.fortune", gamblingPath: "Cards: system.score", cashPath: "system.purse.gold"`,
			`{"luck": 55, "gambling": 30}`, `chatRoll(100, [7])`, "Hand in 7", "",
		},
		"genesys": {
			"", `{"cool": {"characteristic": 3, "ranks": 2}, "deception": {"characteristic": 4, "ranks": 0},
				"skulduggery": {"characteristic": 4, "ranks": 0}}`,
			`system.roll(actor("harvey"), [7, 12], [1, 8], "a")`,
			"Hand in 2 × success, 1 × failure, 2 × advantage, 1 × threat, 1 × Triumph", "[1, 1, 1]",
		},
		"starwarsffg": {
			"", `{"cool": {"characteristic": 7, "ranks": 8}, "deception": {"characteristic": 2, "ranks": 1},
				"skulduggery": {"characteristic": 2, "ranks": 0}}`,
			`system.roll(actor("harvey"), {success: 3, advantage: 1}).then(() => system.roll(actor("harvey"), {dark: 2}, "ForceDie"))`,
			"Hand in 3 × success, 1 × advantage", "[3, 1, 0]",
		},
	} {
		t.Run(system, func(t *testing.T) {
			w := newFoundryWorld(t, system)
			keeper, gm := w.start()
			if c.settings != "" {
				keeper.configure(c.settings)
			}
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
			ann.sees("You can roll from your sheet")
			ann.script("%s", c.roll)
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
			ann.wantCash("harvey", float64(harvey.Int("balance")+played.Int("seats.0.net")))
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

//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// worlds says what each system's new campaign has, and how Harvey's player makes a roll and what comes of it.
var worlds = map[string]struct {
	campaign, skills string
	// luck and gambling are scripts. Where the system has a dialog, they set the dice, and `dialog` is its button.
	luck, gambling, dialog, offered string
	// stake is one of the sheet's unit as a player types it, and unit is that in the campaign's smallest.
	stake string
	unit  float64
	// field is where the server's roll shows what was handed in.
	field, want string
}{
	"CoC7": {
		campaign: `["coc7", "dollars"]`, stake: "$1", unit: 100, skills: `{"luck": 65, "gambling": 50}`,
		luck: `system.roll(actor("harvey"), "lck", 7)`, gambling: `system.roll(actor("harvey"), "gambling", 7)`,
		offered: "7", field: "roll", want: "7",
	},
	"brp": {
		campaign: `["brp", "Gold"]`, stake: "1", unit: 1, skills: `{"luck": 60, "gambling": 40}`,
		luck: `system.roll(actor("harvey"), "pow", 7)`, gambling: `system.roll(actor("harvey"), "gambling", 7)`,
		offered: "7", field: "roll", want: "7",
	},
	"genesys": {
		campaign: `["genesys", "coins"]`, stake: "1", unit: 1,
		luck: `system.roll(actor("harvey"), [4], [1], "s")`, gambling: `system.roll(actor("harvey"), [4], [1], "s")`,
		offered: "3 × success", field: "result.success", want: "3",
	},
	"starwarsffg": {
		campaign: `["genesys", "credits"]`, stake: "1 credit", unit: 1,
		luck: `system.roll(actor("harvey"), {success: 3})`, gambling: `system.roll(actor("harvey"), {success: 3})`,
		offered: "3 × success", field: "result.success", want: "3",
	},
	"dnd5e": {
		campaign: `["dnd5e", "copper pieces"]`, stake: "1 gp", unit: 100,
		skills: `{"bonuses": {"gambling": 6, "insight": 2, "deception": 5, "intimidation": 3, "persuasion": 3, "perception": 2,
			"sleight of hand": 1, "dice set": 4, "playing cards": 6}}`,
		// Exhaustion takes 2 off the roll, and nothing off the sheet.
		gambling: `system.faces.push(14), actor("harvey").update({"system.attributes.exhaustion": 1})`,
		luck:     `system.faces.push(14)`,
		dialog:   "D&D rolls card", offered: "18 (rolled 14)", field: "[roll,total]", want: "[14, 18]",
	},
	"pf2e": {
		campaign: `["pf2e", "copper pieces"]`, stake: "1gp", unit: 100,
		skills: `{"bonuses": {"gambling": 8, "deception": 3, "intimidation": 3, "thievery": 2, "perception": 5, "insight": 5}}`,
		luck:   `system.faces.push(14)`, gambling: `system.faces.push(14)`,
		dialog: "Pathfinder rolls games-lore", offered: "22 (rolled 14)", field: "[roll,total]", want: "[14, 22]",
	},
}

// drawn is what Dice So Nice should show for some of the server's rolls.
func drawn(rolls ...gjson.Result) string {
	types := map[string]string{
		"ability": "da", "proficiency": "dp", "boost": "db", "difficulty": "di", "challenge": "dc", "setback": "ds", "d20": "d20", "d6": "d6",
	}
	var dice []string
	for _, roll := range rolls {
		for _, face := range roll.Get("faces").Array() {
			dice = append(dice, fmt.Sprintf("%s:%d", types[face.Get("die").Str], face.Get("face").Int()))
		}
		if n := roll.Get("roll").Int(); n > 0 && !roll.Get("faces").Exists() {
			dice = append(dice, fmt.Sprintf("d100:%d d10:%d", n/10%10, n%10))
		}
	}
	return strings.Join(dice[:min(len(dice), 20)], " ")
}

func (b *tab) wantDice(want string) {
	b.t.Helper()
	if want == "" {
		b.t.Fatal("the server threw no dice")
	}
	b.until(`game.dice3d.shown.at(-1) === %q`, want)
}

func TestFoundryPlaysEveryGameInEverySystem(t *testing.T) {
	for system, c := range worlds {
		t.Run(system, func(t *testing.T) {
			w := newFoundryWorld(t, system)
			keeper, gm := w.start()
			gm.Get("/v1/me").Want("campaign.[ruleset,currency.name]", c.campaign)
			ruleset := gm.Get("/v1/me").Text("campaign.ruleset")
			ann := w.admit(keeper, "ann", "harvey")
			harvey := characterOf(gm, "harvey")
			if c.skills != "" {
				harvey.Want("skills", c.skills)
			}
			roll := func(script, button string) {
				t.Helper()
				ann.script("%s", script)
				if c.dialog != "" {
					ann.press(button, c.dialog)
				}
			}
			sitDown := func(game string) {
				t.Helper()
				keeper.view(game)
				keeper.seat("harvey")
				gm.Get(game).Want("seats.2.name", `"Harvey"`)
				ann.until(promptText + `.includes("Harvey")`)
			}
			const npcs = `"wait_for_gm": true, "seed": "hosts", "seats": [{"name": "Vargan"}, {"name": "Lando"}]`

			t.Log("A pot.")
			pot := gm.Create("/v1/pots", `{"wager": 10, "ruleset": %q, %s}`, ruleset, npcs)
			sitDown(pot)
			roll(c.gambling, "Roll from the sheet")
			ann.press("Hand in " + c.offered)
			ann.until(`!` + promptText + `.includes("Hand in")`)
			seats := gm.Post(pot+"/rounds", "").JSON.Get("new_rounds.0.seats").Array()
			if ruleset == "genesys" {
				gm.Get(pot+"/rounds").Want("items.0.seats.2.result.success", "3")
				keeper.wantDice(drawn(seats[0], seats[1]))
			} else {
				gm.Get(pot+"/rounds").Want("items.0.seats.2.check."+c.field, c.want)
				keeper.wantDice(drawn(seats[0].Get("check"), seats[1].Get("check")))
			}
			if gm.Get(pot).Text("status") == "open" {
				gm.Post(pot+"/close", `{"settle": "refund"}`)
			}
			ann.until(`!document.querySelector("#croupier-turn")`)

			t.Log("A tournament.")
			cup := gm.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 10, %s}`, npcs)
			sitDown(cup)
			roll(c.luck, "Roll from the sheet")
			ann.sees("Hand in " + c.offered)
			ann.screenshot("foundry-turn-" + system)
			ann.press("Hand in")
			ann.until(`!document.querySelector("#croupier-turn")`)
			gm.Get(cup).Want(`open_round.seats.#(seat==3).luck.`+c.field, c.want)
			var rolls []gjson.Result
			for _, hand := range gm.Post(cup+"/rounds", "").JSON.Get("new_rounds.0.tables.#.rolls|@flatten").Array() {
				for _, roll := range []gjson.Result{hand.Get("luck"), hand.Get("gambling")} {
					if roll.Get("source").Str == "server" {
						rolls = append(rolls, roll)
					}
				}
			}
			keeper.wantDice(drawn(rolls...))
			if gm.Get(cup).Text("status") == "open" {
				gm.Post(cup+"/rounds", `{"until": "end"}`)
			}
			ann.until(`!document.querySelector("#croupier-turn")`)

			t.Log("A session, with one roll from the sheet and one by the server.")
			session := gm.Create("/v1/sessions", `{"seed": "hosts", "seat": {"character_id": %q}}`, harvey.Text("id"))
			ann.openSession(session, c.stake)
			roll(c.luck, "Roll")
			ann.until(`document.querySelector("#croupier-session b")?.innerText === %q`, c.offered)
			ann.press("Play")
			ann.until(`!document.querySelector("#croupier-session")`)
			round := gm.Get(session+"/rounds").Want("items.0.luck."+c.field, c.want)
			ann.wantDice(drawn(round.JSON.Get("items.0.gambling")))

			round.Want("items.0.stake", fmt.Sprint(c.unit))
			ann.wantCash("harvey", float64(gm.Balance(harvey.Text("id")))/c.unit)
			keeper.wantNoComplaint()
			ann.wantNoComplaint()
		})
	}
}

// openSession has a player open a session in the window, ask to roll from the sheet, and type a stake.
func (b *tab) openSession(session, stake string) {
	b.t.Helper()
	b.script(`Hooks.call("chatMessage", null, "/croupier")`)
	b.until(`document.querySelector("#croupier iframe")`)
	b.view(session)
	b.press("Roll from the sheet")
	b.until(`document.querySelector("#croupier-session input")`)
	b.script(`document.querySelector("#croupier").application.close()`)
	b.script(`document.querySelector("#croupier-session input").value = %q`, stake)
}

func TestFoundryRollsDowntimeChecks(t *testing.T) {
	w := newFoundryWorld(t, "dnd5e")
	keeper, gm := w.start()
	ann := w.admit(keeper, "ann", "harvey")
	session := gm.Create("/v1/sessions", `{"seed": "hosts", "seat": {"character_id": %q}, "checks":
		{"skills": ["insight", "deception", "intimidation"], "target": 10, "pays": ["-2", "-1/2", "3/2", "2"]}}`,
		characterOf(gm, "harvey").Text("id"))
	ann.openSession(session, "10")
	ann.script(`system.faces.push(20, 9, 12), void actor("harvey").rollSkill({skill: "ath"})`)
	ann.press("D&D rolls ath")
	ann.script(`void actor("harvey").rollSkill({skill: "dec"})`)
	ann.press("D&D rolls dec")
	ann.sees("14 (rolled 9)")
	ann.press("Roll", "D&D rolls ins")
	ann.sees("14 (rolled 12)")
	ann.screenshot("foundry-downtime")

	ann.press("Play")
	ann.sees("Enter the stake as one amount, such as 5 gp.")
	ann.script(`document.querySelector("#croupier-session input").value = "1 pp"`)
	ann.press("Play")
	ann.until(`!document.querySelector("#croupier-session")`)
	round := gm.Get(session+"/rounds").Want("items.0.[stake,checks.#.source]", `[1000, ["table", "table", "server"]]`)
	round.Want("items.0.[checks.0.[roll,total],checks.1.[roll,total]]", "[[12, 14], [9, 14]]")
	ann.wantDice(drawn(round.JSON.Get("items.0.checks.2")))
	ann.wantCash("harvey", float64(4295+round.Int("items.0.net"))/100)
	ann.wantNoComplaint()
}

func TestFoundryRollsWithAdvantageAndAModifier(t *testing.T) {
	for system, total := range map[string]int{"dnd5e": 17 + 6 - 3, "pf2e": 17 + 8 - 3} {
		t.Run(system, func(t *testing.T) {
			w := newFoundryWorld(t, system)
			keeper, gm := w.start()
			ann := w.admit(keeper, "ann", "harvey")
			pot := gm.Create("/v1/pots", `{"wager": 10, "wait_for_gm": true,
				"seats": [{"character_id": %q, "roll_modifiers": {"gambling": {"modifier": -3}}}, {"name": "Vargan"}]}`,
				characterOf(gm, "harvey").Text("id"))
			ann.sees("Play fair")
			ann.script(`(picker => (picker.value = "skulduggery", picker.onchange()))(document.querySelector("#croupier-turn select"))`)
			ann.sees("Roll one more die, and keep the best.")
			ann.script(`chatRoll(20, [20])`) // It lacks the cheat's die.
			ann.script(`system.faces.push(4, 17)`)
			ann.press("Roll from the sheet", worlds[system].dialog)
			ann.sees("(rolled 17)")
			ann.reload() // Neither the roll nor the choice to cheat is lost.
			ann.press("Hand in")
			ann.until(`!document.querySelector("#croupier-turn")`)
			gm.Get(pot).Want("open_round.seats.0.[skill,check.roll,check.total]", fmt.Sprintf(`["skulduggery", 17, %d]`, total))

			t.Log("After an undo, the turn starts afresh.")
			gm.Post(pot+"/undo", "")
			ann.until(promptText + `.includes("Roll from the sheet") && !` + promptText + `.includes("Hand in")`)
		})
	}
}

func TestFoundryTakesPlain2d6InAnySystem(t *testing.T) {
	w := newFoundryWorld(t, "homebrew")
	gm := w.Admin.NewCampaign(`{"name": "Spinward", "ruleset": "2d6"}`)
	keeper := w.join("gm")
	keeper.connect(gm.Token)
	keeper.configure(`gamblingPath: "Cards: system.score", cashPath: "system.purse.gold"`)
	keeper.script(`actor("harvey").items.get("cards").update({"system.score": -1})`)
	ann := w.admit(keeper, "ann", "harvey")
	harvey := characterOf(gm, "harvey").Want("skills", `{"bonuses": {"gambling": -1}}`).Text("id")
	pot := gm.Create("/v1/pots", `{"wager": 10, "wait_for_gm": true, "seats": [{"character_id": %q}, {"name": "Vargan"}]}`, harvey)
	ann.sees("You can roll from your sheet")
	ann.script(`chatRoll(6, [5, 4])`)
	ann.press("Hand in 9")
	ann.until(`!document.querySelector("#croupier-turn")`)
	played := gm.Post(pot+"/rounds", "").Want("new_rounds.0.seats.0.check.[roll,total]", "[9, 8]")
	keeper.wantDice(drawn(played.JSON.Get("new_rounds.0.seats.1.check")))
}

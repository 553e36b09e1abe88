package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

// family is how the table enters real dice, and makes a seat's rolls harder, under some rulesets.
type family struct {
	roll     func(*rand.Rand) string
	modified string
	// unfit are inputs that these dice refuse, by the field that is to blame.
	unfit map[string]string
}

func familyOf(name ruleset.Name) family {
	numbered := `"roll_modifiers": {"luck": {"modifier": -2, "bonus_dice": 1}, "gambling": {"modifier": 1, "bonus_dice": -1}}`
	switch {
	case name.IsPercentile():
		return family{
			func(r *rand.Rand) string { return fmt.Sprintf(`{"roll": %d}`, 1+r.IntN(100)) }, numbered,
			map[string]string{"total": `{"roll": 5, "total": 9}`, "result": `{"result": {}}`, "modifiers": `{"modifiers": {}}`},
		}
	case name.Takes("total"):
		return family{
			func(r *rand.Rand) string {
				return fmt.Sprintf(`{"roll": %d%s}`, 2+r.IntN(11), []string{"", `, "total": 16`}[r.IntN(2)])
			}, numbered,
			map[string]string{"roll": `{"roll": 21}`, "total": `{"total": 9}`, "result": `{"result": {}}`, "bonus_dice": `{"bonus_dice": 2}`},
		}
	}
	return family{
		func(r *rand.Rand) string {
			return fmt.Sprintf(`{"result": {"success": %d, "failure": 1, "threat": %d}}`, r.IntN(5), r.IntN(4))
		}, `"modifiers": {"boost": 1, "difficulty_upgrades": 1}`,
		map[string]string{"roll": `{"roll": 5}`, "modifier": `{"modifier": 1}`, "bonus_dice": `{"bonus_dice": 1}`},
	}
}

// variant is one way to set a game up. $seat is Ann's seat, and $roll stands for real dice.
type variant struct{ name, kind, fields, round, pointer string }

var variants = []variant{
	{"session", "sessions", `"seat": $seat, "pay_table": {"fumble": {"fumble": "-3"}}`, `{"stake": 8, "luck": $roll}`, "/luck"},
	{
		"downtime", "sessions",
		`"seat": $seat, "checks": {"skills": ["gambling", "Insight"], "target": "2d6+3", "pays": ["-2", "1/4", "2"]}`,
		`{"stake": 8, "checks": [{}, $roll]}`, "/checks/1",
	},
	{
		"pot", "pots", `"wager": 10, "seats": [$seat, {"character_id": "$bob", "skill": "skulduggery"}, {"name": "Vargan"}]`,
		`{"seats": [{"seat": 1, "check": $roll}]}`, "/seats/0/check",
	},
	{
		"simplified pot", "pots", `"wager": 10, "mode": "simplified", "npc_count": 2, "ties": "carry", "seats": [$seat, {"character_id": "$bob"}]`,
		`{"seats": [{"seat": 1, "check": $roll}]}`, "/seats/0/check",
	},
	{
		"final table", "tournaments", `"name": "Cup", "buy_in": 10, "seats": [$seat, {"character_id": "$bob"}], "npcs": {"count": 2}`,
		`{"seats": [{"seat": 1, "luck": $roll}]}`, "/seats/0/luck",
	},
	{
		"stages", "tournaments", `"name": "Cup", "buy_in": 10, "table_size": 3, "seats": [$seat, {"character_id": "$bob"}], "npcs": {"count": 3}`,
		`{"seats": [{"seat": 1, "luck": $roll}]}`, "/seats/0/luck",
	},
}

// cell is one game under one ruleset.
type cell struct {
	*party
	variant
	family
	game   string
	random *rand.Rand
}

func (c cell) withRoll(roll string) string { return strings.ReplaceAll(c.round, "$roll", roll) }

// properties run in order on the same game. The audit that ends every test checks that money is conserved.
var properties = []struct {
	name  string
	check func(cell)
}{
	{"unfit rolls are refused", cell.refusesUnfitRolls},
	{"the odds match play", cell.oddsMatchPlay},
	{"secrets hold and undo restores", cell.playsAndUndoes},
	{"the proof passes", cell.proves},
}

func TestEveryGameUnderEveryRuleset(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for i, name := range ruleset.Names() {
		t.Run(string(name), func(t *testing.T) {
			p, dice, games := partyOn(t, server), familyOf(name), []string{}
			p.gm.Patch(p.campaign(), `{"ruleset": %q}`, name)
			p.gm.Patch("/v1/characters/"+p.annID, `{"skills": {"bonuses": {"gambling": 4, "luck": 1, " INSIGHT": 2}}}`)
			p.gm.Patch("/v1/characters/"+p.bobID, `{"skills": {"bonuses": {"gambling": -1}, "skulduggery": {"characteristic": 3, "ranks": 0}}}`)
			for _, v := range variants {
				fields := fmt.Sprintf(`"ruleset": %q, `, name) + strings.ReplaceAll(v.fields, "$seat", `{"character_id": "$ann", `+dice.modified+`}`)
				if v.name == "downtime" && !name.Takes("checks") {
					p.refuses(p.gm, "POST /v1/sessions", p.fill("{"+fields+"}"), 400, "invalid_request").Want("errors.0.pointer", `"/checks"`)
					continue
				}
				c := cell{p, v, dice, p.create(v.kind, fields, ""), rand.New(rand.NewPCG(uint64(i), 1))}
				games = append(games, c.game)
				for _, property := range properties {
					property.check(c)
					if t.Failed() {
						t.Fatalf("%s: it is not so that %s", v.name, property.name)
					}
				}
			}
			wantEqual(t, "the audit", server.Audit(), nil)
			file := p.export()
			copied := server.Import(file)
			wantEqual(t, "the copy", readAll(copied, games), readAll(p.gm, games))
			wantEqual(t, "the copy's own export", copied.Get("/v1/campaigns/"+copied.CampaignID+"/export").Body == file, true)
		})
	}
}

func (c cell) refusesUnfitRolls() {
	for field, roll := range c.unfit {
		c.refuses(c.gm, "POST "+c.game+"/rounds", c.withRoll(roll), 400, "invalid_request").
			Want("errors.0.pointer", fmt.Sprintf("%q", c.pointer+"/"+field))
	}
}

// oddsMatchPlay compares the API's odds with many plays of the stored game, each with another seed.
func (c cell) oddsMatchPlay() {
	const plays = 600
	var kindName string
	var stored []byte
	id := c.game[strings.LastIndex(c.game, "/")+1:]
	gt.OK(c.t, c.db().QueryRow(c.t.Context(), "SELECT kind, state FROM games WHERE id = $1", id).Scan(&kindName, &stored))
	kind, err := kinds.Named(kindName)
	gt.OK(c.t, err)

	// seen is by seat, or for a session by payout.
	seen := map[float64]float64{}
	for play := range plays {
		state, err := kind.DecodeState(stored)
		gt.OK(c.t, err)
		step, finish := &game.Step{Seed: dice.Seed{}.Reroll(play), Balances: game.Balances{}}, game.PlayOptions{Finish: true}
		switch g := state.(type) {
		case *session.Session:
			_, err = g.Play(step, session.Input{Stake: 8})
			seen[float64(g.Seat.Net)/8] += 1.0 / plays
		case *pot.Pot:
			var rounds []*pot.Round
			rounds, err = g.Play(step, nil, finish)
			for _, seat := range rounds[0].Winners {
				seen[float64(seat)] += 1.0 / plays / float64(len(rounds[0].Winners))
			}
		case *tournament.Tournament:
			_, err = g.Play(step, nil, finish, tournament.UntilEnd)
			for _, seat := range g.Seats {
				if seat.Status == game.Winner {
					seen[float64(seat.Number)] += 1.0 / plays
				}
			}
		}
		gt.OK(c.t, err)
	}
	odds := c.gm.Get(c.game + "/odds").JSON
	for _, pair := range append(odds.Get("outcomes.#.[stakes,probability]").Array(), odds.Get("seats.#.[seat,win]").Array()...) {
		outcome, chance := pair.Get("0").Num, pair.Get("1").Num
		gt.Near(c.t, fmt.Sprint(c.name, ": ", outcome), seen[outcome], chance, gt.Noise(chance, plays)+odds.Get("margin").Num+1.0/plays)
		delete(seen, outcome)
	}
	wantEqual(c.t, "what happened against all odds", seen, map[float64]float64{})
}

var secretFields = regexp.MustCompile(`"(skills":\{|(skill|chance|bonus|roll|dropped|dice|faces|pass|modifiers?|roll_modifiers|bonus_dice)":)`)

func (c cell) playsAndUndoes() {
	if c.kind != "sessions" {
		c.gm.Post(c.game+"/book", "{}")
		c.ann.Post(c.game+"/bets", `{"character_id": %q, "seat": 1, "stake": 5}`, c.annID)
	}
	type moment struct {
		fields   map[string]any
		ann, bob int
	}
	now := func() moment {
		return moment{undoneFields(c.gm.Get(c.game)), c.gm.Balance(c.annID), c.gm.Balance(c.bobID)}
	}
	var history []moment
	for _, body := range []string{c.withRoll("{}"), c.withRoll(c.roll(c.random)), c.withRoll("{}")} {
		if c.kind == "tournaments" && c.gm.Get(c.game).JSON.Get("waiting_for.0.seat").Int() != 1 {
			break
		}
		history = append(history, now())
		c.gm.Post(c.game+"/rounds", "%s", body)
		for _, path := range []string{c.game, c.game + "/rounds", "/v1/games", "/v1/events?include=game&limit=200"} {
			read := c.spectator.Get(path).Body
			wantEqual(c.t, "a secret in "+path, secretFields.FindString(read), "")
			if path == c.game+"/rounds" && c.kind != "pots" {
				wantEqual(c.t, "a score in "+path, regexp.MustCompile(`"(total|result)":`).FindString(read), "")
			}
		}
	}
	wantEqual(c.t, "whether its own player sees the dice", secretFields.MatchString(c.ann.Get(c.game+"/rounds").Body), true)
	for i := len(history) - 1; i >= 0; i-- {
		c.gm.Post(c.game+"/undo", `{"reroll": true}`)
		after := now()
		wantEqual(c.t, "the game after an undo", after.fields, history[i].fields)
		c.wantPurses(history[i].ann, history[i].bob)
	}
	c.gm.Post(c.game+"/rounds", "%s", c.withRoll(c.roll(c.random)))
}

func (c cell) proves() {
	tally := verified(c.t, c.spectator.Get(revealed(c.party, c.game)+"/proof"))
	wantEqual(c.t, "whether it has rolls of both sources", tally.ServerRolls > 0 && tally.TableRolls > 0, true)
}

func TestRulesetsAtTheTable(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	run := func(name string, test func(*party)) {
		t.Run(name, func(t *testing.T) {
			p := partyOn(t, server)
			for _, id := range []string{p.annID, p.bobID} {
				p.gm.Patch("/v1/characters/"+id, `{"skills": {"bonuses": {"gambling": 5, "insight": 3}}}`)
			}
			test(p)
		})
	}
	refused := func(p *party, request, body, code, pointer string) {
		p.t.Helper()
		method, path, _ := strings.Cut(request, " ")
		answer := p.gm.Do(method, path, p.fill(body))
		wantEqual(p.t, request+" "+body, answer.JSON.Get("[code,errors.0.pointer]").Raw, fmt.Sprintf("[%q,%q]", code, pointer))
	}

	run("a pot takes its campaign's ruleset, unless that is a d100", func(p *party) {
		p.gm.Get(p.pot("")).Want("[ruleset,difficulty]", `["genesys", 2]`)
		p.gm.Patch(p.campaign(), `{"ruleset": "2d6"}`)
		p.gm.Get(p.pot("")).Want("[ruleset,target,allowed_skills]", `["2d6", 8, ["gambling", "skulduggery"]]`).Want("symbol_values", "")
	})
	run("a preset keeps the dice of the game that it was saved from", func(p *party) {
		old := p.pot("")
		p.gm.Patch(p.campaign(), `{"ruleset": "dnd5e"}`)
		for game, want := range map[string]string{
			old: `["genesys"]`,
			p.session(`"checks": {"skills": ["insight"], "target": 12, "pays": ["-1", "1"]}`): `["dnd5e", "12"]`,
		} {
			preset := p.gm.Create("/v1/presets", `{"name": "Again", "game_id": %q}`, p.gm.Get(game).Text("id"))
			started := p.gm.Post(preset+"/start", "{}")
			p.gm.Get("/v1/"+started.Text("kind")+"s/"+started.Text("id")).Want("[ruleset,checks.target]", want)
		}
		server.Import(p.export())
	})
	run("a wait says what to roll, and the chance", func(p *party) {
		pot := p.pot(`"ruleset": "dnd5e", "target": 12`)
		p.gm.Patch(pot+"/seats/1", `{"roll_modifiers": {"gambling": {"modifier": -4}}, "skill": "skulduggery"}`)
		p.ann.Get(pot).Want("waiting_for", `[
			{"seat": 1, "need": "check", "bonus": 1, "modifier": -4, "bonus_dice": 1, "target": 12, "pass": 0.75,
				"pass_by_skill": {"gambling": 0.5, "skulduggery": 0.75}},
			{"seat": 2, "need": "check"}]`)
	})
	run("a player gives no modifiers, and enters dice only if allowed", func(p *party) {
		pot := p.pot(`"ruleset": "pf2e"`)
		downtime := p.create("sessions", `"ruleset": "pf2e", "seat": {"character_id": "$bob"}`, `"checks": {"skills": ["insight"], "pays": ["-1", "1"]}`)
		p.refuses(p.ann, "POST "+pot+"/moves", `{"seats": [{"seat": 1, "check": {"modifier": 9}}]}`, 403, "forbidden")
		p.refuses(p.ann, "POST "+p.session(`"ruleset": "genesys"`)+"/rounds", `{"stake": 1, "luck": {"modifiers": {"boost": 9}}}`, 403, "forbidden")
		p.refuses(p.bob, "POST "+pot+"/moves", `{"seats": [{"seat": 2, "check": {"roll": 20}}]}`, 403, "forbidden")
		p.refuses(p.bob, "POST "+downtime+"/rounds", `{"stake": 1, "checks": [{"roll": 20}]}`, 403, "forbidden")
		p.bob.Post(downtime+"/rounds", `{"stake": 1, "checks": [{}]}`).Want("new_rounds.0.checks.0.[bonus,target]", "[3, 15]")
	})
	run("a player cannot turn cheat on dice that are known, or under bets", func(p *party) {
		pot, cheat := p.pot(`"ruleset": "dnd5e"`), `{"seats": [{"seat": 1, "check": {"skill": "skulduggery"}}]}`
		p.gm.Post(pot+"/rounds", "")
		p.gm.Post(pot+"/undo", "")
		p.refuses(p.ann, "POST "+pot+"/moves", cheat, 409, "dice_known")
		p.gm.Post(pot+"/reroll", "")
		p.gm.Post(pot+"/book", "")
		p.ann.Post(pot+"/bets", `{"character_id": %q, "seat": 1, "stake": 5}`, p.annID)
		p.refuses(p.ann, "POST "+pot+"/moves", cheat, 403, "forbidden")
	})
	run("what does not fit the ruleset is refused by name", func(p *party) {
		const pot, session = `{"wager": 1, "ruleset": "dnd5e", `, `{"seat": {"character_id": "$ann"}, `
		for body, pointer := range map[string]string{
			pot + threeSeats + `, "difficulty": 2}`:                                                         "/difficulty",
			pot + threeSeats + `, "cheat_upgrades": 1}`:                                                     "/cheat_upgrades",
			pot + threeSeats + `, "symbol_values": {"threat": 1}}`:                                          "/symbol_values",
			pot + threeSeats + `, "allowed_skills": ["cool"]}`:                                              "/allowed_skills/0",
			pot + `"seats": [{"name": "A"}, {"name": "B", "modifiers": {}}]}`:                               "/seats/1/modifiers",
			`{"wager": 1, "target": 9, ` + threeSeats + `}`:                                                 "/target",
			pot + `"seats": [{"name": "A"}, {"name": "B", "skills": {"bonuses": {"Luck": 1, "luck": 2}}}]}`: "/seats/1/skills/bonuses",
		} {
			refused(p, "POST /v1/pots", body, "invalid_request", pointer)
		}
		refused(p, "POST /v1/pots", pot+`"seats": [{"name": "A"}, {"name": "B", "skill": "cool"}]}`, "skill_not_allowed", "/seats/1/skill")
		refused(p, "POST /v1/sessions", session+`"ruleset": "2d6", "checks": {"skills": ["broker"], "pays": ["0", "1"]}}`, "missing_skill", "/seat/skills")
		refused(p, "POST /v1/sessions", session+`"ruleset": "2d6", "checks": {"skills": ["insight"], "target": true, "pays": ["0", "1"]}}`, "invalid_request", "/checks/target")
		refused(p, "PATCH "+p.session("")+"/seats/1", `{"skill": "skulduggery"}`, "invalid_request", "/skill")
		refused(p, "PATCH "+p.session(`"ruleset": "genesys"`)+"/seats/1", `{"roll_modifiers": {"luck": {"modifier": 5}}}`, "invalid_request", "/roll_modifiers/luck/modifier")
		refused(p, "POST "+p.pot(`"ruleset": "2d6"`)+"/rounds", `{"seats": [{"seat": 1, "check": {"level": "success"}}]}`, "invalid_request", "/seats/0/check/level")
		refused(p, "POST /v1/characters", `{"name": "Cy", "skills": {"bonuses": {" ": 1}}}`, "invalid_request", "/skills/bonuses")
		refused(p, "POST /v1/presets", `{"name": "Den", "session": {"seat": {"character_id": "$ann", "skills": {"bonuses": {" ": 1}}}}}`, "invalid_request", "/session/seat/skills/bonuses")
	})
	run("summaries and brackets say nothing of Luck where there is none", func(p *party) {
		p.gm.Post(p.session(`"ruleset": "pf2e"`)+"/rounds", `{"stake": 10, "luck": {"roll": 12}, "gambling": {"roll": 19, "total": 25}}`).
			Want("new_rounds.0.summary", `"Hour 1: Ann stakes $10. The checks come up Success and Critical success: Ann wins $20."`)
		cup := p.tournament(`"ruleset": "dnd5e"`)
		p.gm.Post(cup+"/rounds", varganOut).
			Want("new_rounds.0.summary", `"Round 1: Vargan goes out in 3rd place, with the worst check. 2 players remain."`)
		page := strings.TrimPrefix(p.gm.Post(cup+"/share", "").Text("url"), p.URL)
		for _, path := range []string{page, page + "/bracket.svg"} {
			drawn := p.spectator.Do(http.MethodGet, path, "").OK().Body
			wantEqual(p.t, path, []bool{strings.Contains(drawn, "Natural 1"), strings.Contains(drawn, "Luck")}, []bool{true, false})
		}
	})
	run("the odds of a session can be seen before it exists", func(p *party) {
		body := `{"ruleset": "dnd5e", "seat": {"character_id": "$ann"}}`
		preview := p.gm.Post("/v1/odds/session", "%s", p.fill(body)).Want("[expected,rolls.#.pass]", "[-0.0475, [0.55, 0.55]]")
		wantEqual(p.t, "by a query", p.As("").Get("/v1/odds/session?ruleset=dnd5e&luck=5&gambling=5").Body, preview.Body)
		wantEqual(p.t, "the session's own", p.gm.Get(p.gm.Create("/v1/sessions", "%s", p.fill(body))+"/odds").Body, preview.Body)
		p.gm.Do(http.MethodGet, "/v1/odds/session?ruleset=genesys&luck=5&gambling=5", "").Refused(400, "invalid_request")
	})
	run("a coin that is not written is kept, and never used", func(p *party) {
		coins := `[{"format": "{n} pp", "value": 1000, "written": false}, {"format": "{n} gp", "value": 100},
			{"format": "{n} ep", "value": 50, "written": false}, {"format": "{n} sp", "value": 10}, {"format": "{n} cp", "value": 1}]`
		p.gm.Patch(p.campaign(), `{"currency": {"denominations": %s}}`, coins).Want("currency.denominations", coins)
		p.gm.Patch(p.pot(""), `{"wager": 2550}`)
		lastEvent(p.gm).Want("items.0.summary", `"The pot now has a wager of 25 gp 5 sp."`)
		copied := server.Import(p.export())
		copied.Get("/v1/campaigns/"+copied.CampaignID).Want("currency.denominations", coins)
		refused(p, "PATCH "+p.campaign(), `{"currency": {"denominations": [{"format": "{n} cp", "value": 1, "written": false}]}}`, "invalid_request", "/currency/denominations")
	})
	run("a change of pacing tells only what changed", func(p *party) {
		pot := p.create("pots", `"wager": 1, "name": "Duel", "seats": [{"character_id": "$ann"}, {"character_id": "$bob"}]`, "")
		p.gm.Patch(pot, `{"wait_for_gm": true, "npc_dice": "table"}`)
		lastEvent(p.gm).Want("items.0.summary", `"Duel now waits for the game master to finish each round."`)
		p.session(`"name": "Ann against the house"`)
		lastEvent(p.gm).Want("items.0.summary", `"Ann against the house opens."`)
	})
}

package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestUndoReversesTheLedgerAndReopensTheGame(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament(`"prizes": {"house_cut": "1/10"}`)
	p.refuses(p.gm, "POST "+cup+"/undo", "", 409, "nothing_to_undo")
	p.gm.Get(cup).Want("can_undo", "false")
	p.gm.Post(cup+"/rounds", varganOut).Want("can_undo", "true")
	p.gm.Post(cup+"/rounds", bobOut).Want("status", `"finished"`)

	p.gm.Post(cup+"/undo", "").Want("[status,version,rounds_played,new_rounds]", `["open", 4, 1, []]`).Want("finished_at", "").
		Want("purses", p.fill(`[{"character_id": "$ann", "change": -270, "balance": 900}]`))
	p.gm.Get(cup+"/rounds").Want("items.#.number", "[1]")
	p.gm.Get("/v1/tournaments").Want("items.0.[status,winners]", `["open", []]`)
	p.gm.Get("/v1/ledger?after=5").Want("items.#.[from.kind,to.kind,amount]",
		`[["game", "purse", 270], ["game", "house", 30], ["house", "game", 30], ["purse", "game", 270]]`)

	// An undo is never itself undone, even with other actions in between.
	p.gm.Patch(cup, `{"name": "Renamed"}`)
	p.gm.Post(cup+"/undo", "").Want("[name,rounds_played]", `["The Cup", 1]`)
	p.gm.Post(cup+"/undo", "").Want("[rounds_played,can_undo]", "[0, false]")
	p.refuses(p.gm, "POST "+cup+"/undo", "", 409, "nothing_to_undo")
}

func TestUndoNeedsTheWinningsBack(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	won, lost := p.session(""), p.session("")
	p.gm.Post(won+"/rounds", hourWon)
	p.gm.Post(lost+"/rounds", `{"stake": 1001, "luck": {"level": "fumble"}}`)
	p.refuses(p.gm, "POST "+won+"/undo", "", 409, "insufficient_funds")
	p.gm.Post(lost+"/undo", "")
	p.gm.Post(won+"/undo", "")
	p.wantPurses(1000, 1000)

	// Only the net counts: the ante comes back as the pot is taken away.
	pot := p.pot("")
	p.gm.Post(pot+"/rounds", annWinsPot)
	p.gm.Post("/v1/characters/"+p.annID+"/adjustments", `{"balance": 20}`)
	p.gm.Post(pot+"/undo", "")
	p.wantPurses(0, 1000)
}

func TestTheServersDiceStick(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for _, c := range []struct{ game, mistyped, corrected, dice, keep, reroll string }{
		{p.session(`"seed": "stick"`), `{"stake": 1, "hours": 5}`, `{"stake": 2, "hours": 5}`, "new_rounds.#.luck", `{"reroll": false}`, `{}`},
		{
			p.pot(`"seed": "stick"`), `{"seats": [{"seat": 1, "check": {"result": {"success": 9}}}]}`, `{"seats": [{"seat": 1, "check": {"result": {}}}]}`,
			"new_rounds.0.seats.#.faces", `{}`, `{"reroll": true}`,
		},
		{
			p.tournament(`"seed": "stick"`), `{"seats": [{"seat": 1, "luck": {"roll": 100}}]}`, `{"seats": [{"seat": 1, "luck": {"roll": 10}}]}`,
			"new_rounds.0.tables.0.rolls.#(seat>1)#.luck", `{}`, `{"reroll": true}`,
		},
	} {
		again := func(undo string) string {
			p.gm.Post(c.game+"/undo", "%s", undo)
			return p.gm.Post(c.game+"/rounds", "%s", c.corrected).Text(c.dice)
		}
		first := p.gm.Post(c.game+"/rounds", "%s", c.mistyped).Text(c.dice)
		wantEqual(t, c.game+": the dice after an undo", again(c.keep), first)
		second, third := again(c.reroll), again(c.reroll)
		if second == first || third == first || third == second {
			t.Errorf("%s: rerolls gave %s, %s and %s", c.game, first, second, third)
		}
		wantEqual(t, c.game+": the rerolled dice after an undo", again(c.keep), third)

		// A reroll holds when a later undo goes further back.
		p.gm.Patch(c.game, `{"name": "Renamed"}`)
		p.gm.Post(c.game+"/undo", "%s", c.reroll)
		if again(c.keep) == third {
			t.Errorf("%s: the dice from before the reroll came back", c.game)
		}
	}
}

// randomAction returns a call on a game, which the game may well refuse.
func randomAction(r *rand.Rand, kind, latecomer string) (method, path, body string) {
	pick := func(options ...string) string { return options[r.IntN(len(options))] }
	roll := pick(`{}`, `{"level": "failure"}`, fmt.Sprintf(`{"roll": %d}`, 1+r.IntN(100)), `{"modifier": -20, "bonus_dice": 1}`)
	input := map[string]string{
		"pots": pick(``, `, "spends": []`, `, "check": {"result": {}}`,
			`, "check": {"result": {"success": 1, "triumph": 1}}, "spends": [{"symbol": "triumph", "count": 1, "target": 2}]`),
		"tournaments": pick(``, `, "luck": `+roll, `, "gambling": `+roll, `, "loses_draw": true`),
	}[kind]
	seat := 1 + r.IntN(3)
	seats := fmt.Sprintf(`{"seats": [{"seat": %d%s}]}`, seat, input)

	calls := []string{
		`POST /undo ` + pick(`{}`, `{"reroll": true}`), `POST /reroll {}`, fmt.Sprintf(`PATCH  {%q: "Game %d"}`, pick("name", "notes"), seat),
		`PATCH /seats/1 ` + pick(`{"skills": {"luck": 7}}`, `{"refresh": true}`),
	}
	if kind == "sessions" {
		calls = append(calls, `POST /rounds {"stake": 300, "hours": 3}`, `POST /rounds {"stake": 25, "luck": `+roll+`}`,
			`POST /rounds {"stake": 7}`, pick(`PATCH  {"max_stake": 30}`, `POST /close {}`))
	} else {
		calls = append(calls, `POST /moves `+seats, `POST /moves `+seats, `POST /moves `+seats, `POST /rounds `+seats, `POST /rounds {}`,
			`PATCH  `+pick(`{"npc_dice": "table"}`, `{"npc_dice": "server"}`, `{"pc_dice": "server"}`, `{"pc_dice": "players"}`,
				`{"wait_for_gm": false}`),
			`POST /seats `+pick(`{"name": "Late"}`, `{"character_id": "`+latecomer+`"}`), fmt.Sprintf(`POST /seats/%d/leave {}`, seat))
		bet := fmt.Sprintf(`POST /bets {"character_id": %q, "seat": %d, "stake": 9}`, latecomer, seat)
		calls = append(calls, pick(`POST /book {}`, `POST /book {"margin": "1/4"}`, `DELETE /book `), bet, bet, bet)
	}
	switch kind {
	case "pots":
		calls = append(calls, pick(`PATCH  {"wager": 400}`, `POST /seats/2/leave {"force": true}`, `POST /close {"settle": "forfeit"}`))
	case "tournaments":
		calls = append(calls, pick(`POST /rounds {"until": "stage"}`, `PATCH /seats/2 {"roll_modifiers": {"luck": {"bonus_dice": -2}}}`, `POST /close {"settle": "`+pick("refund", "forfeit", "split")+`"}`))
	}
	parts := strings.SplitN(pick(calls...), " ", 3)
	return parts[0], parts[1], parts[2]
}

// undoneFields are those of a game that an undo brings back. What has been seen of its dice is not among them.
func undoneFields(game *apitest.Answer) map[string]any {
	fields := fieldsOf(game, "version", "finished_at", "fairness", "dice_known")
	waits, _ := fields["waiting_for"].([]any)
	for _, wait := range waits {
		delete(wait.(map[string]any), "skill")
	}
	return fields
}

func TestRandomPlayIsUndoneStepByStep(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	options := map[string][]string{
		"sessions": {``, `"max_rounds": 5, "pay_table": {"failure": {"failure": "1/3"}}`},
		"pots":     {``, `"wait_for_gm": true, "committed_rounds": 2, "ties": "carry"`, `"mode": "simplified", "npc_count": 2, "max_rounds": 3`},
		"tournaments": {
			`"npcs": {"count": 4}, "table_size": 3, "ties": "all"`, `"wait_for_gm": true, "prizes": {"shares": ["1/2", "1/3"], "added": 7}`,
			`"prizes": {"amounts": [500, 1], "items": ["A deed"], "final_table": 3}`,
		},
	}
	for seed := range uint64(12) {
		kind := gameKinds[seed%3]
		t.Run(fmt.Sprint(kind.name, " ", seed), func(t *testing.T) {
			r, p := rand.New(rand.NewPCG(seed, 0)), partyOn(t, server)
			latecomer, choices := p.gm.Character("Latecomer", 105), options[kind.name]
			game := kind.start(p, strings.TrimSuffix(fmt.Sprintf(`"seed": "%d",%s`, seed, choices[int(seed/3)%len(choices)]), ","))
			bets := func() string { return "" }
			if kind.name != "sessions" {
				bets = func() string { return p.gm.Get(game + "/book").JSON.Get("[margin,bets]").Raw }
			}
			world := func() []any {
				// Ending a game again gives it a later finished_at, rerolls stay counted, and dice that were seen stay known.
				return []any{
					undoneFields(p.gm.Get(game)), p.gm.Get(game + "/rounds").Body,
					p.gm.Get("/v1/characters").Body, p.gm.Get(p.campaign()).Body, p.gm.Get("/v1/leaderboard").Body, bets(),
				}
			}
			history, version := [][]any{world()}, 1
			for turn := range 20 {
				method, path, body := randomAction(r, kind.name, latecomer)
				if turn < 2 && kind.name != "sessions" {
					method, path, body = http.MethodPost, []string{"/book", "/bets"}[turn], []string{"", `{"character_id": "` + latecomer + `", "seat": 1, "stake": 5}`}[turn]
				}
				p.gm.Do(method, game+path, body)
				answer := p.gm.Get(game)
				if answer.Int("version") == version {
					continue
				}
				if path == "/undo" {
					history = history[:len(history)-1]
				} else {
					history = append(history, world())
				}
				version = wantAWayOut(p, kind.name, game, answer)
			}
			for i := len(history) - 2; i >= 0; i-- {
				p.gm.Post(game+"/undo", "")
				wantEqual(t, fmt.Sprint("the world after action ", i), world(), history[i])
			}
			p.gm.Do(http.MethodPost, game+"/undo", "").Refused(409, "nothing_to_undo")
		})
	}
}

// wantAWayOut shows that the game master can end a game as it stands, takes
// that back, and returns the version reached.
func wantAWayOut(p *party, kind, game string, now *apitest.Answer) int {
	p.t.Helper()
	open := now.Text("status") == "open"
	if kind != "sessions" && open == (now.Int("waiting_for.#") == 0) {
		p.t.Errorf("a game that is %s waits for %s", now.Text("status"), now.Text("waiting_for"))
	}
	if !open {
		return now.Int("version")
	}
	ways := map[string][]string{
		"sessions":    {`/close {}`},
		"pots":        {`/close {"force": true}`},
		"tournaments": {`/close {"settle": "refund"}`, `/rounds {"until": "end"}`},
	}[kind]
	if now.JSON.Get("open_seating").Bool() {
		ways = ways[:1] // It may have too few seats to be played out.
	}
	for _, way := range ways {
		path, body, _ := strings.Cut(way, " ")
		p.gm.Post(game+path, "%s", body).Text("finished_at")
		now = p.gm.Post(game+"/undo", `{"reroll": true}`)
	}
	return now.Int("version")
}

package httpapi_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

// ended closes a game if it is open.
func ended(p *party, game string) string {
	p.t.Helper()
	now, settle := p.gm.Get(game), `{"settle": "split"}`
	if now.JSON.Get("open_seating").Bool() {
		settle = `{"settle": "refund"}` // It may have too few seats for its prizes.
	}
	if now.Text("status") == "open" {
		p.gm.Post(game+"/close", "%s", map[string]string{"pots": `{"force": true}`, "tournaments": settle}[strings.Split(game, "/")[2]])
	}
	return game
}

// revealed ends a game, and reveals its seed.
func revealed(p *party, game string) string {
	p.t.Helper()
	p.gm.Post(ended(p, game)+"/reveal", "").Want("revealed", "true")
	return game
}

func verified(t *testing.T, answer *apitest.Answer) proof.Tally {
	t.Helper()
	var p proof.Proof
	if err := json.Unmarshal([]byte(answer.Body), &p); err != nil {
		t.Fatal(err)
	}
	tally, err := p.Verify()
	if err != nil {
		t.Fatalf("%v in %.3000s", err, answer.Body)
	}
	return tally
}

func TestAGameIsCutRevealedAndProved(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament("")
	commitment := p.spectator.Get(cup).Want("fairness.[chosen_by,cuts,rerolls,revealed]", `["server", 0, 0, false]`).Text("fairness.commitment")
	p.bob.Post(cup+"/cut", `{"words": "purple walrus"}`).Want("cuts", "1")
	p.refuses(p.bob, "POST "+cup+"/cut", `{"words": "again"}`, 422, "limit_exceeded")
	p.gm.Get(cup).Want("[version,can_undo]", "[1, false]")
	p.gm.Get("/v1/events?type=tournament.cut").Want("items.#.summary", `["Bob cuts the dice, with the words “purple walrus”."]`)

	p.bob.Post(cup+"/moves", `{"seats": [{"seat": 2}]}`)
	p.refuses(p.ann, "POST "+cup+"/cut", `{"words": "late"}`, 409, "already_started")
	p.gm.Post(cup+"/moves", `{"seats": [{"seat": 2, "luck": {"roll": 99}}]}`)
	p.gm.Post(cup+"/undo", "")
	p.gm.Post(cup+"/undo", "")
	p.refuses(p.ann, "POST "+cup+"/cut", `{"words": "I saw that roll"}`, 409, "already_started")
	p.gm.Post(cup+"/rounds", "")
	p.gm.Post(cup+"/undo", `{"reroll": true}`).Want("fairness.[cuts,rerolls]", "[1, 1]")
	p.refuses(p.ann, "POST "+cup+"/cut", `{"words": "after new dice"}`, 409, "already_started")
	p.refuses(p.gm, "POST "+cup+"/reveal", "", 409, "no_proof")
	p.gm.Post(cup+"/rounds", `{"until": "end"}`)
	p.refuses(p.gm, "GET "+cup+"/proof", "", 409, "no_proof")

	p.gm.Post(revealed(p, cup)+"/reveal", "")
	p.gm.Get(cup).Want("can_undo", "false")
	p.refuses(p.gm, "POST "+cup+"/undo", "", 409, "nothing_to_undo")
	tally := verified(t, p.spectator.Get(cup+"/proof").Want("commitment", `"`+commitment+`"`))
	wantEqual(t, "the table's rolls, those replaced, cuts, undos and rerolls", []int{tally.TableRolls, tally.Replaced, tally.Cuts, tally.Undos, tally.Rerolls}, []int{1, 1, 1, 3, 1})
}

func TestACheckCountsAsOneRoll(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot("")
	p.gm.Post(pot+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {}}}]}`)
	tally := verified(t, p.bob.Get(revealed(p, pot)+"/proof"))
	wantEqual(t, "the server's rolls, and the table's", []int{tally.ServerRolls, tally.TableRolls}, []int{2, 1})
}

func TestASeedThatTheGameMasterChoseSaysSo(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.session(`"seed": "the worst of forty"`)
	p.ann.Get(session).Want("fairness", `{"chosen_by": "gm", "cuts": 0, "rerolls": 0, "revealed": false}`)
	p.refuses(p.ann, "POST "+session+"/cut", `{"words": "x"}`, 409, "no_proof")
	p.gm.Post(session+"/close", "")
	p.refuses(p.gm, "POST "+session+"/reveal", "", 409, "no_proof")
	p.refuses(p.ann, "GET "+session+"/proof", "", 409, "no_proof")
}

// rollsIn lists the server's dice in a game's rounds, each after its round and seat.
func rollsIn(rounds []gjson.Result) (rolls []string) {
	for _, round := range rounds {
		seats := append(round.Get("seats").Array(), round.Get("tables.#.rolls|@flatten").Array()...)
		if round.Get("stake").Exists() {
			seats = []gjson.Result{round}
		}
		for _, seat := range seats {
			where := fmt.Sprint(round.Get("number"), " ", max(1, seat.Get("seat").Int()), " ")
			for _, purpose := range []string{"luck", "gambling"} {
				if seat.Get(purpose+".source").Str == "server" {
					rolls = append(rolls, where+purpose+" "+seat.Get(purpose+".roll").Raw)
				}
			}
			for _, die := range seat.Get("faces.#.die").Array() {
				rolls = append(rolls, where+die.Str+" "+seat.Get(`faces.#(die=="`+die.Str+`")#.face`).Raw)
			}
		}
	}
	return rolls
}

// The calls are seeded. The dice cannot be, since a chosen seed has no proof.
func TestEveryRollOfRandomPlayIsInItsProof(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for seed := range uint64(9) {
		kind := gameKinds[seed%3]
		t.Run(fmt.Sprint(kind.name, " ", seed), func(t *testing.T) {
			r, p := rand.New(rand.NewPCG(seed, 19)), partyOn(t, server)
			late := p.gm.Character("Late", 1000)
			game := kind.start(p, map[string]string{"tournaments": `"npcs": {"count": 9}, "table_size": 4`}[kind.name])
			if kind.name == "tournaments" {
				p.gm.Post(game+"/seats", `{"name": "Pinned", "table": 2}`)
			}
			p.ann.Post(game+"/cut", `{"words": "cut %d"}`, seed)
			for range 30 {
				method, path, body := randomAction(r, kind.name, late)
				p.gm.Do(method, game+path, body)
			}
			p.gm.Do(http.MethodPost, game+"/rounds", map[string]string{"sessions": `{"stake": 1}`, "tournaments": `{"until": "end"}`}[kind.name])
			answer := p.bob.Get(revealed(p, game) + "/proof")
			wantEqual(t, "the rerolls", verified(t, answer).Rerolls, p.gm.Get(game).Int("fairness.rerolls"))
			proved := map[string]bool{}
			for _, roll := range answer.JSON.Get("steps.#.rolls|@flatten").Array() {
				proved[fmt.Sprint(roll.Get("round"), " ", roll.Get("seat"), " ", roll.Get("purpose"), " ", roll.Get("roll").Raw+roll.Get("faces").Raw)] = true
			}
			rounds, draws := p.gm.List(game+"/rounds", 200), 0
			for _, roll := range rollsIn(rounds) {
				if !proved[roll] {
					t.Errorf("the proof lacks %s", roll)
				}
			}
			for _, round := range rounds {
				draws += int(round.Get(`tables.#(decided_by=="draw")#|#`).Int())
			}
			if lots, least := answer.Int("steps.#.lots|@flatten|#"), draws+int(p.gm.Get(game).JSON.Get("stages.#").Int()); lots < least {
				t.Errorf("the proof has %d lots, of at least %d", lots, least)
			}
		})
	}
}

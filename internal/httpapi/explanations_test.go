package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// checks is a pot's round in which each seat in turn rolls so many successes.
func checks(successes ...int) string {
	var seats []string
	for i, n := range successes {
		seats = append(seats, fmt.Sprintf(`{"seat": %d, "check": {"result": {"success": %d}}}`, i+1, n))
	}
	return `{"seats": [` + strings.Join(seats, ",") + `]}`
}

func TestABetSaysHowItStands(t *testing.T) {
	t.Parallel()
	b := newBetting(t, apitest.Start(t))
	const guests = `"wager": 10, "seats": [{"name": "A"}, {"name": "B"}, {"name": "C"}]`

	pot := b.create("pots", guests, "")
	b.gm.Post(pot+"/book", `{"margin": "20%%"}`)
	for _, round := range []string{checks(0, 1, 0), checks(0, 1, 1), checks(0, 0, 0)} {
		b.bet(pot, 1, 10)
		b.gm.Post(pot+"/rounds", "%s", round)
	}
	b.cy.Get(pot+"/book").Want("bets.#.[round,lost_to,winner]", `[[1, "seat", 2], [2, "seat"], [3, "carry"]]`)

	b.bet(pot, 1, 100)
	b.gm.Post(pot+"/rounds", "%s", checks(1, 1, 1))
	summary := b.gm.Get("/v1/events?order=newest").Text("items.0.summary")
	wantEqual(t, summary, strings.HasSuffix(summary, "1 side bet shares a win, and pays less than its stake."), true)

	t.Log("A player's own bets outlast any number of other people's.")
	for range 75 {
		b.gm.Post(pot+"/bets", `{"character_id": %q, "seat": 1, "stake": 1}`, b.bobID)
	}
	b.gm.Post(pot+"/rounds", "%s", checks(0, 1, 0))
	b.bet(pot, 2, 1)
	b.cy.Get(pot+"/book").Want(`bets.#(name=="Cy")#.number`, "[1, 2, 3, 4, 80]").Want("bets.#", "35")

	simple := b.create("pots", `"mode": "simplified", "npc_count": 2, "wager": 10, "seats": [{"name": "A"}]`, "")
	b.gm.Post(simple+"/book", "{}")
	b.bet(simple, 1, 10)
	b.gm.Post(simple+"/rounds", "%s", checks(0))
	b.cy.Get(simple+"/book").Want("bets.#.lost_to", `["npcs"]`)

	cup := b.tournament("")
	b.gm.Post(cup+"/book", "{}")
	b.bet(cup, 1, 10)
	b.bet(cup, 3, 10)
	b.gm.Post(cup+"/rounds", varganOut)
	b.cy.Get(cup+"/book").Want("bets.#.[status,seat_out]", `[["open"], ["open", true]]`)
	b.Import(b.export())
}

func TestARefusalSaysWhoIsShort(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	const fields = "shortfalls.#.[name,amount,credit_limit,reserved]"
	ann, bob := "/v1/characters/"+p.annID, "/v1/characters/"+p.bobID
	hours := p.session("") + "/rounds"
	p.ann.Do(http.MethodPost, hours, `{"stake": 1007}`).Want(fields, `[["Ann", 7]]`).
		Want("shortfalls.0.character_id", fmt.Sprintf("%q", p.annID))
	p.gm.Patch(ann, `{"on_credit": true, "credit_limit": 50}`)
	p.ann.Do(http.MethodPost, hours, `{"stake": 1057}`).Want(fields, `[["Ann", 7, 50]]`).Want("detail",
		`"Ann is $7 short, because of a credit limit of $50. The stake is $1,057. The game master can add money or give more credit."`)
	p.ann.Do(http.MethodPost, "/v1/transfers", p.fill(`{"from": "$ann", "to": "$bob", "amount": 1002}`)).Want(fields, `[["Ann", 2]]`)
	p.gm.Do(http.MethodPost, ann+"/adjustments", `{"amount": -1053}`).Want(fields, `[["Ann", 3, 50]]`)
	p.gm.Post(ann+"/adjustments", `{"balance": -40}`)
	p.gm.Do(http.MethodPatch, ann, `{"credit_limit": 25}`).Want(fields, `[["Ann", 15, 25]]`)
	p.gm.Do(http.MethodPatch, ann, `{"on_credit": false}`).Want(fields, `[["Ann", 40]]`)
	p.gm.Post(ann+"/adjustments", `{"balance": 1000}`)
	p.gm.Do(http.MethodPost, "/v1/tournaments", p.fill(`{"name": "Dear", "buy_in": 1020, `+threeSeats+`}`)).
		Want("detail", `"Bob is $20 short. The buy-in is $1,020. The game master can add money or give more credit."`)

	t.Log("A player learns who cannot ante, and nothing of that purse.")
	pot := p.create("pots", `"wager": 10, "seats": [{"character_id": "$ann"}, {"character_id": "$bob"}]`, "")
	p.gm.Post(bob+"/adjustments", `{"balance": 1}`)
	p.gm.Patch(bob, `{"on_credit": true, "credit_limit": 2}`)
	p.gm.Do(http.MethodPost, pot+"/rounds", "").Refused(409, "too_few_seats").Want(fields, `[["Bob", 7, 2]]`)
	refusal := p.ann.Do(http.MethodPost, pot+"/moves", `{"seats": [{"seat": 1}]}`).Want("shortfalls", `[{"name": "Bob"}]`)
	wantEqual(t, "whether the detail has an amount", strings.Contains(refusal.Text("detail"), "$"), false)

	p.gm.Post(bob+"/adjustments", `{"balance": 1000}`)
	p.gm.Post(pot+"/book", "{}")
	p.bob.Do(http.MethodPost, pot+"/bets", p.fill(`{"character_id": "$bob", "seat": 2, "stake": 995}`)).
		Want(fields, `[["Bob", 3, 2, 10]]`)
	p.ann.Post(pot+"/moves", `{"seats": [{"seat": 1}]}`)
	p.bob.Do(http.MethodPost, "/v1/transfers", p.fill(`{"from": "$bob", "to": "$ann", "amount": 990}`)).
		Want(fields, `[["Bob", 18, 2, 20]]`)
}

func TestTheLedgerNamesAnNPCToThoseWhoKnowIt(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	npc := p.gm.Post("/v1/characters", `{"name": "Vargan", "kind": "npc", "balance": 50}`).Text("id")
	p.gm.Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 5, "reason": "from someone else"}`, npc, p.bobID)
	p.gm.Patch("/v1/campaigns/"+p.gm.Get("/v1/me").Text("campaign.id"), `{"locale": "de"}`)
	p.gm.Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 5}`, p.bobID, npc)
	p.gm.Get("/v1/ledger?character_id="+p.bobID).
		Want("items.#.reason", `["opening balance", "from Vargan: from someone else", "an Vargan"]`)
	p.bob.Get("/v1/ledger").Want("items.#.reason", `["opening balance", "from someone: from someone else", "an jemand"]`)
}

func TestASplitSaysWhoTakesEachItem(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament(`"prizes": {"items": ["A boat", "A mule", "A hat"]}`)
	p.gm.Post(cup+"/rounds", varganOut)
	for items, pointer := range map[string]string{
		`{"place": 3, "seat": 1}`:                          "/items/0/place",
		`{"place": 1, "seat": 3}`:                          "/items/0/seat",
		`{"place": 1, "seat": 1}, {"place": 1, "seat": 2}`: "/items/1/place",
	} {
		p.gm.Do(http.MethodPost, cup+"/close", `{"settle": "split", "items": [`+items+`]}`).
			Want("[status,errors.0.pointer]", `[422, "`+pointer+`"]`)
	}
	const items = `"items": [{"place": 1, "seat": 2}]`
	p.refuses(p.gm, "POST "+cup+"/close", `{"settle": "refund", `+items+`}`, 400, "invalid_request")
	p.gm.Post(cup+"/close", `{"settle": "split", `+items+`}`).
		Want("seats.#.items", `[["A mule"], ["A boat", "A mule"], ["A hat"]]`)
	summary := p.gm.Get("/v1/events?order=newest").Text("items.0.summary")
	wantEqual(t, summary, strings.HasSuffix(summary, "Bob takes “A boat”. Also won: A mule."), true)
	p.Import(p.export())

	p.gm.Post(cup+"/undo", "")
	p.gm.Post(cup+"/close", `{"settle": "split"}`).Want("seats.0.items", `["A boat", "A mule"]`)
}

package httpapi_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAPlayerCannotGiveAwayWhatASeatMayOwe(t *testing.T) {
	t.Parallel()
	type giver func(from, to string, amount int) *apitest.Answer
	server := apitest.Start(t)
	// In each test Ann's player also runs Mule, who has no money and no seat.
	run := func(name string, test func(p *party, give giver, mule string)) {
		t.Run(name, func(t *testing.T) {
			p := partyOn(t, server)
			mule := p.gm.Character("Mule", 0)
			p.ann = p.gm.Mint(`{"role": "player", "character_ids": [%q, %q]}`, p.annID, mule)
			test(p, func(from, to string, amount int) *apitest.Answer {
				return p.ann.Do(http.MethodPost, "/v1/transfers", fmt.Sprintf(`{"from": %q, "to": %q, "amount": %d}`, from, to, amount))
			}, mule)
		})
	}

	run("in mid-round it keeps the largest raise", func(p *party, give giver, mule string) {
		pot := p.pot("")
		p.gm.Post(pot+"/moves", `{"seats": [{"seat": 1, "check": {"result": {"threat": 20}}}]}`)
		give(p.annID, mule, 971).Refused(409, "insufficient_funds").Want("errors.0.pointer", `"/amount"`)
		give(p.annID, mule, 970).OK()
		p.gm.Post(pot+"/rounds", `{"seats": [{"seat": 2, "check": {"result": {"success": 1}}}, {"seat": 3, "check": {"result": {}}}]}`).
			Want("new_rounds.0.seats.0.wager", "30")
	})
	run("it keeps its committed rounds", func(p *party, give giver, mule string) {
		pot := p.pot(`"committed_rounds": 3`)
		give(p.annID, mule, 911).Refused(409, "insufficient_funds")
		give(p.annID, mule, 910).OK()
		p.ann.Do(http.MethodPost, pot+"/seats/1/leave", "").Refused(409, "committed")
	})
	run("without symbols there is no raise to keep money for", func(p *party, give giver, mule string) {
		p.pot(`"ruleset": "brp", "committed_rounds": 3`)
		give(p.annID, mule, 971).Refused(409, "insufficient_funds")
		give(p.annID, mule, 970).OK()
	})
	run("it keeps the rounds whose dice are known", func(p *party, give giver, mule string) {
		pot := p.pot("")
		p.gm.Post(pot+"/rounds", "")
		p.gm.Post(pot+"/undo", "")
		give(p.annID, mule, 1000).Refused(409, "insufficient_funds")
		p.gm.Post(pot+"/reroll", "")
		give(p.annID, mule, 1000).OK()
	})
	run("between rounds it keeps a whole round or sits out", func(p *party, give giver, mule string) {
		p.pot("")
		give(p.annID, mule, 990).Refused(409, "insufficient_funds")
		give(p.annID, mule, 1000).OK()
		give(mule, p.annID, 10).Refused(409, "insufficient_funds")
		give(mule, p.annID, 30).OK()
	})
	run("a friend may lend an ante", func(p *party, give giver, mule string) {
		p.pot("")
		give(p.annID, mule, 1000).OK()
		p.bob.Post("/v1/transfers", "%s", p.fill(`{"from": "$bob", "to": "$ann", "amount": 10}`))
	})
	run("several pots add up, and credit counts", func(p *party, give giver, mule string) {
		p.pot(`"committed_rounds": 1`)
		p.pot(`"committed_rounds": 2`)
		p.gm.Patch("/v1/characters/"+p.annID, `{"on_credit": true, "credit_limit": 40}`)
		give(p.annID, mule, 951).Refused(409, "insufficient_funds")
		give(p.annID, mule, 950).OK()
	})
	run("nor stake it elsewhere", func(p *party, _ giver, _ string) {
		p.pot(`"committed_rounds": 10`)
		cup := withBook(p, p.create("tournaments", `"name": "Cup", "buy_in": 1, "npcs": {"count": 2}`, ""))
		p.ann.Do(http.MethodPost, cup+"/bets", p.fill(`{"character_id": "$ann", "seat": 1, "stake": 701}`)).Refused(409, "insufficient_funds")
		session := p.session(`"seed": "owed", "pay_table": ` + alwaysLoses)
		p.ann.Do(http.MethodPost, session+"/rounds", `{"stake": 701}`).Refused(409, "insufficient_funds")
		p.ann.Post(session+"/rounds", `{"stake": 100, "hours": 10}`).Want("rounds_played", "7")
	})
	run("nor sit down with an ante and no raise", func(p *party, give giver, mule string) {
		seat := p.fill(`{"character_id": "$ann"}`)
		pot := p.create("pots", `"wager": 10, "open_seating": true`, "")
		give(p.annID, mule, 971).OK()
		p.ann.Do(http.MethodPost, pot+"/seats", seat).Refused(409, "insufficient_funds").Want("shortfalls.0.[amount,reserved]", "[1, 30]")
		p.ann.Post(p.create("pots", `"wager": 10, "open_seating": true, "ruleset": "brp"`, "")+"/seats", "%s", seat)
		give(mule, p.annID, 1).OK()
		p.ann.Post(pot+"/seats", "%s", seat)
	})
	run("nor commit to more rounds than it can pay for", func(p *party, _ giver, _ string) {
		seat := p.fill(`{"character_id": "$ann"}`)
		p.pot(`"committed_rounds": 20`)
		p.ann.Do(http.MethodPost, p.create("pots", `"wager": 10, "open_seating": true, "committed_rounds": 14`, "")+"/seats", seat).
			Refused(409, "insufficient_funds")
		p.ann.Post(p.create("pots", `"wager": 10, "open_seating": true, "committed_rounds": 13`, "")+"/seats", "%s", seat)
		p.gm.Post(p.create("pots", `"wager": 10, "open_seating": true, "committed_rounds": 14`, "")+"/seats", "%s", seat)
	})
	run("nor leave it in a buy-in that can be taken back", func(p *party, _ giver, _ string) {
		seat := p.fill(`{"character_id": "$ann"}`)
		p.pot("")
		p.ann.Do(http.MethodPost, p.create("tournaments", `"name": "Cup", "buy_in": 971, "open_seating": true`, "")+"/seats", seat).
			Refused(409, "insufficient_funds")
		p.ann.Post(p.create("tournaments", `"name": "Cup", "buy_in": 970, "open_seating": true`, "")+"/seats", "%s", seat)
	})
	run("but the game master may move it, and leaving frees it", func(p *party, give giver, mule string) {
		pot := p.pot(`"committed_rounds": 20`)
		p.gm.Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 900}`, p.annID, mule)
		p.gm.Post(pot+"/seats/1/leave", `{"force": true}`)
		give(p.annID, mule, 100).OK()
	})
}

const (
	losingRow   = `{"critical": "-1", "special": "-1", "success": "-1", "failure": "-1", "fumble": "-1"}`
	alwaysLoses = `{"critical": ` + losingRow + `, "special": ` + losingRow + `, "success": ` + losingRow + `, "failure": ` + losingRow + `}`
)

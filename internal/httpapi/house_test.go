package httpapi_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestModifiers(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	t.Run("one for a roll is in place of the seat's", func(t *testing.T) {
		p := partyOn(t, server)
		session := p.create("sessions", `"seat": {"character_id": "$ann", "roll_modifiers": {"luck": {"modifier": -20}}}`, "")
		p.ann.Post(session+"/rounds", `{"stake": 1, "luck": {"roll": 50}}`).Want("new_rounds.0.luck.[chance,modifier,level]", `[45, -20, "failure"]`)
		p.gm.Post(session+"/rounds", `{"stake": 1, "luck": {"roll": 50, "modifier": 999}}`).Want("new_rounds.0.luck.chance", "999")
		p.gm.Post(session+"/rounds", `{"stake": 1, "luck": {"roll": 50, "modifier": 0}, "gambling": {"level": "extreme", "modifier": -999}}`).
			Want("new_rounds.0.[luck.level,gambling.level,gambling.chance]", `["success", "special", 0]`)
		wantEqual(t, "the session's odds", p.ann.Get(session+"/odds").Text("outcomes"), p.ann.Get("/v1/odds/session?luck=45&gambling=50").Text("outcomes"))
		p.bob.Get(session).Want("seat.roll_modifiers", "")
		p.bob.Get(session+"/rounds").Want("items.0.luck", `{"level": "failure", "source": "table"}`)
		p.gm.Patch(session+"/seats/1", `{"roll_modifiers": {}}`).Want("seat.roll_modifiers", "")
	})
	t.Run("bonus dice add tens to the seed's own roll", func(t *testing.T) {
		p := partyOn(t, server)
		roll := func(bonus int) *apitest.Answer {
			return p.gm.Post(p.session(`"seed": "tens"`)+"/rounds", `{"stake": 1, "luck": {"bonus_dice": %d}}`, bonus)
		}
		plain, best, worst := roll(0).Int("new_rounds.0.luck.roll"), roll(2), roll(-2)
		all := []int{best.Int("new_rounds.0.luck.roll"), best.Int("new_rounds.0.luck.dropped.0"), best.Int("new_rounds.0.luck.dropped.1")}
		worst.Want("new_rounds.0.luck.[roll,dropped]", fmt.Sprintf("[%d, [%d, %d]]", all[2], all[1], all[0]))
		if all[0] >= all[2] || plain != all[0] && plain != all[1] && plain != all[2] {
			t.Errorf("%d became %v", plain, all)
		}
	})
	t.Run("they are the game master's, and fixed before the dice are seen", func(t *testing.T) {
		p := partyOn(t, server)
		cup := p.tournament("")
		p.gm.Patch(cup+"/seats/2", `{"roll_modifiers": {"luck": {"modifier": 10, "bonus_dice": -1}}}`)
		p.bob.Get(cup).Want("waiting_for.1.[chance,bonus_dice]", "[75, -1]")
		p.ann.Get(cup).Want("waiting_for.1", `{"seat": 2, "need": "luck"}`)
		p.refuses(p.bob, "POST "+cup+"/moves", `{"seats": [{"seat": 2, "luck": {"bonus_dice": 2}}]}`, 403, "forbidden").Want("errors.0.pointer", `"/seats/0/luck/bonus_dice"`)
		p.bob.Post(cup+"/moves", `{"seats": [{"seat": 2}]}`)
		p.refuses(p.gm, "POST "+cup+"/moves", `{"seats": [{"seat": 2, "luck": {"modifier": 50}}]}`, 409, "already_rolled")
		p.refuses(p.gm, "POST "+cup+"/moves", `{"seats": [{"seat": 1, "luck": {"roll": 5, "level": "hard"}}]}`, 400, "invalid_request")
		p.gm.Patch(cup+"/seats/2", `{"roll_modifiers": {}}`)
		p.gm.Post(cup+"/moves", `{"seats": [{"seat": 2, "luck": {"roll": 70}}]}`).Want("open_round.seats.0.luck.[chance,level]", `[75, "success"]`)
	})
	t.Run("a seat is refreshed from its character", func(t *testing.T) {
		p := partyOn(t, server)
		games := []string{p.pot(""), p.tournament("")}
		p.gm.Patch("/v1/characters/"+p.annID, `{"name": "Annie", "skills": {"luck": 12}}`)
		for _, game := range games {
			p.gm.Patch(game+"/seats/1", `{"refresh": true, "skills": {"gambling": 3}}`).Want("seats.0.[name,skills.luck,skills.gambling]", `["Annie", 12, 3]`)
			p.refuses(p.gm, "PATCH "+game+"/seats/3", `{"refresh": true}`, 422, "invalid_seat").Want("errors.0.pointer", `"/refresh"`)
		}
	})
}

func TestHouseRules(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	const table = `{"success": {"success": "0.25"}, "failure": {"critical": "−10%"}, "fumble": {"critical": "0"}}`
	session := p.session(`"notes": "Bring\nrum", "pay_table": ` + table)
	for rolls, net := range map[[2]string]string{{"regular", "hard"}: "25", {"failure", "critical"}: "-10", {"fumble", "critical"}: "0", {"success", "critical"}: "400"} {
		p.gm.Post(session+"/rounds", `{"stake": 100, "luck": {"level": %q}, "gambling": {"level": %q}}`, rolls[0], rolls[1]).Want("new_rounds.0.net", net)
	}
	p.bob.Get(session).Want("[notes,pay_table.failure]", `["Bring\nrum", {"critical": "-1/10"}]`)
	wantEqual(t, "its odds", p.gm.Get(session+"/odds").Want("pay_table.critical.critical", `"4"`).Body,
		p.gm.Get("/v1/odds/session?luck=65&gambling=50&pay_table="+url.QueryEscape(table)).Body)
	p.gm.Patch(session, `{"notes": ""}`).Want("notes", "")
	p.gm.Post(session+"/undo", "").Want("notes", `"Bring\nrum"`)
	for cells, pointer := range map[string]string{
		`{"lucky": {}}`: "", `{"success": {"great": "1"}}`: "/success", `{"success": {"success": "-10.5"}}`: "/success/success",
		`{"success": {"success": "1,5"}}`: "/success/success", `{"success": {"success": "99999999999999999999"}}`: "/success/success",
	} {
		p.refuses(p.gm, "POST /v1/sessions", `{"seat": {"name": "A"}, "pay_table": `+cells+`}`, 400, "invalid_request").Want("errors.0.pointer", `"/pay_table`+pointer+`"`)
	}

	p.gm.Post(p.pot(`"symbol_values": {"triumph": 100, "advantage": 0}`)+"/rounds",
		`{"seats": [{"seat": 1, "check": {"result": {"success": 2, "triumph": 1, "advantage": 3}}}, {"seat": 2, "check": {"result": {"success": 1}}}, {"seat": 3, "check": {"result": {}}}]}`).
		Want("new_rounds.0.seats.#.wager", "[10, 20, 10]").Want("symbol_values", `{"advantage": 0, "triumph": 100, "threat": 10, "despair": 50}`)
}

func TestPrizesAsPeopleThinkOfThem(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	t.Run("the house makes up fixed sums", func(t *testing.T) {
		p := partyOn(t, server)
		cup := p.tournament(`"prizes": {"amounts": [300, 200, 100], "items": ["The deed", "", "A spoon", " "]}`)
		p.gm.Post(cup+"/rounds", varganOut).Want("[prize_pool,house_take,prizes.items]", `[600, -300, ["The deed", "", "A spoon"]]`).Want("seats.#.items", "[]")
		p.gm.Post(cup+"/rounds", bobOut).Want("seats.#.[prize,items]", `[[300, ["The deed"]], [200], [100, ["A spoon"]]]`).
			Want(`new_rounds.#(summary%"*Also won: The deed.").number`, "2")
		p.gm.Get(p.campaign()).Want("house_balance", "-300")
	})
	t.Run("everyone at the final table gets something, whatever its size", func(t *testing.T) {
		p := partyOn(t, server)
		for seats, payouts := range map[int]string{7: "[670, 10, 10, 10]", 18: "[1760, 10, 10, 10, 10]", 2: "[190, 10]"} {
			cup := p.gm.Create("/v1/tournaments", `{"name": "Cup", "buy_in": 100, "ties": "all", "npcs": {"count": %d}, "prizes": {"final_table": 10}}`, seats)
			p.gm.Get(cup).Want("payouts", payouts)
			end := p.gm.Post(cup+"/rounds", `{"until": "end"}`).Want("payouts", payouts)
			end.Want("seats.#(prize>=10)#.seat", end.Text("stages|@reverse|0.tables.0.seats.#.seat"))
		}
	})
	t.Run("a deal divides just what those still in would", func(t *testing.T) {
		p := partyOn(t, server)
		cup := p.tournament(`"prizes": {"shares": ["1/2", "1/3", "1/6"]}`)
		p.gm.Post(cup+"/rounds", varganOut)
		for deal, pointer := range map[string]string{
			`{"seat": 1, "amount": 250}`: "/deal", `{"seat": 1, "amount": 200}, {"seat": 2, "amount": 100}`: "/deal",
			`{"seat": 3, "amount": 1}`: "/deal/0/seat", `{"seat": 1, "amount": 125}, {"seat": 1, "amount": 125}`: "/deal/1/seat",
		} {
			p.gm.Do(http.MethodPost, cup+"/close", `{"settle": "split", "deal": [`+deal+`]}`).Want("[status,errors.0.pointer]", `[422, "`+pointer+`"]`)
		}
		const deal = `"deal": [{"seat": 2, "amount": 250}, {"seat": 1, "amount": 0}]`
		p.refuses(p.gm, "POST "+cup+"/close", `{"settle": "refund", `+deal+`}`, 400, "invalid_request")
		p.gm.Post(cup+"/close", `{"settle": "split", `+deal+`}`).Want("seats.#.net", "[-100, 150, -50]")
	})
	t.Run("bad prizes name their field", func(t *testing.T) {
		p := partyOn(t, server)
		for prizes, field := range map[string]string{`"amounts": [1], "shares": ["1"]`: "amounts", `"amounts": [3, 2, 1]`: "amounts", `"items": ["a", "b", "c"]`: "items"} {
			p.refuses(p.gm, "POST /v1/tournaments", `{"name": "Cup", "buy_in": 1, "npcs": {"count": 2}, "prizes": {`+prizes+`}}`, 422, "invalid_prizes").
				Want("errors.0.pointer", `"/prizes/`+field+`"`)
		}
	})
}

func TestCreditHasALimit(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	ann, session := "/v1/characters/"+p.annID, p.session("")
	p.gm.Post(session+"/rounds", hourWon)
	p.gm.Patch(ann, `{"on_credit": true, "credit_limit": 100}`)
	p.ann.Get(ann).Want("credit_limit", "100")
	p.bob.Get(ann).Want("credit_limit", "")
	p.refuses(p.ann, "POST "+p.session("")+"/rounds", `{"stake": 1501}`, 409, "insufficient_funds")
	p.gm.Post(p.session("")+"/rounds", `{"stake": 1500, "luck": {"level": "fumble"}}`)
	p.wantPurses(-100, 1000)
	p.gm.Get(p.pot("")).Want("sitting_out", "[1]")
	p.refuses(p.gm, "POST "+session+"/undo", "", 409, "insufficient_funds")
	p.refuses(p.gm, "POST "+ann+"/adjustments", `{"amount": -1}`, 409, "insufficient_funds")
	p.refuses(p.gm, "PATCH "+ann, `{"credit_limit": 99}`, 409, "insufficient_funds").Want("errors.0.pointer", `"/credit_limit"`)
	p.refuses(p.gm, "POST /v1/characters", `{"name": "Cy", "on_credit": true, "credit_limit": 0, "balance": -1}`, 409, "insufficient_funds")
	p.gm.Patch(ann, `{"credit_limit": null}`).Want("credit_limit", "")
	p.gm.Post(session+"/undo", "")
}

func TestTransfers(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	npc := p.gm.Post("/v1/characters", `{"name": "Moriarty", "kind": "npc", "on_credit": true}`).Text("id")
	loan := p.fill(`{"from": "$ann", "to": "$bob", "amount": 300, "reason": "a loan"}`)
	first := postWithKey(p.ann, "loan", "/v1/transfers", loan).OK().Want("purses.#.[change,balance]", "[[-300, 700], [300]]")
	wantEqual(t, "the repeat", postWithKey(p.ann, "loan", "/v1/transfers", loan).Body, first.Body)
	p.gm.Post("/v1/transfers", `{"from": %q, "to": %q, "amount": 5}`, npc, p.bobID).Want("summary", `"Money changes hands: $5, from someone to Bob."`)
	p.wantPurses(700, 1305)
	p.bob.Get("/v1/ledger").Want("items.#.[from.kind,reason]", `[["outside", "opening balance"], ["transfer", "from Ann: a loan"], ["transfer", "from someone"]]`)

	p.gm.Patch("/v1/characters/"+p.annID, `{"on_credit": true}`)
	p.refuses(p.ann, "POST /v1/transfers", `{"from": "$ann", "to": "$bob", "amount": 701}`, 409, "insufficient_funds")
	p.refuses(p.ann, "POST /v1/transfers", `{"from": "$ann", "to": "$ann", "amount": 1}`, 400, "invalid_request")
	p.refuses(p.ann, "POST /v1/transfers", `{"from": "$ann", "to": "`+npc+`", "amount": 1}`, 404, "not_found")
	p.refuses(p.gm, "POST /v1/transfers", `{"from": "$bob", "to": "$ann", "amount": 1306}`, 409, "insufficient_funds")
}

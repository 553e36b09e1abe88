package httpapi_test

import (
	"net/http"
	"slices"
	"testing"
)

func TestHistoriesAreReadFromEitherEnd(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.session(`"seed": "history"`)
	p.gm.Post(session+"/rounds", `{"stake": 8, "hours": 9}`)
	for range 3 {
		p.gm.Post(session+"/rounds", hourWon)
	}
	for list, position := range map[string]string{"/v1/ledger": "seq", "/v1/events": "seq", session + "/rounds": "number"} {
		want := pageThrough(t, p.gm, list, 200, position)[1:]
		slices.Reverse(want)
		wantEqual(t, list+" backwards", pageThrough(t, p.gm, list+"?order=newest&after=1", 2, position), want)

		forwards := p.gm.Get(list + "?limit=1").Text("next_cursor")
		p.gm.Do(http.MethodGet, list+"?order=newest&cursor="+forwards, "").Refused(400, "invalid_request")
	}
}

func TestEventsSayWhatBecameOfTheMoney(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	says := func(want string) {
		t.Helper()
		wantEqual(t, "the last event", p.gm.Get("/v1/events?order=newest").Text("items.0.summary"), want)
	}
	pot := p.pot(`"committed_rounds": 3`)
	p.gm.Patch(pot, `{"wager": 20}`)
	says("The pot now has a wager of $20.")
	p.gm.Post(pot+"/rounds", potCarried)
	p.gm.Post(pot+"/seats/2/leave", `{"force": true}`)
	p.gm.Post(pot+"/close", `{"force": true}`)
	says("The pot is closed. $40 goes back to those who paid it, and the house takes the $20 of those who bailed out.")

	session := p.session(`"seed": "history"`)
	p.gm.Post(session+"/rounds", hourWon)
	p.gm.Post(session+"/rounds", `{"stake": 8, "hours": 9}`).Want("purses.0.change", "-12")
	says("Hours 2 to 10: Ann stakes $8 an hour, and comes out $12 down.")
}

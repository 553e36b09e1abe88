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

package httpapi_test

import (
	"net/http"
	"testing"
)

// Each read is made twice over, so the server has an answer in memory when another server changes what it rests on.
func TestARememberedGameIsNeverOutOfDate(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	other := p.Twin().As(p.gm.Token)
	pot, cup := p.pot(""), p.tournament("")
	for _, c := range []struct{ game, field, before, method, path, body, after string }{
		{pot, "waiting_for.#.seat", "[1, 2]", "POST", "/v1/characters/" + p.bobID + "/adjustments", `{"balance": 0}`, "[1]"},
		{pot, "waiting_for.#.seat", "[1]", "PATCH", "/v1/characters/" + p.bobID, `{"on_credit": true}`, "[1, 2]"},
		{pot, "seats.2.skills.cool.ranks", "", "PATCH", p.campaign(), `{"open_dice": true}`, "1"},
		{cup, "rounds_played", "0", "POST", cup + "/rounds", varganOut, "1"},
		{cup, "rounds_played", "1", "POST", cup + "/undo", "", "0"},
		{cup, "[share].#", "0", "POST", cup + "/share", "", "1"},
		{cup, "[share].#", "1", "DELETE", cup + "/share", "", "0"},
	} {
		for range 2 {
			p.gm.Get(c.game)
			p.ann.Get(c.game).Want(c.field, c.before)
		}
		other.Do(c.method, c.path, c.body).OK()
		p.ann.Get(c.game).Want(c.field, c.after)
	}

	other.Do(http.MethodDelete, p.campaign()+"/tokens/"+p.gm.Get(p.campaign()+"/tokens").Text(`items.#(enters_rolls==true).id`), "").OK()
	p.ann.Do(http.MethodGet, cup, "").Refused(401, "unauthenticated")
}

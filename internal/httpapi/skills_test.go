package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestRatingsGoUpToTen(t *testing.T) {
	t.Parallel()
	gm := apitest.Start(t).Campaign()
	const dice = "[ability,proficiency]"
	t.Run("in a pot and its odds", func(t *testing.T) {
		gm := gm.In(t)
		id := gm.Post("/v1/characters", `{"name": "Yoda", "balance": 100, "skills": {"cool": {"characteristic": 7, "ranks": 8}}}`).Text("id")
		pot := gm.Create("/v1/pots", `{"seed": "s", "wager": 10, "seats": [{"character_id": %q}, {"name": "Jabba"}]}`, id)
		gm.Patch(pot+"/seats/2", `{"skills": {"cool": {"characteristic": 10, "ranks": 10}}}`)
		odds := gm.Get(pot + "/odds").JSON
		if weaker, stronger := odds.Get("seats.0.win").Num, odds.Get("seats.1.win").Num; weaker <= 0 || weaker >= stronger {
			t.Errorf("the odds are %s", odds)
		}
		gm.Post(pot+"/rounds", "").Want("new_rounds.0.seats.#.dice."+dice, "[[1, 7], [0, 10]]")
	})
	t.Run("in the odds of a check", func(t *testing.T) {
		gm.In(t).Get("/v1/odds/check?characteristic=10&ranks=10&upgrades=10").Want("dice."+dice, "[0, 15]")
	})
	for _, rating := range []string{`{"characteristic": 11, "ranks": 1}`, `{"characteristic": 1, "ranks": 11}`} {
		t.Run("and not to "+rating, func(t *testing.T) {
			answer := gm.In(t).Do(http.MethodPost, "/v1/characters", `{"name": "A", "skills": {"cool": `+rating+`}}`)
			wantDetailEnding(t, answer, " to 10.")
		})
	}
}

func wantDetailEnding(t *testing.T, answer *apitest.Answer, end string) {
	t.Helper()
	if detail := answer.Refused(400, "invalid_request").Text("detail"); !strings.HasSuffix(detail, end) {
		t.Errorf("got %q, want it to end with %q", detail, end)
	}
}

func TestANullSkill(t *testing.T) {
	t.Parallel()
	gm := apitest.Start(t).Campaign()
	const (
		skills   = `"skills": {"luck": null, "gambling": 60, "cool": null, "deception": null, "skulduggery": null}`
		guest    = `{"name": "Guard", ` + skills + `}`
		forD100  = `[50, 60]`
		d100     = ".skills.[luck,gambling]"
		forCheck = `{"characteristic": 2, "ranks": 1}`
	)
	character := gm.Create("/v1/characters", `{"name": "Ann", "skills": {"luck": 65, "gambling": 50}}`)
	ann := gm.Get(character).Text("id")
	session := gm.Create("/v1/sessions", `{"seat": {"name": "A"}}`)
	pot := gm.Create("/v1/pots", `{"wager": 1, "seats": [{"name": "A"}, {"name": "B"}]}`)
	tournament := gm.Create("/v1/tournaments", `{"name": "Cup", "buy_in": 0, "npcs": {"count": 2}}`)

	for name, c := range map[string]struct{ path, body, field, want string }{
		"a character":         {"/v1/characters", guest, "skills", `{"gambling": 60}`},
		"a session's seat":    {"/v1/sessions", `{"seat": ` + guest + `}`, "seat" + d100, forD100},
		"a character's seat":  {"/v1/sessions", fmt.Sprintf(`{"seat": {"character_id": %q, %s}}`, ann, skills), "seat" + d100, `[65, 60]`},
		"a pot's seat":        {"/v1/pots", `{"wager": 1, "seats": [` + guest + `, {"name": "B"}]}`, "seats.0.skills.cool", forCheck},
		"joining a pot":       {pot + "/seats", guest, "seats.2.skills.cool", forCheck},
		"a tournament's seat": {"/v1/tournaments", `{"name": "C", "buy_in": 0, "seats": [` + guest + `, {"name": "B"}]}`, "seats.0" + d100, forD100},
		"a tournament's NPCs": {"/v1/tournaments", `{"name": "C", "buy_in": 0, "npcs": {"count": 2, ` + skills + `}}`, "seats.1" + d100, forD100},
		"a late entry":        {tournament + "/seats", guest, "seats.2" + d100, forD100},
	} {
		t.Run("is left out of "+name, func(t *testing.T) {
			gm.In(t).Do(http.MethodPost, c.path, c.body).OK().Want(c.field, c.want)
		})
	}
	t.Run("is still missing from a PC", func(t *testing.T) {
		gm.In(t).Do(http.MethodPost, "/v1/sessions", `{"seat": {"name": "A", "kind": "pc", `+skills+`}}`).Refused(422, "missing_skill")
	})
	t.Run("is refused in a change", func(t *testing.T) {
		for _, path := range []string{character, session + "/seats/1", pot + "/seats/1", tournament + "/seats/1"} {
			for _, skill := range []string{"luck", "cool"} {
				answer := gm.In(t).Do(http.MethodPatch, path, fmt.Sprintf(`{"skills": {%q: null}}`, skill))
				wantDetailEnding(t, answer, "A change cannot make a skill null. To keep it as it is, leave it out.")
			}
		}
		gm.In(t).Get(character).Want("skills", `{"luck": 65, "gambling": 50}`)
	})
}

func TestQuotesAreBlamedOnlyWhenAtFault(t *testing.T) {
	t.Parallel()
	gm := apitest.Start(t).Campaign()
	const quotes = "Write it without quotes."
	for field, end := range map[string]string{
		`"balance": "5"`:             quotes,
		`"on_credit": "true"`:        quotes,
		`"skills": {"luck": "65"}`:   quotes,
		`"on_credit": "yes"`:         "true or false.",
		`"on_credit": "1"`:           "true or false.",
		`"balance": "12.5"`:          "1,000,000,000.",
		`"balance": "NaN"`:           "1,000,000,000.",
		`"balance": "007"`:           "1,000,000,000.",
		`"skills": {"luck": "1000"}`: "999.",
	} {
		t.Run(field, func(t *testing.T) {
			wantDetailEnding(t, gm.In(t).Do(http.MethodPost, "/v1/characters", `{"name": "A", `+field+`}`), end)
		})
	}
	t.Run("a query has none", func(t *testing.T) {
		wantDetailEnding(t, gm.In(t).Do(http.MethodGet, "/v1/characters?archived=yes", ""), "true or false.")
	})
}

package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func tagOf(c *apitest.Client, path string) string { return c.Get(path).Header.Get("ETag") }

func TestIfMatchGuardsEveryPatchAndDelete(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session, pot, cup, ann := p.session(""), p.pot(""), p.tournament(""), "/v1/characters/"+p.annID
	token := p.campaign() + "/tokens/" + p.bob.TokenID
	p.gm.Post(cup+"/share", "")
	const renamed, reskilled = `{"name": "Renamed"}`, `{"skills": {"luck": 11}}`
	for _, c := range []struct {
		name                         string
		client                       *apitest.Client
		method, path, body, resource string
	}{
		{"a campaign", p.gm, "PATCH", p.campaign(), renamed, p.campaign()},
		{"a character", p.gm, "PATCH", ann, renamed, ann},
		{"a session", p.gm, "PATCH", session, renamed, session},
		{"a pot", p.gm, "PATCH", pot, renamed, pot},
		{"a tournament", p.gm, "PATCH", cup, renamed, cup},
		{"a session's seat", p.gm, "PATCH", session + "/seats/1", reskilled, session},
		{"a pot's seat", p.gm, "PATCH", pot + "/seats/3", `{"skill": "cool"}`, pot},
		{"a tournament's seat", p.gm, "PATCH", cup + "/seats/3", reskilled, cup},
		{"a share", p.gm, "DELETE", cup + "/share", "", cup},
		{"a token", p.gm, "DELETE", token, "", token},
		{"a campaign, by the admin", p.Admin, "DELETE", p.campaign(), "", p.campaign()},
	} {
		t.Run(c.name, func(t *testing.T) {
			client, before := c.client.In(t), p.dump()
			client.Do(c.method, c.path, c.body, "If-Match", tagOf(client, "/v1/me")).Refused(412, "precondition_failed")
			wantEqual(t, "the database", p.dump(), before)
			client.Do(c.method, c.path, c.body, "If-Match", tagOf(client, c.resource)).OK()
		})
	}
}

func TestIfMatchAsItIsWritten(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	ann := "/v1/characters/" + p.annID
	stale := tagOf(p.gm, ann)
	p.gm.Patch(ann, `{"name": "Anne"}`)
	current := tagOf(p.gm, ann)
	for _, c := range []struct {
		name, path, header string
		status             int
	}{
		{"a stale tag", ann, stale, 412},
		{"a list without the tag", ann, stale + `, "x"`, 412},
		{"nothing", ann, "", 412},
		{"a list with the tag", ann, stale + ", " + current, 200},
		{"a star", ann, "*", 200},
		{"a tag that a proxy weakened", ann, "W/" + current, 200},
		{"a tag without its quotes", ann, strings.Trim(current, `"`), 200},
		{"a tag for what is not there", ann + "x", current, 404},
		{"a star for what is not there", ann + "x", "*", 404},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantStatus(t, p.gm.In(t).Do(http.MethodPatch, c.path, `{"name": "Anne"}`, "If-Match", c.header), c.status)
		})
	}
	t.Run("an unrelated event leaves a tag good", func(t *testing.T) {
		p.gm.Character("Cy", 5)
		p.gm.In(t).Do(http.MethodPatch, ann, `{"name": "Annie"}`, "If-Match", current).OK().Want("name", `"Annie"`)
	})
}

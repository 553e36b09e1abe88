package httpapi_test

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func (p *party) invitation() string { return p.campaign() + "/invitation" }

// invite opens the invitation, and returns the path that its code gives a stranger.
func (p *party) invite() string {
	return "/v1/invitations/" + p.gm.Post(p.invitation(), "").Text("code")
}

func (p *party) ask(name string) *apitest.Answer {
	return p.As("").In(p.t).Post(p.invite()+"/requests", `{"name": %q, "external_ids": ["Actor.ann"]}`, name)
}

func TestInvitations(t *testing.T) {
	t.Parallel()
	run := func(name string, test func(p *party, stranger *apitest.Client)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newParty(t)
			test(p, p.As(""))
		})
	}
	answer := func(p *party, request *apitest.Answer, verb string) string {
		return p.invitation() + "/requests/" + request.Text("id") + "/" + verb
	}

	run("only whoever asked gets the token, once approved", func(p *party, stranger *apitest.Client) {
		p.gm.Do("GET", p.invitation(), "").Refused(404, "not_found")
		stranger.Get(p.invite()).Want("[campaign_name,locale]", `["Riverboat Nights", "en"]`)
		first, second := p.ask("Mabel"), p.ask("Mabel")
		mabel := p.As(first.Text("token"))
		mabel.Do("GET", "/v1/me", "").Refused(401, "unauthenticated")
		waiting := p.gm.Get(p.invitation()).Want("requests.#.[name,external_ids]", `[["Mabel", ["Actor.ann"]], ["Mabel", ["Actor.ann"]]]`)
		if first.Text("check") == second.Text("check") || waiting.Text("requests.0.check") != first.Text("check") {
			p.t.Errorf("the checks do not tell the requests apart: %s", waiting.Body)
		}

		p.refuses(p.gm, "POST "+answer(p, first, "approve"), `{"character_ids": ["chr_nobody"]}`, 404, "not_found")
		p.gm.Post(answer(p, first, "approve"), `{"character_ids": [%q], "enters_rolls": true}`, p.annID)
		p.gm.Post(answer(p, second, "decline"), "")
		stranger.Get(first.Header.Get("Location")).Want("status", `"approved"`)
		stranger.Get(second.Header.Get("Location")).Want("status", `"declined"`)
		me := mabel.Get("/v1/me").Want("[role,label,character_ids,enters_rolls]", p.fill(`["player", "Mabel", ["$ann"], true]`))
		p.gm.Get(p.campaign()+"/tokens").Want("items.0.id", fmt.Sprintf("%q", me.Text("token_id")))
		p.As(second.Text("token")).Do("GET", "/v1/me", "").Refused(401, "unauthenticated")
		p.refuses(p.gm, "POST "+answer(p, second, "approve"), "", 409, "stale")
		p.gm.Get(p.invitation()).Want("requests", "[]")
		if secret := first.Text("token"); strings.Contains(strings.Join(p.dump(), "\n")+p.Log()+waiting.Body, secret) {
			p.t.Error("the token is stored, logged or shown to the game master")
		}
	})
	run("a revoked player cannot be approved back in", func(p *party, _ *apitest.Client) {
		request := p.ask("Mabel")
		p.gm.Post(answer(p, request, "approve"), "")
		p.gm.Do("DELETE", p.campaign()+"/tokens/"+p.As(request.Text("token")).Get("/v1/me").Text("token_id"), "").OK()
		p.refuses(p.gm, "POST "+answer(p, request, "approve"), "", 409, "stale")
	})
	run("two game masters answering at once give one answer", func(p *party, _ *apitest.Client) {
		request := p.ask("Mabel")
		var statuses [2]int
		var both sync.WaitGroup
		for i, verb := range []string{"approve", "decline"} {
			both.Go(func() {
				if got, err := p.gm.Try("POST", answer(p, request, verb), ""); err == nil {
					statuses[i] = got.Status
				}
			})
		}
		both.Wait()
		wantEqual(p.t, "the statuses' sum", statuses[0]+statuses[1], 200+409)
		wantEqual(p.t, "whether the token works", p.As(request.Text("token")).Do("GET", "/v1/me", "").Status == 200, statuses[0] == 200)
	})
	run("it keeps its code while open, however that is typed", func(p *party, stranger *apitest.Client) {
		first := p.gm.Post(p.invitation(), `{"minutes": 1}`)
		again := p.gm.Post(p.invitation(), `{"minutes": 600}`).Want("url", fmt.Sprintf(`"%s/#join=%s"`, p.URL, first.Text("code")))
		wantEqual(p.t, "whether it was extended", again.Text("expires_at") > first.Text("expires_at"), true)
		stranger.Get("/v1/invitations/" + strings.NewReplacer("o", "0", "i", "1", "b", "8").Replace(strings.ToLower(first.Text("code"))))
		if _, err := png.Decode(bytes.NewReader([]byte(stranger.Get(strings.TrimPrefix(first.Text("qr_url"), p.URL)).Body))); err != nil {
			p.t.Error(err)
		}
	})
	for name, end := range map[string]func(*party){
		"it can be ended": func(p *party) { p.gm.Do("DELETE", p.invitation(), "").OK() },
		"it expires": func(p *party) {
			p.exec(`UPDATE invitations SET body = regexp_replace(body, '"expires_at":"\d+', '"expires_at":"2000')`)
		},
	} {
		run(name, func(p *party, stranger *apitest.Client) {
			code, approved, waiting := p.invite(), p.ask("Mabel"), p.ask("Milo")
			p.gm.Post(answer(p, approved, "approve"), "")
			end(p)
			p.refuses(stranger, "GET "+code, "", 404, "not_found")
			p.refuses(stranger, "POST "+code+"/requests", `{"name": "Late"}`, 404, "not_found")
			p.refuses(p.gm, "POST "+answer(p, waiting, "approve"), "", 404, "not_found")
			p.As(approved.Text("token")).Get("/v1/me")
			wantEqual(p.t, "whether the next has the same code", p.invite() == code, false)
			p.refuses(stranger, "GET "+code, "", 404, "not_found")
		})
	}
	run("only so many may wait", func(p *party, stranger *apitest.Client) {
		for i := range 30 {
			p.ask(fmt.Sprint("Player ", i))
		}
		p.refuses(stranger, "POST "+p.invite()+"/requests", `{"name": "Late"}`, 429, "rate_limited")
	})
	run("codes cannot be guessed at", func(p *party, stranger *apitest.Client) {
		code := p.invite()
		for range 100 {
			stranger.Get(code)
		}
		guesses := 0
		for guesses < 200 && stranger.Do("GET", fmt.Sprint("/v1/invitations/WRONG", guesses), "").Status == 404 {
			guesses++
		}
		if guesses < 40 || guesses == 200 {
			p.t.Errorf("%d guesses were answered", guesses)
		}
	})
}

func TestTheSetupTokenMakesOnlyTheFirstCampaign(t *testing.T) {
	t.Parallel()
	start := func(t *testing.T) (*apitest.Server, *apitest.Client) {
		server := apitest.Start(t)
		token, err := server.Service.SetupToken(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return server, server.As(token)
	}
	t.Run("once", func(t *testing.T) {
		server, setup := start(t)
		for _, path := range []string{"/v1/campaigns", "/v1/me", "/metrics"} {
			setup.Do("GET", path, "").Refused(403, "forbidden")
		}
		server.As("setup_GUESS").Do("POST", "/v1/campaigns", `{"name": "Mine"}`).Refused(401, "unauthenticated")
		setup.Do("POST", "/v1/campaigns", `{"name": "First", "locale": "xx"}`).Refused(400, "invalid_request")
		gm := setup.NewCampaign(`{"name": "First"}`)
		if token, _ := server.Service.SetupToken(t.Context()); token != "" {
			t.Error("a server with a campaign has a setup token")
		}
		gm.Do("DELETE", "/v1/campaigns/"+gm.CampaignID, "").OK()
		setup.Do("POST", "/v1/campaigns", `{"name": "Second"}`).Refused(401, "unauthenticated")
	})
	t.Run("not after the admin has made one", func(t *testing.T) {
		server, setup := start(t)
		server.Campaign()
		setup.Do("POST", "/v1/campaigns", `{"name": "Second"}`).Refused(401, "unauthenticated")
	})
}

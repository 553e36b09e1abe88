package httpapi_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func (p *party) token(c *apitest.Client) string { return p.campaign() + "/tokens/" + c.TokenID }

func TestChangingAPlayersToken(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	run := func(name string, test func(*party)) { t.Run(name, func(t *testing.T) { test(partyOn(t, server)) }) }

	run("each field changes alone, and only a change makes an event", func(p *party) {
		p.gm.Patch(p.token(p.bob), `{"enters_rolls": true}`).Want("character_ids", p.fill(`["$bob"]`))
		p.gm.Patch(p.token(p.bob), "%s", p.fill(`{"character_ids": ["$ann", "$ann"]}`))
		p.bob.Get("/v1/me").Want("[character_ids,enters_rolls]", p.fill(`[["$ann"], true]`))
		p.gm.Patch(p.token(p.bob), `{"enters_rolls": true}`)
		p.spectator.Get("/v1/events?type=token").Want("items.#", "2").Want("items.0.summary", `"The game master changed what a player may do."`)
		p.gm.Patch(p.token(p.bob), `{"character_ids": []}`).Want("character_ids", "[]")
		p.Admin.In(p.t).Post("/v1/imports", "%s", p.gm.Get(p.campaign()+"/export").Body)
	})
	run("refusals", func(p *party) {
		p.refuses(p.gm, "PATCH "+p.token(p.bob), `{"character_ids": ["chr_none"]}`, 404, "not_found").Want("errors.0.pointer", `"/character_ids/0"`)
		p.refuses(p.gm, "PATCH "+p.token(p.spectator), `{"enters_rolls": true}`, 400, "invalid_request")
		p.refuses(p.gm, "PATCH "+p.campaign()+"/tokens/"+partyOn(p.t, server).bob.TokenID, "{}", 404, "not_found")
	})
	run("a cached read and a move follow it", func(p *party) {
		session := p.session("")
		p.ann.Get(session).Want("seat.skills.luck", "65")
		p.bob.Get(session).Want("seat.skills", "")
		p.gm.Patch(p.token(p.ann), `{"character_ids": []}`)
		p.gm.Patch(p.token(p.bob), "%s", p.fill(`{"character_ids": ["$ann"]}`))
		p.ann.Get(session).Want("seat.skills", "")
		p.bob.Get(session).Want("seat.skills.luck", "65")
		p.refuses(p.ann, "POST "+session+"/close", "", 403, "forbidden")
		p.bob.Post(session+"/close", "")
	})
	run("a write that was let in before the change does not commit after it", func(p *party) {
		session := p.session("")
		body, sender := io.Pipe()
		request, _ := http.NewRequest(http.MethodPost, p.URL+session+"/close", body)
		request.Header.Set("Authorization", "Bearer "+p.ann.Token)
		request.Header.Set("Expect", "100-continue") // The body is asked for once the token has been checked.
		status := make(chan int, 1)
		go func() {
			defer close(status)
			if response, err := (&http.Transport{ExpectContinueTimeout: 1 << 40}).RoundTrip(request); err == nil {
				_ = response.Body.Close()
				status <- response.StatusCode
			}
		}()
		_, _ = io.WriteString(sender, "{}")
		p.gm.Patch(p.token(p.ann), `{"character_ids": []}`)
		_ = sender.Close()
		wantEqual(p.t, "the status", <-status, http.StatusServiceUnavailable)
		p.gm.Get(session).Want("status", `"open"`)
	})
	run("a returning player's old token is revoked with the approval", func(p *party) {
		asked := p.As("").In(p.t).Post("/v1/invitations/"+p.gm.Post(p.invitation(), "{}").Text("code")+"/requests", `{"name": "Bob"}`)
		approve := p.invitation() + "/requests/" + asked.Text("id") + "/approve"
		for _, wrong := range []string{"tok_none", p.spectator.TokenID} {
			p.refuses(p.gm, "POST "+approve, `{"replaces": "`+wrong+`"}`, 404, "not_found").Want("errors.0.pointer", `"/replaces"`)
		}
		p.gm.Post(approve, `{"character_ids": [%q], "replaces": %q}`, p.bobID, p.bob.TokenID)
		p.bob.Do(http.MethodGet, "/v1/me", "").Refused(401, "unauthenticated")
		p.As(asked.Text("token")).In(p.t).Get("/v1/me").Want("character_ids", p.fill(`["$bob"]`))
	})
}

func TestOpenStreamsAndLongPollsFollowAChangedToken(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	twin := p.Twin()
	var streams []*apitest.Stream
	for _, server := range []*apitest.Server{p.Server, twin} {
		streams = append(streams, server.As(p.ann.Token).Stream("/v1/events/stream?type=session&include=game"))
	}
	polled := make(chan *apitest.Answer, 1)
	go func() {
		answer, _ := p.ann.Try(http.MethodGet, "/v1/events?type=session&include=game&wait=25", "")
		polled <- answer
	}()
	apitest.Eventually(t, "the long poll is waiting", func() bool { return p.Feed.Followers() == 2 })

	p.gm.Patch(p.token(p.ann), "%s", p.fill(`{"character_ids": ["$bob"]}`))
	p.session("")
	for _, stream := range streams {
		stream.Next().Want("session.seat.name", `"Ann"`).Want("session.seat.skills", "")
	}
	if answer := (<-polled).Want("items.0.session.seat.name", `"Ann"`); strings.Contains(answer.Body, `"skills"`) {
		t.Errorf("the long poll shows a character that was taken away: %s", answer.Body)
	}
	p.create("sessions", `"seat": {"character_id": "$bob"}`, "")
	for _, stream := range streams {
		stream.Next().Want("session.seat.skills.luck", "65")
	}
}

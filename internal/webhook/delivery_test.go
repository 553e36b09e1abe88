package webhook_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func seqs(got []received) (all []int64) {
	for _, r := range got {
		all = append(all, gjson.GetBytes(r.body, "data.seq").Int())
	}
	return all
}

func TestStandardSendsWhatASpectatorSeesSigned(t *testing.T) {
	server, gm := start(t)
	gm.Character("Before", 0)
	to := listen(t, nil)
	made := gm.Post("/v1/webhooks", `{"url": " %s "}`, to.URL).Want("[format,domain,status]", `["standard", "127.0.0.1", "active"]`)
	hook := "/v1/webhooks/" + made.Text("id")
	npc := gm.Post("/v1/characters", `{"name": "Vargan", "kind": "npc", "balance": 777}`).Text("id")
	pot := gm.Create("/v1/pots", `{"wager": 10, "seed": "x", "seats": [{"character_id": %q}, {"character_id": %q, "skills": {"cool": {"characteristic": 2, "ranks": 1}}}]}`,
		gm.Character("Harvey", 500), npc)
	gm.Post(pot+"/rounds", "")
	gm.Post(pot+"/undo", "")
	caughtUp(t, gm, hook)

	verifier, err := standardwebhooks.NewWebhook(made.Text("secret"))
	if err != nil {
		t.Fatal(err)
	}
	events, got := gm.Mint(`{"role": "spectator"}`).List("/v1/events", 100)[1:], to.all()
	if len(got) != len(events) {
		t.Fatalf("%d events came as %d requests", len(events), len(got))
	}
	for i, e := range events {
		want := fmt.Sprintf(`{"type":%s,"timestamp":%s,"data":%s}`, e.Get("type").Raw, e.Get("at").Raw, e.Raw)
		if err := verifier.Verify(got[i].body, got[i].Header); err != nil || string(got[i].body) != want {
			t.Errorf("got %s (%v), want %s", got[i].body, err, want)
		}
		if verifier.Verify(append(got[i].body, ' '), got[i].Header) == nil {
			t.Error("a changed body passes")
		}
	}

	gm.Post(hook+"/test", "").Want("delivered", "true")
	if test := to.await(len(got) + 1)[len(got)]; verifier.Verify(test.body, test.Header) != nil || gjson.GetBytes(test.body, "type").Str != "webhook.tested" {
		t.Errorf("the test was %s", test.body)
	}
	gm.Do("POST", hook+"/test", "").Refused(429, "rate_limited")
	if shown := gm.Get("/v1/webhooks").Body + gm.Get(hook).Body + server.Log(); strings.Contains(shown+made.Body, "SECRETWORD") || strings.Contains(shown, "whsec_") {
		t.Errorf("a secret is shown: %s", shown)
	}
}

func TestTypesNarrowWhatIsSent(t *testing.T) {
	_, gm := start(t)
	to := listen(t, nil)
	hook := gm.Create("/v1/webhooks", `{"url": %q, "types": ["campaign", "session.played", "campaign.updated"]}`, to.URL)
	gm.Get(hook).Want("types", `["campaign.restored", "campaign.updated", "session.played"]`)
	session := newSession(gm, "Harvey")
	gm.Post(session+"/rounds", hourWon)
	gm.Post(session+"/undo", "")
	caughtUp(t, gm, hook)
	if got := seqs(to.all()); !slices.Equal(got, []int64{3}) {
		t.Errorf("got events %v, want only the round", got)
	}
}

func TestABacklog(t *testing.T) {
	const rounds = 60
	// behind makes a webhook that wants every other one of the events that wait for it.
	behind := func(t *testing.T) (server *apitest.Server, gm *apitest.Client, to *receiver, hook string) {
		t.Parallel()
		server = apitest.Start(t, allowLoopback)
		gm, to = server.Campaign(), listen(t, nil)
		session := newSession(gm, "Harvey")
		hook = gm.Create("/v1/webhooks", `{"url": %q, "types": ["session.played"]}`, to.URL)
		for range rounds {
			gm.Post(session+"/rounds", hourWon)
			gm.Post(session+"/undo", "")
		}
		return server, gm, to, hook
	}

	t.Run("arrives once, and in order", func(t *testing.T) {
		server, gm, to, hook := behind(t)
		t.Cleanup(server.Webhooks.Start())
		caughtUp(t, gm, hook)
		var want []int64
		for i := range int64(rounds) {
			want = append(want, 3+2*i)
		}
		if got := seqs(to.all()); !slices.Equal(got, want) {
			t.Errorf("got events %v, want %v", got, want)
		}
	})

	t.Run("stops when it is skipped, though more has been read", func(t *testing.T) {
		const sent = 10
		server, gm, to, hook := behind(t)
		skipped := make(chan struct{})
		to.answerWith(func(_ http.ResponseWriter, r received) {
			if len(to.all()) == sent {
				select {
				case <-skipped:
				case <-r.Context().Done():
				}
			}
		})
		t.Cleanup(server.Webhooks.Start())
		to.await(sent)
		gm.Post(hook+"/resume", `{"skip": true}`)
		close(skipped)
		gm.Post(newSession(gm, "Roger")+"/rounds", hourWon)
		caughtUp(t, gm, hook)
		if got := seqs(to.all()); len(got) != sent+1 || got[sent] != 2*rounds+5 {
			t.Errorf("got events %v, want %d and then only the new round", got, sent)
		}
	})
}

func TestOrderHoldsThroughRestartsAndTwoServers(t *testing.T) {
	t.Parallel()
	first := apitest.Start(t, allowLoopback)
	second := apitest.Start(t, allowLoopback, func(o *apitest.Options) { o.DatabaseURL = first.DatabaseURL })
	gm, to := first.Campaign(), listen(t, nil)
	hook := gm.Create("/v1/webhooks", `{"url": %q}`, to.URL)
	session := newSession(gm, "Harvey")
	for turn := range 4 {
		stops := []func(){first.Webhooks.Start(), second.Webhooks.Start()}
		for range 10 {
			gm.Post(session+"/rounds", hourWon)
		}
		to.await(10*turn + 3)
		for _, stop := range stops {
			stop()
		}
	}

	t.Log("A server dies with the lease, which runs out.")
	gm.Post(session+"/rounds", hourWon)
	dead, err := first.Store.LeaseWebhooks(t.Context(), 1, 0)
	if len(dead) != 1 {
		t.Fatal("the stopped servers kept the lease", err)
	}
	t.Cleanup(second.Webhooks.Start())
	caughtUp(t, gm, hook)
	if dead[0].Advance(t.Context(), 99, "") == nil {
		t.Error("a lease that ran out still moves the cursor")
	}
	if got := slices.Compact(seqs(to.all())); len(got) != 43 || !slices.IsSorted(got) {
		t.Errorf("got events %v, want 1 to 43", got)
	}
}

func TestADestinationThatHangsDelaysNoOther(t *testing.T) {
	_, gm := start(t)
	slow, quick := listen(t, neverAnswer), listen(t, nil)
	hung := gm.Create("/v1/webhooks", `{"url": %q}`, slow.URL)
	gm.Character("Harvey", 0)
	slow.await(1)
	hook := gm.Create("/v1/webhooks", `{"url": %q}`, quick.URL)
	newSession(gm, "Mina")
	caughtUp(t, gm, hook)
	gm.Get(hung).Want("[status,delivered_seq]", `["active", 0]`)
	if len(slow.all()) != 1 {
		t.Error("the first event was overtaken")
	}
}

func TestBackingOffDisablingAndResuming(t *testing.T) {
	server, gm := start(t)
	to := listen(t, reply(500, "no, "+secretPath))
	hook := gm.Create("/v1/webhooks", `{"url": %q}`, to.URL)
	gm.Character("Harvey", 0)
	gm.Character("Mina", 0)
	disabled := func() {
		apitest.Eventually(t, "it is disabled", func() bool { return gm.Get(hook).Text("status") == "disabled" })
	}
	for i, want := range []float64{5, 30, 300, 1800, 7200, 18_000, 36_000} {
		to.await(i + 1)
		if i > 0 {
			gm.Get(hook).Want("[status,last_error.reason,last_error.status]", `["retrying", "refused", 500]`)
		}
		if wait := skipWait(t, server); wait > want || wait < want-20 {
			t.Errorf("wait %d was %.0f s, want %.0f", i+1, wait, want)
		}
	}
	disabled()
	tries := to.all()
	if got := seqs(tries); !slices.Equal(got, slices.Repeat([]int64{1}, 8)) || tries[0].Header.Get("Webhook-Id") != tries[7].Header.Get("Webhook-Id") {
		t.Errorf("got events %v, want the first eight times, under one id", got)
	}

	to.answerWith(nil)
	gm.Post(hook+"/resume", "").Want("status", `"active"`)
	caughtUp(t, gm, hook)

	to.answerWith(reply(410, ""))
	gm.Character("Lost", 0)
	disabled()
	gm.Get(hook).Want("last_error.reason", `"gone"`)
	to.answerWith(nil)
	gm.Post(hook+"/resume", `{"skip": true}`)
	gm.Character("Last", 0)
	caughtUp(t, gm, hook)
	if got := seqs(to.all()[8:]); !slices.Equal(got, []int64{1, 2, 3, 4}) {
		t.Errorf("got events %v, want the third refused once, and then skipped", got)
	}
	if strings.Contains(server.Log()+gm.Get(hook).Body, "SECRETWORD") {
		t.Error("the address is in the log or the error")
	}
}

func TestWhyATestFails(t *testing.T) {
	server, gm := start(t)
	elsewhere := listen(t, nil)
	selfSigned := httptest.NewTLSServer(http.NotFoundHandler())
	t.Cleanup(selfSigned.Close)
	for reason, address := range map[string]string{
		"redirect":    listen(t, reply(307, "", "Location", elsewhere.URL)).URL,
		"refused":     listen(t, reply(403, "")).URL,
		"certificate": selfSigned.URL + secretPath,
		"unreachable": listen(t, func(http.ResponseWriter, received) { panic(http.ErrAbortHandler) }).URL,
	} {
		test := gm.Post(gm.Create("/v1/webhooks", `{"url": %q}`, address)+"/test", "").Want("[delivered,error.reason]", fmt.Sprintf("[false, %q]", reason))
		if test.Text("error.detail") == "" || strings.Contains(test.Body+server.Log(), "SECRETWORD") {
			t.Errorf("%s is unexplained, or shows the address: %s", reason, test.Body)
		}
	}

	strict := apitest.Start(t).Campaign()
	strict.Do("POST", "/v1/webhooks", fmt.Sprintf(`{"url": %q}`, elsewhere.URL)).Refused(400, "invalid_request")
	named := strict.Create("/v1/webhooks", `{"url": %q}`, strings.Replace(elsewhere.URL, "127.0.0.1", "localhost", 1))
	strict.Post(named+"/test", "").Want("error.reason", `"private_address"`)
	if len(elsewhere.all()) > 0 {
		t.Error("a redirect was followed, or a name got past the guard")
	}
}

// This server delivers nothing, so no address here is dialled.
func TestAddingWebhooks(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	gm := server.Campaign()
	for body, want := range map[string]string{
		`{"url": "https://discord.com/api/webhooks/1/x"}`:                    `["discord", "discord.com"]`,
		`{"url": "HTTPS://PTB.Discord.com/api/webhooks/1/x?thread_id=2"}`:    `["discord", "discord.com"]`,
		`{"url": "https://discord.com/api/webhooks/1/x", "format": "slack"}`: `["slack", "discord.com"]`,
		`{"url": "https://hooks.slack.com/services/x"}`:                      `["slack", "slack.com"]`,
		`{"url": "https://user:word@secret.hooks.example:8443"}`:             `["standard", "hooks.example"]`,
	} {
		gm.Post("/v1/webhooks", "%s", body).Want("[format,domain]", want)
	}
	for _, body := range []string{
		`{"url": "discord.com/SECRETWORD"}`, `{"url": "ftp://hooks.example/SECRETWORD"}`, `{"url": "https:///SECRETWORD"}`, `{"url": "https://a b/SECRETWORD"}`,
		`{"url": "https://hooks.example/` + strings.Repeat("SECRETWORD", 200) + `"}`, `{"url": "https://hooks.example", "types": ["round"]}`,
		`{"url": "https://hooks.example", "types": [" "]}`,
	} {
		if refusal := gm.Do("POST", "/v1/webhooks", body).Refused(400, "invalid_request"); strings.Contains(refusal.Body+server.Log(), "SECRETWORD") {
			t.Errorf("the address is repeated: %s", refusal.Body)
		}
	}
	var last string
	for range 5 {
		last = gm.Create("/v1/webhooks", `{"url": "https://hooks.example"}`)
	}
	gm.Do("POST", "/v1/webhooks", `{"url": "https://hooks.example"}`).Refused(422, "limit_exceeded")
	gm.Do("DELETE", last, "").OK()
	gm.Get("/v1/webhooks").Want("items.#", "9")

	gm.Do("DELETE", "/v1/campaigns/"+gm.CampaignID, "").OK()
	var left int
	if err := server.DB().QueryRow(context.Background(), "SELECT count(*) FROM webhooks").Scan(&left); err != nil || left > 0 {
		t.Errorf("%d webhooks outlive their campaign (%v)", left, err)
	}
}

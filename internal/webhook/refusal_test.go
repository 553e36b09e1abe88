package webhook_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// discordError answers as Discord does when it refuses a request.
func discordError(status, code int) func(http.ResponseWriter, received) {
	return reply(status, fmt.Sprintf(`{"code": %d, "message": "No."}`, code))
}

func invalidField(name string) func(http.ResponseWriter, received) {
	return reply(400, fmt.Sprintf(`{"code": 50035, "errors": {%q: {"_errors": []}}}`, name))
}

func awaitStatus(t *testing.T, gm *apitest.Client, hook, status string) *apitest.Answer {
	t.Helper()
	apitest.Eventually(t, "the webhook is "+status, func() bool { return gm.Get(hook).Text("status") == status })
	return gm.Get(hook)
}

func lastSeq(gm *apitest.Client) int {
	return gm.Get("/v1/events?order=newest&limit=1").Int("items.0.seq")
}

func TestDiscordsWaitIsReadInItsOwnUnit(t *testing.T) {
	for _, c := range []struct{ format, stored, called string }{
		{"discord", "/api/webhooks/1/x", "/api/v10/webhooks/1/x"},
		{"discord", "/api/v6/webhooks/1/x", "/api/v10/webhooks/1/x"},
		{"discord", "/api/v10/webhooks/1/x", "/api/v10/webhooks/1/x"},
		{"slack", "/api/webhooks/1/x/slack", "/api/v10/webhooks/1/x/slack"},
	} {
		t.Run(c.stored, func(t *testing.T) {
			server, gm := start(t)
			to := listen(t, rateLimit(90.5))
			session := newSession(gm, "Harvey")
			hook := gm.Create("/v1/webhooks", `{"url": %q, "format": %q}`, to.URL, c.format)
			// The address goes straight into the row, as an earlier release would have stored it.
			address := strings.TrimSuffix(to.URL, secretPath) + c.stored
			if _, err := server.DB().Exec(t.Context(), "UPDATE webhooks SET url = $1", address); err != nil {
				t.Fatal(err)
			}
			gm.Post(session+"/rounds", hourWon)
			waiting := awaitStatus(t, gm, hook, "retrying")
			wait := waiting.JSON.Get("retry_at").Time().Sub(waiting.JSON.Get("last_error.at").Time())
			if called := to.all()[0].URL.Path; called != c.called || wait < 90*time.Second || wait > 2*time.Minute {
				t.Errorf("called %s and waits %s, want %s and 91 s", called, wait, c.called)
			}
		})
	}
}

func TestALongWaitIsShownAndATestKeepsToIt(t *testing.T) {
	server, gm := start(t)
	c := newChannel(t, gm)
	c.answerWith(rateLimit(600))
	gm.Post(newSession(gm, "Harvey")+"/rounds", hourWon)
	awaitStatus(t, gm, c.hook, "retrying").Want("last_error.[reason,status]", `["rate_limited", 429]`)
	c.answerWith(c.serve)
	gm.Post(c.hook+"/test", "").Want("[delivered,error.reason]", `[false, "rate_limited"]`)
	skipWait(t, server)
	if got := c.read(gm); len(got) != 1 || len(c.all()) != 2 {
		t.Errorf("after %d requests, the channel has %q", len(c.all()), got)
	}
	gm.Get(c.hook).Want("[status,last_error,retry_at]", `["active"]`)
}

func TestATestThatArrivesEndsTheWaitAfterAnError(t *testing.T) {
	_, gm := start(t)
	to := listen(t, reply(503, "", "Retry-After", "3600"))
	hook := gm.Create("/v1/webhooks", `{"url": %q}`, to.URL)
	gm.Character("Harvey", 0)
	awaitStatus(t, gm, hook, "retrying")
	to.answerWith(nil)
	gm.Post(hook+"/test", "").Want("delivered", "true")
	caughtUp(t, gm, hook)
	gm.Get(hook).Want("[status,last_error,retry_at]", `["active"]`)
}

func TestAPostThatIsNeverTakenIsSkipped(t *testing.T) {
	for name, c := range map[string]struct {
		format, reason string
		undo           bool
		answer         func(http.ResponseWriter, received)
	}{
		"AutoMod":                     {"discord", "blocked", false, discordError(400, 200000)},
		"the link filter":             {"discord", "blocked", false, discordError(400, 240000)},
		"invalid content":             {"discord", "invalid_post", false, invalidField("content")},
		"an edit in an old thread":    {"discord", "thread_closed", true, discordError(400, 50083)},
		"an edit that is not allowed": {"discord", "refused", true, discordError(403, 50005)},
		"Slack's invalid payload":     {"slack", "invalid_post", false, reply(400, "invalid_payload")},
	} {
		t.Run(name, func(t *testing.T) {
			_, gm := start(t)
			taken := reply(200, `{"id": "1"}`)
			to := listen(t, taken)
			session := newSession(gm, "Harvey")
			hook := gm.Create("/v1/webhooks", `{"url": %q, "format": %q}`, to.URL, c.format)
			gm.Post(session+"/rounds", hourWon)
			caughtUp(t, gm, hook)

			to.answerWith(c.answer)
			if c.undo {
				gm.Post(session+"/undo", "")
			} else {
				gm.Post(session+"/rounds", hourWon)
			}
			refused := lastSeq(gm)
			to.await(2)
			to.answerWith(taken)
			gm.Post(session+"/rounds", hourWon)
			caughtUp(t, gm, hook)
			if len(to.all()) != 3 {
				t.Errorf("%d requests came, want one for each event", len(to.all()))
			}
			want := fmt.Sprintf(`["active", %d, %q]`, refused, c.reason)
			shown := gm.Get(hook).Want("[status,last_error,last_skipped.seq,last_skipped.error.reason]", want)
			if shown.Text("last_skipped.error.detail") == "" {
				t.Error("the reason is not explained")
			}
			gm.Post(hook+"/resume", "")
			gm.Get(hook).Want("[status,last_skipped]", `["active"]`)
		})
	}
}

func TestARefusalOfEveryPostLosesNone(t *testing.T) {
	for name, c := range map[string]struct {
		format, status, reason string
		answer                 func(http.ResponseWriter, received)
	}{
		"a forum":                   {"discord", "disabled", "needs_thread", discordError(400, 220001)},
		"a locked thread":           {"discord", "disabled", "thread_closed", discordError(403, 160005)},
		"a deleted thread":          {"discord", "disabled", "gone", discordError(400, 10003)},
		"a mistyped thread":         {"discord", "retrying", "refused", invalidField("thread_id")},
		"an error that is new":      {"discord", "retrying", "refused", discordError(400, 999999)},
		"Slack's removed webhook":   {"slack", "disabled", "gone", reply(404, "no_service")},
		"Slack's forbidden channel": {"slack", "disabled", "refused", reply(403, "action_prohibited")},
	} {
		t.Run(name, func(t *testing.T) {
			_, gm := start(t)
			to := listen(t, c.answer)
			session := newSession(gm, "Harvey")
			hook := gm.Create("/v1/webhooks", `{"url": %q, "format": %q}`, to.URL, c.format)
			gm.Post(session+"/rounds", hourWon)
			gm.Post(session+"/rounds", hourWon)
			awaitStatus(t, gm, hook, c.status).Want("[last_error.reason,last_skipped]", fmt.Sprintf("[%q]", c.reason))

			to.answerWith(nil)
			gm.Post(hook+"/resume", "").Want("[status,last_error,retry_at]", `["active"]`)
			caughtUp(t, gm, hook)
			got := to.all()
			if len(got) < 3 || !strings.Contains(string(got[len(got)-2].body), "Hour 1") ||
				!strings.Contains(string(got[len(got)-1].body), "Hour 2") {
				t.Errorf("%d requests came, and the last two are not the two hours", len(got))
			}
		})
	}
}

func TestAPostGoesWithoutAPictureThatIsRefused(t *testing.T) {
	_, gm := start(t)
	c := newChannel(t, gm)
	c.answerWith(func(w http.ResponseWriter, r received) {
		if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
			discordError(413, 40005)(w, r)
		} else {
			c.serve(w, r)
		}
	})
	cup := gm.Create("/v1/tournaments", `{"name": "Cup", "seed": "cup", "buy_in": 1, "npcs": {"count": 2}}`)
	gm.Post(cup+"/share", "")
	gm.Post(cup+"/rounds", `{"until": "end"}`)
	if got := c.read(gm); len(got) != 1 || len(c.all()) != 2 {
		t.Errorf("after %d requests, the channel has %q", len(c.all()), got)
	}
	gm.Get(c.hook).Want("[status,last_skipped]", `["active"]`)
}

func TestResumingFromNowOnStillStrikesOut(t *testing.T) {
	_, gm := start(t)
	c := newChannel(t, gm)
	session := newSession(gm, "Harvey")
	gm.Post(session+"/rounds", hourWon)
	want := []string{"**Faro** · ~~" + lastSummary(gm) + "~~"}
	c.read(gm)

	c.answerWith(rateLimit(600))
	gm.Post(session+"/rounds", hourWon)
	gm.Post(session+"/undo", "")
	gm.Post(session+"/undo", "")
	gm.Post(session+"/rounds", hourWon)
	awaitStatus(t, gm, c.hook, "retrying")
	c.answerWith(c.serve)
	gm.Post(c.hook+"/resume", `{"skip": true}`)
	gm.Post(session+"/rounds", hourWon)
	want = append(want, "**Faro** · "+lastSummary(gm))
	if got := c.read(gm); !slices.Equal(got, want) {
		t.Errorf("the channel has %q, want %q", got, want)
	}
}

func TestAFailureUnderWayDoesNotCancelAResumption(t *testing.T) {
	_, gm := start(t)
	resumed := make(chan struct{})
	to := listen(t, func(w http.ResponseWriter, r received) {
		select {
		case <-resumed:
			w.WriteHeader(http.StatusGone)
		case <-r.Context().Done():
		}
	})
	hook := gm.Create("/v1/webhooks", `{"url": %q}`, to.URL)
	gm.Character("Harvey", 0)
	to.await(1)
	gm.Post(hook+"/resume", `{"skip": true}`)
	close(resumed)
	caughtUp(t, gm, hook)
	gm.Get(hook).Want("[status,last_error]", `["active"]`)
}

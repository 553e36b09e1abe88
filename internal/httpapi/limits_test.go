package httpapi_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

// floodUntilRefused sends requests until one is rate limited.
func floodUntilRefused(t *testing.T, send func(i int) *apitest.Answer) {
	t.Helper()
	for i := range 500 {
		if answer := send(i); answer.Status == http.StatusTooManyRequests {
			answer.Refused(429, "rate_limited")
			wantEqual(t, "Retry-After", answer.Header.Get("Retry-After"), "1")
			return
		}
	}
	t.Fatal("no request was refused")
}

func TestRateLimits(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, func(o *apitest.Options) { o.RateLimit = 3 })
	flooder, other := server.Campaign(), server.Campaign()
	other.Get("/v1/me")
	floodUntilRefused(t, func(int) *apitest.Answer { return flooder.Do(http.MethodGet, "/v1/me", "") })
	other.Get("/v1/me")

	// Neither a new guess nor a forged address gets a new allowance.
	floodUntilRefused(t, func(i int) *apitest.Answer {
		return server.As(fmt.Sprint("guess", i)).Do(http.MethodGet, "/v1/me", "", "X-Forwarded-For", fmt.Sprintf("2001:db8:%x::1", i))
	})
	other.Get("/v1/me")
	floodUntilRefused(t, func(int) *apitest.Answer { return server.As("").Do(http.MethodGet, "/brackets/none", "") })
	apitest.Eventually(t, "the allowance to come back", func() bool { return flooder.Do(http.MethodGet, "/v1/me", "").Status == http.StatusOK })
}

func TestBehindATrustedProxy(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, func(o *apitest.Options) {
		o.RateLimit, o.TrustedProxies = 3, []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	gm := server.Campaign()
	path := gm.Create("/v1/tournaments", `{"name": "Open", "buy_in": 0, "npcs": {"count": 2}}`)
	if url := gm.Do(http.MethodPost, path+"/share", "", "X-Forwarded-Proto", "https").Text("url"); !strings.HasPrefix(url, "https://") {
		t.Errorf("the link is %s", url)
	}
	from := func(address string) *apitest.Answer {
		return server.As("").Do(http.MethodGet, "/brackets/none", "", "X-Forwarded-For", address)
	}
	floodUntilRefused(t, func(int) *apitest.Answer { return from("203.0.113.1") })
	from("203.0.113.2").Refused(404, "not_found")
}

func TestOneCampaignCannotHoldEveryStream(t *testing.T) {
	t.Parallel()
	p := newParty(t, func(o *apitest.Options) { o.Streams = budget.Limits{Holder: 2, Campaign: 3, Total: 4} })
	for _, c := range []*apitest.Client{p.spectator, p.ann, p.bob} {
		c.Stream(streamPath)
	}
	if detail := p.gm.Do(http.MethodGet, streamPath, "").Refused(429, "rate_limited").Text("detail"); !strings.Contains(detail, "campaign") {
		t.Errorf("the refusal says %q", detail)
	}
	p.Campaign().Stream(streamPath)
}

func TestStreamsAskProxiesNotToCompress(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	page := strings.TrimPrefix(p.gm.Post(p.tournament("")+"/share", "").Text("url"), p.URL)
	for _, path := range []string{streamPath, page + "/events"} {
		wantEqual(t, path, p.spectator.Stream(path).Header.Get("Cache-Control"), "no-store, no-transform")
	}
}

func TestAllowListsWhatAPathTakes(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for path, want := range map[string]string{
		"/v1/me": "GET, HEAD", "/healthz": "GET, HEAD", p.campaign(): "GET, HEAD, PATCH, DELETE", p.pot("") + "/undo": "POST",
	} {
		wantEqual(t, path, p.gm.Do(http.MethodPut, path, "").Refused(405, "method_not_allowed").Header.Get("Allow"), want)
	}
}

func TestLogsAndMetrics(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.session("")
	id := p.As("").Get(session + "?token=" + p.spectator.Token).Header.Get("X-Request-Id")
	p.gm.Do(http.MethodGet, "/secret/"+p.gm.Token, "").Refused(404, "not_found")
	p.gm.Do(http.MethodGet, "/metrics", "").Refused(403, "forbidden")
	p.As("").Do(http.MethodGet, "/metrics", "").Refused(401, "unauthenticated")
	p.spectator.Stream("/v1/events/stream")

	metrics := p.Admin.Get("/metrics").Body
	for _, line := range []string{`croupier_http_requests_total{method="GET",route="/v1/sessions/{id}",status="200"} 1`, "croupier_open_streams 1"} {
		if !strings.Contains(metrics, line+"\n") {
			t.Errorf("the metrics lack %s", line)
		}
	}
	if want := "id=" + id + " method=GET route=/v1/sessions/{id} status=200"; !strings.Contains(p.Log(), want) {
		t.Errorf("the log lacks %s:\n%s", want, p.Log())
	}
	for _, token := range []string{p.gm.Token, p.spectator.Token, apitest.AdminToken} {
		if strings.Contains(p.Log()+metrics, token) {
			t.Errorf("%s is in the log or the metrics", token)
		}
	}
}

package httpapi_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
)

const foundryOrigin = "https://foundry.example"

func wantAnyOrigin(t *testing.T, what string, header http.Header, list string, names ...string) {
	t.Helper()
	wantEqual(t, what+": origin and credentials",
		[]string{header.Get("Access-Control-Allow-Origin"), header.Get("Access-Control-Allow-Credentials")}, []string{"*", ""})
	listed := strings.Split(strings.ToLower(header.Get(list)), ", ")
	for _, name := range names {
		if !slices.Contains(listed, strings.ToLower(name)) {
			t.Errorf("%s: %s is %q, without %s", what, list, header.Get(list), name)
		}
	}
}

func TestBrowsersWorkFromAnyOrigin(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	// A wildcard would not cover Authorization, so each must be named.
	sent := []string{"authorization", "content-type", "idempotency-key", "if-match", "if-none-match", "last-event-id"}
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete} {
		preflight := p.As("").Do(http.MethodOptions, p.campaign(), "", "Origin", foundryOrigin,
			"Access-Control-Request-Method", method, "Access-Control-Request-Headers", strings.Join(sent, ",")).OK()
		wantAnyOrigin(t, method, preflight.Header, "Access-Control-Allow-Headers", sent...)
		wantAnyOrigin(t, method, preflight.Header, "Access-Control-Allow-Methods", method)
	}

	exposed := []string{"ETag", "Location", "Retry-After", "Idempotent-Replayed"}
	for _, c := range []struct {
		token, method, path, body string
		status                    int
	}{
		{p.gm.Token, http.MethodGet, "/v1/me", "", 200},
		{p.gm.Token, http.MethodPost, "/v1/characters", `{"name": "New"}`, 201},
		{p.gm.Token, http.MethodPost, "/v1/characters", `{`, 400},
		{"", http.MethodGet, "/v1/me", "", 401},
		{p.ann.Token, http.MethodDelete, p.campaign(), "", 403},
		{"", http.MethodGet, "/nowhere", "", 404},
		{p.gm.Token, http.MethodDelete, "/v1/me", "", 405},
		{p.gm.Token, http.MethodPut, "/v1/me", "", 405},
		{p.gm.Token, http.MethodPost, "/v1/characters", `{"name": "Debtor", "balance": -1}`, 409},
		{"", http.MethodGet, "/openapi.json", "", 200},
	} {
		// Pages opened from a file, and sandboxed frames, have the origin "null".
		for _, origin := range []string{foundryOrigin, "null"} {
			answer := p.As(c.token).Do(c.method, c.path, c.body, "Origin", origin)
			wantStatus(t, answer, c.status)
			wantAnyOrigin(t, c.method+" "+c.path, answer.Header, "Access-Control-Expose-Headers", exposed...)
		}
	}
	wantAnyOrigin(t, "the stream", p.spectator.Stream(streamPath, "Origin", foundryOrigin).Header, "Access-Control-Expose-Headers")
}

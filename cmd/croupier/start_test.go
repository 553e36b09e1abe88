//go:build unix

package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
)

// hostBrowser calls the routes of the host's page, which are not in the contract that apitest checks.
type hostBrowser struct {
	t          *testing.T
	url, token string
}

func (b hostBrowser) call(wantStatus int, method, path, body string) gjson.Result {
	b.t.Helper()
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.url+path, strings.NewReader(body))
	must(b.t, err)
	request.Header.Set("Authorization", "Bearer "+b.token)
	response, err := http.DefaultClient.Do(request)
	must(b.t, err)
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	must(b.t, err)
	if response.StatusCode != wantStatus {
		b.t.Fatalf("%s %s: %d %s, want %d", method, path, response.StatusCode, answer, wantStatus)
	}
	return gjson.ParseBytes(answer)
}

// follow opens a sign-in link as the page does.
func follow(t *testing.T, link string, wantStatus int) hostBrowser {
	t.Helper()
	url, code, _ := strings.Cut(link, "/#host=")
	b := hostBrowser{t: t, url: url}
	b.token = b.call(wantStatus, http.MethodPost, "/host/sign-in", fmt.Sprintf(`{"code": %q}`, code)).Get("token").Str
	return b
}

// occupy plays another program that has a port, and counts the requests that it gets.
func occupy(t *testing.T, address string, requests *atomic.Int32) *httptest.Server {
	t.Helper()
	listener, err := net.Listen("tcp", address)
	must(t, err)
	count := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) })
	other := &httptest.Server{Listener: listener, Config: &http.Server{Handler: count}}
	other.Start()
	t.Cleanup(other.Close)
	return other
}

// The other tests name a port, so that none of them takes the real default.
func TestStartHasTheUsualAddress(t *testing.T) {
	t.Parallel()
	var commands cli
	parsed, err := kong.Must(&commands).Parse(nil)
	must(t, err)
	if parsed.Command() != "start" || commands.Start.Listen != "127.0.0.1:8080" {
		t.Errorf("no arguments run %q on %q", parsed.Command(), commands.Start.Listen)
	}
}

func TestStartingWithNoArguments(t *testing.T) {
	t.Parallel()
	var strayRequests atomic.Int32
	other := occupy(t, "127.0.0.1:0", &strayRequests)
	desktop := proctest.NewDesktop(t, "CROUPIER_LISTEN="+other.Listener.Addr().String())

	t.Log("Another program has the port, so it takes a free one, and signs the browser in there.")
	server := desktop.Start()
	link := desktop.OpenedLink()
	wantText(t, link, server.URL+"/#host=")
	host := follow(t, link, http.StatusOK)
	follow(t, link, http.StatusUnauthorized)
	gm := newCampaign(t, server.URL, host.token)
	adminToken := desktop.AdminToken()
	for _, token := range []string{"", gm.Token, adminToken} {
		visitor := hostBrowser{t, server.URL, token}
		visitor.call(http.StatusUnauthorized, http.MethodGet, "/host", "")
		visitor.call(http.StatusUnauthorized, http.MethodPatch, "/host/access", `{"public_url": ""}`)
		visitor.call(http.StatusUnauthorized, http.MethodGet, "/host/deleted", "")
		visitor.call(http.StatusUnauthorized, http.MethodPost, "/host/undelete", `{"file": ""}`)
		visitor.call(http.StatusUnauthorized, http.MethodPost, "/host/stop", "")
	}
	_, code, _ := strings.Cut(link, "#host=")
	if host.token == adminToken || strings.Contains(link, adminToken) {
		t.Error("the browser was given the admin token")
	}
	for _, secret := range []string{adminToken, host.token, code} {
		if strings.Contains(server.Output(), secret) {
			t.Errorf("the output has a secret:\n%s", server.Output())
		}
	}

	t.Log("A second start finds the first.")
	wantText(t, desktop.Run().OK(), "already running")
	follow(t, desktop.OpenedLink(), http.StatusOK).call(http.StatusOK, http.MethodGet, "/host", "")

	t.Log("Links follow the address, also from a cache.")
	invitation := "/v1/campaigns/" + gm.CampaignID + "/invitation"
	gm.Post(invitation, "{}")
	cup := gm.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 100, "npcs": {"count": 4}}`)
	_, slug, _ := strings.Cut(gm.Post(cup+"/share", "").Text("url"), "/brackets/")
	wantLinksAt := func(origin string) {
		t.Helper()
		wantText(t, gm.Get(invitation).Text("url"), origin+"/#join=")
		wantText(t, gm.Get(cup).Text("share.url"), origin+"/brackets/")
		wantText(t, host.call(http.StatusOK, http.MethodGet, "/brackets/"+slug+"/bracket.json", "").Raw, origin+"/brackets/")
		wantText(t, host.call(http.StatusOK, http.MethodGet, "/foundry/module.json", "").Get("download").Str, origin+"/foundry/")
	}
	change := func(body string) gjson.Result {
		t.Helper()
		return host.call(http.StatusOK, http.MethodPatch, "/host/access", body).Get("access")
	}
	wantLinksAt(server.URL)
	host.call(http.StatusBadRequest, http.MethodPatch, "/host/access", `{"public_url": "javascript:alert(1)"}`)
	host.call(http.StatusBadRequest, http.MethodPatch, "/host/access", `{"network_address": "0.0.0.0"}`)
	wantText(t, change(`{"public_url": "https://table.example"}`).Raw, `"network_address":""`, `"network_url":""`)
	wantLinksAt("https://table.example")

	t.Log("Through a tunnel, a stranger's wrong codes do not keep a player out.")
	through := func(address, code string) int {
		return apitest.NewClient(t, server.URL, "").Do(http.MethodGet, "/v1/invitations/"+code, "", "X-Forwarded-For", address).Status
	}
	status := 0
	for tries := 0; tries < 100 && status != http.StatusTooManyRequests; tries++ {
		status = through("203.0.113.1", "ZZZZZZZZ")
	}
	player := through("203.0.113.2", gm.Get(invitation).Text("code"))
	if status != http.StatusTooManyRequests || player != http.StatusOK {
		t.Errorf("the stranger got %d, and the player %d", status, player)
	}

	t.Log("The local network is switched on with no restart.")
	ownAddress := change(`{"public_url": ""}`).Get("network_addresses.0").Str
	if ownAddress == "" {
		t.Skip("the rest needs a machine that is on a network")
	}
	switchOn := fmt.Sprintf(`{"network_address": %q}`, ownAddress)
	nearby := change(switchOn).Get("network_url").Str
	wantText(t, nearby, "http://"+ownAddress+":")
	wantLinksAt(nearby)
	apitest.NewClient(t, nearby, gm.Token).Get("/v1/me")

	t.Log("The host stops it. The next start keeps the port, though the first choice is free now, and the local network.")
	wantText(t, desktop.Run().OK(), "already running")
	unusedLink := desktop.OpenedLink()
	host.call(http.StatusOK, http.MethodPost, "/host/stop", "")
	if server.Wait() != 0 {
		t.Fatal(server.Output())
	}
	other.Close()
	server = desktop.Start()
	if server.URL != host.url {
		t.Fatalf("it moved from %s to %s", host.url, server.URL)
	}
	follow(t, unusedLink, http.StatusUnauthorized)
	host.call(http.StatusUnauthorized, http.MethodGet, "/v1/campaigns", "")
	host = follow(t, desktop.OpenedLink(), http.StatusOK)
	wantText(t, host.call(http.StatusOK, http.MethodGet, "/v1/backups", "").Get("latest.name").Str, "daily")
	phone := apitest.NewClient(t, nearby, gm.Token)
	phone.Get("/v1/me")
	change(`{"network_address": ""}`)
	if _, err := phone.Try(http.MethodGet, "/v1/me", ""); err == nil {
		t.Error("the local network is still served after it was switched off")
	}
	change(switchOn)
	change(`{"public_url": "https://table.example"}`)

	t.Log("It is killed, and another program takes its port. That program is sent nothing.")
	server.Kill()
	occupy(t, server.Addr, &strayRequests)
	server = desktop.Start()
	wantText(t, desktop.OpenedLink(), server.URL+"/#host=")
	if server.URL == host.url || strayRequests.Load() > 0 {
		t.Errorf("it is at %s, and other programs got %d requests", server.URL, strayRequests.Load())
	}
	server.Stop()

	t.Log("On another network, where the computer has another address, the local network is off.")
	settingsFile := filepath.Join(desktop.DataDir, "host", "settings.json")
	settings := readFile(t, settingsFile)
	must(t, os.WriteFile(settingsFile, []byte(strings.Replace(settings, ownAddress, "203.0.113.7", 1)), 0o600))
	server = desktop.Start()
	host = follow(t, desktop.OpenedLink(), http.StatusOK)
	wantText(t, change(`{"public_url": ""}`).Raw, `"network_address":"203.0.113.7"`, `"network_url":""`)
	wantText(t, change(switchOn).Get("network_url").Str, ownAddress)
	server.Stop()

	t.Log("serve ignores what was remembered, and a start finds it too.")
	server = desktop.Serve("--listen", "127.0.0.1:0")
	wantText(t, apitest.NewClient(t, server.URL, gm.Token).Get(invitation).Text("url"), server.URL+"/#join=")
	wantText(t, desktop.Run().OK(), "already running")
	host = follow(t, desktop.OpenedLink(), http.StatusOK)
	host.call(http.StatusForbidden, http.MethodPatch, "/host/access", switchOn)
	server.Stop()

	t.Log("An error names its cause, and waits to be read.")
	must(t, os.WriteFile(settingsFile, []byte("{"), 0o600))
	desktop.Run().Failed("settings.json cannot be read", "Press Enter to close.")
}

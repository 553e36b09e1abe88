//go:build unix

package main

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// pasteFirstCurl runs the command that a server printed, and checks that it made
// a campaign, and that no token reached the server's output. It stops the server.
func pasteFirstCurl(t *testing.T, program *proctest.Program, server *proctest.Server, adminToken string) {
	t.Helper()
	apitest.NewClient(t, server.URL, "").Get("/docs") // Once it answers, the welcome is whole.
	command := regexp.MustCompile(`(?m)^\s*curl .*$`).FindString(server.Output())
	answer := program.Shell(command).OK()
	gmToken := gjson.Get(answer, "gm_token").Str
	if gmToken == "" {
		t.Fatalf("%q gave %q", command, answer)
	}
	apitest.NewClient(t, server.URL, gmToken).Get("/v1/me").Want("role", `"gm"`)
	apitest.NewClient(t, server.URL, "").Do(http.MethodGet, "/v1/me?token="+gmToken, "").Refused(401, "unauthenticated")
	server.Stop()
	wantText(t, server.Output(), server.URL+"/docs")
	if strings.Contains(server.Output(), adminToken) || strings.Contains(server.Output(), gmToken) {
		t.Errorf("a token is in the output:\n%s", server.Output())
	}
}

func TestTheFirstCurlWorksAsPasted(t *testing.T) {
	t.Parallel()
	program := proctest.New(t)
	dir := filepath.Join(program.DataDir, `Ada's "$HOME" games`)
	server := program.Serve("--data-dir", dir)
	pasteFirstCurl(t, program, server, program.AdminToken("--data-dir", dir))

	info, err := os.Stat(filepath.Join(dir, "admin-token"))
	must(t, err)
	if info.Mode() != 0o600 {
		t.Errorf("the token's file has mode %s", info.Mode())
	}
}

func TestThePrintedLinkMakesTheFirstCampaign(t *testing.T) {
	t.Parallel()
	program, database := proctest.New(t), testdb.Empty(t)
	server := program.Serve("--database-url", database)
	_, link, _ := strings.Cut(server.Output(), server.URL+"/#setup=")
	token, _, _ := strings.Cut(link, "\n")
	newCampaign(t, server.URL, token)
	server.Stop()
	if output := program.Serve("--database-url", database).Output(); strings.Contains(output, "#setup=") {
		t.Errorf("a server with a campaign prints a link:\n%s", output)
	}
}

func TestSettingsFromTheEnvironment(t *testing.T) {
	t.Parallel()
	const token = "chosen-in-the-environment"
	for _, variable := range []string{"DATABASE_URL", "CROUPIER_DATABASE_URL"} {
		program := proctest.New(t, variable+"="+testdb.Empty(t), "CROUPIER_ADMIN_TOKEN="+token, "CROUPIER_OPEN_SIGNUP=true")
		server := program.Serve()
		newCampaign(t, server.URL, "")
		apitest.NewClient(t, server.URL, token).Get("/v1/campaigns").Want("items.#", "1")
		pasteFirstCurl(t, program, server, token)
		wantNoFile(t, program.DataDir)
	}
}

func TestWhichSettingWins(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	program := proctest.New(t, "DATABASE_URL=general", "CROUPIER_DATABASE_URL=ours", "CROUPIER_DATA_DIR="+dir)
	wantText(t, program.Run("database-url").OK(), "ours")
	wantText(t, program.Run("database-url", "--database-url", "flag").OK(), "flag")
	token := program.AdminToken()
	wantText(t, readFile(t, dir, "admin-token"), token)
}

func TestAdminTokenFlag(t *testing.T) {
	t.Parallel()
	program := proctest.New(t, "CROUPIER_ADMIN_TOKEN=from-the-environment")
	server := program.Serve("--database-url", testdb.New(t), "--admin-token", "from-the-flag")
	newCampaign(t, server.URL, "from-the-flag")
	for _, token := range []string{"from-the-environment", ""} {
		apitest.NewClient(t, server.URL, token).Do(http.MethodPost, "/v1/campaigns", `{"name": "Mine"}`).Refused(401, "unauthenticated")
	}
	if strings.Contains(server.Output(), "from-the-flag") {
		t.Errorf("the token is in the output:\n%s", server.Output())
	}
}

func TestOpenSignupOpensOnlySignup(t *testing.T) {
	t.Parallel()
	server := proctest.New(t).Serve("--database-url", testdb.New(t), "--open-signup")
	newCampaign(t, server.URL, "").Get("/v1/me").Want("role", `"gm"`)
	apitest.NewClient(t, server.URL, "").Do(http.MethodGet, "/v1/campaigns", "").Refused(401, "unauthenticated")
}

func TestASecondServerOnOneFolder(t *testing.T) {
	t.Parallel()
	program := proctest.New(t)
	server := program.Serve()
	// The same command twice finds the port busy too, but another port would not help.
	program.Run("serve", "--listen", server.Addr).Failed("another croupier is running", "stop it", "--data-dir")
	newCampaign(t, server.URL, program.AdminToken())
}

func TestABusyPort(t *testing.T) {
	t.Parallel()
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { _ = busy.Close() }()
	program := proctest.New(t)
	program.Run("serve", "--listen", busy.Addr().String()).Failed(busy.Addr().String(), "stop whatever is using that port", "--listen")
	wantNoFile(t, filepath.Join(program.DataDir, "postgres", "postmaster.pid"))
}

func TestAnAddressWithoutAColon(t *testing.T) {
	t.Parallel()
	proctest.New(t).Run("serve", "--listen", "8080").Failed("HOST:PORT", "127.0.0.1:8080")
}

func TestDataOfAnotherPostgres(t *testing.T) {
	t.Parallel()
	// No download is known for either, so none is begun.
	for version, advice := range map[string]string{"14": "pg_upgrade", "99": "install Postgres 99"} {
		program := proctest.New(t)
		cluster := filepath.Join(program.DataDir, "postgres")
		must(t, os.MkdirAll(cluster, 0o700))
		must(t, os.WriteFile(filepath.Join(cluster, "PG_VERSION"), []byte(version+"\n"), 0o600))
		program.Run("serve").Failed("written by Postgres "+version, advice)
		wantText(t, readFile(t, cluster, "PG_VERSION"), version)
	}
}

func TestLimitFlags(t *testing.T) {
	t.Parallel()
	program := proctest.New(t, "CROUPIER_TRUSTED_PROXIES=127.0.0.1,10.0.0.0/8")
	program.Run("serve", "--trusted-proxies", "everyone").Failed("10.0.0.0/8")
	program.Run("serve", "--rate-limit=-1").Failed("0 for no limit")
	stranger := apitest.NewClient(t, program.Serve("--rate-limit", "1").URL, "")
	from := func(address string) int {
		return stranger.Do(http.MethodGet, "/v1/me", "", "X-Forwarded-For", address).Status
	}
	apitest.Eventually(t, "a refusal", func() bool { return from("203.0.113.1") == http.StatusTooManyRequests })
	if status := from("203.0.113.2"); status != http.StatusUnauthorized {
		t.Errorf("another address got %d", status)
	}
}

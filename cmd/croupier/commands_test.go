//go:build unix

package main

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

func TestCommandsWithTheServerRunningAndNot(t *testing.T) {
	t.Parallel()
	program := proctest.New(t)
	program.Run("audit").Failed("there is no database", "--data-dir")
	wantNoFile(t, program.DataDir)
	token := program.AdminToken()

	server := program.Serve()
	harvey := newCampaign(t, server.URL, token).Character("Harvey", 500)
	wantText(t, program.AdminToken(), token)
	wantText(t, program.Run("audit").OK(), "The books balance.")
	wantText(t, program.Run("migrate").OK(), "applied now: 0.")
	testdb.Exec(t, program.Run("database-url").OK(), "UPDATE characters SET balance = balance + 1")

	server.Stop()
	wantText(t, program.AdminToken(), token)
	audit := program.Run("audit")
	audit.Failed("the books do not balance")
	wantText(t, audit.Stdout, harvey)
	program.Run("database-url").Failed("not running", "croupier serve")
}

func TestMigrate(t *testing.T) {
	t.Parallel()
	program := proctest.New(t, "DATABASE_URL="+testdb.Empty(t))
	program.Run("audit").Failed("migrate")
	if first := program.Run("migrate").OK(); strings.Contains(first, "applied now: 0.") {
		t.Errorf("an empty database got %q", first)
	}
	wantText(t, program.Run("migrate").OK(), "applied now: 0.")
	wantText(t, program.Run("audit").OK(), "The books balance.")
}

func TestVersionAndHelp(t *testing.T) {
	t.Parallel()
	program := proctest.New(t)
	wantText(t, program.Run("version").OK(), "croupier ", runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
	wantText(t, program.Run("--help").OK(), "serve", "audit", "admin-token")
	program.Run("serve", "--port", "1").Failed("--port")
	wantNoFile(t, program.DataDir)
}

func TestAdminTokenInAFolderThatHasNone(t *testing.T) {
	t.Parallel()
	program := proctest.New(t)
	t.Run("the default folder gets one, and says so", func(t *testing.T) {
		made := program.Run("admin-token")
		wantText(t, made.Stderr, "Made a new admin token", program.DataDir)
		if again := program.Run("admin-token"); again.OK() != made.OK() || again.Stderr != "" {
			t.Errorf("the second time gave %+v", again)
		}
	})
	t.Run("a mistyped folder is refused", func(t *testing.T) {
		for _, dir := range []string{program.DataDir + "x", filepath.Dir(program.DataDir)} {
			program.Run("admin-token", "--data-dir", dir).Failed("no admin token in "+dir, "--data-dir")
			wantNoFile(t, filepath.Join(dir, "admin-token"))
		}
		wantNoFile(t, program.DataDir+"x")
	})
}

func TestEmptyVariablesCountAsUnset(t *testing.T) {
	t.Parallel()
	url := testdb.New(t)
	program := proctest.New(t, "DATABASE_URL="+url, "CROUPIER_DATABASE_URL=", "CROUPIER_RATE_LIMIT=",
		"CROUPIER_OPEN_SIGNUP=", "CROUPIER_DEMO= ", "CROUPIER_TRUSTED_PROXIES=", "CROUPIER_ADMIN_TOKEN=")
	wantText(t, program.Run("database-url").OK(), url)
	newCampaign(t, program.Serve().URL, program.AdminToken())
	wantNoFile(t, filepath.Join(program.DataDir, "postgres"))
}

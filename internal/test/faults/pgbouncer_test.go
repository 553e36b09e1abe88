//go:build faults && linux

package faults

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// Far fewer connections than the servers have, handed out in turn, so that
// anything left in a session would go missing.
const bouncerConfig = `[databases]
croupier = host=/proc/self/fd/3 port=5432 dbname=%s
[pgbouncer]
unix_socket_dir = %s
listen_port = 6432
auth_type = trust
auth_file = %[2]s/users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`

// startBouncer puts PgBouncer before a database, and returns its URL, with the settings that the docs give.
func startBouncer(t *testing.T, databaseURL string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = "/usr/sbin/pgbouncer"
	}
	database, err := url.Parse(databaseURL)
	must(t, err)
	// PgBouncer's user may be shut out of the folders above the socket's, so it inherits that one open.
	sockets, err := os.Open(database.Query().Get("host"))
	must(t, err)
	defer func() { _ = sockets.Close() }()
	dir, err := os.MkdirTemp("", "pgbouncer")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	config := filepath.Join(dir, "pgbouncer.ini")
	must(t, os.WriteFile(config, fmt.Appendf(nil, bouncerConfig, database.Path[1:], dir), 0o644))
	must(t, os.WriteFile(filepath.Join(dir, "users"), fmt.Appendf(nil, "%q \"\"\n", database.User.Username()), 0o644))

	var log strings.Builder
	cmd := exec.Command(program, config)
	cmd.Dir, cmd.Stderr, cmd.ExtraFiles, cmd.SysProcAttr = dir, &log, []*os.File{sockets}, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if os.Geteuid() == 0 { // It refuses to be root, as Postgres does.
		info, err := sockets.Stat()
		must(t, err)
		owner := info.Sys().(*syscall.Stat_t)
		must(t, os.Chown(dir, int(owner.Uid), int(owner.Gid)))
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: owner.Uid, Gid: owner.Gid}
	}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		if _ = cmd.Wait(); t.Failed() {
			t.Logf("PgBouncer's log:\n%.3000s", &log)
		}
	})
	apitest.Eventually(t, "PgBouncer listens", func() bool {
		_, err := os.Stat(filepath.Join(dir, ".s.PGSQL.6432"))
		return err == nil
	})
	_, settings, _ := strings.Cut(documented(t, ":6432/"), "?")
	return fmt.Sprintf("postgres://%s@/croupier?host=%s&port=6432&sslmode=disable&%s", database.User, url.QueryEscape(dir), strings.Trim(settings, "'\n"))
}

func TestBehindPgBouncer(t *testing.T) {
	t.Parallel()
	program := newProgram(t, startBouncer(t, testdb.Empty(t)))
	program.Run("migrate").OK()
	servers := startFleet(program)
	// Begun on one server and resumed on the other, with tokens, a share link and a replay.
	beginEvening(adminOf(t, servers.servers[0].Load())).resume(t, servers.servers[1].Load().URL)

	c := startCrowd(t, servers)
	for i := range servers.servers {
		c.await(2 * actionsBetween)
		servers.kill(i)
		servers.start(i)
	}
	c.await(2 * actionsBetween)
	c.reckon()
}

// documented returns the block of docs/scaling.md that has some text.
func documented(t *testing.T, text string) string {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(string(readFile(t, "../../../docs/scaling.md")), -1) {
		if strings.Contains(block[1], text) {
			return block[1]
		}
	}
	t.Fatalf("docs/scaling.md has no block with %q", text)
	return ""
}

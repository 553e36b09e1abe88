//go:build unix

package localdb

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

const serveVariable = "LOCALDB_TEST_SERVE"

// TestMain lets the test binary stand in for a server that tests can signal.
func TestMain(m *testing.M) {
	if dir := os.Getenv(serveVariable); dir != "" {
		if err := serve(dir); err != nil {
			fmt.Println(err)
		}
		return
	}
	m.Run()
}

// serve runs the database until its input ends, and survives Ctrl-C.
func serve(dir string) error {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	opts := quick(dir)
	opts.Progress = os.Stdout
	db, err := Start(context.Background(), opts)
	if err != nil {
		return err
	}
	fmt.Println("ready", db.PID())
	_, _ = io.Copy(io.Discard, os.Stdin)
	return db.Stop()
}

type server struct {
	cmd   *exec.Cmd
	lines *bufio.Scanner
}

func startServer(t *testing.T, dir string) server {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(context.WithoutCancel(t.Context()), self)
	cmd.Env = append(os.Environ(), serveVariable+"="+dir)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, err := cmd.StdinPipe()
	must(t, err)
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = input.Close()
		_ = cmd.Wait()
	})
	return server{cmd: cmd, lines: bufio.NewScanner(output)}
}

// awaitReady gives the postmaster's process id.
func (s server) awaitReady(t *testing.T) int {
	t.Helper()
	for s.lines.Scan() {
		if text, ok := strings.CutPrefix(s.lines.Text(), "ready "); ok {
			pid, err := strconv.Atoi(text)
			must(t, err)
			return pid
		}
		t.Log(s.lines.Text())
	}
	t.Fatal("the server ended before it was ready")
	return 0
}

func (s server) kill(t *testing.T) {
	t.Helper()
	must(t, s.cmd.Process.Kill())
	_ = s.cmd.Wait()
}

// until polls with no limit but the test binary's own.
func until(t *testing.T, done func() bool) {
	t.Helper()
	for !done() {
		must(t, pause(t.Context()))
	}
}

func TestCtrlCSparesPostgresAndKillDoesNot(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	server := startServer(t, dir)
	postmaster := server.awaitReady(t)
	url, err := RunningURL(dir)
	must(t, err)

	if group, err := syscall.Getpgid(postmaster); err != nil || group == server.cmd.Process.Pid {
		t.Errorf("Postgres is in process group %d (%v), want one of its own", group, err)
	}
	must(t, syscall.Kill(-server.cmd.Process.Pid, syscall.SIGINT))
	writeRow(t, url)

	server.kill(t)
	wantNotRunning(t, dir)
	if runtime.GOOS == "linux" {
		until(t, func() bool {
			pid, _ := folder(dir).postmasterStatus()
			return pid == 0
		})
	}
	mustStart(t, quick(dir))
	wantRow(t, url)
}

func TestStartAfterEverythingIsKilled(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	server := startServer(t, dir)
	postmaster := server.awaitReady(t)
	url, err := RunningURL(dir)
	must(t, err)
	writeRow(t, url)

	must(t, syscall.Kill(postmaster, syscall.SIGKILL))
	server.kill(t)
	mustStart(t, quick(dir))
	wantRow(t, url)
}

func TestStartAfterAKillDuringInitdb(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	server := startServer(t, dir)
	until(t, func() bool {
		// The pattern also matches a finished cluster, in case initdb wins the race.
		begun, _ := filepath.Glob(filepath.Join(dir, "*", "PG_VERSION"))
		return len(begun) > 0
	})
	server.kill(t)

	writeRow(t, mustStart(t, quick(dir)).URL())
	if drafts, _ := filepath.Glob(filepath.Join(dir, tempClusterPrefix+"*")); len(drafts) > 0 {
		t.Errorf("%s was left behind", drafts)
	}
}

func TestStartStopsAnOrphan(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	orphan := mustStart(t, quick(dir))
	writeRow(t, orphan.URL())
	// An unlocked folder with a live postmaster is what kill -9 leaves on macOS.
	must(t, orphan.lock.Unlock())

	db := mustStart(t, quick(dir))
	<-orphan.Done()
	wantRow(t, db.URL())
}

func TestStartAfterThePostmasterCrashes(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	db := mustStart(t, quick(dir))
	writeRow(t, db.URL())
	crash := func() {
		must(t, syscall.Kill(db.PID(), syscall.SIGKILL))
		<-db.Done()
		must(t, db.Stop())
	}

	crash()
	db = mustStart(t, quick(dir))
	wantRow(t, db.URL())

	// After a reboot the postmaster's id may be that of a bystander with the same user.
	crash()
	bystander, err := launch(db.account.command(t.Context(), "sleep", "600"))
	must(t, err)
	reused := strconv.Itoa(bystander.cmd.Process.Pid)
	_, rest, _ := strings.Cut(readFile(t, db.folder.postmasterFile()), "\n")
	until(t, func() bool { return !backendsRemain(t, db.folder) })
	writeFile(t, db.folder.postmasterFile(), reused+"\n"+rest)
	writeFile(t, db.folder.pidRecord(), reused)
	db = mustStart(t, quick(dir))
	wantRow(t, db.URL())
	if bystander.exited() {
		t.Error("the start ended a process that was not Postgres")
	}

	// A power cut can leave the file empty.
	crash()
	writeFile(t, db.folder.postmasterFile(), "")
	wantRow(t, mustStart(t, quick(dir)).URL())
}

func backendsRemain(t *testing.T, f folder) bool {
	t.Helper()
	file, err := os.Open(f.postgresLock())
	must(t, err)
	defer func() { _ = file.Close() }()
	if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil {
		return true
	}
	must(t, syscall.Flock(int(file.Fd()), syscall.LOCK_UN))
	return false
}

func TestAPostgresStartedByHandIsLeftAlone(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	db := mustStart(t, quick(dir))
	must(t, db.Stop())

	db.socket = socket{parent: privateDir(t)}
	must(t, os.Mkdir(db.socket.dir(), 0o700))
	var err error
	cmd := db.account.command(context.WithoutCancel(t.Context()), db.programs.path("postgres"))
	must(t, db.configure(cmd, Options{}))
	defer closeInherited(cmd)
	db.postmaster, err = launch(cmd)
	must(t, err)
	defer func() { must(t, db.stopPostmaster()) }()
	must(t, db.awaitReady(t.Context()))

	_, err = Start(t.Context(), quick(dir))
	wantError(t, err, "postmaster.pid", strconv.Itoa(db.PID()))
	writeRow(t, db.URL())
}

package localdb

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// shutdownTimeout allows for the last checkpoint on a slow disk.
const shutdownTimeout = time.Minute

func (db *DB) startPostmaster(ctx context.Context, opts Options) error {
	// The postmaster outlives the context, which bounds only the start.
	cmd := db.account.command(context.WithoutCancel(ctx), db.programs.path("postgres"))
	defer closeInherited(cmd)
	if err := db.cleanUpLastRun(ctx, cmd, opts.Progress); err != nil {
		return err
	}
	var err error
	db.socket, err = makeSocket(db.folder)
	if err != nil {
		return err
	}
	if err := db.configure(cmd, opts); err != nil {
		return err
	}
	log, err := db.folder.newLog()
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	cmd.Stdout = log
	cmd.Stderr = log
	db.postmaster, err = launch(cmd)
	if err != nil {
		return err
	}
	if err := os.WriteFile(db.folder.pidRecord(), []byte(strconv.Itoa(db.PID())), 0o600); err != nil {
		return err
	}
	return db.awaitReady(ctx)
}

func (db *DB) configure(cmd *exec.Cmd, opts Options) error {
	pgdata, err := db.account.grantAccess(cmd, db.folder.cluster())
	if err != nil {
		return err
	}
	socketDir, err := db.account.grantAccess(cmd, db.socket.dir())
	if err != nil {
		return err
	}
	settings := map[string]string{"log_checkpoints": "off"}
	maps.Copy(settings, opts.Settings)
	cmd.Args = append(cmd.Args, "-D", pgdata)
	for name, value := range settings {
		cmd.Args = append(cmd.Args, "-c", name+"="+value)
	}
	// These come last, so that they override opts.Settings.
	cmd.Args = append(cmd.Args, "-c", "listen_addresses=", "-c", "port="+port,
		"-c", `unix_socket_directories="`+strings.ReplaceAll(socketDir, `"`, `""`)+`"`)
	return nil
}

// newLog begins an empty log, and keeps the one before, which may explain a crash.
func (f folder) newLog() (*os.File, error) {
	_ = os.Rename(f.logFile(), f.logFile()+".1")
	return os.OpenFile(f.logFile(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}

// awaitReady has no time limit of its own, because crash recovery can take any length of time.
func (db *DB) awaitReady(ctx context.Context) error {
	for {
		if db.postmaster.exited() {
			log, _ := os.ReadFile(db.LogFile())
			const shownBytes = 2000
			err := fmt.Errorf("the private Postgres did not start (%s); the end of %s says:\n%s", db.postmaster.cmd.ProcessState,
				db.LogFile(), strings.TrimSpace(string(log[max(0, len(log)-shownBytes):])))
			otherPID, _ := db.folder.postmasterStatus()
			if otherPID != 0 && otherPID != db.PID() {
				return err // Someone has started a Postgres on these files by hand.
			}
			return damaged{err}
		}
		pid, ready := db.folder.postmasterStatus()
		if ready && pid == db.PID() {
			return nil
		}
		if err := pause(ctx); err != nil {
			return err
		}
	}
}

func (f folder) postmasterFile() string { return filepath.Join(f.cluster(), "postmaster.pid") }

// postmasterStatus reads postmaster.pid as pg_ctl does. Without one, pid is 0.
func (f folder) postmasterStatus() (pid int, ready bool) {
	const statusLine = 7
	text, _ := os.ReadFile(f.postmasterFile())
	lines := strings.Split(string(text), "\n")
	pid, _ = strconv.Atoi(strings.TrimSpace(lines[0]))
	return pid, len(lines) > statusLine && strings.TrimSpace(lines[statusLine]) == "ready"
}

func (db *DB) stopPostmaster() error {
	if db.postmaster == nil {
		return nil
	}
	deadline := time.Now().Add(shutdownTimeout)
	for !db.postmaster.exited() {
		if time.Now().After(deadline) {
			_ = db.postmaster.cmd.Process.Kill()
			<-db.Done()
			return fmt.Errorf("the private Postgres did not stop within %s and was killed; it will recover at the next start",
				shutdownTimeout)
		}
		// Repeat the request, because a postmaster that has only just started can miss it.
		db.requestShutdown()
		select {
		case <-db.Done():
		case <-time.After(time.Second):
		}
	}
	pid, _ := db.folder.postmasterStatus()
	if pid == db.PID() {
		// It crashed, and the next start needs our record of its process id to clean up.
		return nil
	}
	return removeIfPresent(db.folder.pidRecord())
}

package localdb

import (
	"context"
	"io"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// account is the user that Postgres runs as, which on Windows is always our own.
type account struct {
	borrowed bool
}

func chooseAccount(folder) (account, error) { return account{}, nil }

func (account) processAttributes() *syscall.SysProcAttr {
	// A new process group does not hear the console's Ctrl-C.
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func (account) handOver(_ *exec.Cmd, dir string) (string, error) { return dir, nil }

// takeOver stops the Postgres that a killed server left running, if there is
// one. pg_ctl signals through a pipe that only Postgres opens, so a reused
// process id puts no other program at risk.
func (db *DB) takeOver(ctx context.Context, _ *exec.Cmd, progress io.Writer) error {
	record, _ := os.ReadFile(db.folder.pidRecord())
	if pid, _ := db.folder.postmasterStatus(); strconv.Itoa(pid) == string(record) {
		note(progress, "Stopping the Postgres that an earlier run left behind")
		_ = db.account.command(ctx, db.programs.path("pg_ctl"), "stop", "-D", db.folder.cluster(), "-m", "fast").Run()
	}
	return ctx.Err()
}

// requestShutdown asks for a fast shutdown. Windows has no signal to do it with.
func (db *DB) requestShutdown() {
	_ = db.account.command(context.Background(), db.programs.path("pg_ctl"), "kill", "INT", strconv.Itoa(db.PID())).Run()
}

// isPrivateDir relies on each user having a temporary folder of their own.
func isPrivateDir(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.IsDir()
}

// syncDir does nothing, as Windows cannot sync a folder.
func syncDir(string) error { return nil }

package localdb

import (
	"context"
	"io"
	"os"
	"os/exec"
	"strconv"

	"golang.org/x/sys/windows"
)

// cleanUpLastRun stops the Postgres that a killed server left running, if there is
// one. pg_ctl signals through a pipe that only Postgres opens, so a reused
// process id puts no other program at risk.
func (db *DB) cleanUpLastRun(ctx context.Context, _ *exec.Cmd, progress io.Writer) error {
	record, _ := os.ReadFile(db.folder.pidRecord())
	pid, _ := db.folder.postmasterStatus()
	if strconv.Itoa(pid) == string(record) {
		note(progress, "Stopping the Postgres that an earlier run left behind")
		_ = db.account.command(ctx, db.programs.path("pg_ctl"), "stop", "-D", shortPath(db.folder.cluster()), "-m", "fast").Run()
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

// shortPath returns a path's 8.3 form, if it needs one and the disk keeps them.
// Postgres reads its arguments in the ANSI code page, which lacks most letters,
// and hands the socket's path to a call that reads it as UTF-8.
func shortPath(path string) string {
	long, err := windows.UTF16PtrFromString(path)
	if err != nil || isASCII(path) {
		return path
	}
	short := make([]uint16, windows.MAX_LONG_PATH)
	if _, err := windows.GetShortPathName(long, &short[0], uint32(len(short))); err != nil {
		return path
	}
	return windows.UTF16ToString(short)
}

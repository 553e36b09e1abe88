//go:build unix

package localdb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

func (f folder) postgresLock() string { return filepath.Join(f.runDir(), "postgres.lock") }

// cleanUpLastRun stops any Postgres that a killed server left running and removes its files, so that cmd can start.
//
// A process id alone cannot tell whether the last Postgres is gone: ids are
// reused, zombies keep theirs, and backends outlive a killed postmaster. So each
// postmaster inherits a locked file and passes it to all its children, and the
// lock is released exactly when the last of them has exited.
func (db *DB) cleanUpLastRun(ctx context.Context, cmd *exec.Cmd, progress io.Writer) error {
	lockFile, err := os.OpenFile(db.folder.postgresLock(), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	cmd.ExtraFiles = append(cmd.ExtraFiles, lockFile)

	record, _ := os.ReadFile(db.folder.pidRecord())
	lastPID, _ := strconv.Atoi(string(record))
	if err := db.stopOrphan(ctx, lockFile, lastPID, progress); err != nil {
		return err
	}
	// Any other process id belongs to a Postgres that someone started by hand.
	// Its postmaster.pid is left alone, and stops ours from starting for as long as that one runs.
	pid, _ := db.folder.postmasterStatus()
	if pid == lastPID || pid == 0 {
		if err := removeIfPresent(db.folder.postmasterFile()); err != nil {
			return err
		}
	}
	return removeIfPresent(db.folder.pidRecord())
}

// stopOrphan returns once it holds the lock on lockFile.
func (db *DB) stopOrphan(ctx context.Context, lockFile *os.File, lastPID int, progress io.Writer) error {
	deadline := time.Now().Add(shutdownTimeout)
	for signalled := false; ; signalled = true {
		err := syscall.Flock(int(lockFile.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		if !errors.Is(err, syscall.EWOULDBLOCK) {
			return err
		}
		pid, _ := db.folder.postmasterStatus()
		if !signalled && pid > 0 && pid == lastPID {
			note(progress, "Stopping the Postgres that an earlier run left behind")
			_ = syscall.Kill(pid, syscall.SIGINT)
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("a Postgres from an earlier run will not stop; end the processes that have %s open, and start again",
				lockFile.Name())
		}
		if err := pause(ctx); err != nil {
			return err
		}
	}
}

// requestShutdown asks for a fast shutdown. It fails only if Postgres is already gone.
func (db *DB) requestShutdown() {
	_ = db.postmaster.cmd.Process.Signal(syscall.SIGINT)
}

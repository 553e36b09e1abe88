package localdb

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"github.com/croupier/croupier/internal/disk"
)

// lockTimeout is long enough to wait out RunningURL, which holds the lock for an instant.
const lockTimeout = 250 * time.Millisecond

// DefaultDir is the folder "croupier" in the user's data folder.
func DefaultDir() (string, error) {
	variable := "XDG_DATA_HOME"
	underHome := ".local/share"
	switch runtime.GOOS {
	case "darwin":
		underHome = "Library/Application Support"
	case "windows":
		variable = "LocalAppData"
		underHome = "AppData/Local"
	}
	base := os.Getenv(variable)
	if filepath.IsAbs(base) {
		return filepath.Join(base, "croupier"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("find your data folder: %w; name one with --data-dir", err)
	}
	return filepath.Join(home, underHome, "croupier"), nil
}

// Exists reports whether a data folder may hold a database. It is also true if the folder cannot be read.
func Exists(dir string) bool {
	_, err := os.Stat(folder(dir).cluster())
	return !errors.Is(err, os.ErrNotExist)
}

// EverStarted reports whether a private Postgres has ever been started in a folder, even if it is still being created.
func EverStarted(dir string) bool {
	_, lockFileErr := os.Stat(folder(dir).lockFile())
	major, _ := folder(dir).clusterVersion()
	return lockFileErr == nil || major != noCluster
}

// folder is the path of a data folder. Of its contents, only the cluster and
// the socket folder ever belong to the account that Postgres runs as.
type folder string

func (f folder) cluster() string   { return filepath.Join(string(f), "postgres") }
func (f folder) logFile() string   { return filepath.Join(string(f), "postgres.log") }
func (f folder) runDir() string    { return filepath.Join(string(f), "run") }
func (f folder) lockFile() string  { return filepath.Join(f.runDir(), "lock") }
func (f folder) urlFile() string   { return filepath.Join(f.runDir(), "url") }
func (f folder) pidRecord() string { return filepath.Join(f.runDir(), "postgres.pid") }

// makeFolder creates the folder and resolves symbolic links, so that every path to it gives the same database URL.
func makeFolder(dir string) (folder, error) {
	if dir == "" {
		return "", errors.New("no data folder is named; name one with --data-dir")
	}
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return "", fmt.Errorf("make the data folder: %w; name another with --data-dir", err)
	}
	return folder(dir), nil
}

// lock reserves the folder for this process. The operating system releases the lock if the process dies.
func (f folder) lock(ctx context.Context) (*flock.Flock, error) {
	// A folder that was copied may have lost the mode that keeps the socket private.
	if err := disk.MakePrivateDir(f.runDir()); err != nil {
		return nil, fmt.Errorf("write to the data folder: %w; run as the user who owns it", err)
	}
	lock := flock.New(f.lockFile())
	lockCtx, cancel := context.WithTimeout(ctx, lockTimeout)
	defer cancel()
	_, err := lock.TryLockContext(lockCtx, pollInterval)
	switch {
	case err == nil:
		// A killed server leaves its URL behind. If the file cannot be removed, Stop reports that later.
		_ = os.Remove(f.urlFile())
		return lock, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("%w: another croupier is running in %s; stop it, or give this one its own --data-dir", ErrInUse, f)
	default:
		return nil, fmt.Errorf("lock the data folder: %w", err)
	}
}

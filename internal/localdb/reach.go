package localdb

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/gofrs/flock"
)

// RunningURL is the URL of the database that another process runs in dir.
// The error is ErrNotRunning if there is none, or it is not yet ready.
func RunningURL(dir string) (string, error) {
	f := folder(dir)
	notRunning := fmt.Errorf("%w in %s; start it with croupier serve", ErrNotRunning, dir)

	lock := flock.New(f.lockFile(), flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	if free {
		return "", errors.Join(notRunning, lock.Unlock())
	}
	var url []byte
	if err == nil {
		url, err = os.ReadFile(f.urlFile())
	}
	if errors.Is(err, os.ErrNotExist) {
		return "", notRunning
	}
	if err != nil {
		return "", fmt.Errorf("look for a running database: %w", err)
	}
	return string(url), nil
}

// Reach returns the URL of the database in opts.Dir, for a short-lived command.
// If the database is not running, Reach starts it, and release stops it again.
// While another process is starting or stopping the database, Reach waits.
func Reach(ctx context.Context, opts Options) (url string, release func() error, err error) {
	for {
		url, err := RunningURL(opts.Dir)
		if err == nil {
			return url, func() error { return nil }, nil
		}
		if !errors.Is(err, ErrNotRunning) {
			return "", nil, err
		}
		db, err := Start(ctx, opts)
		if err == nil {
			return db.URL(), db.Stop, nil
		}
		if !errors.Is(err, ErrInUse) {
			return "", nil, err
		}
	}
}

package localdb

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/croupier/croupier/internal/disk"
)

// ErrDamaged matches the error of a start that failed because of the database's own files.
var ErrDamaged = errors.New("the database is damaged")

// damaged makes an error match ErrDamaged, and leaves its message alone.
type damaged struct{ error }

func (damaged) Is(target error) bool { return target == ErrDamaged }

// Replace makes a new database beside a data folder's own, which need not be able to start, and has fill put data in it.
// Only if that succeeds does the new one take the place of the old, which is renamed to the path that Replace returns.
func Replace(ctx context.Context, opts Options, fill func(url string) error) (keptAt string, err error) {
	dir, err := makeFolder(opts.Dir)
	if err != nil {
		return "", err
	}
	lock, err := dir.lock(ctx)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()

	// This also removes the folder of any earlier attempt that was killed.
	defer dir.removeTempClusters()
	opts.Dir, err = os.MkdirTemp(string(dir), tempClusterPrefix)
	if err != nil {
		return "", err
	}
	db, err := Start(ctx, opts)
	if err != nil {
		return "", err
	}
	if err := errors.Join(fill(db.URL()), db.Stop()); err != nil {
		return "", err
	}
	keptAt = dir.cluster() + time.Now().UTC().Format("-replaced-2006-01-02T150405Z")
	if err := os.Rename(dir.cluster(), keptAt); err != nil {
		return "", err
	}
	if err := os.Rename(db.folder.cluster(), dir.cluster()); err != nil {
		return "", errors.Join(err, os.Rename(keptAt, dir.cluster()))
	}
	return keptAt, disk.SyncDir(string(dir))
}

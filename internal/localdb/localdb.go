// Package localdb runs a private Postgres in a data folder, for servers that
// are given no database URL. It listens on no TCP port, only on a socket in a
// folder that other users cannot enter.
package localdb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/croupier/croupier/internal/disk"
)

var (
	// ErrInUse means that another process holds the data folder.
	ErrInUse = errors.New("the data folder is in use")
	// ErrNotRunning means that no process is serving the data folder's database.
	ErrNotRunning = errors.New("the private database is not running")
)

const pollInterval = 10 * time.Millisecond

// Options says where and how to run the database.
type Options struct {
	// Dir is the data folder. It is made if it is missing.
	Dir string
	// Progress receives notes about slow steps, such as a download. Nil is silent.
	Progress io.Writer
	// Settings are extra Postgres settings. They cannot change where it listens.
	Settings map[string]string
}

// DB is a running private Postgres.
type DB struct {
	folder     folder
	lock       *flock.Flock
	account    account
	programs   programs
	socket     socket
	postmaster *process

	stopOnce sync.Once
	stopErr  error
}

// Start locks the data folder, creates the database if there is none, starts
// Postgres and waits until it takes connections. The context bounds only the
// start. The error is ErrInUse if another process holds the folder.
func Start(ctx context.Context, opts Options) (*DB, error) {
	return start(ctx, opts, defaultSources())
}

func start(ctx context.Context, opts Options, from sources) (*DB, error) {
	if opts.Progress == nil {
		opts.Progress = io.Discard
	}
	dir, err := makeFolder(opts.Dir)
	if err != nil {
		return nil, err
	}
	db := &DB{folder: dir}
	db.account, err = chooseAccount(dir)
	if err != nil {
		return nil, err
	}
	db.lock, err = dir.lock(ctx)
	if err != nil {
		return nil, err
	}
	if err := db.prepareAndStart(ctx, opts, from); err != nil {
		return nil, errors.Join(dir.explainFullDisk(err), db.Stop())
	}
	return db, nil
}

func (db *DB) prepareAndStart(ctx context.Context, opts Options, from sources) error {
	major, err := db.folder.clusterVersion()
	if err != nil {
		return err
	}
	db.programs, err = from.find(ctx, db.account, major, opts.Progress)
	if err != nil {
		return err
	}
	if major == noCluster {
		note(opts.Progress, "Creating a private Postgres %d database in %s", db.programs.major, db.folder)
		if err := db.createCluster(ctx, opts.Settings["fsync"] != "off"); err != nil {
			return err
		}
	}
	if err := db.startPostmaster(ctx, opts); err != nil {
		return err
	}
	return disk.Replace(db.folder.urlFile(), []byte(db.URL()))
}

// URL connects to the database as a superuser, from pgx, psql or pg_dump.
func (db *DB) URL() string { return db.socket.url() }

// BinDir is the folder of the Postgres programs in use.
func (db *DB) BinDir() string { return db.programs.dir }

// Done is closed when the postmaster exits, for whatever reason.
func (db *DB) Done() <-chan struct{} { return db.postmaster.done }

// PID is the postmaster's process id.
func (db *DB) PID() int { return db.postmaster.cmd.Process.Pid }

// LogFile is where Postgres writes its log, and so where it explains a crash.
func (db *DB) LogFile() string { return db.folder.logFile() }

// Stop ends all sessions, waits for a clean shutdown and unlocks the folder.
// It may be called more than once, and after Postgres has crashed.
func (db *DB) Stop() error {
	db.stopOnce.Do(func() {
		// Unlock last, so that the next process to take the lock finds nothing left over.
		db.stopErr = errors.Join(
			removeIfPresent(db.folder.urlFile()),
			db.stopPostmaster(),
			db.socket.remove(),
			db.lock.Unlock(),
		)
	})
	return db.stopErr
}

func note(progress io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintf(progress, format+"\n", args...)
}

// pause waits for one poll interval, or until the context ends.
func pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pollInterval):
		return nil
	}
}

func removeIfPresent(path string) error {
	err := os.Remove(path)
	if !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}

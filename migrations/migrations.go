// Package migrations holds the database schema, and migrates a database to it.
// A released migration is never edited: a change is a new file.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"
)

//go:embed *.sql
var files embed.FS

const (
	// lockID is "croupier" in ASCII.
	lockID = 0x63726f7570696572
	// duplicateTable is Postgres's code for a table, index or sequence whose name is taken.
	duplicateTable = "42P07"
)

// Apply runs the migrations that a database lacks, and returns how many. Messages from
// RAISE NOTICE are written to progress, which may be nil.
func Apply(ctx context.Context, databaseURL string, progress io.Writer) (applied int, err error) {
	return apply(ctx, files, databaseURL, progress)
}

func apply(ctx context.Context, files fs.FS, databaseURL string, progress io.Writer) (applied int, err error) {
	err = ifOutOfDate(ctx, files, databaseURL, progress, func(db *sql.DB, provider *goose.Provider) error {
		if err := adoptFirstRelease(ctx, db, provider); err != nil {
			return fmt.Errorf("record the schema's version: %w", err)
		}
		results, err := provider.Up(ctx)
		pgErr, ok := errors.AsType[*pgconn.PgError](err)
		if ok && pgErr.Code == duplicateTable {
			return fmt.Errorf("another program has a table with a name that Croupier needs (%s): give Croupier a database of its own, "+
				"or run CREATE SCHEMA croupier_data and add search_path=croupier_data to the database URL", pgErr.Message)
		}
		if err != nil {
			return fmt.Errorf("migrate the database: %w", err)
		}
		applied = len(results)
		return nil
	})
	return applied, err
}

// Check fails if a database's schema is older or newer than this release's. It changes nothing.
func Check(ctx context.Context, databaseURL string) error {
	return ifOutOfDate(ctx, files, databaseURL, nil, func(*sql.DB, *goose.Provider) error {
		return errors.New("the database's schema is missing or out of date: run \"croupier migrate\" first")
	})
}

// migrateFunc is called for a database that lacks at least one migration.
type migrateFunc func(*sql.DB, *goose.Provider) error

// ifOutOfDate takes the migration lock, and calls do if the database lacks a migration.
// It fails if a newer release has migrated the database.
func ifOutOfDate(ctx context.Context, files fs.FS, databaseURL string, progress io.Writer, do migrateFunc) error {
	return withLock(ctx, databaseURL, progress, func(db *sql.DB, lock *sql.Tx) error {
		provider, err := newProvider(db, files)
		if err != nil {
			return err
		}
		current, err := currentVersion(ctx, lock)
		if err != nil {
			return fmt.Errorf("read the schema's version: %w", err)
		}
		sources := provider.ListSources()
		known := sources[len(sources)-1].Version
		if current > known {
			return fmt.Errorf("the database has schema version %d, and this Croupier knows only up to %d: "+
				"run the newer release that migrated it, or restore a backup", current, known)
		}
		if current == known {
			return nil
		}
		return do(db, provider)
	})
}

// withLock calls do with a database, and with a transaction that holds the migration lock until do returns.
//
// Neither of goose's own locks will do. Its session lock does not work through PgBouncer,
// and its table lock is left behind by a process that is killed. A transaction's advisory lock has neither problem.
func withLock(ctx context.Context, databaseURL string, progress io.Writer, do func(*sql.DB, *sql.Tx) error) error {
	db, err := open(databaseURL, progress)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	lock, err := db.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("connect to the database: %w", err)
	}
	defer func() { _ = lock.Rollback() }()
	if _, err := lock.ExecContext(ctx, "SELECT pg_advisory_xact_lock($1)", int64(lockID)); err != nil {
		return fmt.Errorf("wait for other servers to migrate: %w", err)
	}
	return do(db, lock)
}

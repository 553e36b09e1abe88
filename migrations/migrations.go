// Package migrations holds the database schema, and brings a database up to it.
// A released migration is never edited: a change is a new file.
package migrations

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

//go:embed *.sql
var files embed.FS

const (
	// lockID is "croupier" in ASCII.
	lockID         = 0x63726f7570696572
	connectTimeout = 10 * time.Second
)

// Apply runs the migrations that a database lacks, and returns how many.
func Apply(ctx context.Context, databaseURL string) (applied int, err error) {
	err = locked(ctx, databaseURL, func(provider *goose.Provider, _ bool) error {
		results, err := provider.Up(ctx)
		if err != nil {
			return fmt.Errorf("migrate the database: %w", err)
		}
		applied = len(results)
		return nil
	})
	return applied, err
}

// Check refuses a database whose schema is not this release's.
func Check(ctx context.Context, databaseURL string) error {
	return locked(ctx, databaseURL, func(_ *goose.Provider, behind bool) error {
		if behind {
			return errors.New("the database's schema is missing or out of date: run \"croupier migrate\" first")
		}
		return nil
	})
}

// locked calls do while no other server migrates. It refuses a database that a
// newer release has migrated.
func locked(ctx context.Context, databaseURL string, do func(provider *goose.Provider, behind bool) error) error {
	// Parsed as for a pool, which takes the pool's own options out of the URL.
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return fmt.Errorf("read the database URL: %w", err)
	}
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, connectTimeout)
	db := stdlib.OpenDB(*config.ConnConfig)
	defer func() { _ = db.Close() }()

	// A transaction's lock, unlike goose's session lock, works through PgBouncer,
	// and unlike its table lock, is gone the moment that its holder is killed.
	lock, err := db.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("connect to the database: %w", err)
	}
	defer func() { _ = lock.Rollback() }()
	if _, err := lock.ExecContext(ctx, "SELECT pg_advisory_xact_lock($1)", int64(lockID)); err != nil {
		return fmt.Errorf("wait for other servers to migrate: %w", err)
	}

	provider, err := goose.NewProvider(goose.DialectPostgres, db, files)
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the schema's version: %w", err)
	}
	if current > known {
		return fmt.Errorf("the database has schema version %d, and this Croupier knows only up to %d: run the newer release that migrated it, or restore a backup", current, known)
	}
	return do(provider, current < known)
}

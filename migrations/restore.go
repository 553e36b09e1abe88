package migrations

import (
	"context"
	"database/sql"
	"fmt"
)

// Latest is the schema version of this release.
func Latest() int64 {
	all, _ := files.ReadDir(".") // An embedded folder can always be read.
	return int64(len(all))
}

// Version is a database's schema version, or 0 if it has no Croupier tables.
func Version(ctx context.Context, databaseURL string) (int64, error) {
	db, err := open(databaseURL, nil)
	if err != nil {
		return 0, err
	}
	defer func() { _ = db.Close() }()
	version, err := currentVersion(ctx, db)
	if err != nil {
		return 0, fmt.Errorf("connect to the database and read its schema's version: %w", err)
	}
	if version > 0 {
		return version, nil
	}
	ours, err := hasOurTables(ctx, db)
	if ours {
		return 1, nil // The first release kept its version elsewhere.
	}
	return 0, err
}

// WithLock calls do while no server can migrate the database, and so none can start.
func WithLock(ctx context.Context, databaseURL string, do func() error) error {
	return withLock(ctx, databaseURL, nil, func(*sql.DB, *sql.Tx) error { return do() })
}

// UpTo migrates a database as far as a version. It is for use inside WithLock.
func UpTo(ctx context.Context, databaseURL string, version int64) error {
	db, err := open(databaseURL, nil)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	provider, err := newProvider(db, files)
	if err != nil {
		return err
	}
	_, err = provider.UpTo(ctx, version)
	return err
}

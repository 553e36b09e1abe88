package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/migrations"
)

const (
	// stagingSchema is where a backup is loaded, migrated and checked, beside the tables that it is to replace.
	// A schema, unlike a database, can be made by any role that owns the database, and can be moved in a transaction.
	stagingSchema = "croupier_restoring"
	dropStaging   = "DROP SCHEMA IF EXISTS " + stagingSchema + " CASCADE"
	// applicationName tells a restore's connections from those of a server.
	applicationName = "croupier restore"
)

// staging is the staging schema of one database. Its URL and its connection see only the tables in that schema.
type staging struct {
	url      string
	conn     *pgx.Conn
	store    *store.Store
	progress io.Writer
}

// withStaging calls do while no server can start and no other restore can run, and then drops the staging schema.
func withStaging(ctx context.Context, databaseURL string, progress io.Writer, do func(*staging) error) error {
	url, err := withParameter(databaseURL, "application_name", applicationName)
	if err == nil {
		url, err = withParameter(url, "search_path", stagingSchema)
	}
	if err != nil {
		return err
	}
	st, err := store.Open(ctx, url)
	if err != nil {
		return err
	}
	defer st.Close()
	return migrations.WithLock(ctx, url, func() error {
		// This has a connection of its own, since an interruption closes the other. If it fails, the next restore does it.
		defer func() {
			cleanup, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
			defer cancel()
			_ = withConnection(cleanup, url, func(conn *pgx.Conn) error { return execute(cleanup, conn, dropStaging) })
		}()
		return withConnection(ctx, url, func(conn *pgx.Conn) error {
			if err := execute(ctx, conn, "SET statement_timeout = 0"); err != nil {
				return err
			}
			return do(&staging{url: url, conn: conn, store: st, progress: progress})
		})
	})
}

func execute(ctx context.Context, conn *pgx.Conn, sql string, args ...any) error {
	_, err := conn.Exec(ctx, sql, args...)
	return err
}

// create makes the empty tables of a schema version, and returns their names.
func (s *staging) create(ctx context.Context, version int64) ([]string, error) {
	if err := execute(ctx, s.conn, dropStaging+"; CREATE SCHEMA "+stagingSchema); err != nil {
		return nil, fmt.Errorf("make a schema to restore in, which needs a role that owns the database: %w", err)
	}
	if err := migrations.UpTo(ctx, s.url, version); err != nil {
		return nil, err
	}
	return s.tables(ctx)
}

// tables are in the order that they were made, so each comes after those that it refers to.
func (s *staging) tables(ctx context.Context) ([]string, error) {
	const sql = "SELECT relname::text FROM pg_class WHERE relnamespace = $1::text::regnamespace AND relkind = 'r' ORDER BY oid"
	rows, _ := s.conn.Query(ctx, sql, stagingSchema)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// load fills the staging schema from a backup, and migrates it.
func (s *staging) load(ctx context.Context, f *File) error {
	tables, err := s.create(ctx, f.version)
	if err != nil {
		return err
	}
	note(s.progress, "Loading the backup")
	for _, table := range tables {
		if table == versionTable {
			continue
		}
		if err := s.loadTable(ctx, f, table); err != nil {
			return err
		}
	}
	for _, table := range []string{"campaigns", "tokens"} {
		sql := "SELECT setval(pg_get_serial_sequence('" + table + "', 'number'), max(number)) FROM " + table
		if err := execute(ctx, s.conn, sql); err != nil {
			return err
		}
	}
	if f.version < migrations.Latest() {
		note(s.progress, "Migrating it from schema version %d to %d", f.version, migrations.Latest())
	}
	return migrations.UpTo(ctx, s.url, migrations.Latest())
}

func (s *staging) loadTable(ctx context.Context, f *File, name string) error {
	var loaded int64
	err := f.readTable(ctx, name, func(table tableRows) error {
		sql := fmt.Sprintf("COPY %s (%s) FROM STDIN (ENCODING '%s')", name, table.columns, table.encoding)
		tag, err := s.conn.PgConn().CopyFrom(ctx, io.TeeReader(table.rows, newMeter(s.progress, "Loading "+name)), sql)
		loaded = tag.RowsAffected()
		return err
	})
	if errors.Is(err, errDamaged) {
		return err
	}
	if err != nil {
		return fmt.Errorf("load the table %s: %w", name, err)
	}
	// A small table is left without statistics. Told that it is small, Postgres would go on scanning it as it grows.
	const largeTable = 1000
	if loaded < largeTable {
		return nil
	}
	return execute(ctx, s.conn, "ANALYZE "+name)
}

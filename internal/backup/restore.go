package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/migrations"
)

// ErrInUse means that a server is using the database.
var ErrInUse = errors.New("a server is using the database: stop it, and restore again")

// Restore replaces a database with a backup.
type Restore struct {
	File   *File
	Access Access
	// Copies is where the replaced database is backed up first.
	Copies   *Folder
	Progress io.Writer

	// history outlasts a failed attempt, so that it still applies if the backup then goes into a new database.
	history history
}

// Report is what a restore did.
type Report struct {
	// KeptAt is where the replaced database is. It is empty if there was none.
	KeptAt             string
	OpenGames, Revoked int
}

// Into restores the backup into a database. It works in the staging schema, and changes nothing else until one last transaction.
// The error matches ErrUnreadable if the backup can only go into a new database.
func (r *Restore) Into(ctx context.Context, databaseURL string) (report Report, err error) {
	var schema, serverName string
	err = queryRow(ctx, databaseURL, "SELECT current_schema(), current_setting('application_name')", &schema, &serverName)
	if err != nil {
		return report, err
	}
	databaseURL, err = withParameter(databaseURL, "application_name", applicationName)
	if err != nil {
		return report, err
	}
	err = withStaging(ctx, databaseURL, r.Progress, func(s *staging) error {
		if err := s.checkUnused(ctx, serverName); err != nil {
			return err
		}
		replaced, err := r.inspect(ctx, s, databaseURL)
		if err != nil {
			return err
		}
		report, err = r.prepare(ctx, s)
		if err != nil {
			return err
		}
		if len(replaced) > 0 {
			note(r.Progress, "Keeping a copy of the database as it is now")
			report.KeptAt, err = r.Copies.save(ctx, databaseURL, beforeRestore, "", r.Progress)
			if err != nil {
				return fmt.Errorf("keep a copy of the database: %w", err)
			}
		}
		if err := s.checkUnused(ctx, serverName); err != nil {
			return err
		}
		return s.swap(ctx, schema, replaced)
	})
	return report, err
}

// checkUnused relies on a server always having a connection, with which it looks for due webhooks.
// The connection is named "croupier", unless the URL gives it another name.
func (s *staging) checkUnused(ctx context.Context, serverName string) error {
	var used bool
	const sql = `SELECT EXISTS (SELECT FROM pg_stat_activity
		WHERE datname = current_database() AND application_name IN ('croupier', $1) AND application_name <> '')`
	err := s.conn.QueryRow(ctx, sql, serverName).Scan(&used)
	if used {
		return ErrInUse
	}
	return err
}

// inspect reads the history of the database that is to be replaced, and returns the names of its Croupier tables.
func (r *Restore) inspect(ctx context.Context, s *staging, databaseURL string) (tables []string, err error) {
	version, err := migrations.Version(ctx, databaseURL)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	if version == 0 {
		return nil, nil
	}
	err = withConnection(ctx, databaseURL, func(conn *pgx.Conn) (err error) {
		r.history, err = readHistory(ctx, conn, version)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	if version > migrations.Latest() {
		return nil, fmt.Errorf("%w: a newer release has migrated it", ErrUnreadable)
	}
	// Other programs may have tables in the same schema. Ours are those that the migrations up to its version make.
	return s.create(ctx, version)
}

// prepare loads the backup, and makes it ready for play.
func (r *Restore) prepare(ctx context.Context, s *staging) (report Report, err error) {
	if err := s.load(ctx, r.File); err != nil {
		return report, err
	}
	report.Revoked, err = s.revokeAgain(ctx, r.history, r.Access)
	if err != nil {
		return report, err
	}
	if err := s.keepPlayerRights(ctx, r.history); err != nil {
		return report, err
	}
	note(r.Progress, "Giving open games new dice")
	report.OpenGames, err = service.AfterRestore(ctx, s.store, r.history.nextNumbers())
	if err != nil {
		return report, err
	}
	note(r.Progress, "Auditing the books")
	findings, err := service.Audit(ctx, s.store)
	if len(findings) > 0 {
		return report, fmt.Errorf("the backup's books do not balance:\n%s\nTry an earlier backup, or take single campaigns with --campaign",
			strings.Join(findings, "\n"))
	}
	return report, err
}

// swap drops the replaced tables and moves the staged ones into their schema, all or nothing.
func (s *staging) swap(ctx context.Context, schema string, replaced []string) error {
	staged, err := s.tables(ctx)
	if err != nil {
		return err
	}
	var statements, names []string
	for _, table := range replaced {
		names = append(names, pgx.Identifier{schema, table}.Sanitize())
	}
	if len(names) > 0 {
		statements = append(statements, "DROP TABLE IF EXISTS "+strings.Join(names, ", "))
	}
	for _, table := range staged {
		statements = append(statements, "ALTER TABLE "+table+" SET SCHEMA "+pgx.Identifier{schema}.Sanitize())
	}
	note(s.progress, "Replacing the database")
	// The commit is sent by itself, so Postgres does not go on to commit for a restore that was killed while it waited for a lock.
	return pgx.BeginFunc(ctx, s.conn, func(pgx.Tx) error { return execute(ctx, s.conn, strings.Join(statements, "; ")) })
}

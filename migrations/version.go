package migrations

import (
	"context"
	"database/sql"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
)

// The version has a table of its own, since goose's usual one may be another
// program's. The first release, whose schema is version 1, used the usual one.
const (
	versionTable = "croupier_db_version"
	gooseTable   = "goose_db_version"
)

func newProvider(db *sql.DB, files fs.FS) (*goose.Provider, error) {
	store, err := database.NewStore(database.DialectPostgres, versionTable)
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectCustom, db, files, goose.WithStore(versions{store}))
}

// versions is goose's record of the migrations applied.
type versions struct{ database.Store }

// TableExists spares Postgres's log the failed query by which goose would find out.
func (versions) TableExists(ctx context.Context, db database.DBTxConn) (bool, error) {
	return hasTable(ctx, db, versionTable)
}

// Insert runs in the migration's transaction. Where the first release made the
// database, version 2 goes in that release's table too, so that it refuses to start.
func (v versions) Insert(ctx context.Context, db database.DBTxConn, request database.InsertRequest) error {
	if err := v.Store.Insert(ctx, db, request); err != nil || request.Version != 2 {
		return err
	}
	if ok, err := hasTable(ctx, db, gooseTable); !ok {
		return err
	}
	_, err := db.ExecContext(ctx, `INSERT INTO `+gooseTable+` (version_id, is_applied)
		SELECT 2, true FROM `+gooseTable+` JOIN `+versionTable+` USING (version_id, tstamp)
		WHERE version_id = 1 AND (SELECT max(version_id) FROM `+gooseTable+`) = 1`)
	return err
}

// adoptFirstRelease records version 1 of a database that the first release made.
// The row keeps its time, by which Insert knows that goose's table is ours.
func adoptFirstRelease(ctx context.Context, db *sql.DB, provider *goose.Provider) error {
	recorded, err := provider.GetDBVersion(ctx) // Makes the table.
	if err != nil || recorded > 0 {
		return err
	}
	// Another program's version 1 says nothing of ours, so the schema itself is asked.
	var ours bool
	err = db.QueryRowContext(ctx, `SELECT EXISTS (SELECT FROM pg_constraint c JOIN pg_namespace n ON n.oid = c.connamespace
		WHERE n.nspname = current_schema() AND c.conname = 'purse_not_overdrawn')`).Scan(&ours)
	if !ours {
		return err
	}
	_, err = db.ExecContext(ctx, `INSERT INTO `+versionTable+` (version_id, is_applied, tstamp)
		SELECT 1, true, coalesce(min(tstamp), now()) FROM `+gooseTable+` WHERE version_id = 1`)
	return err
}

// currentVersion is 0 until Croupier's own table has been made.
func currentVersion(ctx context.Context, db database.DBTxConn) (version int64, err error) {
	if ok, err := hasTable(ctx, db, versionTable); !ok {
		return 0, err
	}
	err = db.QueryRowContext(ctx, "SELECT coalesce(max(version_id), 0) FROM "+versionTable).Scan(&version)
	return version, err
}

func hasTable(ctx context.Context, db database.DBTxConn, name string) (ok bool, err error) {
	err = db.QueryRowContext(ctx, "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = $1)", name).Scan(&ok)
	return ok, err
}

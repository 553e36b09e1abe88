package migrations

import (
	"context"
	"database/sql"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
)

// The schema version is kept in a table of our own, since goose's default table may belong to another
// program. The first release, whose schema is version 1, used the default table.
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

// TableExists replaces goose's own check, which runs a failing query and so leaves an error in Postgres's log.
func (versions) TableExists(ctx context.Context, db database.DBTxConn) (bool, error) {
	return hasTable(ctx, db, versionTable)
}

// Insert runs in the migration's transaction. If the first release created the database, version 2 is also
// recorded in goose's default table, so that the first release refuses to start on the newer schema.
func (v versions) Insert(ctx context.Context, db database.DBTxConn, request database.InsertRequest) error {
	err := v.Store.Insert(ctx, db, request)
	if err != nil || request.Version != 2 {
		return err
	}
	exists, err := hasTable(ctx, db, gooseTable)
	if err != nil || !exists {
		return err
	}
	_, err = db.ExecContext(ctx, `INSERT INTO `+gooseTable+` (version_id, is_applied)
		SELECT 2, true FROM `+gooseTable+` JOIN `+versionTable+` USING (version_id, tstamp)
		WHERE version_id = 1 AND (SELECT max(version_id) FROM `+gooseTable+`) = 1`)
	return err
}

// adoptFirstRelease copies version 1 into our table, if the first release created the database.
// The copy keeps the timestamp, which is how Insert knows that goose's default table is ours.
func adoptFirstRelease(ctx context.Context, db *sql.DB, provider *goose.Provider) error {
	recorded, err := provider.GetDBVersion(ctx) // This creates our table.
	if err != nil || recorded > 0 {
		return err
	}
	ours, err := hasOurTables(ctx, db)
	if err != nil || !ours {
		return err
	}
	_, err = db.ExecContext(ctx, `INSERT INTO `+versionTable+` (version_id, is_applied, tstamp)
		SELECT 1, true, coalesce(min(tstamp), now()) FROM `+gooseTable+` WHERE version_id = 1`)
	return err
}

// hasOurTables looks for one of our constraints, since a version 1 in goose's default table may be another program's.
func hasOurTables(ctx context.Context, db *sql.DB) (ours bool, err error) {
	err = db.QueryRowContext(ctx, `SELECT EXISTS (SELECT FROM pg_constraint c JOIN pg_namespace n ON n.oid = c.connamespace
		WHERE n.nspname = current_schema() AND c.conname = 'purse_not_overdrawn')`).Scan(&ours)
	return ours, err
}

// currentVersion is 0 until Croupier's own table has been made.
func currentVersion(ctx context.Context, db database.DBTxConn) (version int64, err error) {
	exists, err := hasTable(ctx, db, versionTable)
	if err != nil || !exists {
		return 0, err
	}
	err = db.QueryRowContext(ctx, "SELECT coalesce(max(version_id), 0) FROM "+versionTable).Scan(&version)
	return version, err
}

func hasTable(ctx context.Context, db database.DBTxConn, name string) (ok bool, err error) {
	const query = "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = $1)"
	err = db.QueryRowContext(ctx, query, name).Scan(&ok)
	return ok, err
}

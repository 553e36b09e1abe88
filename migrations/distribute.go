package migrations

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"slices"
)

var (
	// byCampaign are the tables that Citus spreads over its workers. Each comes after those that it refers to.
	byCampaign = []string{
		"campaigns", "tokens", "characters", "games", "seats", "events", "ledger",
		"spare_keys", "invitations", "webhooks", "webhook_posts", "presets", "revoked",
	}
	// directories are read before the campaign is known, so every node has a copy.
	directories = []string{"token_directory", "share_directory", "invitation_directory"}
)

func campaignColumn(table string) string {
	if table == "campaigns" {
		return "id"
	}
	return "campaign_id"
}

// Distribute migrates a Citus database and spreads it over the workers, keeping each campaign's
// rows together. It distributes the tables that are still local, in one transaction, and returns how many.
func Distribute(ctx context.Context, databaseURL string, progress io.Writer) (distributed int, err error) {
	db, err := open(databaseURL, nil)
	if err != nil {
		return 0, err
	}
	defer func() { _ = db.Close() }()
	if err := checkCluster(ctx, db); err != nil {
		return 0, err
	}
	if _, err := Apply(ctx, databaseURL, progress); err != nil {
		return 0, err
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return 0, err
	}
	defer func() { _ = tx.Rollback() }()
	if _, err := tx.ExecContext(ctx, "SELECT pg_advisory_xact_lock($1)", int64(lockID)); err != nil {
		return 0, fmt.Errorf("wait for other servers to migrate: %w", err)
	}
	var moved []string
	for _, table := range slices.Concat(byCampaign, directories) {
		wasLocal, err := distributeTable(ctx, tx, table)
		if err != nil {
			return 0, fmt.Errorf("distribute the table %s: %w", table, err)
		}
		if wasLocal {
			moved = append(moved, table)
		}
	}
	// Citus copies the rows, and leaves the originals to take up the coordinator's disk.
	for _, table := range moved {
		if _, err := tx.ExecContext(ctx, "SELECT truncate_local_data_after_distributing_table($1::text::regclass)", table); err != nil {
			return 0, fmt.Errorf("free the coordinator's copy of %s: %w", table, err)
		}
	}
	return len(moved), tx.Commit()
}

func checkCluster(ctx context.Context, db *sql.DB) error {
	var ok bool
	if err := db.QueryRowContext(ctx, "SELECT EXISTS (SELECT FROM pg_extension WHERE extname = 'citus')").Scan(&ok); err != nil {
		return fmt.Errorf("connect to the database: %w", err)
	}
	if !ok {
		return errors.New("the database lacks the citus extension: give the --database-url of a Citus coordinator, " +
			"and run CREATE EXTENSION citus in that database on every node")
	}
	if err := db.QueryRowContext(ctx, "SELECT EXISTS (SELECT FROM citus_get_active_worker_nodes())").Scan(&ok); err != nil {
		return fmt.Errorf("list the workers: %w", err)
	}
	if !ok {
		return errors.New("the cluster has no workers: run SELECT citus_add_node('HOST', PORT) on the coordinator for each")
	}
	return nil
}

func distributeTable(ctx context.Context, tx *sql.Tx, table string) (wasLocal bool, err error) {
	const isLocal = "SELECT NOT EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = $1::text::regclass)"
	err = tx.QueryRowContext(ctx, isLocal, table).Scan(&wasLocal)
	if err != nil || !wasLocal {
		return false, err
	}
	if slices.Contains(directories, table) {
		_, err = tx.ExecContext(ctx, "SELECT create_reference_table($1::text::regclass)", table)
		return true, err
	}
	colocateWith := "campaigns"
	if table == "campaigns" {
		colocateWith = "none"
	}
	_, err = tx.ExecContext(ctx, "SELECT create_distributed_table($1::text::regclass, $2, colocate_with => $3)",
		table, campaignColumn(table), colocateWith)
	return true, err
}

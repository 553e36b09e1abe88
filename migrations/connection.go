package migrations

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
)

const connectTimeout = 10 * time.Second

// open returns connections that print their notices, and have no time limits.
func open(databaseURL string, progress io.Writer) (*sql.DB, error) {
	// Parsed as for a pool, which takes the pool's own options out of the URL.
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return nil, fmt.Errorf("read the database URL: %w", err)
	}
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, connectTimeout)
	if began := time.Now(); progress != nil {
		config.ConnConfig.OnNotice = func(_ *pgconn.PgConn, notice *pgconn.Notice) {
			_, _ = fmt.Fprintf(progress, "Migrating, %.1f s: %s\n", time.Since(began).Seconds(), notice.Message)
		}
	}
	return sql.OpenDB(patientConnector{stdlib.GetConnector(*config.ConnConfig)}), nil
}

type patientConnector struct{ driver.Connector }

func (c patientConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return patientConn{conn.(*stdlib.Conn)}, nil
}

// patientConn lifts the time limits that a role or database may have. It does so
// in each transaction, as PgBouncer would hand a session's settings to others.
type patientConn struct{ *stdlib.Conn }

func (c patientConn) BeginTx(ctx context.Context, options driver.TxOptions) (driver.Tx, error) {
	tx, err := c.Conn.BeginTx(ctx, options)
	if err != nil {
		return nil, err
	}
	// Read committed, so that a server that has waited its turn sees what the one
	// before it did. Through pg_settings, since transaction_timeout came with Postgres 17.
	_, err = c.Conn.Conn().Exec(ctx, `SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = 0;
		SELECT set_config(name, '0', true) FROM pg_settings
		WHERE name IN ('lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')`)
	if err != nil {
		return nil, errors.Join(err, tx.Rollback())
	}
	return tx, nil
}

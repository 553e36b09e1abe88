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

// open returns a database whose transactions have no timeouts, and whose notices are written to progress.
func open(databaseURL string, progress io.Writer) (*sql.DB, error) {
	// pgxpool's parser removes options such as pool_max_conns, which Postgres would reject.
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return nil, fmt.Errorf("read the database URL: %w", err)
	}
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, connectTimeout)
	if progress != nil {
		began := time.Now()
		config.ConnConfig.OnNotice = func(_ *pgconn.PgConn, notice *pgconn.Notice) {
			_, _ = fmt.Fprintf(progress, "Migrating, %.1f s: %s\n", time.Since(began).Seconds(), notice.Message)
		}
	}
	return sql.OpenDB(noTimeoutConnector{stdlib.GetConnector(*config.ConnConfig)}), nil
}

type noTimeoutConnector struct{ driver.Connector }

func (c noTimeoutConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return noTimeoutConn{conn.(*stdlib.Conn)}, nil
}

// noTimeoutConn turns off the timeouts that a role or database may have, since a migration can be slow.
// It does so in each transaction, because PgBouncer would pass a session's settings on to other clients.
type noTimeoutConn struct{ *stdlib.Conn }

func (c noTimeoutConn) BeginTx(ctx context.Context, options driver.TxOptions) (driver.Tx, error) {
	tx, err := c.Conn.BeginTx(ctx, options)
	if err != nil {
		return nil, err
	}
	// With read committed, a server that waited for the lock sees the migrations that ran meanwhile.
	// Going through pg_settings skips transaction_timeout where it does not exist, before Postgres 17.
	_, err = c.Conn.Conn().Exec(ctx, `SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = 0;
		SELECT set_config(name, '0', true) FROM pg_settings
		WHERE name IN ('lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')`)
	if err != nil {
		return nil, errors.Join(err, tx.Rollback())
	}
	return tx, nil
}

// Package store holds all of Croupier's SQL. It knows the words that the games
// share, and nothing of any game's rules.
package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/croupier/croupier/internal/conc/queue"
)

const (
	// defaultConnections holds unless the URL has pool_max_conns.
	defaultConnections = 16
	connectTimeout     = 2 * time.Second

	// writersWaiting bounds the queue of one campaign's writes. They wait without a connection, so that they cannot drain the pool.
	writersWaiting = 256

	// LookupTimeout bounds a query by key that a request makes before its own time limit begins.
	LookupTimeout = 3 * time.Second
)

// ErrNotFound means that a row that was asked for is not there.
var ErrNotFound = errors.New("not found")

// oneMoment is a transaction that reads the database as it stood when it began.
var oneMoment = pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}

// Store is a pool of connections to a migrated database.
type Store struct {
	pool    *pool
	disk    disk
	writers queue.Queue
	// citus is nil until onCitus has asked.
	citus atomic.Pointer[bool]
}

// Open makes a pool. It connects when first used.
func Open(ctx context.Context, databaseURL string) (*Store, error) {
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return nil, fmt.Errorf("read the database URL: %w", err)
	}
	if !strings.Contains(databaseURL, "pool_max_conns") {
		config.MaxConns = defaultConnections
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	s := &Store{writers: queue.Queue{AtOnce: 1, Longest: writersWaiting}}
	s.disk.watch(config)
	if s.pool, err = newPool(ctx, config); err != nil {
		return nil, err
	}
	return s, nil
}

// Close waits for the connections in use, and closes them all.
func (s *Store) Close() { s.pool.Close() }

// Connections returns how many connections are in use, and how many there may be.
func (s *Store) Connections() (inUse, most int) {
	stat := s.pool.Stat()
	return int(stat.AcquiredConns()), int(stat.MaxConns())
}

// Unavailable reports whether an error means that the database is away or
// overloaded, so that the same request may work later.
func Unavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		// The classes: connection, rollback, resources, operator intervention, system.
		// The codes: lock timeout, idle-transaction timeout, read-only after a failover.
		for _, prefix := range []string{"08", "40", "53", "57", "58", "55P03", "25P03", "25006"} {
			if strings.HasPrefix(pgErr.Code, prefix) {
				return true
			}
		}
		return false
	}
	_, network := errors.AsType[net.Error](err)
	return network || pgconn.SafeToRetry(err) || errors.Is(err, pgconn.ErrConnClosed) ||
		errors.Is(err, context.Canceled) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// NewID returns a random id with a prefix such as "chr".
func NewID(prefix string) string { return prefix + "_" + strings.ToLower(rand.Text()[:20]) }

// Now is the time, as exactly as Postgres keeps it.
func Now() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }

// found turns pgx's word for no rows into ours.
func found(err error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// orNull stores a zero value as NULL.
func orNull[T comparable](v T) any {
	if v == *new(T) {
		return nil
	}
	return v
}

// followedBy is a row with more columns than its reader knows of.
func followedBy(row pgx.Row, last ...any) pgx.Row { return longerRow{row, last} }

type longerRow struct {
	pgx.Row
	last []any
}

func (r longerRow) Scan(fields ...any) error { return r.Row.Scan(append(fields, r.last...)...) }

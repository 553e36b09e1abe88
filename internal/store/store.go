// Package store holds all of Croupier's SQL. It uses the types that all games share, and knows no game's rules.
package store

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/conc/queue"
	"github.com/croupier/croupier/internal/store/pool"
)

const (
	// writersWaiting bounds the queue of one campaign's writes. They wait without a connection, so that they cannot
	// drain the pool.
	writersWaiting = 256

	// LookupTimeout bounds a query by key that a request makes before its own time limit begins.
	LookupTimeout = 3 * time.Second
)

// ErrNotFound means that a row that was asked for is not there.
var ErrNotFound = errors.New("not found")

// consistentRead is a transaction that reads the database as it stood when it began.
var consistentRead = pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}

// Store is a pool of connections to a migrated database.
type Store struct {
	pool    *pool.Pool
	writers queue.Queue
	// citus is nil until onCitus has asked.
	citus atomic.Pointer[bool]
}

// Open makes a store. It connects when it is first used.
func Open(ctx context.Context, databaseURL string) (*Store, error) {
	p, err := pool.Open(ctx, databaseURL)
	if err != nil {
		return nil, err
	}
	return &Store{pool: p, writers: queue.Queue{MaxActive: 1, MaxLength: writersWaiting}}, nil
}

// Ready returns nil if the database answers and its disk has room.
func (s *Store) Ready(ctx context.Context) error { return s.pool.Ready(ctx) }

// NoteDiskFull records that Postgres failed to start because its disk is full.
func (s *Store) NoteDiskFull() { s.pool.NoteDiskFull() }

// Close waits for the connections in use, and closes them all.
func (s *Store) Close() { s.pool.Close() }

// Connections returns how many connections are in use, and how many there may be.
func (s *Store) Connections() (inUse, limit int) {
	stat := s.pool.Stat()
	return int(stat.AcquiredConns()), int(stat.MaxConns())
}

// NewID returns a random id with a prefix such as "chr".
func NewID(prefix string) string { return prefix + "_" + strings.ToLower(rand.Text()[:20]) }

// Now returns the time, truncated to the precision that Postgres stores.
func Now() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }

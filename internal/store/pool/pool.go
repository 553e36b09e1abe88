// Package pool is a pool of connections to Postgres that waits when Postgres has none to give, and notices when its
// disk is full.
package pool

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// defaultConnections applies unless the URL has pool_max_conns.
	defaultConnections = 16
	connectTimeout     = 2 * time.Second

	tooManyConnections = "53300"
	// backoffAfterRefusal is how long Postgres is left alone once it has refused a connection.
	backoffAfterRefusal = time.Second
	// firstConnectionTimeout is how long a call waits if the pool has no connection at all.
	firstConnectionTimeout = 2 * time.Second
	retryPause             = 20 * time.Millisecond
)

// Pool wraps pgx's pool so that calls wait, instead of failing, when Postgres allows fewer connections than the pool's
// size.
//
// pgx queues a call only when every slot in its pool is taken. So after Postgres refuses a connection, each new
// connection occupies its slot for a while before it dials, and the call that asked for it starts over. Once the slots
// are all occupied, pgx queues the call for the connections that do exist.
type Pool struct {
	*pgxpool.Pool
	refusedAt atomic.Pointer[time.Time]
	disk      disk
}

// Open makes a pool. It connects when it is first used.
func Open(ctx context.Context, databaseURL string) (*Pool, error) {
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
	params := config.ConnConfig.RuntimeParams
	params["application_name"] = cmp.Or(params["application_name"], "croupier")
	p := &Pool{}
	config.ConnConfig.Tracer = acquireTracer{}
	config.BeforeConnect = p.delayDial
	onPgError(config, tooManyConnections, func() { p.refusedAt.Store(new(time.Now())) })
	p.disk.watch(config)
	p.Pool, err = pgxpool.NewWithConfig(ctx, config)
	return p, err
}

// onPgError calls seen whenever any of a pool's connections gets an error with the code.
func onPgError(config *pgxpool.Config, code string, seen func()) {
	next := config.ConnConfig.OnPgError
	config.ConnConfig.OnPgError = func(conn *pgconn.PgConn, err *pgconn.PgError) bool {
		if err.Code == code {
			seen()
		}
		return next(conn, err)
	}
}

func (p *Pool) connected() bool {
	stat := p.Stat()
	return stat.AcquiredConns()+stat.IdleConns() > 0
}

// delayDial postpones a new connection if Postgres has just refused one, and makes the call that asked for it start
// over.
func (p *Pool) delayDial(ctx context.Context, _ *pgx.ConnConfig) error {
	a, ours := ctx.Value(attemptKey{}).(*attempt)
	refusedAt := p.refusedAt.Load()
	justRefused := refusedAt != nil && time.Since(*refusedAt) <= backoffAfterRefusal
	if !ours || !justRefused || !p.connected() {
		return nil
	}
	a.stop(errStartOver) // This ends the call's wait. ctx itself is cancelled only when the pool closes.
	return sleep(ctx, backoffAfterRefusal)
}

var errStartOver = errors.New("start over")

// attempt is one call's wait for a connection.
type attempt struct {
	stop context.CancelCauseFunc
	// err says why it got none. The call has then sent nothing, and can be repeated.
	err error
}

type attemptKey struct{}

// acquireTracer gives the wait for a connection its own context, so that it can be cancelled without cancelling the
// query.
type acquireTracer struct{}

func (acquireTracer) TraceAcquireStart(
	ctx context.Context, _ *pgxpool.Pool, _ pgxpool.TraceAcquireStartData,
) context.Context {
	if a, ours := ctx.Value(attemptKey{}).(*attempt); ours {
		ctx, a.stop = context.WithCancelCause(ctx)
	}
	return ctx
}

func (acquireTracer) TraceAcquireEnd(ctx context.Context, _ *pgxpool.Pool, data pgxpool.TraceAcquireEndData) {
	if a, ours := ctx.Value(attemptKey{}).(*attempt); ours {
		if data.Err != nil {
			a.err = errors.Join(data.Err, context.Cause(ctx))
		}
		a.stop(nil)
	}
}

// pgx requires every tracer to have these two methods.
func (acquireTracer) TraceQueryStart(ctx context.Context, _ *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	return ctx
}
func (acquireTracer) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}

// withRetries repeats a call of pgx's pool that failed because Postgres had no free connection.
func (p *Pool) withRetries(ctx context.Context, call func(context.Context)) {
	began := time.Now()
	for {
		a := &attempt{}
		call(context.WithValue(ctx, attemptKey{}, a))
		if errors.Is(a.err, errStartOver) {
			continue
		}
		if !NoFreeConnection(a.err) {
			return
		}
		if !p.connected() && time.Since(began) > firstConnectionTimeout {
			return
		}
		// The pause has jitter, because connections that arrive together can all be refused the last free slot.
		if sleep(ctx, retryPause+rand.N(4*retryPause)) != nil {
			return
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}

// Acquire is pgx's Acquire, with retries.
func (p *Pool) Acquire(ctx context.Context) (conn *pgxpool.Conn, err error) {
	p.withRetries(ctx, func(ctx context.Context) { conn, err = p.Pool.Acquire(ctx) })
	return conn, err
}

// Begin is pgx's Begin, with retries.
func (p *Pool) Begin(ctx context.Context) (tx pgx.Tx, err error) {
	p.withRetries(ctx, func(ctx context.Context) { tx, err = p.Pool.Begin(ctx) })
	return tx, err
}

// BeginTx is pgx's BeginTx, with retries.
func (p *Pool) BeginTx(ctx context.Context, options pgx.TxOptions) (tx pgx.Tx, err error) {
	p.withRetries(ctx, func(ctx context.Context) { tx, err = p.Pool.BeginTx(ctx, options) })
	return tx, err
}

// Exec is pgx's Exec, with retries.
func (p *Pool) Exec(ctx context.Context, sql string, args ...any) (tag pgconn.CommandTag, err error) {
	p.withRetries(ctx, func(ctx context.Context) { tag, err = p.Pool.Exec(ctx, sql, args...) })
	return tag, err
}

// Query is pgx's Query, with retries.
func (p *Pool) Query(ctx context.Context, sql string, args ...any) (rows pgx.Rows, err error) {
	p.withRetries(ctx, func(ctx context.Context) { rows, err = p.Pool.Query(ctx, sql, args...) })
	return rows, err
}

// QueryRow is pgx's QueryRow, with retries.
func (p *Pool) QueryRow(ctx context.Context, sql string, args ...any) (row pgx.Row) {
	p.withRetries(ctx, func(ctx context.Context) { row = p.Pool.QueryRow(ctx, sql, args...) })
	return row
}

// SendBatch is pgx's SendBatch, with retries.
func (p *Pool) SendBatch(ctx context.Context, b *pgx.Batch) (results pgx.BatchResults) {
	p.withRetries(ctx, func(ctx context.Context) { results = p.Pool.SendBatch(ctx, b) })
	return results
}

// Ping is pgx's Ping, with retries.
func (p *Pool) Ping(ctx context.Context) (err error) {
	p.withRetries(ctx, func(ctx context.Context) { err = p.Pool.Ping(ctx) })
	return err
}

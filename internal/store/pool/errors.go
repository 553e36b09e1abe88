package pool

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// Unavailable reports whether an error means that the database is unreachable or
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
	_, network := errors.AsType[*net.OpError](err) // A failure to write a file would match net.Error too.
	return network || pgconn.SafeToRetry(err) || errors.Is(err, pgconn.ErrConnClosed) ||
		errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// NoFreeConnection reports whether an error means that Postgres takes no more connections.
func NoFreeConnection(err error) bool { return hasCode(err, tooManyConnections) }

func hasCode(err error, code string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == code
}

// LockTimedOut reports whether an error means that the wait for a lock timed out.
func LockTimedOut(err error) bool { return hasCode(err, "55P03") }

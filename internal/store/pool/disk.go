package pool

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	diskFull          = "53100"
	overTempFileLimit = "53400"
	// blamedFor is how long after a full disk an outage is put down to it.
	blamedFor = 10 * time.Minute
	// How often Ready tries the disk, at most.
	tryEvery         = 5 * time.Second
	tryEveryWhenFull = time.Second
)

var errDiskFull = errors.New("the database's disk is full")

// DiskFull reports whether an error means that the database's disk has no room.
func DiskFull(err error) bool { return hasCode(err, diskFull) || errors.Is(err, errDiskFull) }

// disk is what was last learned of the room on the database's disk.
type disk struct {
	full atomic.Bool
	// nextTry is nil if the disk may be tried at once.
	nextTry atomic.Pointer[time.Time]
}

// watch has a pool's connections report to d.
func (d *disk) watch(config *pgxpool.Config) {
	onPgError(config, diskFull, d.filled)
	// Postgres stops when it cannot write its log, and cannot then say why.
	dial := config.ConnConfig.DialFunc
	config.ConnConfig.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil && d.full.Load() && time.Since(*d.nextTry.Load()) < blamedFor {
			err = fmt.Errorf("%w: %w", errDiskFull, err)
		}
		return conn, err
	}
}

func (d *disk) filled() {
	d.nextTry.Store(new(time.Now().Add(tryEveryWhenFull)))
	d.full.Store(true)
}

// due is true for one caller in each interval.
func (d *disk) due() bool {
	next, interval := d.nextTry.Load(), tryEvery
	if d.full.Load() {
		interval = tryEveryWhenFull
	}
	return (next == nil || time.Now().After(*next)) && d.nextTry.CompareAndSwap(next, new(time.Now().Add(interval)))
}

// NoteDiskFull is for a caller who has seen Postgres fail to start for want of room.
func (p *Pool) NoteDiskFull() { p.disk.filled() }

// Ready returns nil if the database answers and its disk has room.
func (p *Pool) Ready(ctx context.Context) error {
	if err := p.Ping(ctx); err != nil {
		return err
	}
	if p.disk.due() {
		// Too little memory makes Postgres put this megabyte in a temporary file,
		// which takes no privilege, and adds nothing to its write-ahead log.
		b := &pgx.Batch{}
		b.Queue("SELECT set_config('work_mem', '64kB', true)")
		b.Queue("SELECT count(*) FROM unnest(array_fill(repeat('x', 1000), ARRAY[1000]))")
		err := p.SendBatch(ctx, b).Close()
		if err == nil || hasCode(err, overTempFileLimit) {
			p.disk.full.Store(false)
		}
	}
	if p.disk.full.Load() {
		return errDiskFull
	}
	return nil
}

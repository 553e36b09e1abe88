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
	// diskFullMemory is how long after the disk was last seen full a failure to connect is attributed to that.
	diskFullMemory = 10 * time.Minute
	// These are the shortest intervals between Ready's probes of the disk.
	probeInterval         = 5 * time.Second
	probeIntervalWhenFull = time.Second
)

var errDiskFull = errors.New("the database's disk is full")

// DiskFull reports whether an error means that the database's disk has no room.
func DiskFull(err error) bool { return hasCode(err, diskFull) || errors.Is(err, errDiskFull) }

// disk remembers whether the database's disk was full when last seen.
type disk struct {
	full atomic.Bool
	// nextProbe is nil if the disk may be probed at once.
	nextProbe atomic.Pointer[time.Time]
}

// watch has a pool's connections report to d.
func (d *disk) watch(config *pgxpool.Config) {
	onPgError(config, diskFull, d.markFull)
	// Postgres stops when it cannot write its log, and cannot then say why.
	dial := config.ConnConfig.DialFunc
	config.ConnConfig.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil && d.full.Load() && time.Since(*d.nextProbe.Load()) < diskFullMemory {
			err = fmt.Errorf("%w: %w", errDiskFull, err)
		}
		return conn, err
	}
}

func (d *disk) markFull() {
	d.nextProbe.Store(new(time.Now().Add(probeIntervalWhenFull)))
	d.full.Store(true)
}

// probeDue is true for one caller in each interval.
func (d *disk) probeDue() bool {
	next, interval := d.nextProbe.Load(), probeInterval
	if d.full.Load() {
		interval = probeIntervalWhenFull
	}
	if next != nil && !time.Now().After(*next) {
		return false
	}
	return d.nextProbe.CompareAndSwap(next, new(time.Now().Add(interval)))
}

// NoteDiskFull records that Postgres failed to start because its disk is full.
func (p *Pool) NoteDiskFull() { p.disk.markFull() }

// Ready returns nil if the database answers and its disk has room.
func (p *Pool) Ready(ctx context.Context) error {
	if err := p.Ping(ctx); err != nil {
		return err
	}
	if p.disk.probeDue() {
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

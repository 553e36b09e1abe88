package store

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

// Changes that were worked out from memory are committed in groups, which share
// their round trips and their flush to disk.

// ErrStale means that nothing was written, since the change was worked out from memory that did not hold.
var ErrStale = errors.New("the remembered campaign is out of date")

const (
	groupTimeout = 8 * time.Second
	// groupedStatements is the most that a change may have and still hold up others in a group.
	groupedStatements = 64
)

// commitGroup commits those of some changes whose snapshots still hold, and returns them.
func (s *Store) commitGroup(ctx context.Context, changes []*commit) (map[*commit]bool, error) {
	conn, err := s.pool.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	defer release(ctx, conn)
	held := make(map[*commit]bool, len(changes))
	checks := begin()
	queueChecks(checks, changes, held)
	if err := conn.SendBatch(ctx, checks).Close(); err != nil {
		return nil, err
	}
	writes := &pgx.Batch{}
	for _, c := range changes {
		if held[c] {
			writes.QueuedQueries = append(writes.QueuedQueries, c.batch.QueuedQueries...)
		}
	}
	err = sendAndCommit(ctx, conn, writes)
	if pg := conn.Conn().PgConn(); !pg.IsClosed() && pg.TxStatus() == 'E' {
		return nil, nil // One was refused before the COMMIT. Each will find out alone whether it was the one.
	}
	return held, err
}

// checkSQL locks each change's campaign, and looks its idempotency key up. A campaign
// that someone else has locked gives no stamp, so that the others need not wait for it.
const checkSQL = `SELECT (SELECT stamp FROM campaigns WHERE id = c.id FOR NO KEY UPDATE SKIP LOCKED),
		c.key IS NOT NULL AND EXISTS (SELECT FROM events WHERE campaign_id = c.id AND key = c.key AND at > $3
			UNION ALL SELECT FROM spare_keys WHERE campaign_id = c.id AND key = c.key)
	FROM unnest((SELECT $1::text[]), (SELECT $2::bytea[])) c (id, key)`

// queueChecks finds which changes hold. One may follow from another, earlier in the group.
func queueChecks(b *pgx.Batch, changes []*commit, held map[*commit]bool) {
	ids, keys := make([]string, len(changes)), make([][]byte, len(changes))
	for i, c := range changes {
		ids[i], keys[i] = c.Campaign.ID, c.load.keyHash()
	}
	b.Queue(checkSQL, ids, keys, Now().Add(-keyLifetime)).Query(func(rows pgx.Rows) error {
		stamps, taken := map[string]*int64{}, map[string]bool{}
		for i := 0; rows.Next(); i++ {
			var stamp *int64
			var used bool
			if err := rows.Scan(&stamp, &used); err != nil {
				return err
			}
			c, key := changes[i], string(keys[i])
			if stamp = cmp.Or(stamps[ids[i]], stamp); stamp != nil && *stamp == c.Campaign.stamp && !used && !taken[key] {
				held[c], stamps[ids[i]], taken[key] = true, &c.next.stamp, key != ""
			}
		}
		return rows.Err()
	})
}

// commitRecalled lets the campaign's next change start from this one, without waiting for the database.
func (tx *Tx) commitRecalled(ctx context.Context, c *commit, next memory) (err error) {
	s := tx.store
	var held map[*commit]bool
	if c.batch.Len() <= groupedStatements {
		group := s.commits.Join(c)
		next.settled = group.Done()
		s.memories.Put(c.Campaign.ID, next)
		tx.endTurn()
		held, err = group.Wait(context.WithoutCancel(ctx)) // It may still be committed, so its outcome is waited for.
	} else {
		tx.memory.settle()
		held, err = s.commitGroup(ctx, []*commit{c})
		s.memories.Put(c.Campaign.ID, next)
	}
	if err == nil && !held[c] {
		return ErrStale
	}
	return err
}

package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// Floor is the number from which counters continue after a restore. It is above any that a client could remember.
type Floor struct {
	// Seq is for events and ledger lines, and Version for games.
	Seq     int64
	Version int
}

// FloorAt derives a floor from the time, which works even if the database that had the lost numbers is gone.
// It counts milliseconds and seconds since 2026. No campaign keeps up that pace, and versions fit in 32 bits until 2094.
func FloorAt(now time.Time) Floor {
	elapsed := max(0, now.Sub(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)))
	return Floor{Seq: elapsed.Milliseconds(), Version: int(elapsed.Seconds())}
}

// SkipTo has every campaign's next event and ledger line come after seq, and returns the campaigns' ids.
// That event must tell of the restore. Nothing else may be using the database.
func (s *Store) SkipTo(ctx context.Context, seq int64) ([]string, error) {
	rows, _ := s.pool.Query(ctx, `UPDATE campaigns SET restored_seq = greatest(event_seq, $1) + 1,
		event_seq = greatest(event_seq, $1), skipped_events = skipped_events + greatest(0, $1 - event_seq),
		ledger_seq = greatest(ledger_seq, $1), skipped_lines = skipped_lines + greatest(0, $1 - ledger_seq) RETURNING id`, seq)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// OpenGameIDs lists all of a campaign's open games, oldest first.
func (s *Store) OpenGameIDs(ctx context.Context, campaignID string) ([]string, error) {
	rows, _ := s.pool.Query(ctx, "SELECT id FROM games WHERE campaign_id = $1 AND status = 'open' ORDER BY created_seq", campaignID)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// queueRevoked records a token, a link or a webhook that the change removes, so that no restore brings it back.
func (c *commit) queueRevoked(credential string) {
	c.batch.Queue("INSERT INTO revoked (campaign_id, credential) VALUES ($1, $2) ON CONFLICT DO NOTHING", c.Campaign.ID, credential)
}

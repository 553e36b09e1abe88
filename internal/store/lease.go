package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// Lease is one server's exclusive right to deliver a webhook's events. It runs out unless it
// is renewed, so that another server takes over from one that has died.
type Lease struct {
	Webhook
	// LastEvent is the seq of the campaign's last event when the lease began.
	LastEvent int64

	store  *Store
	holder string
	term   time.Duration
}

// LeaseWebhooks takes some of the webhooks that have events waiting, and are due.
func (s *Store) LeaseWebhooks(ctx context.Context, limit int, term time.Duration) ([]*Lease, error) {
	holder := NewID("lease")
	citus, err := s.onCitus(ctx)
	if err != nil {
		return nil, err
	}
	if citus {
		return s.leaseOneByOne(ctx, holder, limit, term)
	}
	rows, _ := s.pool.Query(ctx, `WITH due AS MATERIALIZED (
			SELECT w.campaign_id, w.id, c.event_seq
			FROM webhooks w, LATERAL (SELECT event_seq FROM campaigns WHERE id = w.campaign_id OFFSET 0) c
			WHERE NOT w.disabled AND w.due_at <= now() AND w.delivered_seq < c.event_seq
			ORDER BY w.due_at LIMIT $1 FOR NO KEY UPDATE OF w SKIP LOCKED)
		UPDATE webhooks w SET lease = $2, due_at = now() + $3::interval
		FROM due WHERE (w.campaign_id, w.id) = (due.campaign_id, due.id)
		RETURNING `+webhookColumns+", due.event_seq", limit, holder, term)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (*Lease, error) {
		l := &Lease{store: s, holder: holder, term: term}
		return l, row.Scan(append(l.fields(), &l.LastEvent)...)
	})
}

const whereLeased = " WHERE campaign_id = $1 AND id = $2 AND lease = $3"

// Advance moves the cursor, clears any error, keeps the id of any chat message that announced the event, and
// renews the lease. It returns ErrNotFound if the lease has been lost, or the webhook removed.
func (l *Lease) Advance(ctx context.Context, seq int64, messageID string) error {
	l.Failures = 0
	row := l.store.pool.QueryRow(ctx, `WITH moved AS (
			UPDATE webhooks SET delivered_seq = greatest(delivered_seq, $4), due_at = now() + $5::interval,
				`+clearFailures+whereLeased+`
			RETURNING delivered_seq, drop_through),
		kept AS (INSERT INTO webhook_posts SELECT $1, $2, $4, $6 FROM moved WHERE $6 <> '' ON CONFLICT DO NOTHING)
		SELECT delivered_seq, drop_through FROM moved`, l.CampaignID, l.ID, l.holder, seq, l.term, messageID)
	return orNotFound(row.Scan(&l.DeliveredSeq, &l.DropThrough))
}

// Skip advances past an event that the chat would never take. It saves the reason first, so that no event is skipped
// silently.
func (l *Lease) Skip(ctx context.Context, post SkippedPost) error {
	_, err := l.store.pool.Exec(ctx,
		"UPDATE webhooks SET skipped_seq = $4, skipped_reason = $5, skipped_status = $6, skipped_at = $7"+whereLeased,
		l.CampaignID, l.ID, l.holder, post.Seq, post.Error.Reason, post.Error.Status, post.Error.At)
	if err != nil {
		return err
	}
	return l.Advance(ctx, post.Seq, "")
}

// Post returns the id of the chat message that announced an event, or "" if none did.
func (l *Lease) Post(ctx context.Context, seq int64) (messageID string, err error) {
	err = l.store.pool.QueryRow(ctx,
		"SELECT coalesce(max(message_id), '') FROM webhook_posts WHERE campaign_id = $1 AND webhook_id = $2 AND seq = $3",
		l.CampaignID, l.ID, seq).Scan(&messageID)
	return messageID, err
}

// Release ends the lease, and delays the next one by wait.
func (l *Lease) Release(ctx context.Context, wait time.Duration) error {
	_, err := l.store.pool.Exec(ctx, "UPDATE webhooks SET lease = NULL, due_at = now() + $4::interval"+whereLeased,
		l.CampaignID, l.ID, l.holder, wait)
	return err
}

// Failure is a delivery that failed, and what follows from it.
type Failure struct {
	Error DeliveryError
	// Count is how many tries have failed in a row.
	Count   int
	Wait    time.Duration
	Disable bool
}

// Fail ends the lease with a failure. If the game master resumed the webhook while the
// request was under way, the failure is dropped, since it would cancel the resumption.
func (l *Lease) Fail(ctx context.Context, f Failure) error {
	tag, err := l.store.pool.Exec(ctx, `UPDATE webhooks SET lease = NULL, due_at = now() + $4::interval,
		failures = $5, disabled = $6, error_reason = $7, error_status = $8, error_at = $9`+whereLeased+`
		AND failures = $10 AND drop_through = $11`,
		l.CampaignID, l.ID, l.holder, f.Wait, f.Count, f.Disable,
		f.Error.Reason, f.Error.Status, f.Error.At, l.Failures, l.DropThrough)
	if err != nil || tag.RowsAffected() == 1 {
		return err
	}
	return l.Release(ctx, 0)
}

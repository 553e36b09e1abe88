package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// Webhook is where a campaign's events are sent, and how far that has got. URL and Secret are secrets.
type Webhook struct {
	CampaignID, ID      string
	URL, Format, Secret string
	// Types is nil for the format's usual events.
	Types     []string
	CreatedAt time.Time

	DeliveredSeq int64
	// DropThrough is the last of the events that the game master chose to drop.
	DropThrough int64
	// Failures counts the tries of the next event.
	Failures int
	Disabled bool
	// LastError is why the next event has not been delivered.
	LastError DeliveryError
	// RetryAt is nil unless the webhook is waiting after an error.
	RetryAt     *time.Time
	LastSkipped SkippedPost
}

// SkippedPost is an event that a chat would never take. The zero value is none.
type SkippedPost struct {
	Seq   int64
	Error DeliveryError
}

// DeliveryError is why a delivery failed. The zero value is none.
type DeliveryError struct {
	Reason string
	// Status is the destination's HTTP status, if it answered.
	Status int
	At     *time.Time
}

const (
	webhookColumns = `w.campaign_id, w.id, w.url, w.format, w.secret, w.types, w.created_at,
		w.delivered_seq, w.drop_through, w.failures, w.disabled, w.error_reason, w.error_status, w.error_at,
		CASE WHEN w.error_reason <> '' AND w.lease IS NULL AND NOT w.disabled THEN w.due_at END,
		w.skipped_seq, w.skipped_reason, w.skipped_status, w.skipped_at`
	webhooksSQL = "SELECT " + webhookColumns + " FROM webhooks w WHERE campaign_id = $1 ORDER BY created_at DESC"

	clearFailures = "failures = 0, error_reason = '', error_status = 0, error_at = NULL"
)

func (w *Webhook) fields() []any {
	return []any{
		&w.CampaignID, &w.ID, &w.URL, &w.Format, &w.Secret, &w.Types, &w.CreatedAt,
		&w.DeliveredSeq, &w.DropThrough, &w.Failures, &w.Disabled, &w.LastError.Reason, &w.LastError.Status, &w.LastError.At,
		&w.RetryAt,
		&w.LastSkipped.Seq, &w.LastSkipped.Error.Reason, &w.LastSkipped.Error.Status, &w.LastSkipped.Error.At,
	}
}

func scanWebhook(row pgx.CollectableRow) (w Webhook, err error) {
	err = row.Scan(w.fields()...)
	return w, err
}

// Webhooks reads all of a campaign's webhooks, newest first.
func (s *Store) Webhooks(ctx context.Context, campaignID string) ([]Webhook, error) {
	rows, _ := s.pool.Query(ctx, webhooksSQL, campaignID)
	return pgx.CollectRows(rows, scanWebhook)
}

func (s *Snapshot) queueWebhooks(b *pgx.Batch, load Load) {
	b.Queue(webhooksSQL, load.CampaignID).Query(collectInto(&s.Webhooks, scanWebhook))
}

func (c *commit) queueWebhookRows() {
	if w := c.NewWebhook; w != nil {
		c.insert(insertInto("webhooks", "campaign_id, id, url, format, secret, types, created_at, delivered_seq"),
			c.Campaign.ID, w.ID, w.URL, w.Format, w.Secret, w.Types, w.CreatedAt, w.DeliveredSeq)
	}
	if w := c.ResumedWebhook; w != nil {
		c.batch.Queue(`UPDATE webhooks SET disabled = false, drop_through = greatest(drop_through, $3), `+clearFailures+`,
			skipped_seq = 0, skipped_reason = '', skipped_status = 0, skipped_at = NULL
			WHERE campaign_id = $1 AND id = $2`,
			c.Campaign.ID, w.ID, w.DropThrough)
		// A server that is delivering keeps its lease, or a second could overtake it.
		c.batch.Queue("UPDATE webhooks SET due_at = now() WHERE campaign_id = $1 AND id = $2 AND lease IS NULL",
			c.Campaign.ID, w.ID)
	}
	if c.RemovedWebhook != "" {
		c.batch.Queue("DELETE FROM webhooks WHERE campaign_id = $1 AND id = $2", c.Campaign.ID, c.RemovedWebhook)
		c.queueRevoked(c.RemovedWebhook)
	}
}

// RetryWebhookNow ends the wait of a webhook that has failed. One that is disabled stays so.
func (s *Store) RetryWebhookNow(ctx context.Context, w Webhook) error {
	_, err := s.pool.Exec(ctx, `UPDATE webhooks SET due_at = now()
		WHERE campaign_id = $1 AND id = $2 AND lease IS NULL AND error_reason <> ''`, w.CampaignID, w.ID)
	return err
}

// MarkTested notes a test of a webhook, and reports false if the last was too recent.
func (s *Store) MarkTested(ctx context.Context, w Webhook, minInterval time.Duration) (bool, error) {
	tag, err := s.pool.Exec(ctx, `UPDATE webhooks SET tested_at = now()
		WHERE campaign_id = $1 AND id = $2 AND tested_at <= now() - $3::interval`, w.CampaignID, w.ID, minInterval)
	return tag.RowsAffected() == 1, err
}

package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

// Answer is what a request with an idempotency key got the first time.
type Answer struct {
	// Fingerprint tells a repeat from another request with the same key.
	Fingerprint []byte
	Body        []byte
}

// readKey looks the key up by way of its token. That checks the token again
// under the lock, so that no change commits after its token's revocation has.
func (tx *Tx) readKey(b *pgx.Batch) {
	b.Queue(`SELECT k.fingerprint, k.answer FROM tokens t
		LEFT JOIN idempotency_keys k ON k.campaign_id = $1 AND k.token_id = $2 AND k.key = $3
		WHERE t.id = $2`, tx.load.CampaignID, tx.load.TokenID, tx.load.Key).
		QueryRow(func(row pgx.Row) error {
			var kept Answer
			err := row.Scan(&kept.Fingerprint, &kept.Body)
			if errors.Is(err, pgx.ErrNoRows) {
				return ErrRevoked
			}
			if kept.Body != nil {
				tx.Kept = &kept
			}
			return err
		})
}

// Keep stores the answer under the key that the change was begun with.
func (tx *Tx) Keep(answer Answer) {
	tx.writes.Queue("INSERT INTO idempotency_keys (campaign_id, token_id, key, fingerprint, answer, created_at) VALUES ($1, $2, $3, $4, $5, $6)",
		tx.load.CampaignID, tx.load.TokenID, tx.load.Key, answer.Fingerprint, answer.Body, tx.Now)
}

// SweepKeys deletes the keys made before a time, a few thousand to a transaction.
func (s *Store) SweepKeys(ctx context.Context, before time.Time) error {
	for {
		tag, err := s.pool.Exec(ctx, `DELETE FROM idempotency_keys WHERE ctid = ANY (ARRAY(
			SELECT ctid FROM idempotency_keys WHERE created_at < $1 LIMIT 5000 FOR UPDATE SKIP LOCKED))`, before)
		if err != nil || tag.RowsAffected() == 0 {
			return err
		}
	}
}

package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// keyLifetime is how long an idempotency key holds, at least.
	keyLifetime = 24 * time.Hour
	// hashBytes of a hash are stored: too many to collide, by chance or by design.
	hashBytes = 16
)

// Answer is what is kept to answer the repeats of a request.
type Answer struct {
	// Fingerprint tells a repeat from another request with the same key.
	Fingerprint []byte
	Body        []byte
}

// StoredAnswer is an answer as it was found.
type StoredAnswer struct {
	Answer
	// GameID is the game that the request was on, if any. Seq is the event that
	// the request made or, if it changed nothing, the last before it.
	GameID  string
	Seq     int64
	Changed bool
}

// Matches reports whether the answer is that of a request with this fingerprint.
func (k *StoredAnswer) Matches(fingerprint []byte) bool {
	return bytes.Equal(k.Fingerprint, fingerprint[:hashBytes])
}

// keyHash is nil without a key. A key belongs to the token that sent it.
func (l Load) keyHash() []byte {
	if l.Key == "" {
		return nil
	}
	sum := sha256.Sum256([]byte(l.TokenID + " " + l.Key))
	return sum[:hashBytes]
}

// queueKey looks the key up by way of its token. That checks the token again
// under the lock, so that no change commits after its token's revocation has.
func (s *Snapshot) queueKey(b *pgx.Batch, load Load) {
	b.Queue(`SELECT k.fingerprint, k.answer, coalesce(k.game_id, ''), coalesce(k.seq, 0), k.changed IS TRUE FROM tokens t LEFT JOIN (
			SELECT fingerprint, answer, game_id, seq, true AS changed FROM events WHERE campaign_id = $1 AND key = $3 AND at > $4
			UNION ALL SELECT fingerprint, answer, game_id, seq, false FROM spare_keys WHERE campaign_id = $1 AND key = $3
		) k ON true WHERE t.campaign_id = $1 AND t.id = $2`, load.CampaignID, load.TokenID, load.keyHash(), Now().Add(-keyLifetime)).
		QueryRow(func(row pgx.Row) error {
			var kept StoredAnswer
			err := row.Scan(&kept.Fingerprint, &kept.Body, &kept.GameID, &kept.Seq, &kept.Changed)
			if errors.Is(err, pgx.ErrNoRows) {
				return ErrRevoked
			}
			if kept.Body != nil {
				s.StoredAnswer = &kept
			}
			return err
		})
}

// Confirm ends a change that found its key, once what it found is safe. Postgres shows a commit that
// gave up waiting for its standby. Committing the lock waits for the standby to have all before it.
func (tx *Tx) Confirm(ctx context.Context) error { return sendAndCommit(ctx, tx.conn, &pgx.Batch{}) }

// keyColumns are the key, the fingerprint and the answer.
func (c *commit) keyColumns() []any {
	if c.Answer == nil {
		return make([]any, 3)
	}
	return []any{c.load.keyHash(), c.Answer.Fingerprint[:hashBytes], c.Answer.Body}
}

// SweepKeys deletes the expired keys that are not on events. Those that are expire where they lie.
func (s *Store) SweepKeys(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, "DELETE FROM spare_keys WHERE at < $1", Now().Add(-keyLifetime))
	return err
}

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
	// hashBytes is how much of each hash is stored. 128 bits will not collide in practice.
	hashBytes = 16
)

// Answer is what is stored under an idempotency key, to answer retries.
type Answer struct {
	// Fingerprint tells a retry from a different request with the same key.
	Fingerprint []byte
	Body        []byte
}

// StoredAnswer is an Answer that was found under a request's key.
type StoredAnswer struct {
	Answer
	// GameID is the game that the request was on, if any.
	GameID string
	// Seq is the event that the request made, if Changed is set. Otherwise it is the last event before the request.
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

// queueKey looks up the idempotency key. The query also checks the token again, now under the campaign's lock,
// so that no change can commit after its token has been revoked, or under rights that it has lost.
func (s *Snapshot) queueKey(b *pgx.Batch, load Load) {
	const sql = `SELECT k.fingerprint, k.answer, coalesce(k.game_id, ''), coalesce(k.seq, 0), k.changed IS TRUE,
			t.character_ids, t.enters_rolls
		FROM tokens t LEFT JOIN (
			SELECT fingerprint, answer, game_id, seq, true AS changed
			FROM events WHERE campaign_id = $1 AND key = $3 AND at > $4
			UNION ALL SELECT fingerprint, answer, game_id, seq, false FROM spare_keys WHERE campaign_id = $1 AND key = $3
		) k ON true WHERE t.campaign_id = $1 AND t.id = $2`
	b.Queue(sql, load.CampaignID, load.TokenID, load.keyHash(), Now().Add(-keyLifetime)).
		QueryRow(func(row pgx.Row) error {
			var stored StoredAnswer
			err := row.Scan(&stored.Fingerprint, &stored.Body, &stored.GameID, &stored.Seq, &stored.Changed,
				&s.Rights.CharacterIDs, &s.Rights.EntersRolls)
			if errors.Is(err, pgx.ErrNoRows) {
				return ErrRevoked
			}
			if stored.Body != nil {
				s.StoredAnswer = &stored
			}
			return err
		})
}

// Confirm commits a transaction that found a stored answer, to make sure that the answer is durable before it is
// replayed. A commit that gave up waiting for the standby is visible even though the standby may lack it.
// Committing this transaction's row lock waits until the standby has everything before it.
func (tx *Tx) Confirm(ctx context.Context) error { return sendAndCommit(ctx, tx.conn, &pgx.Batch{}) }

// keyColumns are the key, the fingerprint and the answer.
func (c *commit) keyColumns() []any {
	if c.Answer == nil {
		return make([]any, 3)
	}
	return []any{c.load.keyHash(), c.Answer.Fingerprint[:hashBytes], c.Answer.Body}
}

// SweepKeys deletes expired keys from spare_keys. Keys that are stored on events stay there, and lookups ignore old
// ones.
func (s *Store) SweepKeys(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, "DELETE FROM spare_keys WHERE at < $1", Now().Add(-keyLifetime))
	return err
}

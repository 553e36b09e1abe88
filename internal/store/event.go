package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
)

// Event is one call that changed a game or a character.
type Event struct {
	Seq         int64
	Type        string
	GameID      string
	CharacterID string
	Version     int
	Summary     string
	At          time.Time
}

// NextEvent is the seq that the change's event will get.
func (tx *Tx) NextEvent() int64 { return tx.Campaign.EventSeq + 1 }

// Record appends the change's event and posts its transfers. An action that can
// be undone passes the game as it found it; any other passes nil.
func (tx *Tx) Record(e Event, transfers []game.Transfer, before *Game) {
	c := &tx.Campaign
	e.Seq, e.At = tx.NextEvent(), tx.Now
	c.EventSeq = e.Seq
	ledgerBefore := c.LedgerSeq
	tx.post(e, transfers)

	undo := make([]any, 3)
	if before != nil {
		undo = []any{before.LastAction, before.Name, before.State}
	}
	tx.writes.Queue(`INSERT INTO events (previous_action, name_before, state_before,
			campaign_id, seq, type, game_id, character_id, version, summary, at, ledger_before, ledger_after)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		append(undo, c.ID, e.Seq, e.Type, orNull(e.GameID), orNull(e.CharacterID), orNull(e.Version), e.Summary, e.At, ledgerBefore, c.LedgerSeq)...)
	tx.writes.Queue("UPDATE campaigns SET event_seq = $2, ledger_seq = $3, house_balance = $4, guests_balance = $5, outside_balance = $6 WHERE id = $1",
		c.ID, c.EventSeq, c.LedgerSeq, c.House, c.Guests, c.Outside)
}

// Events lists a campaign's events, or with a gameID one game's.
func (s *Store) Events(ctx context.Context, campaignID, gameID string, page Page) (List[Event], error) {
	q := selectFrom("seq, type, coalesce(game_id, ''), coalesce(character_id, ''), coalesce(version, 0), summary, at", "events").
		where("campaign_id = ?", campaignID).filter("game_id = ?", gameID)
	return history(ctx, s, q, "seq", page, func(row pgx.Row) (e Event, seq int64, err error) {
		err = row.Scan(&e.Seq, &e.Type, &e.GameID, &e.CharacterID, &e.Version, &e.Summary, &e.At)
		return e, e.Seq, err
	})
}

// Pulse is the two counters that tell a stream that there is something to do.
type Pulse struct{ EventSeq, Revocations int64 }

// Pulses reads the counters of campaigns, by id. A deleted campaign has none.
func (s *Store) Pulses(ctx context.Context, campaignIDs []string) (map[string]Pulse, error) {
	rows, _ := s.pool.Query(ctx, "SELECT id, event_seq, revocations FROM campaigns WHERE id = ANY ($1)", campaignIDs)
	pulses := map[string]Pulse{}
	var id string
	var pulse Pulse
	_, err := pgx.ForEachRow(rows, []any{&id, &pulse.EventSeq, &pulse.Revocations}, func() error {
		pulses[id] = pulse
		return nil
	})
	return pulses, err
}

// LivePasses returns those of the token ids and share slugs that have not been revoked.
func (s *Store) LivePasses(ctx context.Context, passes []string) ([]string, error) {
	rows, _ := s.pool.Query(ctx, "SELECT id FROM tokens WHERE id = ANY ($1) UNION ALL SELECT share_slug FROM games WHERE share_slug = ANY ($1)", passes)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

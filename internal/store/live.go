package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// This file has the reads that keep event streams up to date.

// Counters are what a stream must know of its campaign, to tell whether there is something to do.
type Counters struct {
	EventSeq int64
	// Revocations rises whenever someone may no longer see what they could.
	Revocations int64
}

// Counters reads the counters of some campaigns, by id. A deleted campaign has none.
func (s *Store) Counters(ctx context.Context, campaignIDs []string) (map[string]Counters, error) {
	rows, _ := s.pool.Query(ctx, "SELECT id, event_seq, revocations FROM campaigns WHERE id = ANY ($1)", campaignIDs)
	all := make(map[string]Counters, len(campaignIDs))
	var id string
	var counters Counters
	_, err := pgx.ForEachRow(rows, []any{&id, &counters.EventSeq, &counters.Revocations}, func() error {
		all[id] = counters
		return nil
	})
	return all, err
}

// EventsAndCounters reads, in one round trip, the first of a campaign's events after a seq, and then its counters.
// So if those show no new revocation, none came before any of the events. A deleted campaign is ErrNotFound.
func (s *Store) EventsAndCounters(
	ctx context.Context, campaignID string, after int64, limit int,
) (events []Event, c Counters, err error) {
	b := &pgx.Batch{}
	b.Queue("SELECT "+eventAndPurseColumns+" FROM "+eventsWithPurses+
		" WHERE campaign_id = $1 AND seq > $2 ORDER BY seq LIMIT $3", campaignID, after, limit).
		Query(collectInto(&events, func(row pgx.CollectableRow) (Event, error) {
			e, _, err := scanEventWithPurses(row)
			return e, err
		}))
	b.Queue("SELECT event_seq, revocations FROM campaigns WHERE id = $1", campaignID).
		QueryRow(func(row pgx.Row) error { return orNotFound(row.Scan(&c.EventSeq, &c.Revocations)) })
	err = s.pool.SendBatch(ctx, b).Close()
	return events, c, err
}

// StillValid returns those of a campaign's token ids and share slugs that have not been revoked.
func (s *Store) StillValid(ctx context.Context, campaignID string, credentials []string) ([]string, error) {
	rows, _ := s.pool.Query(ctx, `SELECT id FROM tokens WHERE campaign_id = $1 AND id = ANY ($2)
		UNION ALL SELECT slug FROM share_directory WHERE campaign_id = $1 AND slug = ANY ($2)`, campaignID, credentials)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// These bound what is sent with an event. They fit any pot, and a tournament of some hundreds of seats.
const (
	maxIncludedState  = 48 << 10
	maxIncludedRounds = 96 << 10
)

// EventGame is an event's game as it is now.
type EventGame struct {
	// Game is nil if it is too large to send with an event.
	Game   *Game
	Purses Purses
	// Rounds are those that the event finished, still encoded.
	Rounds [][]byte
	// OpenDice and Revocations are the campaign's. They are read after the game.
	OpenDice    bool
	Revocations int64
}

// EventGame reads an event's game, in one round trip.
func (s *Store) EventGame(ctx context.Context, campaignID string, e Event) (g EventGame, err error) {
	b := &pgx.Batch{}
	b.Queue(gameSQL+" AND octet_length(g.state) <= $3", campaignID, e.GameID, maxIncludedState).
		QueryRow(func(row pgx.Row) (err error) {
			g.Game, g.Purses, err = scanGameAndPurses(row)
			return err
		})
	b.Queue(`SELECT open_dice, revocations, (SELECT rounds FROM events WHERE campaign_id = $1 AND seq = $2)
		FROM campaigns WHERE id = $1`, campaignID, e.Seq).
		QueryRow(func(row pgx.Row) error { return orNotFound(row.Scan(&g.OpenDice, &g.Revocations, &g.Rounds)) })
	err = s.pool.SendBatch(ctx, b).Close()
	if err != nil || g.Game == nil {
		return EventGame{}, err
	}
	rounds, err := unpackWithin(g.Rounds, maxIncludedRounds)
	if len(rounds) < len(g.Rounds) {
		return EventGame{}, err
	}
	g.Rounds = rounds
	return g, err
}

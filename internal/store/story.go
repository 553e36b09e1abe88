package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// StoryEvent is what a game's story needs of an event. Its rounds are still encoded.
type StoryEvent struct {
	Type, Summary string
	Rounds        [][]byte
}

// Story reads a game and visits its events, oldest first, as they all were at one moment. It skips undos and what they
// took back. The game is nil if there is none.
func (s *Store) Story(ctx context.Context, campaignID, id string, visit func(StoryEvent) error) (g *Game, err error) {
	err = pgx.BeginTxFunc(ctx, s.pool, consistentRead, func(tx pgx.Tx) error {
		g, _, err = scanGameAndPurses(tx.QueryRow(ctx, gameSQL, campaignID, id))
		if err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, `SELECT type, summary, rounds FROM events
			WHERE campaign_id = $1 AND game_id = $2 AND NOT undone AND undoes IS NULL ORDER BY seq LIMIT $3`,
			campaignID, id, MaxStoryEvents)
		return eachRow(rows, func(row pgx.Rows) (StoryEvent, error) { return pgx.RowToStructByPos[StoryEvent](row) }, visit)
	})
	return g, err
}

// MaxStoryEvents is the most that Story visits.
const MaxStoryEvents = 50_000

package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// AddRound stores a finished round of tx.Game, encoded.
func (tx *Tx) AddRound(number int, body []byte) {
	tx.writes.Queue("INSERT INTO rounds (campaign_id, game_id, number, body) VALUES ($1, $2, $3, $4)", tx.Campaign.ID, tx.Game.ID, number, body)
}

// Rounds lists a game's rounds up to a number, still encoded.
func (s *Store) Rounds(ctx context.Context, gameID string, upTo int, page Page) (List[[]byte], error) {
	q := selectFrom("body, number", "rounds").where("game_id = ?", gameID).where("number <= ?", upTo)
	return history(ctx, s, q, "number", page, func(row pgx.Row) (body []byte, number int64, err error) {
		err = row.Scan(&body, &number)
		return body, number, err
	})
}

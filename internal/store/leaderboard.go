package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
)

// Standing is one line of the leaderboard.
type Standing struct {
	CharacterID, Name string
	Kind              game.CharacterKind
	Totals
}

const leaderboardSQL = `SELECT id, name, kind, net, games, wins FROM characters
	WHERE campaign_id = $1 AND games > 0 AND ($2 OR kind = 'pc' OR id = ANY ($3))
	ORDER BY net DESC, wins DESC, created_seq OFFSET $4 LIMIT $5`

// Leaderboard ranks the characters that have played.
func (s *Store) Leaderboard(ctx context.Context, campaignID string, visible VisibleNPCs, page Page) (List[Standing], error) {
	rows, _ := s.pool.Query(ctx, leaderboardSQL, campaignID, visible.AllNPCs, visible.NPCs, page.From, page.Limit+1)
	items, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Standing])
	if len(items) > page.Limit {
		return List[Standing]{Items: items[:page.Limit], Next: page.From + int64(page.Limit)}, err
	}
	return List[Standing]{Items: items}, err
}

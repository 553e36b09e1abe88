package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Seat is what the leaderboard needs to know of a character's part in a game.
type Seat struct {
	Net         money.Amount
	Played, Won bool
}

// SaveSeats writes the difference between two sets of tx.Game's seats, each by character id.
func (tx *Tx) SaveSeats(before, after map[string]Seat) {
	for id, seat := range after {
		switch old, existed := before[id]; {
		case !existed:
			tx.writes.Queue("INSERT INTO seats (game_id, character_id, net, played, won, campaign_id) VALUES ($1, $2, $3, $4, $5, $6)",
				tx.Game.ID, id, seat.Net, seat.Played, seat.Won, tx.Campaign.ID)
		case old != seat:
			tx.writes.Queue("UPDATE seats SET net = $3, played = $4, won = $5 WHERE game_id = $1 AND character_id = $2",
				tx.Game.ID, id, seat.Net, seat.Played, seat.Won)
		}
	}
	for id := range before {
		if _, stays := after[id]; !stays {
			tx.writes.Queue("DELETE FROM seats WHERE game_id = $1 AND character_id = $2", tx.Game.ID, id)
		}
	}
}

// Standing is one line of the leaderboard.
type Standing struct {
	CharacterID    string
	Name           string
	Net            money.Amount
	Games          int
	TournamentWins int
}

// Leaderboard ranks the characters that a viewer knows and that have played.
func (s *Store) Leaderboard(ctx context.Context, campaignID string, v game.Viewer, page Page) (List[Standing], error) {
	rows, _ := s.pool.Query(ctx, `SELECT c.id, c.name, s.net, s.games, s.wins
		FROM characters c, LATERAL (
			SELECT sum(net)::bigint AS net, count(*) AS games, count(*) FILTER (WHERE won) AS wins
			FROM seats WHERE character_id = c.id AND played) s
		WHERE c.campaign_id = $1 AND s.games > 0 AND ($2 OR c.kind = 'pc' OR c.id = ANY ($3))
		ORDER BY s.net DESC, s.wins DESC, c.created_seq OFFSET $4 LIMIT $5`,
		campaignID, v.GM, v.CharacterIDs, page.From, page.Limit+1)
	items, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Standing])
	if len(items) > page.Limit {
		return List[Standing]{Items: items[:page.Limit], Next: page.From + int64(page.Limit)}, err
	}
	return List[Standing]{Items: items}, err
}

package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Seat is what the leaderboard and a character's record need to know of its part in a game.
type Seat struct {
	Net, Prize         money.Amount
	Place              int
	Played, Won, Ended bool
}

// Totals are the sums of a character's seats that have played.
type Totals struct {
	Net                   money.Amount
	Games, TournamentWins int
}

// plus adds a seat so many times.
func (t Totals) plus(seat Seat, times int) Totals {
	if seat.Played {
		t.Net, t.Games = t.Net+seat.Net*money.Amount(times), t.Games+times
		if seat.Won {
			t.TournamentWins += times
		}
	}
	return t
}

// queueSeats writes the seats that have changed, and returns what that adds to their characters' totals.
func (c *commit) queueSeats() map[string]Totals {
	totals := map[string]Totals{}
	for id, seat := range c.Seats {
		old, existed := c.SeatsBefore[id]
		if existed && old == seat {
			continue
		}
		totals[id] = Totals{}.plus(seat, +1).plus(old, -1)
		args := []any{c.Campaign.ID, c.Event.GameID, id, seat.Net, seat.Played, seat.Won, seat.Place, seat.Prize, nil}
		if seat.Ended {
			args[len(args)-1] = seat.Net
		}
		if existed {
			c.batch.Queue(`UPDATE seats SET (net, played, won, place, prize, final_net) = ($4, $5, $6, $7, $8, $9)
				WHERE campaign_id = $1 AND game_id = $2 AND character_id = $3`, args...)
		} else {
			c.insert(`INSERT INTO seats (campaign_id, game_id, character_id, net, played, won, place, prize, final_net, game_kind, game_seq)
				SELECT campaign_id, id, $3, $4, $5, $6, $7, $8, $9, kind, created_seq FROM games WHERE campaign_id = $1 AND id = $2`, args...)
		}
	}
	for id, old := range c.SeatsBefore {
		if _, stays := c.Seats[id]; !stays {
			totals[id] = Totals{}.plus(old, -1)
			c.batch.Queue("DELETE FROM seats WHERE campaign_id = $1 AND game_id = $2 AND character_id = $3", c.Campaign.ID, c.Event.GameID, id)
		}
	}
	return totals
}

// Standing is one line of the leaderboard.
type Standing struct {
	CharacterID, Name string
	Kind              game.CharacterKind
	Totals
}

const leaderboardSQL = `SELECT id, name, kind, net, games, wins FROM characters
	WHERE campaign_id = $1 AND games > 0 AND ($2 OR kind = 'pc' OR id = ANY ($3)) ORDER BY net DESC, wins DESC, created_seq OFFSET $4 LIMIT $5`

// Leaderboard ranks the characters that have played.
func (s *Store) Leaderboard(ctx context.Context, campaignID string, among VisibleNPCs, page Page) (List[Standing], error) {
	rows, _ := s.pool.Query(ctx, leaderboardSQL, campaignID, among.AllNPCs, among.NPCs, page.From, page.Limit+1)
	items, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Standing])
	if len(items) > page.Limit {
		return List[Standing]{Items: items[:page.Limit], Next: page.From + int64(page.Limit)}, err
	}
	return List[Standing]{Items: items}, err
}

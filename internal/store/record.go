package store

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/jackc/pgx/v5"
)

// Record is how a character has done in one game.
type Record struct {
	CharacterID string
	Seat
	Game GameInfo
	// PlayedAt is the time of the game's last round. A game may have been prepared long before that.
	PlayedAt time.Time

	gameSeq int64
}

const (
	recordColumns = `SELECT s.character_id, s.net, s.played, s.place, s.prize, s.game_seq, coalesce(
		(SELECT at FROM events WHERE campaign_id = $1 AND game_id = g.id AND ` + hasCurrentRounds + `
			ORDER BY last_round DESC LIMIT 1),
		g.finished_at, g.created_at), ` + gameInfoColumns
	// joinSeatGames joins seats s to their games. OFFSET 0 makes Postgres look each game up by its key.
	joinSeatGames = ", LATERAL (SELECT * FROM games WHERE campaign_id = $1 AND id = s.game_id OFFSET 0) g"
	// latestSeats reads each kind of game separately, because the index is by kind. It takes the characters, the kinds,
	// a game_seq to stay below, a limit, and whether to leave out seats that have not played. It leaves out archived games.
	latestSeats = recordColumns + ` FROM unnest($2::text[]) who, LATERAL (
		SELECT s.* FROM unnest($3::text[]) kind, LATERAL (
			SELECT * FROM seats WHERE character_id = who COLLATE "C" AND campaign_id = $1
				AND game_kind = kind AND game_seq < $4 AND (played OR NOT $6)
				AND NOT (SELECT archived FROM games WHERE campaign_id = $1 AND id = seats.game_id)
			ORDER BY game_seq DESC LIMIT $5) s
		ORDER BY game_seq DESC LIMIT $5) s` + joinSeatGames + " ORDER BY s.game_seq DESC"
)

func (r *Record) fields() []any {
	return append([]any{&r.CharacterID, &r.Net, &r.Played, &r.Place, &r.Prize, &r.gameSeq, &r.PlayedAt}, r.Game.fields()...)
}

func scanRecord(row pgx.CollectableRow) (r Record, err error) {
	err = row.Scan(r.fields()...)
	return r, err
}

// Records lists a character's games of some kinds, newest first, but for the archived ones.
func (s *Store) Records(
	ctx context.Context, campaignID, characterID string, kinds []string, page Page,
) (List[Record], error) {
	before := cmp.Or(page.From, math.MaxInt64)
	rows, _ := s.pool.Query(ctx, latestSeats, campaignID, []string{characterID}, kinds, before, page.Limit+1, false)
	items, err := pgx.CollectRows(rows, scanRecord)
	if len(items) > page.Limit {
		return List[Record]{Items: items[:page.Limit], Next: items[page.Limit-1].gameSeq}, err
	}
	return List[Record]{Items: items}, err
}

package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/codec"
)

// hasCurrentRounds picks the events that hold rounds and have not been undone.
const hasCurrentRounds = "rounds IS NOT NULL AND NOT undone"

// Rounds lists a game's rounds, still encoded, up to the RoundsPlayed in g.
func (s *Store) Rounds(ctx context.Context, campaignID string, g GameInfo, page Page) (List[[]byte], error) {
	// Rounds are numbered without gaps, so a page is a range of numbers.
	low, high := max(page.After, page.From)+1, int64(g.RoundsPlayed)
	if page.Newest {
		low, high = page.After+1, min(high, cmp.Or(page.From, high+1)-1)
	}
	var result List[[]byte]
	limit := int64(page.Limit)
	switch {
	case low < 1 || low > high: // low overflows if the page starts at the largest int64.
		return result, nil
	case high-low >= limit && page.Newest:
		low = high - limit + 1
		result.Next = low
	case high-low >= limit:
		high = low + limit - 1
		result.Next = high
	}
	rows, _ := s.pool.Query(ctx, `SELECT unnest(rounds[$3 - first_round + 1 : $4 - first_round + 1]) FROM (
			SELECT rounds, first_round FROM events WHERE campaign_id = $1 AND game_id = $2
				AND `+hasCurrentRounds+` AND last_round >= $3
			ORDER BY last_round LIMIT $4::integer - $3 + 1) e WHERE first_round <= $4`, campaignID, g.ID, low, high)
	stored, err := pgx.CollectRows(rows, pgx.RowTo[[]byte])
	if err != nil {
		return result, err
	}
	if page.Newest {
		slices.Reverse(stored)
	}
	result.Items, err = unpackWithin(stored, page.maxBytes())
	count := int64(len(result.Items))
	if count < int64(len(stored)) {
		result.Next = low + count - 1
		if page.Newest {
			result.Next = high - count + 1
		}
	}
	return result, err
}

func (s *Snapshot) queueLastRound(b *pgx.Batch, load Load) {
	b.Queue(`SELECT rounds[last_round - first_round + 1] FROM events WHERE campaign_id = $1 AND game_id = $2
		AND `+hasCurrentRounds+` ORDER BY last_round DESC LIMIT 1`, load.CampaignID, load.GameID).
		Query(func(rows pgx.Rows) error {
			_, err := pgx.ForEachRow(rows, []any{&s.LastRound}, func() error { return nil })
			return err
		})
}

// latestEvents are those of a game's events that are searched for what was undone.
const latestEvents = `SELECT seq, undone, rounds, first_round, last_round FROM events WHERE campaign_id = $1 AND game_id = $2
	ORDER BY seq DESC LIMIT 200`

// UndoneRound reads a game's round as it was last played before an undo, still encoded. It looks only at the game's
// latest events.
func (s *Store) UndoneRound(ctx context.Context, campaignID, gameID string, number int) (round []byte, err error) {
	err = s.pool.QueryRow(ctx, `SELECT rounds[$3 - first_round + 1] FROM (`+latestEvents+`) e
		WHERE undone AND rounds IS NOT NULL AND $3::integer BETWEEN first_round AND last_round ORDER BY seq DESC LIMIT 1`,
		campaignID, gameID, number).Scan(&round)
	return round, orNotFound(err)
}

// unpackWithin unpacks the leading rounds that fit in maxBytes, and always at least one.
func unpackWithin(stored [][]byte, maxBytes int) (rounds [][]byte, err error) {
	for _, packed := range stored {
		round, err := codec.Unpack(packed)
		if err != nil {
			return nil, err
		}
		maxBytes -= len(round)
		if maxBytes < 0 && len(rounds) > 0 {
			break
		}
		rounds = append(rounds, round)
	}
	return rounds, nil
}

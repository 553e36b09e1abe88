package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
)

// standingRounds picks the events that hold a game's rounds.
const standingRounds = "rounds IS NOT NULL AND NOT undone"

// Rounds lists a game's rounds, still encoded, no further than it had been played when it was read.
func (s *Store) Rounds(ctx context.Context, campaignID string, g GameInfo, page Page) (List[[]byte], error) {
	// Rounds are numbered without gaps, so a page is a range of numbers.
	low, high := max(page.After, page.From)+1, int64(g.RoundsPlayed)
	if page.Newest {
		low, high = page.After+1, min(high, cmp.Or(page.From, high+1)-1)
	}
	var result List[[]byte]
	switch limit := int64(page.Limit); {
	case low < 1 || low > high: // It is below 1 after the largest number there is.
		return result, nil
	case high-low >= limit && page.Newest:
		low = high - limit + 1
		result.Next = low
	case high-low >= limit:
		high = low + limit - 1
		result.Next = high
	}
	rows, _ := s.pool.Query(ctx, `SELECT unnest(rounds[$3 - first_round + 1 : $4 - first_round + 1]) FROM (
			SELECT rounds, first_round FROM events WHERE campaign_id = $1 AND game_id = $2 AND `+standingRounds+` AND last_round >= $3
			ORDER BY last_round LIMIT $4::integer - $3 + 1) e WHERE first_round <= $4`, campaignID, g.ID, low, high)
	var err error
	if result.Items, err = pgx.CollectRows(rows, pgx.RowTo[[]byte]); page.Newest {
		slices.Reverse(result.Items)
	}
	return result, err
}

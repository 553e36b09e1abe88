package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/conc/gather"
)

// lookups are the reads by key that nearly every request makes.
type lookups struct {
	holders lookup[Holder]
	games   lookup[Game]
	purses  lookup[Purses]
	shares  lookup[sharedAt]
	pages   lookup[SharedCampaign]
}

func (s *Store) prepareLookups() {
	s.holders.Read = byKeys(s, holderSQL, scanHolder)
	s.games.Read = byKeys(s, gameSQL, scanGame)
	s.purses.Read = byKeys(s, "SELECT "+seatedColumns+seatedFrom+" WHERE (s.campaign_id, s.game_id) = "+keyParts, scanPurses)
	s.shares.Read = byKeys(s, shareSQL, scanShared)
	s.pages.Read = byKeys(s, campaignShareSQL, scanSharedCampaign)
}

// gameKey is a game's key in a lookup, which keyParts takes apart again.
func gameKey(campaignID, id string) string { return campaignID + " " + id }

const keyParts = "(split_part(key, ' ', 1), split_part(key, ' ', 2))"

type lookup[V any] struct{ gather.Lookup[string, V] }

func (l *lookup[V]) get(ctx context.Context, key string) (V, error) {
	value, ok, err := l.Get(ctx, key)
	if err == nil && !ok {
		err = ErrNotFound
	}
	return value, err
}

// byKeys turns a query for one "key" into a function that reads many.
func byKeys[V any](s *Store, sql string, scan func(pgx.Row) (V, error)) func(context.Context, []string) (map[string]V, error) {
	// If Postgres could see how many keys there were, it would plan anew every time,
	// and without the OFFSET it would trade the indexes for a scan of a small table.
	sql = "SELECT found.*, key FROM unnest((SELECT $1::text[])) AS key, LATERAL (" + sql + " OFFSET 0) found"
	return func(ctx context.Context, keys []string) (map[string]V, error) {
		rows, _ := s.pool.Query(ctx, sql, keys)
		defer rows.Close()
		values := make(map[string]V, len(keys))
		for rows.Next() {
			var key string
			value, err := scan(followedBy(rows, &key))
			if err != nil {
				return nil, err
			}
			values[key] = value
		}
		return values, rows.Err()
	}
}

// followedBy is a row with more columns than its reader knows of.
func followedBy(row pgx.Row, last ...any) pgx.Row { return longerRow{row, last} }

type longerRow struct {
	pgx.Row
	last []any
}

func (r longerRow) Scan(fields ...any) error { return r.Row.Scan(append(fields, r.last...)...) }

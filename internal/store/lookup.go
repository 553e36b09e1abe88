package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/conc/gather"
	"github.com/croupier/croupier/internal/game"
)

// lookups are the reads by key that nearly every request makes.
type lookups struct {
	holders lookup[Holder]
	games   lookup[Game]
	purses  lookup[game.Books]
	shares  lookup[sharedAt]
}

func (s *Store) prepareLookups() {
	s.holders.Read = byKeys(s, forEachKey("bytea", holderSQL), func(hash string) []byte { return []byte(hash) }, scanHolder)
	s.games.Read = byKeys(s, forEachKey("text", gameSQL), asText, scanGameByID)
	s.purses.Read = byKeys(s, forEachKey("text", pursesSQL), asText, scanPurses)
	s.shares.Read = byKeys(s, forEachKey("text", shareSQL), asText, scanShared)
}

// forEachKey turns a query for one "key" into one for all those in $1. If
// Postgres could see how many there were, it would plan it anew every time, and
// without the OFFSET it would trade the indexes for a scan of a small table.
func forEachKey(keyType, sql string) string {
	return "SELECT found.* FROM unnest((SELECT $1::" + keyType + "[])) AS key, LATERAL (" + sql + " OFFSET 0) found"
}

type lookup[V any] struct{ gather.Lookup[string, V] }

func (l *lookup[V]) get(ctx context.Context, key string) (V, error) {
	value, ok, err := l.Get(ctx, key)
	if err == nil && !ok {
		err = ErrNotFound
	}
	return value, err
}

func asText(key string) string { return key }

// byKeys runs a query whose $1 is some keys. scan returns a row's key and value.
func byKeys[A, V any](s *Store, sql string, arg func(string) A, scan func(pgx.Row) (string, V, error)) func(context.Context, []string) (map[string]V, error) {
	return func(ctx context.Context, keys []string) (map[string]V, error) {
		args := make([]A, len(keys))
		for i, key := range keys {
			args[i] = arg(key)
		}
		rows, _ := s.pool.Query(ctx, sql, args)
		defer rows.Close()
		values := make(map[string]V, len(keys))
		for rows.Next() {
			key, value, err := scan(rows)
			if err != nil {
				return nil, err
			}
			values[key] = value
		}
		return values, rows.Err()
	}
}

package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/money"
)

// Shared is all that a shared game's page and pictures depend on.
type Shared struct {
	Slug, CampaignID, GameID string
	Version                  int
	Currency                 money.Currency
	OpenDice                 bool
}

type sharedAt struct {
	Shared
	eventSeq int64
}

const shareSQL = `SELECT g.share_slug, c.id, g.id, g.version, c.currency_name, c.currency_symbol, c.currency_decimals, c.open_dice, c.event_seq
	FROM games g JOIN campaigns c ON c.id = g.campaign_id WHERE g.share_slug = key`

func scanShared(row pgx.Row) (_ string, s sharedAt, err error) {
	err = row.Scan(&s.Slug, &s.CampaignID, &s.GameID, &s.Version, &s.Currency.Name, &s.Currency.Symbol, &s.Currency.Decimals, &s.OpenDice, &s.eventSeq)
	return s.Slug, s, err
}

// Shared finds the game that a slug opens, and its campaign's last event.
func (s *Store) Shared(ctx context.Context, slug string) (shared Shared, eventSeq int64, err error) {
	at, err := s.shares.get(ctx, slug)
	return at.Shared, at.eventSeq, err
}

// SharedGame reads a shared game with all its rounds, still encoded, as they were at one moment.
func (s *Store) SharedGame(ctx context.Context, slug string) (g *Game, rounds [][]byte, err error) {
	g, err = scanGame(s.pool.QueryRow(ctx, "SELECT "+gameColumns+
		", ARRAY(SELECT body FROM rounds WHERE game_id = g.id ORDER BY number) FROM games g WHERE share_slug = $1", slug), &rounds)
	return g, rounds, err
}

// SetShare gives tx.Game a slug, or with "", revokes the one it has.
func (tx *Tx) SetShare(slug string) {
	tx.Game.ShareSlug = slug
	tx.writes.Queue("UPDATE games SET share_slug = $2 WHERE id = $1", tx.Game.ID, orNull(slug))
	if slug == "" {
		tx.noteRevocation()
	}
}

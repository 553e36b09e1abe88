package store

import (
	"context"

	"github.com/croupier/croupier/internal/money"
)

// Shared is all that a shared game's page and pictures depend on.
type Shared struct {
	Slug, CampaignID, GameID string
	Version                  int
	Currency                 money.Currency
	OpenDice                 bool
}

// Shared finds the game that a slug opens, and its campaign's last event.
func (s *Store) Shared(ctx context.Context, slug string) (shared Shared, eventSeq int64, err error) {
	shared.Slug = slug
	err = s.pool.QueryRow(ctx, `SELECT c.id, g.id, g.version, c.currency_name, c.currency_symbol, c.currency_decimals, c.open_dice, c.event_seq
		FROM games g JOIN campaigns c ON c.id = g.campaign_id WHERE g.share_slug = $1`, slug).
		Scan(&shared.CampaignID, &shared.GameID, &shared.Version,
			&shared.Currency.Name, &shared.Currency.Symbol, &shared.Currency.Decimals, &shared.OpenDice, &eventSeq)
	return shared, eventSeq, found(err)
}

// SharedGame reads a shared game with all its rounds, still encoded, as they were at one moment.
func (s *Store) SharedGame(ctx context.Context, slug string) (g *Game, rounds [][]byte, err error) {
	g, err = scanGame(s.pool.QueryRow(ctx, "SELECT "+gameColumns+
		", ARRAY(SELECT body::text FROM rounds WHERE game_id = g.id ORDER BY number) FROM games g WHERE share_slug = $1", slug), &rounds)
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

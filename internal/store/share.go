package store

import (
	"context"
)

// Shared is all that a shared game's page and pictures depend on.
type Shared struct {
	Slug, CampaignID, GameID string
	Version                  int
	// Revocations rises when the campaign's settings change, or a character's kind.
	Revocations int64
}

const campaignOfSlug = "SELECT campaign_id FROM share_directory WHERE slug = $1"

// Shared finds the game that a slug opens, and its campaign's last event.
func (s *Store) Shared(ctx context.Context, slug string) (shared Shared, eventSeq int64, err error) {
	err = s.viaDirectory(ctx, campaignOfSlug, `SELECT d.slug, c.id, g.id, g.version, c.revocations, c.event_seq
		FROM share_directory d, campaigns c,
			LATERAL (SELECT id, version FROM games WHERE campaign_id = @campaign AND id = d.game_id OFFSET 0) g
		WHERE d.slug = $1 AND c.id = @campaign`,
		slug, &shared.Slug, &shared.CampaignID, &shared.GameID, &shared.Version, &shared.Revocations, &eventSeq)
	return shared, eventSeq, err
}

// SharedGame reads a shared game with all its rounds, still encoded, as they were at one moment.
func (s *Store) SharedGame(ctx context.Context, shared Shared) (g Game, rounds [][]byte, err error) {
	row := s.pool.QueryRow(ctx, "SELECT "+gameColumns+`, ARRAY(SELECT unnest(rounds) FROM (
			SELECT rounds FROM events WHERE campaign_id = $1 AND game_id = $2 AND `+hasCurrentRounds+` ORDER BY last_round) e)
		FROM games g WHERE campaign_id = $1 AND id = $2 AND share_slug = $3`, shared.CampaignID, shared.GameID, shared.Slug)
	g, err = scanGame(withExtraColumns(row, &rounds))
	return g, rounds, err
}

// SharedCampaign is all that a campaign's page and pictures depend on.
type SharedCampaign struct {
	Slug, CampaignID string
	EventSeq         int64
	// NewestSlug is the slug of its newest shared game that is not archived, if it has one.
	NewestSlug string
	Locale     string
}

// SharedCampaign finds the campaign that a slug opens.
func (s *Store) SharedCampaign(ctx context.Context, slug string) (shared SharedCampaign, err error) {
	err = s.viaDirectory(ctx, campaignOfSlug, `SELECT d.slug, c.id, c.event_seq, c.locale,
			coalesce((SELECT share_slug FROM games WHERE campaign_id = @campaign AND share_slug IS NOT NULL AND NOT archived
				ORDER BY created_seq DESC LIMIT 1), '')
		FROM share_directory d, campaigns c WHERE d.slug = $1 AND d.game_id = '' AND c.id = @campaign`,
		slug, &shared.Slug, &shared.CampaignID, &shared.EventSeq, &shared.Locale, &shared.NewestSlug)
	return shared, err
}

// SharedName reads the name of the game, or the campaign, that a slug opens.
func (s *Store) SharedName(ctx context.Context, slug string, ofGame bool) (name string, err error) {
	err = s.pool.QueryRow(ctx,
		`SELECT coalesce((SELECT name FROM games WHERE campaign_id = c.id AND id = d.game_id), c.name)
		FROM share_directory d JOIN campaigns c ON c.id = d.campaign_id
		WHERE slug = $1 AND (game_id <> '') = $2`, slug, ofGame).Scan(&name)
	return name, orNotFound(err)
}

// queueShare updates share_directory when a slug changes. The slug is the campaign's if the event has no game.
func (c *commit) queueShare(before, after string) {
	if before != "" && before != after {
		c.batch.Queue("DELETE FROM share_directory WHERE slug = $1", before)
		c.queueRevoked(before)
		c.revokes = true
	}
	if after != "" && after != before {
		c.batch.Queue("INSERT INTO share_directory (slug, campaign_id, game_id) VALUES ($1, $2, $3)",
			after, c.Campaign.ID, c.Event.GameID)
	}
}

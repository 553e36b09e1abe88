package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// Preset is a saved setup from which games can be started. Its Body is encoded, and is not read for a list.
type Preset struct {
	ID, Name, Kind string
	CreatedAt      time.Time
	Den
	Body []byte
}

// presetColumns are in the order of Preset's fields, up to its body.
const presetColumns = "id, name, kind, created_at, open_to_players, visits, enters_rolls, opening"

// presetsSQL lists a campaign's presets, newest first, with the body of one.
const presetsSQL = "SELECT " + presetColumns + `, CASE WHEN id = $2 THEN body END
	FROM presets WHERE campaign_id = $1 ORDER BY created_at DESC, id`

// Presets lists a campaign's presets. Only the one with the given id has its body.
func (s *Store) Presets(ctx context.Context, campaignID, id string) ([]Preset, error) {
	rows, _ := s.pool.Query(ctx, presetsSQL, campaignID, id)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Preset])
}

func (s *Snapshot) queuePresets(b *pgx.Batch, load Load) {
	b.Queue(presetsSQL, load.CampaignID, load.PresetID).Query(collectInto(&s.Presets, pgx.RowToStructByPos[Preset]))
}

func (c *commit) queuePresetRow() {
	if p := c.Preset; p != nil {
		c.insert(insertInto("presets", "campaign_id, "+presetColumns+", body")+` ON CONFLICT (campaign_id, id) DO UPDATE
			SET name = $3, kind = $4, open_to_players = $6, visits = $7, enters_rolls = $8, opening = $9, body = $10`,
			c.Campaign.ID, p.ID, p.Name, p.Kind, p.CreatedAt, p.OpenToPlayers, p.Visits, p.EntersRolls, p.Opening, p.Body)
	}
	if c.RemovedPreset != "" {
		c.batch.Queue("DELETE FROM presets WHERE campaign_id = $1 AND id = $2", c.Campaign.ID, c.RemovedPreset)
	}
}

package backup

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// playerRights are what one player's token may do.
type playerRights struct {
	CampaignID, TokenID string
	CharacterIDs        []string
	EntersRolls         bool
}

func readPlayerRights(ctx context.Context, conn *pgx.Conn) ([]playerRights, error) {
	rows, _ := conn.Query(ctx, "SELECT campaign_id, id, character_ids, enters_rolls FROM tokens WHERE role = 'player'")
	return pgx.CollectRows(rows, pgx.RowToStructByPos[playerRights])
}

// keepPlayerRights gives a loaded backup's players the rights that they have now, so that a restore does not give back
// a character that was taken away. Characters that the backup lacks are left out.
func (s *staging) keepPlayerRights(ctx context.Context, h history) error {
	batch := &pgx.Batch{}
	for _, player := range h.players {
		batch.Queue(`UPDATE tokens SET enters_rolls = $4, character_ids = ARRAY(
				SELECT id FROM characters WHERE campaign_id = $1 AND id = ANY ($3) ORDER BY array_position($3, id))
			WHERE campaign_id = $1 AND id = $2 AND (character_ids <> $3 OR enters_rolls <> $4)`,
			player.CampaignID, player.TokenID, player.CharacterIDs, player.EntersRolls)
	}
	return s.conn.SendBatch(ctx, batch).Close()
}

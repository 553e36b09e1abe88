package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Den is the part of a preset that lets players start it themselves. It is zero for a preset that was never open.
type Den struct {
	OpenToPlayers bool
	// Visits is how many games each character may start in one opening. Zero means one.
	Visits int
	// EntersRolls lets a token that may enter real dice do so in those games.
	EntersRolls bool
	// Opening counts the times that the den has been opened.
	Opening int
}

// Visit says which opening of which den a game belongs to. Visits are counted from the games themselves, which are never
// deleted, so no undo, import or restore can leave a count that disagrees with them.
type Visit struct {
	PresetID    string
	Opening     int
	EntersRolls bool
}

// VisitResult is how a character has done in one visit.
type VisitResult struct {
	CharacterID, GameID string
	Status              game.Status
	RoundsPlayed        int
	Net                 money.Amount
	Archived            bool
	CreatedAt           time.Time
}

// latestVisits joins the games of a den's latest opening to their seats. It takes the campaign and the preset.
// OFFSET 0 makes Postgres look each seat up by its key.
const latestVisits = ` FROM games g, LATERAL (SELECT * FROM seats WHERE campaign_id = $1 AND game_id = g.id OFFSET 0) s
	WHERE g.campaign_id = $1 AND g.den_id = $2
		AND g.den_opening = (SELECT opening FROM presets WHERE campaign_id = $1 AND id = $2)`

const visitsSQL = "SELECT s.character_id, g.id, g.status, g.rounds_played, s.net, g.archived, g.created_at" +
	latestVisits + " AND s.character_id = ANY ($3) ORDER BY g.created_seq"

func (s *Snapshot) queueVisits(b *pgx.Batch, load Load) {
	b.Queue(visitsSQL, load.CampaignID, load.PresetID, load.CharacterIDs).
		Query(collectInto(&s.Visits, pgx.RowToStructByPos[VisitResult]))
}

// Visits lists some characters' visits to a den since it was last opened, oldest first.
func (s *Store) Visits(ctx context.Context, campaignID, presetID string, characterIDs []string) ([]VisitResult, error) {
	rows, _ := s.pool.Query(ctx, visitsSQL, campaignID, presetID, characterIDs)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[VisitResult])
}

// Visitors lists, oldest first, the characters who have visited a den since it was last opened, and those whom a player
// could bring: the PCs and the listed NPCs, unless they are archived.
func (s *Store) Visitors(
	ctx context.Context, campaignID, presetID string, visible VisibleNPCs, page Page,
) (List[Character], error) {
	q := selectFrom(characterColumns, "characters").where("campaign_id = ?", campaignID)
	q.args = append(q.args, presetID, visible.NPCs, visible.AllNPCs)
	q.conditions = append(q.conditions,
		"(kind = 'pc' OR id = ANY ($3) OR $4)",
		"(NOT archived AND (kind = 'pc' OR NOT $4) OR id = ANY (ARRAY(SELECT s.character_id"+latestVisits+")))")
	return list(ctx, s, q, order{column: "created_seq"}, page, scanCharacter)
}

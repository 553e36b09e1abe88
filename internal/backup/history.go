package backup

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/store"
)

// revokedSince is the schema version from which each revocation is recorded.
const revokedSince = 14

// credentialQueries list the tokens, links and webhooks that work, each from the schema version that brought it.
var credentialQueries = []struct {
	since int64
	sql   string
}{
	{1, "SELECT campaign_id, id FROM tokens"},
	{1, "SELECT campaign_id, share_slug FROM games WHERE share_slug IS NOT NULL"},
	{4, "SELECT campaign_id, code FROM invitation_directory"},
	{5, "SELECT campaign_id, id FROM webhooks"},
	{6, "SELECT id, share_slug FROM campaigns WHERE share_slug <> ''"},
}

// credential is the id of a token or a webhook, the slug of a link, or the code of an invitation.
type credential struct{ campaignID, id string }

// history is what the replaced database knows that a restore must not turn back. It is empty if that cannot be read.
type history struct {
	live, revoked map[credential]bool
	players       []playerRights
	floor         store.Floor
}

func readHistory(ctx context.Context, conn *pgx.Conn, version int64) (h history, err error) {
	const lastNumbers = `SELECT (SELECT coalesce(max(greatest(event_seq, ledger_seq)), 0) FROM campaigns),
		(SELECT coalesce(max(version), 0) FROM games)`
	if err := conn.QueryRow(ctx, lastNumbers).Scan(&h.floor.Seq, &h.floor.Version); err != nil {
		return history{}, err
	}
	var live []string
	for _, query := range credentialQueries {
		if query.since <= version {
			live = append(live, query.sql)
		}
	}
	h.live, err = readCredentials(ctx, conn, strings.Join(live, " UNION ALL "))
	if err != nil {
		return history{}, err
	}
	h.players, err = readPlayerRights(ctx, conn)
	if err != nil {
		return history{}, err
	}
	if version >= revokedSince {
		h.revoked, err = readCredentials(ctx, conn, "SELECT campaign_id, credential FROM revoked")
	}
	return h, err
}

func readCredentials(ctx context.Context, conn *pgx.Conn, sql string) (map[credential]bool, error) {
	found := map[credential]bool{}
	rows, _ := conn.Query(ctx, sql)
	var c credential
	_, err := pgx.ForEachRow(rows, []any{&c.campaignID, &c.id}, func() error {
		found[c] = true
		return nil
	})
	return found, err
}

// nextNumbers is past the clock's floor, and past the replaced database's numbers in case the clock is wrong.
func (h history) nextNumbers() store.Floor {
	clock := store.FloorAt(time.Now())
	return store.Floor{Seq: max(clock.Seq, h.floor.Seq), Version: max(clock.Version, h.floor.Version)}
}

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

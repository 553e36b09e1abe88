package backup

import (
	"context"
	"fmt"
	"slices"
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

type credential struct{ CampaignID, ID string }

// history is what the replaced database knows that a restore must not turn back. It is empty if that cannot be read.
type history struct {
	campaigns map[string]bool
	live      map[credential]bool
	revoked   []credential
	players   []playerRights
	floor     store.Floor
}

func readHistory(ctx context.Context, conn *pgx.Conn, version int64) (history, error) {
	h := history{campaigns: map[string]bool{}, live: map[credential]bool{}}
	rows, _ := conn.Query(ctx, "SELECT id, greatest(event_seq, ledger_seq) FROM campaigns")
	var id string
	var seq int64
	_, err := pgx.ForEachRow(rows, []any{&id, &seq}, func() error {
		h.campaigns[id] = true
		h.floor.Seq = max(h.floor.Seq, seq)
		return nil
	})
	if err != nil {
		return history{}, err
	}
	if err := conn.QueryRow(ctx, "SELECT coalesce(max(version), 0) FROM games").Scan(&h.floor.Version); err != nil {
		return history{}, err
	}
	live, err := liveCredentials(ctx, conn, version)
	if err != nil {
		return history{}, err
	}
	for _, c := range live {
		h.live[c] = true
	}
	h.players, err = readPlayerRights(ctx, conn)
	if err != nil {
		return history{}, err
	}
	if version >= revokedSince {
		rows, _ := conn.Query(ctx, "SELECT campaign_id, credential FROM revoked")
		h.revoked, err = pgx.CollectRows(rows, pgx.RowToStructByPos[credential])
	}
	if err != nil {
		return history{}, err
	}
	return h, nil
}

func liveCredentials(ctx context.Context, conn *pgx.Conn, version int64) ([]credential, error) {
	var selects []string
	for _, query := range credentialQueries {
		if query.since <= version {
			selects = append(selects, query.sql)
		}
	}
	rows, _ := conn.Query(ctx, strings.Join(selects, " UNION ALL "))
	return pgx.CollectRows(rows, pgx.RowToStructByPos[credential])
}

// nextNumbers is past the clock's floor, and past the replaced database's numbers in case the clock is wrong.
func (h history) nextNumbers() store.Floor {
	clock := store.FloorAt(time.Now())
	return store.Floor{Seq: max(clock.Seq, h.floor.Seq), Version: max(clock.Version, h.floor.Version)}
}

const removeRevoked = `
	DELETE FROM tokens WHERE (campaign_id, id) IN (TABLE revoked);
	DELETE FROM token_directory WHERE (campaign_id, token_id) IN (TABLE revoked);
	DELETE FROM share_directory WHERE (campaign_id, slug) IN (TABLE revoked);
	UPDATE games SET share_slug = NULL WHERE (campaign_id, share_slug) IN (TABLE revoked);
	UPDATE campaigns SET share_slug = '' WHERE (id, share_slug) IN (TABLE revoked);
	DELETE FROM invitations WHERE campaign_id IN
		(SELECT campaign_id FROM invitation_directory WHERE (campaign_id, code) IN (TABLE revoked));
	DELETE FROM invitation_directory WHERE (campaign_id, code) IN (TABLE revoked);
	DELETE FROM webhooks WHERE (campaign_id, id) IN (TABLE revoked)`

// revokeAgain removes from a loaded backup what has been revoked since it was made, and returns how many that was.
func (s *staging) revokeAgain(ctx context.Context, h history, backupVersion int64) (int, error) {
	before, err := liveCredentials(ctx, s.conn, revokedSince)
	if err != nil {
		return 0, err
	}
	revoked := slices.Clone(h.revoked)
	if backupVersion < revokedSince {
		// The release that made the backup recorded no revocations, so whatever its campaign no longer has counts as one.
		for _, c := range before {
			if h.campaigns[c.CampaignID] && !h.live[c] {
				revoked = append(revoked, c)
			}
		}
	}
	var campaignIDs, ids []string
	for _, c := range revoked {
		campaignIDs = append(campaignIDs, c.CampaignID)
		ids = append(ids, c.ID)
	}
	err = execute(ctx, s.conn, "INSERT INTO revoked SELECT * FROM unnest($1::text[], $2::text[]) ON CONFLICT DO NOTHING", campaignIDs, ids)
	if err != nil {
		return 0, err
	}
	if err := execute(ctx, s.conn, removeRevoked); err != nil {
		return 0, err
	}
	after, err := liveCredentials(ctx, s.conn, revokedSince)
	return len(before) - len(after), err
}

// listUnchecked describes what works in the campaigns that the replaced database did not have, without giving away a secret.
func (s *staging) listUnchecked(ctx context.Context, h history) (lines []string, err error) {
	rows, _ := s.conn.Query(ctx, `SELECT c.id, c.name, live.what, live.label FROM campaigns c JOIN (
			SELECT campaign_id, role || ' token ' || id AS what, label FROM tokens
			UNION ALL SELECT campaign_id, 'link to ' || id, name FROM games WHERE share_slug IS NOT NULL
			UNION ALL SELECT id, 'link to the campaign''s page', '' FROM campaigns WHERE share_slug <> ''
			UNION ALL SELECT campaign_id, 'invitation', '' FROM invitations
			UNION ALL SELECT campaign_id, format || ' webhook ' || id, '' FROM webhooks
		) live ON live.campaign_id = c.id ORDER BY c.number, live.what`)
	var id, name, what, label string
	_, err = pgx.ForEachRow(rows, []any{&id, &name, &what, &label}, func() error {
		if label != "" {
			what += fmt.Sprintf(" %q", label)
		}
		if !h.campaigns[id] {
			lines = append(lines, fmt.Sprintf("%q: %s", name, what))
		}
		return nil
	})
	return lines, err
}

package backup

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Access is what a restore does with a backup's token, link or webhook when it cannot tell whether that was revoked later.
// With any value but these two, it lists them and restores nothing.
type Access string

// The values of Access that let a restore go ahead.
const (
	KeepAccess   Access = "keep"
	RevokeAccess Access = "revoke"
)

const undecidedAccess = `the present database cannot tell whether these were revoked after the backup was made:

  %s

Run the command again, and add one of these:

  --access keep    They all work. Choose this if nobody has been shut out since the backup.
  --access revoke  None of them works. Open each campaign as the host or with the admin token, and invite the table again`

// describeCredentials names each credential for a person, without giving away a secret.
const describeCredentials = `SELECT c.id, live.id, c.name, live.what, live.label FROM campaigns c JOIN (
		SELECT campaign_id, id, role || ' token ' || id AS what, label FROM tokens
		UNION ALL SELECT campaign_id, share_slug, 'link to ' || id, name FROM games WHERE share_slug IS NOT NULL
		UNION ALL SELECT id, share_slug, 'link to the campaign''s page', '' FROM campaigns WHERE share_slug <> ''
		UNION ALL SELECT campaign_id, code, 'invitation', '' FROM invitation_directory
		UNION ALL SELECT campaign_id, id, format || ' webhook ' || id, '' FROM webhooks
	) live ON live.campaign_id = c.id ORDER BY c.number, live.what`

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
func (s *staging) revokeAgain(ctx context.Context, h history, access Access) (removed int, err error) {
	var campaignIDs, ids, undecided []string
	revoke := func(c credential) {
		campaignIDs = append(campaignIDs, c.campaignID)
		ids = append(ids, c.id)
	}
	// All are carried over, even those that this backup lacks, since another backup may be restored later.
	for c := range h.revoked {
		revoke(c)
	}
	rows, _ := s.conn.Query(ctx, describeCredentials)
	var c credential
	var campaign, what, label string
	_, err = pgx.ForEachRow(rows, []any{&c.campaignID, &c.id, &campaign, &what, &label}, func() error {
		switch {
		case h.revoked[c]:
			removed++
		case h.live[c] || access == KeepAccess:
		case access == RevokeAccess:
			revoke(c)
			removed++
		case label == "":
			undecided = append(undecided, fmt.Sprintf("%q: %s", campaign, what))
		default:
			undecided = append(undecided, fmt.Sprintf("%q: %s %q", campaign, what, label))
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	if len(undecided) > 0 {
		return 0, fmt.Errorf(undecidedAccess, strings.Join(undecided, "\n  "))
	}
	err = execute(ctx, s.conn, "INSERT INTO revoked SELECT * FROM unnest($1::text[], $2::text[]) ON CONFLICT DO NOTHING", campaignIDs, ids)
	if err != nil {
		return 0, err
	}
	return removed, execute(ctx, s.conn, removeRevoked)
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

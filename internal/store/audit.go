package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// entries has each ledger line twice: as a loss to one account and a gain to the other.
const entries = `WITH entries AS (
	SELECT campaign_id, character_id, game_id, side.kind, side.amount
	FROM ledger, LATERAL (VALUES (from_kind, -amount), (to_kind, amount)) side (kind, amount)) `

// Each audit query returns a sentence for each thing that it finds wrong.
var auditQueries = []string{
	`SELECT format('campaign %s: its accounts add up to %s, not 0', id, total) FROM (
		SELECT id, house_balance + guests_balance + outside_balance
			+ (SELECT coalesce(sum(balance), 0) FROM characters WHERE campaign_id = c.id)
			+ (SELECT coalesce(sum(escrow), 0) FROM games WHERE campaign_id = c.id) AS total
		FROM campaigns c) totals WHERE total <> 0`,

	entries + `, balances (campaign_id, kind, id, balance) AS (
		SELECT campaign_id, 'purse', id, balance FROM characters
		UNION ALL SELECT campaign_id, 'game', id, escrow FROM games
		UNION ALL SELECT id, kind, id, balance FROM campaigns,
			LATERAL (VALUES ('house', house_balance), ('guests', guests_balance), ('outside', outside_balance)) own (kind, balance)
	), sums AS (
		SELECT campaign_id, kind, CASE kind WHEN 'purse' THEN character_id WHEN 'game' THEN game_id ELSE campaign_id END AS id, sum(amount) AS total
		FROM entries GROUP BY 1, 2, 3)
	SELECT format('campaign %s: the %s account of %s holds %s, but its transfers add up to %s',
		campaign_id, kind, id, coalesce(balance::text, 'nothing (it is missing)'), coalesce(total, 0))
	FROM balances FULL JOIN sums USING (campaign_id, kind, id) WHERE balance IS DISTINCT FROM coalesce(total, 0)`,

	entries + `SELECT format('game %s: the seat of %s has a net of %s, but its transfers add up to %s', game_id, character_id, coalesce(net, 0), coalesce(total, 0))
	FROM seats FULL JOIN (SELECT game_id, character_id, sum(amount) AS total FROM entries WHERE kind = 'purse' AND game_id IS NOT NULL GROUP BY 1, 2) sums
		USING (game_id, character_id) WHERE coalesce(net, 0) <> coalesce(total, 0)`,

	gaps("campaign", "events", "event_seq", "campaigns", "campaign_id", "seq"),
	gaps("campaign", "ledger", "ledger_seq", "campaigns", "campaign_id", "seq"),
	gaps("game", "rounds", "rounds_played", "games", "game_id", "number"),
}

// gaps finds each owner whose rows in a table are not numbered from 1 to its counter.
func gaps(noun, table, counter, owners, ownerID, number string) string {
	return `SELECT format('` + noun + ` %s: its ` + table + ` should run from 1 to %s without gaps, but there are %s rows, the last numbered %s',
			id, coalesce(` + counter + `, 0), coalesce(n, 0), coalesce(last, 0))
		FROM ` + owners + ` FULL JOIN (
			SELECT ` + ownerID + ` AS id, count(*) AS n, min(` + number + `) AS first, max(` + number + `) AS last FROM ` + table + ` GROUP BY 1) found USING (id)
		WHERE (coalesce(n, 0), coalesce(first, 1), coalesce(last, 0)) IS DISTINCT FROM (` + counter + `, 1, ` + counter + `)`
}

// Audit checks the books of every campaign as they stood at one moment, and
// returns what is wrong. checkGame does the same for what only the rules can tell.
func (s *Store) Audit(ctx context.Context, checkGame func(*Game) []string) ([]string, error) {
	var findings []string
	options := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
	err := pgx.BeginTxFunc(ctx, s.pool, options, func(tx pgx.Tx) (err error) {
		for _, sql := range auditQueries {
			rows, _ := tx.Query(ctx, sql)
			if findings, err = pgx.AppendRows(findings, rows, pgx.RowTo[string]); err != nil {
				return err
			}
		}
		rows, _ := tx.Query(ctx, "SELECT "+gameColumns+" FROM games g")
		defer rows.Close()
		for rows.Next() {
			g, err := scanGame(rows)
			if err != nil {
				return err
			}
			findings = append(findings, checkGame(g)...)
		}
		return rows.Err()
	})
	return findings, err
}

package store

import (
	"context"
	"maps"
	"slices"
	"strings"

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

	entries + `, balances AS (
		SELECT campaign_id, 'purse' AS kind, id, balance FROM characters
		UNION ALL SELECT campaign_id, 'game', id, escrow FROM games
		UNION ALL SELECT id, kind, id, balance FROM campaigns,
			LATERAL (VALUES ('house', house_balance), ('guests', guests_balance), ('outside', outside_balance),
				('transfer', 0)) own (kind, balance)
	), sums AS (
		SELECT campaign_id, kind, CASE kind WHEN 'purse' THEN character_id WHEN 'game' THEN game_id ELSE campaign_id END AS id,
			sum(amount) AS total
		FROM entries GROUP BY 1, 2, 3)
	SELECT format('campaign %s: the %s account of %s holds %s, but its transfers add up to %s',
		campaign_id, kind, id, coalesce(balance::text, 'nothing (it is missing)'), coalesce(total, 0))
	FROM balances FULL JOIN sums USING (campaign_id, kind, id) WHERE balance IS DISTINCT FROM coalesce(total, 0)`,

	entries + `SELECT format('game %s: the seat of %s has a net of %s, but its transfers add up to %s',
		game_id, character_id, coalesce(net, 0), coalesce(total, 0))
	FROM seats FULL JOIN (
		SELECT campaign_id, game_id, character_id, sum(amount) AS total
		FROM entries WHERE kind = 'purse' AND game_id IS NOT NULL GROUP BY 1, 2, 3
	) sums USING (campaign_id, game_id, character_id)
	WHERE coalesce(net, 0) <> coalesce(total, 0)`,

	`SELECT format('character %s: the leaderboard has a net, games and wins of %s, but its seats add up to %s',
		id, (net, games, wins), (total, n, won))
	FROM characters c, LATERAL (SELECT coalesce(sum(net), 0) AS total, count(*) AS n, count(*) FILTER (WHERE won) AS won
		FROM seats WHERE campaign_id = c.campaign_id AND character_id = c.id AND played) s
	WHERE (net, games, wins) <> (total, n, won)`,

	`SELECT format('campaign %s: from line %s on, the ledger has the wrong balance for %s', campaign_id, min(seq), character_id)
	FROM (
		SELECT campaign_id, character_id, seq, balance,
			sum(CASE to_kind WHEN 'purse' THEN amount ELSE -amount END)
				OVER (PARTITION BY campaign_id, character_id ORDER BY seq) AS total
		FROM ledger WHERE character_id IS NOT NULL) lines
	WHERE balance IS DISTINCT FROM total GROUP BY campaign_id, character_id`,

	gaps("campaign", "events", "SELECT id, id, event_seq, skipped_events FROM campaigns",
		"SELECT campaign_id, campaign_id, count(*), min(seq), max(seq) FROM events GROUP BY 1"),
	gaps("campaign", "ledger", "SELECT id, id, ledger_seq, skipped_lines FROM campaigns",
		"SELECT campaign_id, campaign_id, count(*), min(seq), max(seq) FROM ledger GROUP BY 1"),
	gaps("game", "rounds", "SELECT campaign_id, id, rounds_played, 0 FROM games",
		"SELECT campaign_id, game_id, sum(cardinality(rounds)), min(first_round), max(last_round) "+
			"FROM events WHERE "+hasCurrentRounds+" GROUP BY 1, 2"),
}

// gaps returns a query that finds each owner whose rows are not numbered from 1 to its counter,
// apart from the numbers that restores skipped.
func gaps(owner, noun, counters, rows string) string {
	message := owner + " %s: its " + noun +
		" should run from 1 to %s without gaps, but there are %s rows, the last numbered %s"
	return `SELECT format('` + message + `', id, coalesce(counter, 0), coalesce(n, 0), coalesce(last, 0))
		FROM (` + counters + `) owners (campaign_id, id, counter, skipped)
		FULL JOIN (` + rows + `) found (campaign_id, id, n, first, last) USING (campaign_id, id)
		WHERE coalesce(n, 0) IS DISTINCT FROM counter - skipped OR first < 1 OR last > counter`
}

// auditedTables maps each table to its column that holds the campaign's id.
var auditedTables = map[string]string{
	"campaigns":  "id",
	"characters": "campaign_id",
	"games":      "campaign_id",
	"seats":      "campaign_id",
	"events":     "campaign_id",
	"ledger":     "campaign_id",
}

// ofOneCampaign restricts a query to campaign $1, by shadowing each table with a CTE that has only that campaign's
// rows.
func ofOneCampaign(sql string) string {
	var own []string
	for _, table := range slices.Sorted(maps.Keys(auditedTables)) {
		own = append(own, table+" AS NOT MATERIALIZED (SELECT * FROM "+table+" WHERE "+auditedTables[table]+" = $1)")
	}
	return "WITH " + strings.Join(own, ", ") + " SELECT * FROM (" + sql + ") narrowed"
}

// Audit checks the books of every campaign as they stood at one moment, and
// returns what is wrong. checkGame adds the checks that need a game's rules.
func (s *Store) Audit(ctx context.Context, checkGame func(*Game) []string) ([]string, error) {
	citus, err := s.onCitus(ctx)
	if err != nil {
		return nil, err
	}
	if citus {
		return s.auditEachCampaign(ctx, checkGame)
	}
	return s.audit(ctx, func(sql string) string { return sql }, checkGame)
}

// audit runs every audit query, after passing it through narrow. args are the parameters that narrow adds.
func (s *Store) audit(
	ctx context.Context, narrow func(sql string) string, checkGame func(*Game) []string, args ...any,
) ([]string, error) {
	var findings []string
	err := pgx.BeginTxFunc(ctx, s.pool, consistentRead, func(tx pgx.Tx) (err error) {
		for _, sql := range auditQueries {
			rows, _ := tx.Query(ctx, narrow(sql), args...)
			findings, err = pgx.AppendRows(findings, rows, pgx.RowTo[string])
			if err != nil {
				return err
			}
		}
		rows, _ := tx.Query(ctx, narrow("SELECT "+gameColumns+" FROM games g"), args...)
		return eachRow(rows, func(row pgx.Rows) (Game, error) { return scanGame(row) }, func(g Game) error {
			findings = append(findings, checkGame(&g)...)
			return nil
		})
	})
	return findings, err
}

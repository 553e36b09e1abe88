package store

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/testkit/testdb"
)

// A connection keeps a statement's plan, and uses it for the largest campaign too.
func TestARowIsFoundByItsKey(t *testing.T) {
	t.Parallel()
	for name, fill := range map[string]string{
		"in a new database": "",
		"where each campaign has one row": `
			INSERT INTO campaigns (id, name, currency_name, currency_symbol, currency_decimals, ruleset, open_dice, created_at)
				SELECT n, '', '', '', 0, '', false, now() FROM generate_series(1, 2000) n;
			INSERT INTO tokens (campaign_id, id, role, label, character_ids, enters_rolls, created_at)
				SELECT id, id, 'gm', '', '{}', false, now() FROM campaigns;
			INSERT INTO characters (campaign_id, id, created_seq, name, kind, on_credit, skills, archived, created_at)
				SELECT id, id, 1, '', '', false, '{}', false, now() FROM campaigns;
			INSERT INTO games (campaign_id, id, created_seq, kind, name, status, version, rounds_played, seat_count, seed, state, last_action, created_at)
				SELECT id, id, 1, '', '', '', 1, 0, 1, '', '', 0, now() FROM campaigns;
			INSERT INTO seats (campaign_id, game_id, character_id, game_kind, game_seq, net, played, won)
				SELECT id, id, id, '', 1, 0, false, false FROM campaigns;
			ANALYZE;`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			conn := testdb.Exec(t, testdb.New(t), fill+"SET plan_cache_mode = force_generic_plan")
			for table, key := range map[string]string{
				"tokens": "id = $2", "characters": "id = $2", "games": "id = $2", "seats": "game_id = $2 AND character_id = $3",
			} {
				if plan := planOf(t, conn, "SELECT * FROM "+table+" WHERE campaign_id = $1 AND "+key); !strings.Contains(plan, table+"_pkey") {
					t.Errorf("%s:\n%s", table, plan)
				}
			}
		})
	}
}

func planOf(t *testing.T, conn *pgx.Conn, sql string) string {
	t.Helper()
	name := NewID("statement")
	statement, err := conn.Prepare(t.Context(), name, sql)
	if err != nil {
		t.Fatal(err)
	}
	rows, _ := conn.Query(t.Context(), "EXPLAIN EXECUTE "+name+" (NULL"+strings.Repeat(", NULL", len(statement.ParamOIDs)-1)+")")
	lines, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(lines, "\n")
}

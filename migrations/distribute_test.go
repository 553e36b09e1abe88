package migrations_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/testkit/testdb"
	"github.com/croupier/croupier/migrations"
)

// obstaclesSQL takes the distributed tables, their campaign columns and the directories.
// The schema's version stays on the coordinator.
const obstaclesSQL = `WITH tables AS (
		SELECT oid, relname::text AS name FROM pg_class
		WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'p') AND relname <> 'croupier_db_version'
	), spread AS (
		SELECT t.oid, name, place, attnum FROM unnest($1::text[], $2::text[]) WITH ORDINALITY known (name, col, place)
		JOIN tables t USING (name) JOIN pg_attribute ON attrelid = t.oid AND attname = col)
	SELECT name || ' is not known to Distribute, or has no campaign column' FROM tables WHERE name <> ALL ($3) AND oid NOT IN (SELECT oid FROM spread)
	UNION ALL SELECT name || ' does not exist' FROM unnest($1 || $3) name WHERE name NOT IN (SELECT name FROM tables)
	UNION ALL SELECT indexrelid::regclass || ' is unique without the campaign' FROM pg_index JOIN spread ON oid = indrelid
		WHERE (indisunique OR indisexclusion) AND attnum <> ALL ((indkey::smallint[])[0:indnkeyatts - 1])
	UNION ALL SELECT conname || ' does not refer by campaign to a table distributed before its own' FROM pg_constraint
		WHERE contype = 'f' AND conrelid IN (SELECT oid FROM tables) AND NOT EXISTS (SELECT FROM spread child, spread parent
			WHERE child.oid = conrelid AND parent.oid = confrelid AND parent.place <= child.place
				AND array_position(conkey, child.attnum) = array_position(confkey, parent.attnum))`

// Citus enforces a key on each worker alone, so it refuses one that could span two.
func TestEveryTableCanBeDistributed(t *testing.T) {
	t.Parallel()
	var columns []string
	for _, table := range migrations.ByCampaign {
		columns = append(columns, migrations.CampaignColumn(table))
	}
	for name, c := range map[string]struct{ planted, want string }{
		"the schema has no obstacle":         {},
		"a new table is found":               {"CREATE TABLE notes (campaign_id text PRIMARY KEY)", "notes is not known"},
		"a dropped table is found":           {"DROP TABLE presets", "presets does not exist"},
		"a primary key is found":             {"ALTER TABLE presets DROP CONSTRAINT presets_pkey, ADD PRIMARY KEY (id)", "presets_pkey is unique"},
		"a unique index is found":            {"CREATE UNIQUE INDEX slugs ON games (share_slug) INCLUDE (campaign_id)", "slugs is unique"},
		"a key to another campaign is found": {"ALTER TABLE games ADD copied_from text REFERENCES campaigns", "games_copied_from_fkey does not refer"},
		"a key from a directory is found":    {"ALTER TABLE share_directory ADD FOREIGN KEY (campaign_id) REFERENCES campaigns", "share_directory_campaign_id_fkey does not refer"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rows, _ := testdb.Exec(t, testdb.New(t), c.planted).Query(t.Context(), obstaclesSQL, migrations.ByCampaign, columns, migrations.Directories)
			obstacles, err := pgx.CollectRows(rows, pgx.RowTo[string])
			if err != nil {
				t.Fatal(err)
			}
			if c.want == "" && len(obstacles) > 0 {
				t.Errorf("Citus could not distribute the schema:\n%s", strings.Join(obstacles, "\n"))
			}
			if c.want != "" && !slices.ContainsFunc(obstacles, func(o string) bool { return strings.HasPrefix(o, c.want) }) {
				t.Errorf("got %q, want %q", obstacles, c.want)
			}
		})
	}
}

func TestDistributeWithoutCitusChangesNothing(t *testing.T) {
	t.Parallel()
	url := testdb.Empty(t)
	if _, err := migrations.Distribute(t.Context(), url, nil); err == nil || !strings.Contains(err.Error(), "CREATE EXTENSION citus") {
		t.Errorf("got %v, want advice to create the extension", err)
	}
	if migrations.Check(t.Context(), url) == nil {
		t.Error("the database was migrated")
	}
}

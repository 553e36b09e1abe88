package migrations_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/croupier/croupier/internal/testkit/testdb"
	"github.com/croupier/croupier/migrations"
)

func TestOnlyAWebhookThatHasRecoveredLosesItsError(t *testing.T) {
	t.Parallel()
	names, err := filepath.Glob("0000?_*.sql")
	must(t, err)
	firstNine := fstest.MapFS{}
	for _, name := range names {
		text, err := os.ReadFile(name)
		must(t, err)
		firstNine[name] = &fstest.MapFile{Data: text}
	}
	url := testdb.Empty(t)
	_, err = migrations.ApplyFiles(t.Context(), firstNine, url, nil)
	must(t, err)
	testdb.Exec(t, url, `ALTER TABLE webhooks DROP CONSTRAINT webhooks_campaign_id_fkey;
		INSERT INTO webhooks (campaign_id, id, url, format, secret, created_at, delivered_seq, failures, disabled, error_reason, error_at)
		SELECT 'c', id, '', 'discord', '', now(), 0, failures, disabled, 'refused', now()
		FROM (VALUES ('recovered', 0, false), ('retrying', 2, false), ('stopped', 8, true)) AS hooks (id, failures, disabled)`)
	migrate(t, url)
	wantRow(t, url, "SELECT array_agg(id ORDER BY id) FROM webhooks WHERE error_reason <> ''", "{retrying,stopped}")
}

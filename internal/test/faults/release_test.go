package faults

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
	"github.com/croupier/croupier/migrations"
)

var update = flag.Bool("update", false, "take the snapshots in testdata afresh, as for a release")

const (
	releasedDatabase = "testdata/database.sql"
	releasedEvening  = "testdata/evening.json"
	releasedContract = "testdata/openapi.yaml"
)

// A failure here means that an upgrade would break games under way. The cure is
// a migration or a new stored format, and not new snapshots.
func TestTheReleasedDatabasePlaysOn(t *testing.T) {
	t.Parallel()
	if *update {
		takeSnapshots(t)
	}
	var e evening
	must(t, json.Unmarshal(readFile(t, releasedEvening), &e))
	url := testdb.Empty(t)
	testdb.Exec(t, url, string(readFile(t, releasedDatabase)))
	_, err := migrations.Apply(t.Context(), url, nil)
	must(t, err)
	// In this process, as the real program would sweep the old idempotency key away.
	server := apitest.Start(t, func(o *apitest.Options) { o.DatabaseURL, o.PublicURL = url, publicURL })
	e.resume(t, server.URL)
}

// unportable matches a dump's comments, which name the build of Postgres, its
// commands for psql, and a setting that came with Postgres 17.
var unportable = regexp.MustCompile(`(?m)^(--.*|\\(un)?restrict .*|SET transaction_timeout .*)\n+`)

func takeSnapshots(t *testing.T) {
	server := apitest.Start(t, func(o *apitest.Options) { o.PublicURL = publicURL })
	held, err := json.MarshalIndent(beginEvening(server.Admin), "", " ")
	must(t, err)
	dump := exec.CommandContext(t.Context(), filepath.Join(testdb.BinDir(), "pg_dump"), "--no-owner", "--no-privileges", "--inserts", server.DatabaseURL)
	dump.Stderr = os.Stderr
	sql, err := dump.Output()
	must(t, err)
	must(t, os.WriteFile(releasedDatabase, unportable.ReplaceAll(sql, nil), 0o644))
	must(t, os.WriteFile(releasedEvening, append(held, '\n'), 0o644))
	must(t, os.WriteFile(releasedContract, readFile(t, "../../../openapi.yaml"), 0o644))
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return text
}

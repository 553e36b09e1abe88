package faults

import (
	"cmp"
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

var keep = flag.String("keep", "", "the folder in which to keep a database, for a release")

// A failure here means that an upgrade would break games under way. The cure is
// a migration or a new stored format, and not new snapshots.
func TestEachReleasedDatabasePlaysOn(t *testing.T) {
	t.Parallel()
	const folder = "testdata/releases"
	releases, err := os.ReadDir(folder)
	must(t, err)
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) {
			t.Parallel()
			playOn(t, filepath.Join(folder, release.Name()))
		})
	}
}

func TestADatabaseKeptTodayPlaysOn(t *testing.T) {
	t.Parallel()
	folder := cmp.Or(*keep, t.TempDir())
	keepEvening(t, folder)
	playOn(t, folder)
}

// held is what a group has beside its database. A pointer is nil in a release from before there was such a thing.
type held struct {
	evening
	Extras *extras
	Tavern *tavern
}

func playOn(t *testing.T, folder string) {
	var e held
	must(t, json.Unmarshal(readFile(t, filepath.Join(folder, "evening.json")), &e))
	url := testdb.Empty(t)
	testdb.Exec(t, url, string(readFile(t, filepath.Join(folder, "database.sql"))))
	_, err := migrations.Apply(t.Context(), url, nil)
	must(t, err)
	// In this process, as the real program would sweep the first release's idempotency key away, and deliver webhooks.
	server := apitest.Start(t, func(o *apitest.Options) { o.DatabaseURL, o.PublicURL = url, publicURL })
	e.resume(t, server.URL)
	if e.Extras != nil {
		e.Extras.resume(t, server)
	}
	if e.Tavern != nil {
		e.Tavern.resume(t, server)
	}
}

// unportable matches a dump's comments, which name the build of Postgres, its
// commands for psql, and a setting that came with Postgres 17.
var unportable = regexp.MustCompile(`(?m)^(--.*|\\(un)?restrict .*|SET transaction_timeout .*)\n+`)

// neverExpire lets the keys and the invitation of a kept database work on any later day.
const neverExpire = `
	UPDATE events SET at = '2200-01-01Z' WHERE key IS NOT NULL;
	UPDATE invitations SET body = regexp_replace(body, '"expires_at":"[^"]*"', '"expires_at":"2200-01-01T00:00:00Z"')`

func keepEvening(t *testing.T, folder string) {
	server := apitest.Start(t, func(o *apitest.Options) { o.PublicURL = publicURL })
	e := held{Tavern: beginTavern(t, server)}
	e.evening, e.Extras = beginEvening(server.Admin), beginExtras(server.Admin)
	testdb.Exec(t, server.DatabaseURL, neverExpire)
	// Another server, which remembers no answer from before that.
	server = apitest.Start(t, func(o *apitest.Options) { o.DatabaseURL, o.PublicURL = server.DatabaseURL, publicURL })
	e.Seen, e.Extras.Seen = e.Seen.lookAgain(server.As(e.GM)), e.Extras.Seen.lookAgain(server.As(e.Extras.GM))
	text, err := json.MarshalIndent(e, "", " ")
	must(t, err)
	dump := exec.CommandContext(t.Context(), filepath.Join(testdb.BinDir(), "pg_dump"), "--no-owner", "--no-privileges", "--inserts", server.DatabaseURL)
	dump.Stderr = os.Stderr
	sql, err := dump.Output()
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "database.sql"), unportable.ReplaceAll(sql, nil), 0o644))
	must(t, os.WriteFile(filepath.Join(folder, "evening.json"), append(text, '\n'), 0o644))
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return text
}

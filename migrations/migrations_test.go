package migrations_test

import (
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pressly/goose/v3"

	"github.com/croupier/croupier/internal/testkit/testdb"
	"github.com/croupier/croupier/migrations"
)

func TestMain(m *testing.M) { os.Exit(testdb.Run(m)) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Fatalf("got %v, want an error with %q", err, part)
	}
}

func wantRow(t *testing.T, url, query, want string) {
	t.Helper()
	var got string
	must(t, testdb.Connect(t, url).QueryRow(t.Context(), "SELECT ("+query+")::text").Scan(&got))
	if got != want {
		t.Errorf("%s: got %s, want %s", query, got, want)
	}
}

const gooseVersions = "SELECT array_agg(version_id ORDER BY id) FROM goose_db_version"

// withSteps adds a migration for each statement.
func withSteps(files fstest.MapFS, statements ...string) fstest.MapFS {
	for _, statement := range statements {
		text := "-- +goose Up\n-- +goose StatementBegin\n" + statement + ";\n-- +goose StatementEnd\n"
		files[fmt.Sprintf("%05d_step.sql", len(files)+1)] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func firstRelease(t *testing.T) fstest.MapFS {
	t.Helper()
	text, err := os.ReadFile("00001_schema.sql")
	must(t, err)
	return fstest.MapFS{"00001_schema.sql": {Data: text}}
}

// plainGoose migrates as another program would, and as the first release did.
func plainGoose(t *testing.T, url string, files fstest.MapFS) error {
	t.Helper()
	db, err := sql.Open("pgx", url)
	must(t, err)
	defer func() { _ = db.Close() }()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files)
	must(t, err)
	_, err = provider.Up(t.Context())
	return err
}

func migrate(t *testing.T, url string) {
	t.Helper()
	_, err := migrations.Apply(t.Context(), url, nil)
	must(t, err)
	must(t, migrations.Check(t.Context(), url))
	wantRow(t, url, "SELECT count(*) FROM campaigns", "0")
}

func TestBesideAnotherProgram(t *testing.T) {
	t.Parallel()
	theirs := []string{"CREATE TABLE wiki ()", "CREATE TABLE pages ()", "CREATE TABLE edits ()"}
	for n, versions := range map[int]string{1: "{0,1}", 2: "{0,1,2}", 3: "{0,1,2,3}"} {
		t.Run(fmt.Sprint("whose goose is at version ", n), func(t *testing.T) {
			url := testdb.Empty(t)
			must(t, plainGoose(t, url, withSteps(fstest.MapFS{}, theirs[:n]...)))
			wantError(t, migrations.Check(t.Context(), url), "croupier migrate")
			migrate(t, url)
			wantRow(t, url, gooseVersions, versions)
		})
	}
	t.Run("that comes later", func(t *testing.T) {
		url := testdb.New(t)
		must(t, plainGoose(t, url, withSteps(fstest.MapFS{}, theirs...)))
		wantRow(t, url, "SELECT count(*) FROM wiki", "0")
		migrate(t, url)
	})
	t.Run("whose table has one of our names", func(t *testing.T) {
		url := testdb.Empty(t)
		conn := testdb.Exec(t, url, "CREATE TABLE events AS SELECT 'theirs' AS note")
		_, err := migrations.Apply(t.Context(), url, nil)
		wantError(t, err, `"events"`)
		wantError(t, err, "search_path=croupier_data")
		wantRow(t, url, "to_regclass('campaigns') IS NULL", "true")

		_, err = conn.Exec(t.Context(), "CREATE SCHEMA croupier_data")
		must(t, err)
		migrate(t, url+"&search_path=croupier_data")
		wantRow(t, url, "SELECT note FROM events", "theirs")
	})
}

func TestWithTheFirstRelease(t *testing.T) {
	t.Parallel()
	released := func(t *testing.T) string {
		url := testdb.Empty(t)
		must(t, plainGoose(t, url, firstRelease(t)))
		return url
	}
	next := withSteps(firstRelease(t), "CREATE TABLE added ()")
	t.Run("its database upgrades", func(t *testing.T) { migrate(t, released(t)) })
	t.Run("it is told of an upgrade, but not of one that failed", func(t *testing.T) {
		url := released(t)
		_, err := migrations.ApplyFiles(t.Context(), withSteps(firstRelease(t), "SELECT 1/0"), url, nil)
		wantError(t, err, "division by zero")
		wantRow(t, url, gooseVersions, "{0,1}")
		_, err = migrations.ApplyFiles(t.Context(), next, url, nil)
		must(t, err)
		wantRow(t, url, gooseVersions, "{0,1,2}")
	})
	t.Run("another program's later rows hide no migration", func(t *testing.T) {
		url := released(t)
		testdb.Exec(t, url, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (2, true)")
		_, err := migrations.ApplyFiles(t.Context(), next, url, nil)
		must(t, err)
		wantRow(t, url, "SELECT count(*) FROM added", "0")
		wantRow(t, url, gooseVersions, "{0,1,2}")
	})
	t.Run("it cannot take a database that was made since", func(t *testing.T) {
		url := testdb.New(t)
		wantError(t, plainGoose(t, url, firstRelease(t)), "already exists")
		migrate(t, url)
	})
}

func TestALongMigrationReportsAndOutlastsTheDatabasesTimeouts(t *testing.T) {
	t.Parallel()
	u, err := url.Parse(testdb.Empty(t))
	must(t, err)
	alter := "ALTER DATABASE " + u.Path[1:]
	testdb.Exec(t, u.String(), alter+" SET statement_timeout = '1s'; "+alter+" SET idle_in_transaction_session_timeout = '1s'")
	// The division fails if the connection that keeps other servers out has been ended.
	files := withSteps(firstRelease(t), `DO $$ BEGIN PERFORM pg_sleep(1.5); RAISE NOTICE 'counted the seats';
		PERFORM 1 / count(*) FROM pg_locks l JOIN pg_database d ON d.oid = l.database
		WHERE locktype = 'advisory' AND datname = current_database(); END $$`)
	var progress strings.Builder
	_, err = migrations.ApplyFiles(t.Context(), files, u.String(), &progress)
	must(t, err)
	if !regexp.MustCompile(`^Migrating, [1-9]\d*\.\d s: counted the seats\n$`).MatchString(progress.String()) {
		t.Errorf("the progress is %q", progress.String())
	}
}

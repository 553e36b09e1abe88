//go:build unix

package localdb

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// privateDir has mode 0700, and a path short enough for a socket.
func privateDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "localdb")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	return dir
}

func quick(dir string) Options {
	return Options{Dir: dir, Settings: map[string]string{"fsync": "off"}}
}

func mustStart(t *testing.T, opts Options) *DB {
	t.Helper()
	db, err := Start(t.Context(), opts)
	must(t, err)
	t.Cleanup(func() { must(t, db.Stop()) })
	return db
}

func tryQuery(t *testing.T, url, sql string) (string, error) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer func() { _ = conn.Close(t.Context()) }()
	var value string
	if err := conn.QueryRow(t.Context(), sql).Scan(&value); !errors.Is(err, pgx.ErrNoRows) {
		return value, err
	}
	return "", nil
}

func query(t *testing.T, url, sql string) string {
	t.Helper()
	value, err := tryQuery(t, url, sql)
	must(t, err)
	return value
}

func writeRow(t *testing.T, url string) {
	t.Helper()
	query(t, url, "CREATE TABLE notes AS SELECT 'kept' AS note")
}

func wantRow(t *testing.T, url string) {
	t.Helper()
	wantText(t, query(t, url, "SELECT note FROM notes"), "kept")
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is missing from %q", part, got)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one that says %q", parts)
	}
	wantText(t, err.Error(), parts...)
}

func wantNotRunning(t *testing.T, dir string) {
	t.Helper()
	if url, err := RunningURL(dir); !errors.Is(err, ErrNotRunning) {
		t.Errorf("RunningURL gave %q, %v, want ErrNotRunning", url, err)
	}
}

func wantGone(t *testing.T, path string) {
	t.Helper()
	if _, err := os.Lstat(path); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("%s is still there (%v)", path, err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

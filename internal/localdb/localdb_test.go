//go:build unix

package localdb

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestFirstRunAndRestart(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(privateDir(t), "new", "data")
	var progress strings.Builder
	db := mustStart(t, Options{Dir: dir, Progress: &progress, Settings: map[string]string{
		"fsync": "off", "max_connections": "17", "listen_addresses": "127.0.0.1",
	}})
	wantText(t, progress.String(), "Creating a private Postgres")
	for sql, want := range map[string]string{
		"SHOW server_encoding":  "UTF8",
		"SHOW max_connections":  "17",
		"SHOW listen_addresses": "",
		"SHOW is_superuser":     "on",
		"SELECT datcollate FROM pg_database WHERE datname = current_database()": "C",
	} {
		if got := query(t, db.URL(), sql); got != want {
			t.Errorf("%s gave %q, want %q", sql, got, want)
		}
	}
	writeRow(t, db.URL())
	must(t, db.Stop())
	must(t, db.Stop())
	<-db.Done()

	progress.Reset()
	again := mustStart(t, Options{Dir: dir, Progress: &progress})
	wantRow(t, again.URL())
	if again.URL() != db.URL() || progress.Len() > 0 {
		t.Errorf("the restart gave %s and said %q, want %s and silence", again.URL(), progress.String(), db.URL())
	}
	wantText(t, readFile(t, again.LogFile()), "database system was shut down")
}

func TestAwkwardPaths(t *testing.T) {
	t.Parallel()
	for name, path := range map[string]string{
		"punctuation": `a b+%&'"é`,
		"comma":       "a,b",
		"long":        strings.Repeat("a long name/", 20),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(privateDir(t), path)
			db := mustStart(t, quick(dir))
			writeRow(t, db.URL())
			dump := exec.CommandContext(t.Context(), filepath.Join(db.BinDir(), "pg_dump"), db.URL())
			dump.Env = append(os.Environ(), "PGPORT=1", "PGSSLMODE=require", "PGUSER=other")
			output, err := dump.CombinedOutput()
			wantText(t, string(output), "kept")
			must(t, err)
			if !isPrivateDir(db.socket.parent) {
				t.Errorf("other users can enter %s", db.socket.parent)
			}
			must(t, db.Stop())
			wantGone(t, db.socket.dir())
			if again := mustStart(t, quick(dir)); again.URL() != db.URL() {
				t.Errorf("the URL changed from %s to %s", db.URL(), again.URL())
			}
		})
	}
}

func TestSocketAvoidsAFolderThatOthersCanEnter(t *testing.T) {
	t.Parallel()
	f := folder(privateDir(t))
	usual, err := temporarySocket(f)
	must(t, err)
	defer func() { must(t, usual.remove()) }()
	must(t, os.Chmod(usual.parent, 0o777))

	other, err := temporarySocket(f)
	must(t, err)
	defer func() { must(t, other.remove()) }()
	if other.parent == usual.parent || !isPrivateDir(other.parent) || !other.usable() {
		t.Errorf("the socket went into %s", other.parent)
	}
}

func TestOneFolderManyCommands(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	wantNotRunning(t, filepath.Join(dir, "missing"))
	wantNotRunning(t, dir)
	db := mustStart(t, quick(dir))
	writeRow(t, db.URL())

	_, err := Start(t.Context(), quick(dir))
	if !errors.Is(err, ErrInUse) {
		t.Fatalf("a second start gave %v, want ErrInUse", err)
	}
	wantText(t, err.Error(), "--data-dir")

	reach := func() {
		url, release, err := Reach(t.Context(), quick(dir))
		must(t, err)
		wantRow(t, url)
		must(t, release())
	}
	reach()
	url, err := RunningURL(dir)
	must(t, err)
	wantRow(t, url)

	must(t, db.Stop())
	wantNotRunning(t, dir)
	reach()
	wantNotRunning(t, dir)
}

func TestFailedStartExplainsAndUnlocks(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	opts := quick(dir)
	opts.Settings["max_connections"] = "plenty"
	_, err := Start(t.Context(), opts)
	wantError(t, err, "max_connections", "plenty")

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Start(cancelled, quick(dir)); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled start gave %v", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	db, err := Start(ctx, quick(dir))
	cancel()
	must(t, err)
	writeRow(t, db.URL())
	must(t, db.Stop())
}

func TestUnusableDataIsExplainedAndKept(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ file, text, advice string }{
		{"PG_VERSION", "14\n", "pg_upgrade"},
		{"PG_VERSION", "9.6\n", "pg_upgrade"},
		{"PG_VERSION", "99\n", "install Postgres 99"},
		{"PG_VERSION", "", "backup"},
		{"notes.txt", "precious", "move it away"},
	} {
		dir := privateDir(t)
		file := filepath.Join(folder(dir).cluster(), test.file)
		writeFile(t, file, test.text)
		_, err := Start(t.Context(), quick(dir))
		wantError(t, err, test.advice)
		if got := readFile(t, file); got != test.text {
			t.Errorf("%s changed from %q to %q", test.file, test.text, got)
		}
	}
}

func TestDefaultDir(t *testing.T) {
	t.Setenv("HOME", "/home/gm")
	t.Setenv("XDG_DATA_HOME", "/data")
	if dir, err := DefaultDir(); dir != "/data/croupier" {
		t.Errorf("got %q, %v", dir, err)
	}
	t.Setenv("XDG_DATA_HOME", "relative")
	if dir, err := DefaultDir(); !strings.HasPrefix(dir, "/home/gm/") {
		t.Errorf("got %q, %v", dir, err)
	}
	t.Setenv("HOME", "")
	_, err := DefaultDir()
	wantError(t, err, "--data-dir")
}

//go:build unix

package localdb

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// publicDir can be entered by the account that root borrows.
func publicDir(t *testing.T) string {
	t.Helper()
	dir := privateDir(t)
	must(t, os.Chmod(dir, 0o755))
	return dir
}

// installation makes a folder of programs that do nothing but give their version.
func installation(t *testing.T, version string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(publicDir(t))
	must(t, err)
	for _, name := range []string{"postgres", "initdb"} {
		file := filepath.Join(dir, name)
		writeFile(t, file, fmt.Sprintf("#!/bin/sh\necho '%s (PostgreSQL) %s'\n", name, version))
		must(t, os.Chmod(file, 0o755))
	}
	return dir
}

// This test is not parallel, as a fork elsewhere would keep its scripts busy.
func TestChoiceOfInstallation(t *testing.T) {
	v14, v15, v16, v17 := installation(t, "14.9"), installation(t, "15.4 (Debian)"), installation(t, "16.1"), installation(t, "17beta2")
	links := publicDir(t)
	must(t, os.Symlink(filepath.Join(v15, "postgres"), filepath.Join(links, "postgres")))
	a, err := chooseAccount(folder(privateDir(t)))
	must(t, err)

	for _, test := range []struct {
		name   string
		onPath []string
		major  int
		want   string
	}{
		{"PATH comes first", []string{"", v16, v17}, noCluster, v16},
		{"links lead to the installation", []string{links}, noCluster, v15},
		{"otherwise the newest", []string{v14}, noCluster, v17},
		{"existing data decides", []string{v17}, 16, v16},
	} {
		from := sources{onPath: test.onPath, installed: []string{v14, v15, v17, v16}}
		got, err := from.find(t.Context(), a, test.major, io.Discard)
		if err != nil || got.dir != test.want {
			t.Errorf("%s: got %+v, %v, want %s", test.name, got, err, test.want)
		}
	}
}

// mirror serves a well-formed archive that is not the pinned one.
func mirror(t *testing.T) (url string, requested <-chan string) {
	t.Helper()
	files := os.DirFS(installation(t, "18.0"))
	paths := make(chan string, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		paths <- r.URL.Path
		zipped := gzip.NewWriter(w)
		archive := tar.NewWriter(zipped)
		if err := errors.Join(archive.AddFS(files), archive.Close(), zipped.Close()); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL, paths
}

func TestDownloadWithTheWrongChecksumIsRefused(t *testing.T) {
	url, requested := mirror(t)
	t.Setenv(mirrorVariable, url)
	for major, version := range builds {
		from := defaultSources()
		from.onPath, from.installed, from.cacheDir = nil, nil, privateDir(t)
		var progress strings.Builder
		opts := Options{Dir: privateDir(t), Progress: &progress}
		advice := "--database-url"
		if major != noCluster {
			writeFile(t, filepath.Join(folder(opts.Dir).cluster(), "PG_VERSION"), fmt.Sprintln(major))
			advice = fmt.Sprintf("install Postgres %d", major)
		}

		_, err := start(t.Context(), opts, from)
		wantError(t, err, "SHA-256 mismatch", advice)
		wantText(t, progress.String(), "Downloading Postgres "+string(version))
		wantText(t, <-requested, fmt.Sprintf("/%s/postgresql-%[1]s-", version))
		kept, err := os.ReadDir(from.cacheDir)
		must(t, err)
		for _, entry := range kept {
			if filepath.Ext(entry.Name()) != ".lock" {
				t.Errorf("the refused download left %s", entry.Name())
			}
		}
	}
}

// No archive that a test can pack has a pinned checksum, so this provider takes
// the library's place, and lays the installed programs out in 0700 folders as it does.
func unpackInstalled(t *testing.T) func(string, bool) embedded.BinaryProvider {
	t.Helper()
	a, err := chooseAccount(folder(privateDir(t)))
	must(t, err)
	installed, err := defaultSources().find(t.Context(), a, noCluster, io.Discard)
	must(t, err)
	return func(cacheDir string, offline bool) embedded.BinaryProvider {
		return embedded.ProviderFunc(func(context.Context, embedded.BinaryRequest) (*embedded.Installation, error) {
			build := &embedded.Installation{Dir: filepath.Join(cacheDir, "build")}
			bin := filepath.Join(build.Dir, "bin")
			if offline {
				_, err := os.Stat(bin)
				return build, err
			}
			return build, errors.Join(
				os.MkdirAll(bin, 0o700),
				os.Symlink(installed.path("postgres"), filepath.Join(bin, "postgres")),
				os.Symlink(installed.path("initdb"), filepath.Join(bin, "initdb")),
			)
		})
	}
}

func TestDownloadedPostgresRunsAndIsKept(t *testing.T) {
	t.Parallel()
	from := sources{cacheDir: filepath.Join(publicDir(t), "cache"), provider: unpackInstalled(t)}
	var progress strings.Builder
	opts := quick(privateDir(t))
	opts.Progress = &progress

	db, err := start(t.Context(), opts, from)
	must(t, err)
	writeRow(t, db.URL())
	must(t, db.Stop())
	wantText(t, db.BinDir(), from.cacheDir)
	wantText(t, progress.String(), "Downloading Postgres", "Downloaded Postgres")

	progress.Reset()
	db, err = start(t.Context(), opts, from)
	must(t, err)
	wantRow(t, db.URL())
	must(t, db.Stop())
	if progress.Len() > 0 {
		t.Errorf("the second start said %q", progress.String())
	}
}

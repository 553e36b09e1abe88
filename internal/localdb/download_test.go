//go:build unix

package localdb

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// packed is an entry of an archive: a program with some text, or a link.
type packed struct{ name, text, link string }

func pack(t *testing.T, entries ...packed) []byte {
	t.Helper()
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	w := tar.NewWriter(zipped)
	for _, entry := range entries {
		header := &tar.Header{Name: entry.name, Mode: 0o700, Size: int64(len(entry.text)), Linkname: entry.link}
		if entry.link != "" {
			header.Typeflag = tar.TypeSymlink
		}
		must(t, w.WriteHeader(header))
		_, err := io.WriteString(w, entry.text)
		must(t, err)
	}
	must(t, errors.Join(w.Close(), zipped.Close()))
	return archive.Bytes()
}

// onlyMirror gives the sources of a machine with no Postgres, whose mirror on
// loopback has one archive.
func onlyMirror(t *testing.T, release string, archive []byte) (sources, *httptest.Server) {
	t.Helper()
	mux := http.NewServeMux()
	mux.HandleFunc("GET /"+release+"/postgresql-"+release+"-"+thisPlatform()+".tar.gz",
		func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(archive) })
	mirror := httptest.NewServer(mux)
	t.Cleanup(mirror.Close)
	t.Setenv(mirrorVariable, mirror.URL+"/")
	from := defaultSources()
	from.onPath, from.installed, from.cacheDir = nil, nil, filepath.Join(publicDir(t), "cache")
	return from, mirror
}

func wantNothingKept(t *testing.T, cacheDir string) {
	t.Helper()
	kept, err := os.ReadDir(cacheDir)
	must(t, err)
	for _, entry := range kept {
		if filepath.Ext(entry.Name()) != ".lock" {
			t.Errorf("the failed download left %s", entry.Name())
		}
	}
}

func TestDownloadedPostgresRunsAndIsKept(t *testing.T) {
	a, err := chooseAccount(folder(privateDir(t)))
	must(t, err)
	installed, err := defaultSources().find(t.Context(), a, noCluster, io.Discard)
	must(t, err)
	// The archive's programs hand over to this machine's.
	release := releases[noCluster]
	name := buildName(release, thisPlatform())
	script := func(program string) string {
		return fmt.Sprintf("#!/bin/sh\nexec %q \"$@\"\n", installed.path(program))
	}
	archive := pack(t,
		packed{name: name + "/bin/initdb", link: "../libexec/initdb"},
		packed{name: name + "/bin/postgres", text: script("postgres")},
		packed{name: name + "/libexec/initdb", text: script("initdb")},
	)
	from, mirror := onlyMirror(t, release, archive)
	from.sums = fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(archive), name)
	writeFile(t, filepath.Join(from.cacheDir, name+".draft", name, "bin", "postgres"), "from a download that was killed")
	var progress strings.Builder
	opts := quick(privateDir(t))
	opts.Progress = &progress

	db, err := start(t.Context(), opts, from)
	must(t, err)
	writeRow(t, db.URL())
	wantRow(t, db.URL())
	must(t, db.Stop())
	wantText(t, db.BinDir(), from.cacheDir)
	wantText(t, progress.String(), "Downloading Postgres "+release, "100%", "its checksum matches")

	mirror.Close()
	progress.Reset()
	cached, err := from.find(t.Context(), a, noCluster, &progress)
	must(t, err)
	wantText(t, cached.dir, db.BinDir())
	if progress.Len() > 0 {
		t.Errorf("finding it again said %q", progress.String())
	}
}

func TestDownloadWithTheWrongChecksumIsRefused(t *testing.T) {
	for major, release := range releases {
		from, _ := onlyMirror(t, release, pack(t, packed{name: buildName(release, thisPlatform()) + "/bin/postgres"}))
		dir := privateDir(t)
		advice := "--database-url"
		if major != noCluster {
			writeFile(t, filepath.Join(folder(dir).cluster(), "PG_VERSION"), fmt.Sprintln(major))
			advice = fmt.Sprintf("install Postgres %d", major)
		}
		_, err := start(t.Context(), Options{Dir: dir}, from)
		wantError(t, err, "wrong SHA-256 checksum", advice)
		wantNothingKept(t, from.cacheDir)
	}
}

func TestMirrorWithoutTheArchive(t *testing.T) {
	from, mirror := onlyMirror(t, "1.0.0", nil)
	_, err := start(t.Context(), Options{Dir: privateDir(t)}, from)
	wantError(t, err, mirror.URL, "404", "--database-url")
	wantNothingKept(t, from.cacheDir)
}

func TestUnpackStaysInItsFolder(t *testing.T) {
	t.Parallel()
	for _, entries := range [][]packed{
		{{name: "../outside"}},
		{{name: "up", link: ".."}, {name: "up/outside"}},
	} {
		parent := privateDir(t)
		dir := filepath.Join(parent, "inside")
		must(t, os.Mkdir(dir, 0o700))
		wantError(t, unpack(bytes.NewReader(pack(t, entries...)), dir), "outside")
		wantGone(t, filepath.Join(parent, "outside"))
	}
}

func TestEveryReleaseIsPinnedForTheCommonSystems(t *testing.T) {
	t.Parallel()
	for _, release := range releases {
		for _, platform := range []string{
			platformName("linux", "amd64", false), platformName("linux", "arm64", true), platformName("linux", "arm", false),
			platformName("darwin", "amd64", false), platformName("darwin", "arm64", false), platformName("windows", "amd64", false),
		} {
			if b, err := findBuild(pinnedSums, release, platform); err != nil || len(b.sum) != 2*sha256.Size {
				t.Errorf("%s for %s: got %+v, %v", release, platform, b, err)
			}
		}
	}
	_, err := findBuild(pinnedSums, releases[noCluster], platformName("freebsd", "amd64", false))
	wantError(t, err, "no build for this system")
}

func TestADownloadThatCannotRunSaysWhatItNeeds(t *testing.T) {
	release := releases[noCluster]
	name := buildName(release, thisPlatform())
	archive := pack(t, packed{name: name + "/bin/postgres", text: "#!/bin/sh\necho 'libxml2.so.2: not found' >&2; exit 127\n"})
	from, _ := onlyMirror(t, release, archive)
	from.sums = fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(archive), name)
	_, err := start(t.Context(), Options{Dir: privateDir(t)}, from)
	wantError(t, err, systemRequirements(thisPlatform()), "libxml2.so.2", "--database-url")
	for goos, need := range map[string]string{"linux": "glibc 2.36", "darwin": "macOS 15", "windows": "Visual C++"} {
		wantText(t, systemRequirements(platformName(goos, "amd64", false)), need)
	}
}

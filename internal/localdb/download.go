package localdb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	// mirrorVariable names a server to download from in place of the usual one.
	// The checksums are the same either way, so a mirror need not be trusted.
	mirrorVariable  = "CROUPIER_POSTGRES_MIRROR"
	downloadTimeout = 15 * time.Minute
)

// builds maps a cluster's major version to the release that is downloaded for it.
var builds = map[int]embedded.PostgresVersion{
	noCluster: embedded.V18,
	15:        embedded.V15,
	16:        embedded.V16,
	17:        embedded.V17,
	18:        embedded.V18,
}

func pinnedDownloads(mirror string) func(string, bool) embedded.BinaryProvider {
	return func(cacheDir string, offline bool) embedded.BinaryProvider {
		return embedded.DownloadProvider{
			CacheDir: cacheDir,
			BaseURL:  mirror,
			Offline:  offline,
			Client:   &http.Client{Timeout: downloadTimeout},
		}
	}
}

// defaultCacheDir is empty if the user has no cache folder.
func defaultCacheDir() string {
	if os.Geteuid() == 0 {
		// Root's own cache folder is closed to the account that runs the programs.
		return "/var/cache/croupier"
	}
	base, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(base, "croupier")
}

func (s sources) download(ctx context.Context, a account, major int, progress io.Writer) (programs, error) {
	version, ok := builds[major]
	if !ok {
		return programs{}, errors.New("it is not installed, and Croupier knows of no download for it")
	}
	build, err := s.acquire(ctx, version, progress)
	if err != nil {
		return programs{}, fmt.Errorf("download Postgres %s: %w", version, err)
	}
	p := programs{dir: filepath.Join(build.Dir, "bin"), release: build.Release}
	if a.borrowed {
		err = openToAll(s.cacheDir)
	}
	if err == nil {
		// A build can lack a system library, which this brings out with a clear message.
		p.major, err = p.askVersion(ctx, a)
	}
	if err != nil {
		return programs{}, errors.Join(err, p.close())
	}
	return p, nil
}

// acquire looks in the cache first, so that only a real download is announced.
func (s sources) acquire(ctx context.Context, version embedded.PostgresVersion, progress io.Writer) (*embedded.Installation, error) {
	if s.cacheDir == "" {
		return nil, errors.New("there is no cache folder to keep it in, as HOME is not set")
	}
	request := embedded.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}
	if build, err := s.provider(s.cacheDir, true).Acquire(ctx, request); err == nil {
		return build, nil
	}
	note(progress, "No suitable Postgres is installed. Downloading Postgres %s into %s (only this once)", version, s.cacheDir)
	build, err := s.provider(s.cacheDir, false).Acquire(ctx, request)
	if err != nil {
		return nil, err
	}
	note(progress, "Downloaded Postgres %s; its checksum matches", version)
	return build, nil
}

// openToAll lets every user read and run, but not change, what is in our cache.
func openToAll(cacheDir string) error {
	return filepath.WalkDir(cacheDir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink || filepath.Ext(path) == ".lock" {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if info.Mode()&0o100 != 0 {
			return os.Chmod(path, 0o755)
		}
		return os.Chmod(path, 0o644)
	})
}

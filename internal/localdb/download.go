package localdb

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	// mirrorVariable names a server to download from in place of the usual one.
	// The checksums are the same either way, so a mirror need not be trusted.
	mirrorVariable  = "CROUPIER_POSTGRES_MIRROR"
	downloadTimeout = 15 * time.Minute
	// maxArchiveBytes keeps a mirror that never stops from filling the disk.
	maxArchiveBytes = 1 << 30
)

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
	release, ok := releases[major]
	if !ok {
		return programs{}, errors.New("it is not installed, and Croupier knows of no download for it")
	}
	dir, err := s.acquire(ctx, release, progress)
	if err != nil {
		return programs{}, fmt.Errorf("download Postgres %s: %w", release, err)
	}
	if a.borrowed {
		if err := errors.Join(os.Chmod(s.cacheDir, 0o755), openToAll(dir)); err != nil {
			return programs{}, err
		}
	}
	p := programs{dir: filepath.Join(dir, "bin")}
	if p.major, err = p.askVersion(ctx, a); err != nil {
		return programs{}, fmt.Errorf("the downloaded Postgres does not run here (it needs %s): %w", needs(thisPlatform()), err)
	}
	return p, nil
}

// acquire gives the folder of a release in the cache, which it downloads if need be.
func (s sources) acquire(ctx context.Context, release string, progress io.Writer) (string, error) {
	if s.cacheDir == "" {
		return "", errors.New("there is no cache folder to keep it in, as HOME is not set")
	}
	b, err := findBuild(s.sums, release, thisPlatform())
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(s.cacheDir, 0o700); err != nil {
		return "", err
	}
	// Servers with different data folders share the cache.
	dir := filepath.Join(s.cacheDir, b.name)
	lock := flock.New(dir + ".lock")
	if _, err := lock.TryLockContext(ctx, pollInterval); err != nil {
		return "", err
	}
	defer func() { _ = lock.Unlock() }()
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	note(progress, "No suitable Postgres is installed. Downloading Postgres %s into %s (only this once)", release, s.cacheDir)
	if err := s.install(ctx, b, dir); err != nil {
		return "", err
	}
	note(progress, "Downloaded Postgres %s; its checksum matches. For backups, its pg_dump is in %s", release, filepath.Join(dir, "bin"))
	return dir, nil
}

// install works in a draft folder, so that dir is either whole or missing.
func (s sources) install(ctx context.Context, b build, dir string) error {
	draft := dir + ".draft"
	if err := errors.Join(os.RemoveAll(draft), os.Mkdir(draft, 0o700)); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(draft) }()
	archive, err := os.Create(filepath.Join(draft, "archive"))
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }()
	url := fmt.Sprintf("%s/%s/%s.tar.gz", strings.TrimSuffix(s.mirror, "/"), b.release, b.name)
	if err := fetch(ctx, url, b.sum, archive); err != nil {
		return err
	}
	if _, err := archive.Seek(0, io.SeekStart); err != nil {
		return err
	}
	if err := unpack(archive, draft); err != nil {
		return err
	}
	return os.Rename(filepath.Join(draft, b.name), dir)
}

// fetch copies a URL's content, and fails unless that has the given SHA-256 sum.
func fetch(ctx context.Context, url, sum string, to io.Writer) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	// Asking for no encoding keeps the transport from unzipping what is to be summed.
	req.Header.Set("Accept-Encoding", "identity")
	resp, err := (&http.Client{Timeout: downloadTimeout}).Do(req)
	if err != nil {
		return err
	}
	defer func() { _ = resp.Body.Close() }()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", req.URL.Redacted(), resp.Status)
	}
	hash := sha256.New()
	if _, err := io.Copy(io.MultiWriter(to, hash), io.LimitReader(resp.Body, maxArchiveBytes)); err != nil {
		return err
	}
	if got := hex.EncodeToString(hash.Sum(nil)); got != sum {
		return fmt.Errorf("%s has the wrong SHA-256 checksum (%s, not %s)", req.URL.Redacted(), got, sum)
	}
	return nil
}

// openToAll lets every user read and run, but not change, what is in dir.
func openToAll(dir string) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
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

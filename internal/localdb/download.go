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
	// maxArchiveBytes keeps an endless response from filling the disk.
	maxArchiveBytes = 1 << 30
)

// defaultCacheDir is empty if the user has no cache folder.
func defaultCacheDir() string {
	if os.Geteuid() == 0 {
		// The unprivileged user that runs Postgres cannot read root's own cache folder.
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
	dir, err := s.ensureDownloaded(ctx, release, progress)
	if err != nil {
		return programs{}, fmt.Errorf("download Postgres %s: %w", release, err)
	}
	if a.otherUser {
		if err := errors.Join(os.Chmod(s.cacheDir, 0o755), makeWorldReadable(dir)); err != nil {
			return programs{}, err
		}
	}
	p := programs{dir: filepath.Join(dir, "bin")}
	p.major, err = majorVersion(ctx, a, p.path("postgres"))
	if err != nil {
		return programs{}, fmt.Errorf("the downloaded Postgres does not run here (it needs %s): %w",
			systemRequirements(thisPlatform()), err)
	}
	return p, nil
}

// ensureDownloaded returns the folder of a release in the cache, and downloads it first if need be.
func (s sources) ensureDownloaded(ctx context.Context, release string, progress io.Writer) (string, error) {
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
	_, err = os.Stat(dir)
	if err == nil {
		return dir, nil
	}
	note(progress, "No suitable Postgres is installed. Downloading Postgres %s into %s (only this once)", release, s.cacheDir)
	if err := s.install(ctx, b, dir, progress); err != nil {
		return "", err
	}
	note(progress, "Downloaded Postgres %s; its checksum matches. Its programs, such as psql, are in %s",
		release, filepath.Join(dir, "bin"))
	return dir, nil
}

// install works in a temporary folder, so that dir is either complete or missing.
func (s sources) install(ctx context.Context, b build, dir string, progress io.Writer) error {
	temp := dir + ".draft"
	if err := errors.Join(os.RemoveAll(temp), os.Mkdir(temp, 0o700)); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	archive, err := os.Create(filepath.Join(temp, "archive"))
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }()
	url := fmt.Sprintf("%s/%s/%s.tar.gz", strings.TrimSuffix(s.mirror, "/"), b.release, b.name)
	if err := fetch(ctx, url, b.sum, archive, progress); err != nil {
		return err
	}
	if _, err := archive.Seek(0, io.SeekStart); err != nil {
		return err
	}
	if err := unpack(archive, temp); err != nil {
		return err
	}
	return os.Rename(filepath.Join(temp, b.name), dir)
}

// fetch copies a URL's content, and fails unless that has the given SHA-256 sum.
func fetch(ctx context.Context, url, sum string, to, progress io.Writer) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	// Asking for no encoding stops net/http from decompressing the archive, which would change its checksum.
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
	counter := &downloadProgress{to: progress, total: resp.ContentLength}
	if _, err := io.Copy(io.MultiWriter(to, hash, counter), io.LimitReader(resp.Body, maxArchiveBytes)); err != nil {
		return err
	}
	got := hex.EncodeToString(hash.Sum(nil))
	if got != sum {
		return fmt.Errorf("%s has the wrong SHA-256 checksum (%s, not %s)", req.URL.Redacted(), got, sum)
	}
	return nil
}

// makeWorldReadable lets every user read and run, but not change, what is in dir.
func makeWorldReadable(dir string) error {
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

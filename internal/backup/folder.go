package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/croupier/croupier/internal/disk"
	"github.com/croupier/croupier/migrations"
)

// The reasons for a backup, as they appear in its file's name.
const (
	daily         = "daily"
	beforeUpgrade = "before-upgrade"
	beforeRestore = "before-restore"
)

const (
	timeLayout = "2006-01-02T150405.000Z"
	// reserveForPlay is the room that an automatic backup leaves, since Postgres may be on the same disk.
	reserveForPlay = 64_000_000
)

var backupName = regexp.MustCompile(`^croupier-([\dT.-]+Z)-(daily|before-upgrade|before-restore)(?:-(\w+))?\.dump$`)

// Folder holds the automatic backups. It leaves alone any file whose name is not of their pattern.
type Folder struct {
	Dir string
	// failure is that of the last daily backup, if it failed.
	failure atomic.Pointer[Failure]
}

// Failure is a daily backup that could not be made.
type Failure struct {
	At  time.Time
	Err error
}

// Saved is a backup in a folder. All that is known of it is in its name, so a folder can be moved or synced.
type Saved struct {
	Path   string
	MadeAt time.Time
	Bytes  int64
	reason string
	// tag is a daily backup's fingerprint, or the schema version before an upgrade.
	tag string
}

// list returns the folder's backups, newest first.
func (f *Folder) list() ([]Saved, error) {
	entries, err := os.ReadDir(f.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var all []Saved
	for _, entry := range slices.Backward(entries) {
		match := backupName.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		madeAt, timeErr := time.Parse(timeLayout, match[1])
		info, infoErr := entry.Info()
		if timeErr == nil && infoErr == nil {
			path := filepath.Join(f.Dir, entry.Name())
			all = append(all, Saved{Path: path, MadeAt: madeAt, Bytes: info.Size(), reason: match[2], tag: match[3]})
		}
	}
	return all, err
}

// Status returns the newest daily backup, and the failure of any attempt since. Either may be nil.
func (f *Folder) Status() (*Saved, *Failure) {
	all, _ := f.list() // If the folder cannot be read, the next attempt fails and says why.
	return newestDaily(all), f.failure.Load()
}

func newestDaily(all []Saved) *Saved {
	for _, saved := range all {
		if saved.reason == daily {
			return &saved
		}
	}
	return nil
}

// save adds a backup to the folder, and returns its path.
func (f *Folder) save(ctx context.Context, databaseURL, reason, tag string, progress io.Writer) (string, error) {
	if err := os.MkdirAll(f.Dir, 0o700); err != nil {
		return "", err
	}
	name := strings.TrimSuffix("croupier-"+time.Now().UTC().Format(timeLayout)+"-"+reason+"-"+tag, "-")
	path := filepath.Join(f.Dir, name+".dump")
	if reason == beforeRestore {
		// Pruning now could delete the very backup that is being restored.
		return path, Write(ctx, databaseURL, path, progress)
	}
	err := createLeavingRoom(path, func(file io.Writer) error { return dump(ctx, databaseURL, file, progress) })
	if err != nil {
		return "", err
	}
	all, _ := f.list()
	for _, old := range expired(all, time.Now()) {
		_ = os.Remove(old.Path) // A file that is being downloaded may be locked. The next backup tries again.
	}
	return path, nil
}

// createLeavingRoom is disk.Create, but fails rather than fill the disk.
func createLeavingRoom(path string, write func(io.Writer) error) error {
	return disk.Create(path, func(file io.Writer) error { return write(io.MultiWriter(diskGuard(filepath.Dir(path)), file)) })
}

// diskGuard is a folder's path. A write to it fails if the folder's disk is down to its reserve.
type diskGuard string

func (dir diskGuard) Write(p []byte) (int, error) {
	free, err := disk.FreeBytes(string(dir))
	if err == nil && free < reserveForPlay {
		return 0, fmt.Errorf("the disk of %s is nearly full, and its last %s are left for play", dir, humanize.Bytes(reserveForPlay))
	}
	return len(p), nil
}

// BeforeMigrating backs a database up if this release is about to migrate it.
func (f *Folder) BeforeMigrating(ctx context.Context, databaseURL string, progress io.Writer) error {
	version, err := migrations.Version(ctx, databaseURL)
	if err != nil || version == 0 || version >= migrations.Latest() {
		return err
	}
	note(progress, "Backing up the database before migrating it")
	path, err := f.save(ctx, databaseURL, beforeUpgrade, fmt.Sprint("schema", version), progress)
	if err != nil {
		return fmt.Errorf("the database was not migrated, because it could not be backed up first: %w; "+
			"put that right, or name another folder with --backups", err)
	}
	note(progress, "Backed up to %s", path)
	return nil
}

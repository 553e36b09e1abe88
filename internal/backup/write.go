// Package backup copies the whole database to a file with pg_dump, keeps a folder of such files, and restores one.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/localdb"
)

// partialPrefix starts the name of a backup that is still being written.
const partialPrefix = ".croupier-partial-"

// ErrUnreadable means that a database answers, but cannot be read whole.
var ErrUnreadable = errors.New("the database cannot be read")

// Write backs a database up to a new file, which appears only once it is complete.
func Write(ctx context.Context, databaseURL, path string, progress io.Writer) error {
	return write(ctx, databaseURL, path, 0, progress)
}

// write fails rather than leave less than reserve bytes free on the file's disk.
func write(ctx context.Context, databaseURL, path string, reserve uint64, progress io.Writer) error {
	errExists := fmt.Errorf("%s exists already, and a backup never replaces anything: give the name of a new file", path)
	if _, err := os.Lstat(path); err == nil {
		return errExists
	}
	dir := filepath.Dir(path)
	removeAbandoned(dir)
	partial, err := os.CreateTemp(dir, partialPrefix)
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s: %w", dir, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(partial.Name()) }()
	err = localdb.KeepPrivate(partial.Name())
	if err == nil {
		out := io.MultiWriter(diskGuard{dir, reserve}, partial, newMeter(progress, "Backing up"))
		err = dump(ctx, databaseURL, out, progress)
	}
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link cannot replace a file that has appeared meanwhile. But not every file system has links.
	err = os.Link(partial.Name(), path)
	if errors.Is(err, fs.ErrExist) {
		return errExists
	}
	if err != nil {
		err = os.Rename(partial.Name(), path)
	}
	_ = localdb.SyncDir(dir) // Some network drives cannot do this.
	return err
}

// removeAbandoned deletes what killed backups left in a folder. One that is under way keeps writing.
func removeAbandoned(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), partialPrefix) {
			continue
		}
		info, err := entry.Info()
		if err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

func dump(ctx context.Context, databaseURL string, out, progress io.Writer) error {
	var major int
	var schema string
	err := queryRow(ctx, databaseURL, "SELECT current_setting('server_version_num')::integer / 10000, current_schema()", &major, &schema)
	if err != nil {
		return err
	}
	program, err := localdb.FindClient(ctx, "pg_dump", major, progress)
	if err != nil {
		return err
	}
	scope := "--exclude-schema=" + stagingSchema
	if schema != "public" {
		// Croupier has a schema of its own, and the rest belongs to other programs.
		scope = "--schema=" + pgx.Identifier{schema}.Sanitize()
	}
	url, password, err := forLibpq(databaseURL)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, program, "--format=custom", "--no-password", "--lock-wait-timeout=60000", scope, "--dbname="+url)
	// Other users can see a command line, but not the environment.
	cmd.Env = append(os.Environ(), "PGPASSWORD="+password)
	return run(ctx, cmd, ErrUnreadable, func(output io.Reader) error {
		_, err := io.Copy(out, output)
		return err
	})
}

// run passes a program's output to read. If the program itself fails, the error wraps failure, and has what it said.
func run(ctx context.Context, cmd *exec.Cmd, failure error, read func(io.Reader) error) error {
	var said strings.Builder
	cmd.Stderr = &said
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	readErr := read(output)
	if readErr == nil {
		_, readErr = io.Copy(io.Discard, output)
	} else {
		_ = cmd.Process.Kill()
	}
	err = cmd.Wait()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil && said.Len() > 0:
		return fmt.Errorf("%w: %.500s", failure, strings.TrimSpace(said.String()))
	case readErr != nil:
		return readErr
	case err != nil:
		return fmt.Errorf("%s: %w", filepath.Base(cmd.Path), err)
	}
	return nil
}

// diskGuard fails a write that would leave less than reserve bytes free in a folder.
type diskGuard struct {
	dir     string
	reserve uint64
}

func (g diskGuard) Write(p []byte) (int, error) {
	free, err := localdb.FreeBytes(g.dir)
	if err == nil && free < g.reserve {
		return 0, fmt.Errorf("the disk of %s is nearly full, and its last %s are left for play", g.dir, humanize.Bytes(g.reserve))
	}
	return len(p), nil
}

// meter counts what is written to it, and reports that about once a second.
type meter struct {
	progress io.Writer
	label    string
	bytes    uint64
	reported time.Time
}

func newMeter(progress io.Writer, label string) *meter {
	return &meter{progress: progress, label: label, reported: time.Now()}
}

func (m *meter) Write(p []byte) (int, error) {
	m.bytes += uint64(len(p))
	if time.Since(m.reported) > time.Second {
		m.reported = time.Now()
		note(m.progress, "%s: %s so far", m.label, humanize.Bytes(m.bytes))
	}
	return len(p), nil
}

func note(progress io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintf(progress, format+"\n", args...)
}

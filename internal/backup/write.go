// Package backup copies the whole database to a file with pg_dump, keeps a folder of such files, and restores one.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/disk"
	"github.com/croupier/croupier/internal/localdb"
)

// ErrUnreadable means that a database answers, but cannot be read whole.
var ErrUnreadable = errors.New("the database cannot be read")

// Write backs a database up to a new file, which appears only once it is complete.
func Write(ctx context.Context, databaseURL, path string, progress io.Writer) error {
	return disk.Create(path, func(file io.Writer) error { return dump(ctx, databaseURL, file, progress) })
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
		_, err := io.Copy(io.MultiWriter(out, newMeter(progress, "Backing up")), output)
		return err
	})
}

// run passes a program's output to read. If the program fails, the error wraps failure and quotes its standard error.
func run(ctx context.Context, cmd *exec.Cmd, failure error, read func(io.Reader) error) error {
	var stderr strings.Builder
	cmd.Stderr = &stderr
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
	case err != nil && stderr.Len() > 0:
		return fmt.Errorf("%w: %.500s", failure, strings.TrimSpace(stderr.String()))
	case readErr != nil:
		return readErr
	case err != nil:
		return fmt.Errorf("%s: %w", filepath.Base(cmd.Path), err)
	}
	return nil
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

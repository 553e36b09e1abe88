package backup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/localdb"
	"github.com/croupier/croupier/migrations"
)

var errDamaged = errors.New("the backup is cut short or damaged")

// File is a backup, in pg_dump's custom format. Only rows are ever taken from it, and none of its SQL is run.
// So it may come from any schema of any database, with other programs' tables beside Croupier's.
type File struct {
	path      string
	pgRestore string
	// schema is where Croupier's tables were, and version is how far they had been migrated.
	schema  string
	version int64
	tables  []string
}

// Open checks that a file is a backup that this release can restore.
func Open(ctx context.Context, path string, progress io.Writer) (*File, error) {
	major, err := majorNeeded(path)
	if err != nil {
		return nil, err
	}
	f := &File{version: 1} // The first release had no table of versions.
	f.path, err = filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	f.pgRestore, err = localdb.FindClient(ctx, "pg_restore", major, progress)
	if err != nil {
		return nil, err
	}
	if err := run(ctx, exec.CommandContext(ctx, f.pgRestore, "--list", f.path), errDamaged, f.readContents); err != nil {
		return nil, err
	}
	if slices.Contains(f.tables, versionTable) {
		if err := f.readTable(ctx, versionTable, f.readVersion); err != nil {
			return nil, err
		}
	}
	if f.version > migrations.Latest() {
		return nil, fmt.Errorf("the backup has schema version %d, and this Croupier knows only up to %d: restore it with a newer release",
			f.version, migrations.Latest())
	}
	return f, nil
}

// majorNeeded reads a file's header, and returns the oldest Postgres whose pg_restore can read it.
func majorNeeded(path string) (int, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }()
	const magic = "PGDMP"
	header := make([]byte, len(magic)+2)
	_, err = io.ReadFull(file, header)
	if err != nil || !strings.HasPrefix(string(header), magic) {
		return 0, fmt.Errorf(`%s is not a backup, which "croupier backup" or "pg_dump --format=custom" makes. `+
			`For a campaign's export, use "croupier import"`, path)
	}
	// The header ends with the format's version: 1.14 up to Postgres 15, 1.15 in Postgres 16, and 1.16 from Postgres 17.
	return max(14, int(header[len(header)-1])) + 1, nil
}

var tableData = regexp.MustCompile(`(?m)^\d+; \d+ \d+ TABLE DATA (\S+) (\S+)`)

// readContents finds Croupier's tables in the list of what the file holds.
func (f *File) readContents(output io.Reader) error {
	list, err := io.ReadAll(output)
	if err != nil {
		return err
	}
	bySchema := map[string][]string{}
	for _, match := range tableData.FindAllStringSubmatch(string(list), -1) {
		bySchema[match[1]] = append(bySchema[match[1]], match[2])
	}
	for schema, tables := range bySchema {
		if schema == stagingSchema || !slices.Contains(tables, "campaigns") || !slices.Contains(tables, "ledger") {
			continue
		}
		if f.schema != "" {
			return fmt.Errorf("the backup has Croupier's tables in both the schemas %s and %s: dump one of them, with --schema",
				f.schema, schema)
		}
		f.schema, f.tables = schema, tables
	}
	if f.schema == "" {
		return errors.New("the backup is not of a Croupier database")
	}
	return nil
}

const versionTable = "croupier_db_version"

func (f *File) readVersion(table tableRows) error {
	column := slices.Index(strings.Split(table.columns, ", "), "version_id")
	rows := bufio.NewScanner(table.rows)
	for rows.Scan() && rows.Text() != `\.` {
		fields := strings.Split(rows.Text(), "\t")
		if column < 0 || column >= len(fields) {
			return errDamaged
		}
		version, _ := strconv.ParseInt(fields[column], 10, 64)
		f.version = max(f.version, version)
	}
	return rows.Err()
}

// tableRows is a table's data in the text format of COPY, which ends at a line with only `\.`.
type tableRows struct {
	columns, encoding string
	rows              io.Reader
}

var (
	setEncoding = regexp.MustCompile(`^SET client_encoding = '(\w+)';`)
	copyFrom    = regexp.MustCompile(`^COPY \S+ \(([a-z_", ]+)\) FROM stdin;`)
)

func (f *File) readTable(ctx context.Context, name string, read func(tableRows) error) error {
	cmd := exec.CommandContext(ctx, f.pgRestore, "--data-only", "--schema="+f.schema, "--table="+name, "--file=-", f.path)
	return run(ctx, cmd, errDamaged, func(output io.Reader) error {
		script := bufio.NewReader(output)
		encoding := "UTF8"
		for {
			line, err := script.ReadString('\n')
			if err != nil {
				return fmt.Errorf("the backup has no rows to copy for the table %s: it must be a whole dump, made without --inserts", name)
			}
			match := setEncoding.FindStringSubmatch(line)
			if match != nil {
				encoding = match[1]
			}
			match = copyFrom.FindStringSubmatch(line)
			if match != nil {
				return read(tableRows{columns: match[1], encoding: encoding, rows: script})
			}
		}
	})
}

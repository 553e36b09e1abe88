package localdb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
)

const (
	// noCluster stands for the major version while there is no data yet.
	noCluster = 0
	// draftPrefix names a cluster that initdb has not finished, which holds no data.
	draftPrefix = ".initdb-"
)

// clusterVersion is the major version of Postgres that wrote the folder's data.
func (f folder) clusterVersion() (int, error) {
	file := filepath.Join(f.cluster(), "PG_VERSION")
	text, err := os.ReadFile(file)
	if errors.Is(err, os.ErrNotExist) {
		if entries, _ := os.ReadDir(f.cluster()); len(entries) > 0 {
			return 0, fmt.Errorf("%s holds files but no PG_VERSION, so it is damaged or not a database; restore it from a backup, or move it away to start afresh", f.cluster())
		}
		return noCluster, nil
	}
	if err != nil {
		return 0, fmt.Errorf("%w; run as the user who made the data folder", err)
	}
	whole, _, _ := strings.Cut(strings.TrimSpace(string(text)), ".")
	major, err := strconv.Atoi(whole)
	if err != nil || major <= 0 {
		return 0, fmt.Errorf("%s holds no version number; restore the folder from a backup, or move it away to start afresh", file)
	}
	return major, nil
}

// createCluster runs initdb in a draft folder and renames it when it is whole,
// so an interrupted first run is never mistaken for data, nor data for one.
func (db *DB) createCluster(ctx context.Context, durable bool) error {
	db.folder.removeDrafts()
	// A fresh name, as the initdb of a killed server may still be at work on its own.
	draft, err := os.MkdirTemp(string(db.folder), draftPrefix)
	if err != nil {
		return err
	}
	defer db.folder.removeDrafts()
	if err := db.initdb(ctx, draft, durable); err != nil {
		return err
	}
	// Remove refuses a folder that holds anything.
	if err := removeIfPresent(db.folder.cluster()); err != nil {
		return err
	}
	if err := os.Rename(draft, db.folder.cluster()); err != nil {
		return err
	}
	return syncDir(string(db.folder))
}

func (db *DB) initdb(ctx context.Context, dir string, durable bool) error {
	cmd := db.account.command(ctx, db.programs.path("initdb"))
	defer closeInherited(cmd)
	pgdata, err := db.account.handOver(cmd, dir)
	if err != nil {
		return err
	}
	// initdb puts the path of its own files into SQL, in the system's encoding.
	// Where that may not be UTF-8, it is run with the encoding that checks nothing.
	encoding := "UTF8"
	if !isASCII(db.programs.dir) {
		encoding = "SQL_ASCII"
	}
	cmd.Args = append(cmd.Args, "--pgdata", pgdata, "--username", superuser,
		"--encoding", encoding, "--locale", "C", "--auth-local", "trust", "--auth-host", "reject")
	if !durable {
		cmd.Args = append(cmd.Args, "--no-sync")
	}
	if _, err := run(cmd); err != nil {
		return fmt.Errorf("create the database: %w", cmp.Or(ctx.Err(), err))
	}
	if encoding != "UTF8" {
		return db.relabelAsUTF8(ctx, dir)
	}
	return nil
}

// relabelAsUTF8 is safe on a new cluster, which holds nothing but ASCII.
func (db *DB) relabelAsUTF8(ctx context.Context, dir string) error {
	cmd := db.account.command(ctx, db.programs.path("postgres"))
	defer closeInherited(cmd)
	pgdata, err := db.account.handOver(cmd, dir)
	if err != nil {
		return err
	}
	cmd.Args = append(cmd.Args, "--single", "-D", pgdata, "-c", "exit_on_error=on", database)
	cmd.Stdin = strings.NewReader("UPDATE pg_database SET encoding = pg_char_to_encoding('UTF8')\n")
	if _, err := run(cmd); err != nil {
		return fmt.Errorf("set the database's encoding: %w", cmp.Or(ctx.Err(), err))
	}
	return nil
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// removeDrafts does what it can: a draft that stays costs only disk space.
func (f folder) removeDrafts() {
	entries, _ := os.ReadDir(string(f))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.RemoveAll(filepath.Join(string(f), entry.Name()))
		}
	}
}

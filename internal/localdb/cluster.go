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

	"github.com/croupier/croupier/internal/disk"
)

const (
	// noCluster is the major version reported for a folder that has no database yet.
	noCluster = 0
	// tempClusterPrefix starts the name of the temporary folder in which a cluster is made. Such a folder is safe to delete.
	tempClusterPrefix = ".initdb-"
)

// clusterVersion is the major version of Postgres that wrote the folder's data.
func (f folder) clusterVersion() (int, error) {
	file := filepath.Join(f.cluster(), "PG_VERSION")
	text, err := os.ReadFile(file)
	if errors.Is(err, os.ErrNotExist) {
		entries, _ := os.ReadDir(f.cluster())
		if len(entries) > 0 {
			return 0, damaged{fmt.Errorf("%s holds files but no PG_VERSION, so it is damaged or not a database; "+
				"restore it from a backup, or move it away to start afresh", f.cluster())}
		}
		return noCluster, nil
	}
	if err != nil {
		return 0, fmt.Errorf("%w; run as the user who made the data folder", err)
	}
	whole, _, _ := strings.Cut(strings.TrimSpace(string(text)), ".")
	major, err := strconv.Atoi(whole)
	if err != nil || major <= 0 {
		return 0, damaged{fmt.Errorf("%s holds no version number; restore it from a backup, or move it away to start afresh", file)}
	}
	return major, nil
}

// createCluster runs initdb in a temporary folder, and renames that once it is complete.
// So an interrupted first run is never mistaken for a database, and cleaning up never deletes a real one.
func (db *DB) createCluster(ctx context.Context, durable bool) error {
	db.folder.removeTempClusters()
	// The name is new each time, because the initdb of a killed server may still be running in the old folder.
	temp, err := os.MkdirTemp(string(db.folder), tempClusterPrefix)
	if err != nil {
		return err
	}
	defer db.folder.removeTempClusters()
	if err := db.initdb(ctx, temp, durable); err != nil {
		return err
	}
	// This removes only an empty folder, so it cannot delete data.
	if err := removeIfPresent(db.folder.cluster()); err != nil {
		return err
	}
	if err := os.Rename(temp, db.folder.cluster()); err != nil {
		return err
	}
	return disk.SyncDir(string(db.folder))
}

func (db *DB) initdb(ctx context.Context, dir string, durable bool) error {
	cmd := db.account.command(ctx, db.programs.path("initdb"))
	defer closeInherited(cmd)
	pgdata, err := db.account.grantAccess(cmd, dir)
	if err != nil {
		return err
	}
	// initdb puts the path of its own files into SQL, in the system's encoding.
	// Where that may not be UTF-8, use SQL_ASCII, which accepts any bytes, and switch to UTF8 afterwards.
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
	pgdata, err := db.account.grantAccess(cmd, dir)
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

// removeTempClusters ignores errors, because a leftover folder costs only disk space.
func (f folder) removeTempClusters() {
	entries, _ := os.ReadDir(string(f))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), tempClusterPrefix) {
			_ = os.RemoveAll(filepath.Join(string(f), entry.Name()))
		}
	}
}

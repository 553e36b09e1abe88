package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize"

	"github.com/croupier/croupier/internal/backup"
	"github.com/croupier/croupier/internal/localdb"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/migrations"
)

// backupFolder returns the folder for backups, and whether they are made automatically.
// Even if they are not, a restore keeps there what it replaces.
func (f databaseFlags) backupFolder() (folder *backup.Folder, automatic bool, err error) {
	off := strings.EqualFold(strings.TrimSpace(f.Backups), "off")
	if f.Backups != "" && !off {
		return &backup.Folder{Dir: kong.ExpandPath(f.Backups)}, true, nil
	}
	dir, err := f.dir()
	return &backup.Folder{Dir: filepath.Join(dir, "backups")}, !off && f.DatabaseURL == "", err
}

// automaticBackups is nil if there are none.
func (f databaseFlags) automaticBackups() *backup.Folder {
	folder, automatic, err := f.backupFolder()
	if err != nil || !automatic { // Without a data folder there is no private Postgres to back up.
		return nil
	}
	return folder
}

// migrate applies the migrations that a database lacks, after backing it up, and returns how many there were.
func (f databaseFlags) migrate(ctx context.Context, url string) (int, error) {
	folder := f.automaticBackups()
	if folder != nil {
		if err := folder.BeforeMigrating(ctx, url, os.Stderr); err != nil {
			return 0, err
		}
	}
	return migrations.Apply(ctx, url, os.Stderr)
}

type backupCmd struct {
	databaseFlags
	File string `arg:"" help:"The file to write, such as croupier.dump. It must not exist."`
}

func (c backupCmd) Run(ctx context.Context) error {
	return c.withExistingURL(ctx, func(url string) error {
		version, err := migrations.Version(ctx, url)
		if err != nil {
			return err
		}
		if version == 0 {
			return errors.New("that database has no Croupier tables: give the --data-dir or --database-url that serve is run with")
		}
		fmt.Fprintln(os.Stderr, "Backing up the database")
		if err := backup.Write(ctx, url, c.File, os.Stderr); err != nil {
			return fmt.Errorf("no backup was made: %w", err)
		}
		info, err := os.Stat(c.File)
		if err != nil {
			return err
		}
		fmt.Printf("Wrote %s (%s). It holds every campaign's links and dice: keep it private.\n",
			c.File, humanize.Bytes(uint64(info.Size())))
		return nil
	})
}

type restoreCmd struct {
	databaseFlags
	File     string `arg:"" help:"A backup, of this release or an earlier one."`
	Campaign string `env:"-" placeholder:"NAME" help:"Add only the campaign with this name or id, as a new one, and replace nothing."`
	Access   string `env:"-" enum:"ask,keep,revoke" default:"ask" help:"Whether to keep or revoke tokens and links that are in doubt."`
}

func (c restoreCmd) Run(ctx context.Context) error {
	file, err := backup.Open(ctx, c.File, os.Stderr)
	switch {
	case err != nil:
	case c.Campaign != "":
		err = c.restoreCampaign(ctx, file)
	default:
		err = c.restoreAll(ctx, file)
	}
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	return nil
}

func (c restoreCmd) restoreCampaign(ctx context.Context, file *backup.File) error {
	return c.withMigratedStore(ctx, func(url string, st *store.Store) error {
		return file.ExportCampaign(ctx, url, c.Campaign, os.Stderr, func(export io.Reader) error { return importFile(ctx, st, export) })
	})
}

func (c restoreCmd) restoreAll(ctx context.Context, file *backup.File) error {
	copies, _, err := c.backupFolder()
	if err != nil {
		return err
	}
	restore := &backup.Restore{File: file, Access: backup.Access(c.Access), Copies: copies, Progress: os.Stderr}
	var report backup.Report
	if c.DatabaseURL == "" {
		report, err = c.restorePrivate(ctx, restore)
	} else {
		report, err = restore.Into(ctx, c.DatabaseURL)
	}
	if c.DatabaseURL != "" && errors.Is(err, backup.ErrUnreadable) {
		return fmt.Errorf("%w; leave that database as it is, and restore into an empty one", err)
	}
	if err != nil {
		return err
	}
	printReport(c.File, report)
	return nil
}

// restorePrivate restores into the private Postgres. If that is damaged, it is set aside whole, and a new one is made.
func (c restoreCmd) restorePrivate(ctx context.Context, restore *backup.Restore) (report backup.Report, err error) {
	dir, err := c.dir()
	if err != nil {
		return report, err
	}
	options := localdb.Options{Dir: dir, Progress: os.Stderr}
	db, err := localdb.Start(ctx, options)
	if errors.Is(err, localdb.ErrInUse) {
		return report, backup.ErrInUse
	}
	if err == nil {
		report, err = restore.Into(ctx, db.URL())
		stopErr := db.Stop()
		if stopErr != nil {
			fmt.Fprintln(os.Stderr, stopErr) // Whatever was committed stands.
		}
	}
	unreadable := errors.Is(err, localdb.ErrDamaged) || errors.Is(err, backup.ErrUnreadable)
	if !unreadable || errors.Is(err, localdb.ErrDiskFull) || ctx.Err() != nil {
		return report, err
	}
	fmt.Fprintf(os.Stderr, "Restoring into a new database, since the present one cannot be used: %v\n", err)
	keptAt, err := localdb.Replace(ctx, options, func(url string) (err error) {
		report, err = restore.Into(ctx, url)
		return err
	})
	report.KeptAt = keptAt
	return report, err
}

func printReport(file string, report backup.Report) {
	fmt.Printf("Restored %s.\n", file)
	if report.KeptAt != "" {
		fmt.Printf("What it replaced is kept in %s\n", report.KeptAt)
	}
	fmt.Printf("Open games that took new dice: %d.\n", report.OpenGames)
	fmt.Printf("The backup's tokens, links and webhooks that no longer work: %d.\n", report.Revoked)
	fmt.Println("The books balance.") // A restore whose audit finds anything changes nothing.
}

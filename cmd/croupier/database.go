package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/croupier/croupier/internal/localdb"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/migrations"
)

// databaseFlags say where the data is.
type databaseFlags struct {
	DatabaseURL string `env:"CROUPIER_DATABASE_URL,DATABASE_URL" placeholder:"URL" help:"Your own Postgres, 15 or later."`
	DataDir     string `placeholder:"DIR" help:"The folder of the private Postgres and the admin token."`
	Backups     string `placeholder:"DIR" help:"The folder for automatic backups, or off. With --database-url, the default is off."`
}

func (f databaseFlags) dir() (string, error) {
	if f.DataDir == "" {
		return localdb.DefaultDir()
	}
	return filepath.Abs(f.DataDir)
}

// withURL calls do with the database's URL. If that is the private Postgres and no server is running it,
// it is started for the length of the call.
func (f databaseFlags) withURL(ctx context.Context, do func(url string) error) error {
	if f.DatabaseURL != "" {
		return do(f.DatabaseURL)
	}
	dir, err := f.dir()
	if err != nil {
		return err
	}
	url, release, err := localdb.Reach(ctx, localdb.Options{Dir: dir, Progress: os.Stderr})
	if err != nil {
		return err
	}
	return errors.Join(do(url), release())
}

// withExistingURL is withURL for a database that must exist.
func (f databaseFlags) withExistingURL(ctx context.Context, do func(url string) error) error {
	// If --data-dir is mistyped, creating an empty database there would hide the mistake.
	dir, err := f.dir()
	if f.DatabaseURL == "" && err == nil && !localdb.Exists(dir) {
		return fmt.Errorf("there is no database in %s: give the --data-dir or --database-url that serve is run with", dir)
	}
	return f.withURL(ctx, do)
}

// withExistingStore calls do with the store. It fails if the database does not exist or needs migrating.
func (f databaseFlags) withExistingStore(ctx context.Context, do func(*store.Store) error) error {
	return f.withExistingURL(ctx, func(url string) error {
		if err := migrations.Check(ctx, url); err != nil {
			return err
		}
		return withStore(ctx, url, do)
	})
}

// withMigratedStore calls do with the database's URL and its store, after creating or migrating it if need be.
func (f databaseFlags) withMigratedStore(ctx context.Context, do func(string, *store.Store) error) error {
	return f.withURL(ctx, func(url string) error {
		if _, err := f.migrate(ctx, url); err != nil {
			return err
		}
		return withStore(ctx, url, func(st *store.Store) error { return do(url, st) })
	})
}

func withStore(ctx context.Context, url string, do func(*store.Store) error) error {
	st, err := store.Open(ctx, url)
	if err != nil {
		return err
	}
	defer st.Close()
	return do(st)
}

type migrateCmd struct{ databaseFlags }

func (c migrateCmd) Run(ctx context.Context) error {
	return c.withURL(ctx, func(url string) error {
		applied, err := c.migrate(ctx, url)
		if err == nil {
			fmt.Printf("The schema is up to date. Migrations applied now: %d.\n", applied)
		}
		return err
	})
}

type distributeCmd struct{ databaseFlags }

func (c distributeCmd) Run(ctx context.Context) error {
	if c.DatabaseURL == "" {
		return errors.New("the private Postgres cannot be distributed: give the --database-url of a Citus coordinator")
	}
	distributed, err := migrations.Distribute(ctx, c.DatabaseURL, os.Stderr)
	if err == nil {
		fmt.Printf("The database is distributed by campaign. Tables distributed now: %d.\n", distributed)
	}
	return err
}

type auditCmd struct{ databaseFlags }

func (c auditCmd) Run(ctx context.Context) error {
	return c.withExistingStore(ctx, func(st *store.Store) error {
		findings, err := service.Audit(ctx, st)
		if err != nil {
			return err
		}
		for _, finding := range findings {
			fmt.Println(finding)
		}
		if len(findings) > 0 {
			return errors.New("the books do not balance")
		}
		fmt.Println("The books balance.")
		return nil
	})
}

type databaseURLCmd struct{ databaseFlags }

func (c databaseURLCmd) Run() error {
	url := c.DatabaseURL
	if url == "" {
		dir, err := c.dir()
		if err != nil {
			return err
		}
		url, err = localdb.RunningURL(dir)
		if err != nil {
			return err
		}
	}
	fmt.Println(url)
	return nil
}

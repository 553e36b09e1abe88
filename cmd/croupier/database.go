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
	DatabaseURL string `env:"CROUPIER_DATABASE_URL,DATABASE_URL" placeholder:"URL" help:"A Postgres 15 or later to use, in place of the private one."`
	DataDir     string `placeholder:"DIR" help:"The folder of the private Postgres and the admin token. Default: croupier in the user's data folder."`
}

func (f databaseFlags) dir() (string, error) {
	if f.DataDir == "" {
		return localdb.DefaultDir()
	}
	return filepath.Abs(f.DataDir)
}

// use calls do with the database's URL. The private Postgres is started for the
// call if no server is running it.
func (f databaseFlags) use(ctx context.Context, do func(url string) error) error {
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

// read calls do with a database that must be there, and up to date.
func (f databaseFlags) read(ctx context.Context, do func(*store.Store) error) error {
	// Making an empty database would hide a mistyped folder.
	if dir, err := f.dir(); f.DatabaseURL == "" && err == nil && !localdb.Exists(dir) {
		return fmt.Errorf("there is no database in %s: give the --data-dir or --database-url that serve is run with", dir)
	}
	return f.use(ctx, func(url string) error {
		if err := migrations.Check(ctx, url); err != nil {
			return err
		}
		return withStore(ctx, url, do)
	})
}

// write calls do with a database that it makes, or brings up to date, if need be.
func (f databaseFlags) write(ctx context.Context, do func(*store.Store) error) error {
	return f.use(ctx, func(url string) error {
		if _, err := migrations.Apply(ctx, url, os.Stderr); err != nil {
			return err
		}
		return withStore(ctx, url, do)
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
	return c.use(ctx, func(url string) error {
		applied, err := migrations.Apply(ctx, url, os.Stderr)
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
	return c.read(ctx, func(st *store.Store) error {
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
		if url, err = localdb.RunningURL(dir); err != nil {
			return err
		}
	}
	fmt.Println(url)
	return nil
}

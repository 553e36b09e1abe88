package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// adminCaller needs no token, since anyone who can open the database already has full access.
func adminCaller() *service.Caller { return &service.Caller{Token: store.Token{Role: store.Admin}} }

// showProgress writes a line about once a second, and when a part is done.
func showProgress() service.Progress {
	last := time.Now()
	return func(done, total int64, what string) {
		if done == total || time.Since(last) > time.Second {
			fmt.Fprintf(os.Stderr, "%d of %d %s\n", done, total, what)
			last = time.Now()
		}
	}
}

type exportCmd struct {
	databaseFlags
	File     string `arg:"" help:"The file to write, such as campaign.croupier. It must not exist."`
	Campaign string `env:"-" placeholder:"ID" help:"The campaign's id, if there is more than one."`
}

func (c exportCmd) Run(ctx context.Context) error {
	return c.withExistingStore(ctx, func(st *store.Store) error {
		svc := service.New(st, nil, service.Config{})
		id, err := c.campaignID(ctx, svc)
		if err != nil {
			return err
		}
		file, err := os.OpenFile(c.File, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		err = svc.Export(ctx, adminCaller(), id, file, showProgress())
		err = errors.Join(err, file.Close())
		if err != nil {
			return errors.Join(err, os.Remove(c.File))
		}
		fmt.Printf("Wrote %s. It holds the seeds, and so the dice to come: keep it private.\n", c.File)
		return nil
	})
}

// campaignID returns the campaign given by the flag, or else the database's only campaign.
func (c exportCmd) campaignID(ctx context.Context, svc *service.Service) (string, error) {
	if c.Campaign != "" {
		return c.Campaign, nil
	}
	all, err := svc.Campaigns(ctx, store.Page{Limit: 50})
	switch {
	case err != nil:
		return "", err
	case len(all.Items) == 0:
		return "", errors.New("there is no campaign in this database")
	case len(all.Items) == 1:
		return all.Items[0].ID, nil
	}
	choices := "say which campaign, with --campaign. The newest are:"
	for _, campaign := range all.Items {
		choices += fmt.Sprintf("\n  %s  %q", campaign.ID, campaign.Name)
	}
	return "", errors.New(choices)
}

type importCmd struct {
	databaseFlags
	File *os.File `arg:"" help:"An export, or - to read it from standard input."`
}

func (c importCmd) Run(ctx context.Context) error {
	return c.withMigratedStore(ctx, func(st *store.Store) error { return importFile(ctx, st, c.File) })
}

func importFile(ctx context.Context, st *store.Store, file io.Reader) error {
	campaign, token, err := service.New(st, nil, service.Config{}).Import(ctx, adminCaller(), file, showProgress())
	if err == nil {
		fmt.Printf("Imported %q as %s. Its game master's token, which is shown this once:\n%s\n", campaign.Name, campaign.ID, token)
	}
	return err
}

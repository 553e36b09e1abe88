package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/croupier/croupier/internal/disk"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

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
		err = disk.Create(c.File, func(file io.Writer) error { return svc.Export(ctx, service.AdminCaller(), id, file, showProgress()) })
		if err != nil {
			return err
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
	return c.withMigratedStore(ctx, func(_ string, st *store.Store) error { return importFile(ctx, st, c.File) })
}

func importFile(ctx context.Context, st *store.Store, file io.Reader) error {
	campaign, token, err := service.New(st, nil, service.Config{}).Import(ctx, service.AdminCaller(), file, showProgress())
	if err == nil {
		fmt.Printf("Imported %q as %s. Its game master's token, which is shown this once:\n%s\n", campaign.Name, campaign.ID, token)
		fmt.Println(`To open it, paste that under "Come back to a campaign" on the table screen.`)
	}
	return err
}

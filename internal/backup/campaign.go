package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// ExportCampaign finds a campaign in the backup by its id or name, gives its open games new dice, and streams its export
// to read. The backup is loaded beside the given database's tables, which servers may go on using.
func (f *File) ExportCampaign(ctx context.Context, databaseURL, campaign string, progress io.Writer, read func(io.Reader) error) error {
	return withStaging(ctx, databaseURL, progress, func(s *staging) error {
		if err := s.load(ctx, f); err != nil {
			return err
		}
		id, err := s.findCampaign(ctx, strings.TrimSpace(campaign))
		if err != nil {
			return err
		}
		if err := execute(ctx, s.conn, "DELETE FROM campaigns WHERE id <> $1", id); err != nil {
			return err
		}
		if _, err := service.AfterRestore(ctx, s.store, store.FloorAt(time.Now())); err != nil {
			return err
		}
		export, writer := io.Pipe()
		defer func() { _ = export.Close() }()
		go func() {
			writer.CloseWithError(service.New(s.store, nil, service.Config{}).Export(ctx, service.AdminCaller(), id, writer, nil))
		}()
		return read(export)
	})
}

func (s *staging) findCampaign(ctx context.Context, wanted string) (string, error) {
	rows, _ := s.conn.Query(ctx, "SELECT id, name FROM campaigns ORDER BY number")
	var id, name, choices string
	var matches []string
	_, err := pgx.ForEachRow(rows, []any{&id, &name}, func() error {
		choices += fmt.Sprintf("\n  %s  %q", id, name)
		if id == wanted || strings.EqualFold(name, wanted) {
			matches = append(matches, id)
		}
		return nil
	})
	switch {
	case err != nil:
		return "", err
	case choices == "":
		return "", errors.New("the backup has no campaigns")
	case len(matches) == 0:
		return "", fmt.Errorf("the backup has no campaign %q. It has:%s", wanted, choices)
	case len(matches) > 1:
		return "", fmt.Errorf("the backup has several campaigns called %q, so give an id. It has:%s", wanted, choices)
	}
	return matches[0], nil
}

package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/croupier/croupier/internal/localdb"
)

// restartPause keeps a Postgres that dies at once from being started in a tight loop.
const restartPause = time.Second

// withPrivateDatabase runs the private Postgres for as long as serve runs, and
// starts it again if it dies. If it will not start, serve's context ends.
func withPrivateDatabase(ctx context.Context, dir string, log *slog.Logger, serve func(ctx context.Context, url string) error) error {
	options := localdb.Options{Dir: dir, Progress: os.Stderr}
	db, err := localdb.Start(ctx, options)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	served := make(chan error, 1)
	go func(url string) { served <- serve(ctx, url) }(db.URL())
	for {
		select {
		case err := <-served:
			return errors.Join(err, db.Stop())
		case <-db.Done():
		}
		logFile := db.LogFile()
		log.Error("the private Postgres has stopped; starting it again", "its_log", logFile)
		time.Sleep(restartPause)
		if err = db.Stop(); err == nil {
			db, err = localdb.Start(context.WithoutCancel(ctx), options)
		}
		if err != nil {
			stop()
			return errors.Join(fmt.Errorf("the private Postgres stopped and would not start again (see %s): %w", logFile, err), <-served)
		}
	}
}

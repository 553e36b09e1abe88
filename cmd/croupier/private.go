package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/croupier/croupier/internal/localdb"
	"github.com/croupier/croupier/internal/store"
)

// restartPause keeps a Postgres that dies at once from being started in a tight loop.
const restartPause = time.Second

// withPrivateDatabase runs the private Postgres for as long as serve runs, and
// starts it again if it dies. While a full disk prevents that, it keeps trying,
// and says so on diskFull. If anything else does, serve's context ends.
func withPrivateDatabase(ctx context.Context, dir string, log *slog.Logger, serve func(ctx context.Context, url string, diskFull <-chan struct{}) error) error {
	options := localdb.Options{Dir: dir, Progress: os.Stderr}
	db, err := localdb.Start(ctx, options)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	startAgain := func() (*localdb.DB, error) {
		time.Sleep(restartPause)
		return localdb.Start(context.WithoutCancel(ctx), options)
	}
	served, diskFull := make(chan error, 1), make(chan struct{})
	go func(url string) { served <- serve(ctx, url, diskFull) }(db.URL())
	for {
		select {
		case err := <-served:
			return errors.Join(err, db.Stop())
		case <-db.Done():
		}
		logFile := db.LogFile()
		log.Error("the private Postgres has stopped; starting it again", "its_log", logFile)
		if err = db.Stop(); err == nil {
			db, err = startAgain()
		}
		for errors.Is(err, localdb.ErrDiskFull) {
			log.Error("the private Postgres cannot start until there is room on its disk", "folder", dir)
			select {
			case err := <-served:
				return err
			case diskFull <- struct{}{}:
			}
			db, err = startAgain()
		}
		if err != nil {
			stop()
			return errors.Join(fmt.Errorf("the private Postgres stopped and would not start again (see %s): %w", logFile, err), <-served)
		}
	}
}

// relayDiskFull lets the server's answers name the cause while Postgres is down.
func relayDiskFull(ctx context.Context, diskFull <-chan struct{}, st *store.Store) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-diskFull:
			st.NoteDiskFull()
		}
	}
}

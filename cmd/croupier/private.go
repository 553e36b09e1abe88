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

// serveFunc runs the server on a database until ctx ends.
type serveFunc func(ctx context.Context, url string, diskFull <-chan struct{}) error

// withPrivateDatabase runs the private Postgres for as long as serve runs, and restarts it if it dies.
// If a restart fails because the disk is full, it sends on diskFull and tries again.
// If a restart fails for any other reason, it cancels serve's context.
func withPrivateDatabase(ctx context.Context, dir string, log *slog.Logger, serve serveFunc) error {
	options := localdb.Options{Dir: dir, Progress: os.Stderr}
	db, err := localdb.Start(ctx, options)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	restart := func() (*localdb.DB, error) {
		time.Sleep(restartPause)
		return localdb.Start(context.WithoutCancel(ctx), options)
	}
	served := make(chan error, 1)
	diskFull := make(chan struct{})
	go func(url string) { served <- serve(ctx, url, diskFull) }(db.URL())
	for {
		select {
		case err := <-served:
			return errors.Join(err, db.Stop())
		case <-db.Done():
		}
		logFile := db.LogFile()
		log.Error("the private Postgres has stopped; starting it again", "its_log", logFile)
		err = db.Stop()
		if err == nil {
			db, err = restart()
		}
		for errors.Is(err, localdb.ErrDiskFull) {
			log.Error("the private Postgres cannot start until there is room on its disk", "folder", dir)
			select {
			case err := <-served:
				return err
			case diskFull <- struct{}{}:
			}
			db, err = restart()
		}
		if err != nil {
			stop()
			return errors.Join(fmt.Errorf("the private Postgres stopped and would not start again (see %s): %w", logFile, err), <-served)
		}
	}
}

// relayDiskFull tells the store that the disk is full, so that error responses can say why Postgres is down.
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

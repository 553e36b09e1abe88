package backup

import (
	"context"
	"io"
	"log/slog"
	"time"
)

const (
	// checkEvery is also how soon a backup that failed is tried again.
	checkEvery = 5 * time.Minute
	day        = 24 * time.Hour
	// lastBackupTimeout bounds the backup that a stopping server waits for.
	lastBackupTimeout = 5 * time.Minute
)

// StartDaily backs a database up whenever it has changed and the last backup is a day old. It goes by the folder's files,
// so it does not matter how seldom the server runs. Stopping makes one more backup, of whatever has changed since.
func (f *Folder) StartDaily(databaseURL string, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			f.pruneDeleted()
			f.backUpAndReport(ctx, databaseURL, day, log)
			select {
			case <-ctx.Done():
				return
			case <-time.After(checkEvery):
			}
		}
	}()
	return func() {
		cancel()
		<-stopped
		last, cancelLast := context.WithTimeout(context.Background(), lastBackupTimeout)
		defer cancelLast()
		f.backUpAndReport(last, databaseURL, 0, log)
	}
}

func (f *Folder) backUpAndReport(ctx context.Context, databaseURL string, minAge time.Duration, log *slog.Logger) {
	path, err := f.backUpIfDue(ctx, databaseURL, minAge)
	switch {
	case err == nil:
		f.failure.Store(nil)
		if path != "" {
			log.Info("backed up the database", "file", path)
		}
	case ctx.Err() != context.Canceled:
		f.failure.Store(&Failure{At: time.Now(), Err: err})
		log.Error("the database could not be backed up", "folder", f.Dir, "error", err)
	}
}

// fingerprintSQL is empty without campaigns. Otherwise it differs after any change, which gives its campaign a new stamp.
const fingerprintSQL = "SELECT coalesce(left(md5(string_agg(id || stamp::text, '' ORDER BY id)), 12), '') FROM campaigns"

// backUpIfDue makes a backup if the database has changed and the last one is at least minAge old.
// It returns the new file's path, or "" if none was due.
func (f *Folder) backUpIfDue(ctx context.Context, databaseURL string, minAge time.Duration) (string, error) {
	all, err := f.list()
	if err != nil {
		return "", err
	}
	// A backup from before an upgrade or a restore is not of the database as it is now, however recent it is.
	if len(all) > 0 && all[0].reason == daily && time.Since(all[0].MadeAt).Abs() < minAge {
		return "", nil
	}
	var fingerprint string
	if err := queryRow(ctx, databaseURL, fingerprintSQL, &fingerprint); err != nil {
		return "", err
	}
	// An empty database may stand where one was lost. Its backups must not push out those that are needed.
	last := newestDaily(all)
	if fingerprint == "" || last != nil && last.tag == fingerprint {
		return "", nil
	}
	return f.save(ctx, databaseURL, daily, fingerprint, io.Discard)
}

package httpapi

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/backup"
	"github.com/croupier/croupier/internal/fault"
)

func (s *server) GetBackups(context.Context, api.GetBackupsRequestObject) (api.GetBackupsResponseObject, error) {
	out := api.GetBackups200JSONResponse{Automatic: s.Backups != nil}
	if s.Backups == nil {
		return out, nil
	}
	latest, failure := s.Backups.Status()
	if latest != nil {
		out.Latest = &api.Backup{Name: filepath.Base(latest.Path), MadeAt: latest.MadeAt, Bytes: latest.Bytes}
	}
	if failure != nil {
		out.Failure = &api.BackupFailure{At: failure.At.UTC(), Detail: failure.Err.Error()}
	}
	return out, nil
}

func (s *server) DownloadBackup(ctx context.Context, _ api.DownloadBackupRequestObject) (api.DownloadBackupResponseObject, error) {
	var latest *backup.Saved
	if s.Backups != nil {
		latest, _ = s.Backups.Status()
	}
	if latest == nil {
		return nil, fault.New(fault.NotFound, `This server has made no backup. Make one on its machine, with "croupier backup".`)
	}
	file := s.download(ctx, "application/octet-stream", "", "", func(w io.Writer) error {
		saved, err := os.Open(latest.Path)
		if err != nil {
			return err
		}
		defer func() { _ = saved.Close() }()
		_, err = io.Copy(w, saved)
		return err
	})
	file.filename = filepath.Base(latest.Path)
	return file, nil
}

func (d *download) VisitDownloadBackupResponse(w http.ResponseWriter) error { return d.send(w) }

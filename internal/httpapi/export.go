package httpapi

import (
	"context"
	"io"
	"mime"
	"net/http"
	"time"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/httpapi/gate"
)

func (s *server) ExportCampaign(
	ctx context.Context, r api.ExportCampaignRequestObject,
) (api.ExportCampaignResponseObject, error) {
	// The extension is not ".gz", because some browsers unpack such files when they save them.
	return s.download(ctx, "application/gzip", "campaign", ".croupier", func(w io.Writer) error {
		return s.Service.Export(ctx, caller(ctx), r.ID, w, nil)
	}), nil
}

func (s *server) GetLedgerCSV(ctx context.Context, r api.GetLedgerCSVRequestObject) (api.GetLedgerCSVResponseObject, error) {
	return s.download(ctx, "text/csv; charset=utf-8", "ledger", ".csv", func(w io.Writer) error {
		return s.Service.LedgerCSV(ctx, caller(ctx), deref(r.Params.CharacterID), deref(r.Params.GameID), w)
	}), nil
}

func (s *server) ImportCampaign(
	ctx context.Context, r api.ImportCampaignRequestObject,
) (api.ImportCampaignResponseObject, error) {
	if gate.Request(ctx).ContentLength > archive.MaxBytes {
		return nil, archive.ErrTooLarge
	}
	campaign, secret, err := s.Service.Import(ctx, caller(ctx), r.Body, nil)
	return api.ImportCampaign201JSONResponse{
		Body:    api.CreatedCampaign{Campaign: campaignOut(origin(ctx), campaign), GMToken: secret},
		Headers: api.ImportCampaign201ResponseHeaders{Location: "/v1/campaigns/" + campaign.ID},
	}, err
}

// download is a response that is streamed as it is written. Until its first byte, it can still become an error response.
type download struct {
	contentType, filename string
	write                 func(io.Writer) error
	failed                func(error)

	w     http.ResponseWriter
	begun bool
}

func (s *server) download(ctx context.Context, contentType, name, extension string, write func(io.Writer) error) *download {
	return &download{
		contentType: contentType,
		filename:    name + time.Now().UTC().Format("-2006-01-02") + extension,
		write:       write,
		failed: func(err error) {
			if ctx.Err() == nil {
				s.Log.Warn("a download was broken off", "error", err)
			}
		},
	}
}

func (d *download) Write(p []byte) (int, error) {
	if !d.begun {
		d.begun = true
		d.w.Header().Set("Content-Type", d.contentType)
		d.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.filename}))
	}
	return d.w.Write(p)
}

func (d *download) send(w http.ResponseWriter) error {
	d.w = w
	w.Header().Set("Cache-Control", "no-store")
	err := d.write(d)
	if err != nil && d.begun {
		d.failed(err)
		panic(http.ErrAbortHandler) // Dropping the connection tells the client that the file is incomplete.
	}
	return err
}

func (d *download) VisitExportCampaignResponse(w http.ResponseWriter) error { return d.send(w) }
func (d *download) VisitGetLedgerCSVResponse(w http.ResponseWriter) error   { return d.send(w) }

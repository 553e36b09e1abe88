package httpapi

import (
	"context"
	"fmt"
	"html"
	"net/http"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/site"
)

// drawingsBytes bounds the cache of pages and pictures. A PNG is a few hundred kilobytes.
const drawingsBytes = 16 << 20

// The forms of what is shared, by content type.
const (
	asPage = "text/html; charset=utf-8"
	asSVG  = "image/svg+xml"
	asPNG  = "image/png"
	asJSON = "application/json"
	asFeed = "application/atom+xml"
)

// look is how something shared is asked for.
type look struct {
	form   string
	theme  api.Theme
	origin string
}

// lookFor leaves out of a picture what it does not depend on, so that fewer are drawn.
func lookFor(ctx context.Context, form string, theme *api.Theme) look {
	if form == asSVG || form == asPNG {
		return look{form: form, theme: derefOr(theme, api.ThemeLight)}
	}
	return look{form, deref(theme), origin(ctx)}
}

func (l look) inks() bracket.Theme {
	if l.theme == api.ThemeDark {
		return bracket.Dark
	}
	return bracket.Light
}

// links puts a version in the pictures' addresses. The server ignores it, but it makes a chat app fetch them anew.
func (l look) links(url, svgURL, pngURL string, version int64) site.Links {
	query := fmt.Sprint("?v=", version)
	if l.theme != "" {
		query += "&theme=" + string(l.theme)
	}
	return site.Links{Origin: l.origin, Theme: string(l.theme), URL: url, SVGURL: svgURL + query, PNGURL: pngURL + query}
}

// drawingKey is all that a drawing depends on.
type drawingKey struct {
	look
	// of is a store.Shared or a store.SharedCampaign.
	of      any
	address string
}

// drawing is something shared, in one form, ready to send.
type drawing struct {
	form, etag string
	body       []byte
}

// draw returns a drawing from the cache, or renders it. Its callers ask the database about the slug every
// time, which is what makes a revoked link 404 at once, on every server, however warm the cache.
func (s *server) draw(ctx context.Context, campaignID string, key drawingKey, render func(ctx context.Context, large bool) ([]byte, error)) (*drawing, error) {
	return s.drawings.Get(ctx, campaignID, key, func(ctx context.Context, large bool) (*drawing, error) {
		body, err := render(ctx, large)
		return &drawing{form: key.form, etag: gate.ETagOf(body), body: body}, err
	})
}

func (d *drawing) send(w http.ResponseWriter) error {
	allowEmbedding(w.Header(), d.form)
	gate.WriteShared(w, d.form, d.etag, d.body)
	return nil
}

func allowEmbedding(header http.Header, form string) {
	policy := "default-src 'none'"
	if form == asPage {
		policy = site.Policy
	}
	header.Set("Content-Security-Policy", policy)
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
}

const frameHeight = 720

func frameOf(url, title, width string, height int) string {
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="%s" height="%d" style="border: 0" loading="lazy"></iframe>`,
		html.EscapeString(url), html.EscapeString(title), width, height)
}

package httpapi

import (
	"context"
	"fmt"
	"html"
	"net/http"
	"strings"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/site"
)

// drawingsBytes bounds the cache of pages and pictures. A PNG is a few hundred kilobytes.
const drawingsBytes = 16 << 20

// The content types in which a shared tournament or campaign is served.
const (
	asPage = "text/html; charset=utf-8"
	asSVG  = "image/svg+xml"
	asPNG  = "image/png"
	asJSON = "application/json"
	asFeed = "application/atom+xml"
)

// variant is the version of a shared page or picture that a request asks for.
type variant struct {
	contentType string
	theme       api.Theme
	origin      string
	// filename is set for a page that is to be saved, and read without the server.
	filename string
}

// variantOf returns a request's variant. A picture does not depend on the origin, so one cache entry serves them all.
func variantOf(ctx context.Context, contentType string, theme *api.Theme) variant {
	if contentType == asSVG || contentType == asPNG {
		return variant{contentType: contentType, theme: derefOr(theme, api.ThemeLight)}
	}
	return variant{contentType: contentType, theme: deref(theme), origin: origin(ctx)}
}

// savedVariant is that of a page which is downloaded as a file.
func savedVariant(filename string, theme *api.Theme) variant {
	return variant{contentType: asPage, theme: deref(theme), filename: filename}
}

func (v variant) colours() bracket.Theme {
	if v.theme == api.ThemeDark {
		return bracket.Dark
	}
	return bracket.Light
}

// links puts a version in the pictures' URLs. The server ignores it, but it stops a chat app from showing an old copy.
func (v variant) links(url, svgURL, pngURL, htmlURL string, version int64) site.Links {
	if v.filename != "" {
		return site.Links{Theme: string(v.theme), Saved: true}
	}
	query := fmt.Sprint("?v=", version)
	if v.theme != "" {
		query += "&theme=" + string(v.theme)
	}
	return site.Links{
		Origin:  v.origin,
		Theme:   string(v.theme),
		URL:     url,
		SVGURL:  svgURL + query,
		PNGURL:  pngURL + query,
		HTMLURL: htmlURL,
	}
}

// drawingKey is the cache key of a drawing. It holds everything that the drawing depends on.
type drawingKey struct {
	variant
	// subject is a store.Shared or a store.SharedCampaign.
	subject any
	address string
}

// drawing is a rendered page, picture, feed or JSON document, ready to send.
type drawing struct {
	contentType, filename, etag string
	body                        []byte
}

// renderFunc renders a drawing. Unless mayBeLarge is set, it returns cache.ErrLarge rather than do slow work.
type renderFunc func(ctx context.Context, mayBeLarge bool) ([]byte, error)

// draw returns a drawing from the cache, or renders it. Its callers look the slug up in the database every time,
// so a revoked link gives 404 at once on every server, even while its drawing is still cached.
func (s *server) draw(ctx context.Context, campaignID string, key drawingKey, render renderFunc) (*drawing, error) {
	return s.drawings.Get(ctx, campaignID, key, func(ctx context.Context, mayBeLarge bool) (*drawing, error) {
		body, err := render(ctx, mayBeLarge)
		return &drawing{contentType: key.contentType, filename: key.filename, etag: gate.ETagOf(body), body: body}, err
	})
}

func (d *drawing) send(w http.ResponseWriter) error {
	allowEmbedding(w.Header(), d.contentType)
	if d.filename != "" {
		w.Header().Set("Content-Disposition", "attachment; filename="+d.filename)
	}
	gate.WriteShared(w, d.contentType, d.etag, d.body)
	return nil
}

func allowEmbedding(header http.Header, contentType string) {
	policy := "default-src 'none'"
	if contentType == asPage {
		policy = site.Policy
	}
	header.Set("Content-Security-Policy", policy)
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
}

// isSharePath reports whether a path is a share link, or a file under one.
func isSharePath(path string) bool {
	return strings.HasPrefix(path, "/brackets/") || strings.HasPrefix(path, "/campaigns/")
}

// trimShareSlash serves a share link that has gained a slash at its end, as wikis and people often give it.
func trimShareSlash(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		trimmed := strings.TrimRight(r.URL.Path, "/")
		if trimmed != r.URL.Path && isSharePath(trimmed) {
			r = r.Clone(r.Context())
			r.URL.Path, r.URL.RawPath = trimmed, ""
		}
		next.ServeHTTP(w, r)
	})
}

const frameHeight = 720

func iframeHTML(url, title, width string, height int) string {
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="%s" height="%d" style="border: 0" loading="lazy"></iframe>`,
		html.EscapeString(url), html.EscapeString(title), width, height)
}

package httpapi

import (
	"net/http"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/site"
)

// notice is a variant of the page or picture that is shown for a dead link. There are only a few variants.
type notice struct {
	variant
	language string
}

// notices caches each variant, because anyone can request them without a token.
var notices sync.Map

func (n notice) body() ([]byte, error) {
	once, _ := notices.LoadOrStore(n, sync.OnceValues(n.draw))
	return once.(func() ([]byte, error))()
}

func (n notice) draw() ([]byte, error) {
	l, theme := locale.Of(n.language), n.colours()
	switch n.contentType {
	case asSVG:
		return bracket.MissingSVG(l, theme), nil
	case asPNG:
		return bracket.MissingPNG(l, theme)
	}
	return site.Missing(l, string(n.theme))
}

// visitorsLanguage picks a catalogue by Accept-Language, since a dead link has no campaign to take the language from.
func visitorsLanguage(r *http.Request) string {
	liked, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range liked {
		base, _, _ := tag.Raw()
		if locale.Catalogues[base.String()] != nil {
			return base.String()
		}
	}
	return locale.English.Tag()
}

// showMissing answers a browser that has followed a bad share link with a page or a picture, instead of a JSON error.
// It reports whether it answered.
func showMissing(w http.ResponseWriter, r *http.Request, status int) bool {
	// Punctuation copied along with a link gives a 404 if the link ends in its slug, and a 400 if it ends in a theme.
	contentType := visitorsContentType(r)
	if contentType == "" || status != http.StatusNotFound && status != http.StatusBadRequest {
		return false
	}
	n := notice{variant: variant{contentType: contentType}, language: visitorsLanguage(r)}
	theme := api.Theme(r.URL.Query().Get("theme"))
	if theme.Valid() {
		n.theme = theme
	}
	body, err := n.body()
	if err != nil {
		return false
	}
	header := w.Header()
	header.Set("Content-Type", contentType)
	allowEmbedding(header, contentType)
	header.Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(body)
	return true
}

// visitorsContentType returns the content type in which a browser wants a shared link. It returns "" for a program,
// which accepts neither HTML nor images by name. It reads the path, because a mistyped link may match no route.
func visitorsContentType(r *http.Request) string {
	_, link, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	_, file, _ := strings.Cut(link, "/")
	accept := strings.ToLower(r.Header.Get("Accept"))
	pages := strings.Contains(accept, "text/html")
	pictures := pages || strings.Contains(accept, "image/")
	wantsData := strings.HasSuffix(file, ".json") || file == "events" || strings.Contains(accept, "json")
	switch {
	case !isSharePath(r.URL.Path), !gate.IsRead(r), wantsData:
		return ""
	case pictures && strings.Contains(file, ".svg"):
		return asSVG
	case pictures && strings.Contains(file, ".png"):
		return asPNG
	case pages:
		return asPage
	}
	return ""
}

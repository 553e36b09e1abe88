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

// notice is all that the notice of a dead link depends on. Each part is one of a few values.
type notice struct {
	look
	language string
}

// notices has a function for each that draws it only once, since anyone can ask for them.
var notices sync.Map

func (n notice) body() ([]byte, error) {
	once, _ := notices.LoadOrStore(n, sync.OnceValues(n.draw))
	return once.(func() ([]byte, error))()
}

func (n notice) draw() ([]byte, error) {
	l, theme := locale.Of(n.language), n.inks()
	switch n.form {
	case asSVG:
		return bracket.MissingSVG(l, theme), nil
	case asPNG:
		return bracket.MissingPNG(l, theme)
	}
	return site.Missing(l, string(n.theme))
}

// visitorsLanguage is the catalogue that a browser likes best. A dead link has no campaign to ask.
func visitorsLanguage(r *http.Request) string {
	liked, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range liked {
		if base, _, _ := tag.Raw(); locale.Catalogues[base.String()] != nil {
			return base.String()
		}
	}
	return locale.English.Tag()
}

// showMissing refuses with a page or a picture, if it is a visitor who
// has followed a bad link to something shared. It reports whether it answered.
func showMissing(w http.ResponseWriter, r *http.Request, status int) bool {
	// A stray mark makes a 404 of a link that ends in its slug, and a 400 of one that ends in a theme.
	form := visitorsForm(r)
	if form == "" || status != http.StatusNotFound && status != http.StatusBadRequest {
		return false
	}
	n := notice{look: look{form: form}, language: visitorsLanguage(r)}
	if theme := api.Theme(r.URL.Query().Get("theme")); theme.Valid() {
		n.theme = theme
	}
	body, err := n.body()
	if err != nil {
		return false
	}
	header := w.Header()
	header.Set("Content-Type", form)
	allowEmbedding(header, form)
	header.Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(body)
	return true
}

// visitorsForm returns the form in which a browser wants what is shared, or "" for a
// program, which names neither pages nor pictures in Accept. It reads the path
// and not the route, because a mistyped link may match none.
func visitorsForm(r *http.Request) string {
	kind, link, ok := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	_, file, _ := strings.Cut(link, "/")
	accept := strings.ToLower(r.Header.Get("Accept"))
	pages := strings.Contains(accept, "text/html")
	pictures := pages || strings.Contains(accept, "image/")
	switch {
	case !ok, kind != "brackets" && kind != "campaigns", !gate.IsRead(r), strings.HasSuffix(file, ".json"), file == "events", strings.Contains(accept, "json"):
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

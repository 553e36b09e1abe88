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
	"github.com/croupier/croupier/internal/web"
)

// notice is all that the notice of a missing bracket depends on. Each part is one of a few values.
type notice struct {
	form, language string
	theme          api.Theme
}

// notices has a function for each that draws it only once, since anyone can ask for them.
var notices sync.Map

func (n notice) body() ([]byte, error) {
	once, _ := notices.LoadOrStore(n, sync.OnceValues(n.draw))
	return once.(func() ([]byte, error))()
}

func (n notice) draw() ([]byte, error) {
	l, theme := locale.Of(n.language), bracket.Light
	if n.theme == api.ThemeDark {
		theme = bracket.Dark
	}
	switch n.form {
	case asSVG:
		return bracket.MissingSVG(l, theme), nil
	case asPNG:
		return bracket.MissingPNG(l, theme)
	}
	return web.MissingBracket(l, string(n.theme))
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

// showMissingBracket refuses with a page or a picture, if it is a visitor who
// has followed a bad link to a bracket. It reports whether it answered.
func showMissingBracket(w http.ResponseWriter, r *http.Request, status int) bool {
	// A stray mark makes a 404 of a link that ends in its slug, and a 400 of one that ends in a theme.
	form := visitorsForm(r)
	if form == "" || status != http.StatusNotFound && status != http.StatusBadRequest {
		return false
	}
	n := notice{form: form, language: visitorsLanguage(r)}
	if theme := api.Theme(r.URL.Query().Get("theme")); theme == api.ThemeLight || theme == api.ThemeDark {
		n.theme = theme
	}
	body, err := n.body()
	if err != nil {
		return false
	}
	policy := "default-src 'none'"
	if form == asPage {
		policy = web.BracketPolicy
	}
	header := w.Header()
	header.Set("Content-Type", form)
	header.Set("Content-Security-Policy", policy)
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
	header.Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(body)
	return true
}

// visitorsForm returns the form in which a browser wants a bracket, or "" for a
// program, which names neither pages nor pictures in Accept. It reads the path
// and not the route, because a mistyped link may match none.
func visitorsForm(r *http.Request) string {
	link, ok := strings.CutPrefix(r.URL.Path, "/brackets/")
	_, file, _ := strings.Cut(link, "/")
	accept := strings.ToLower(r.Header.Get("Accept"))
	pages := strings.Contains(accept, "text/html")
	pictures := pages || strings.Contains(accept, "image/")
	switch {
	case !ok, !gate.Reads(r), file == "bracket.json", file == "events", strings.Contains(accept, "json"):
		return ""
	case pictures && strings.HasPrefix(file, "bracket.svg"):
		return asSVG
	case pictures && strings.HasPrefix(file, "bracket.png"):
		return asPNG
	case pages:
		return asPage
	}
	return ""
}

package httpapi

import (
	"net/http"
	"strings"
	"sync"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/web"
)

// missingNotices are drawn once, by theme and form, since anyone can ask for them.
var missingNotices = map[api.Theme]map[string]func() ([]byte, error){
	"":             missingNoticesIn("", bracket.Light),
	api.ThemeLight: missingNoticesIn(api.ThemeLight, bracket.Light),
	api.ThemeDark:  missingNoticesIn(api.ThemeDark, bracket.Dark),
}

func missingNoticesIn(name api.Theme, theme bracket.Theme) map[string]func() ([]byte, error) {
	return map[string]func() ([]byte, error){
		asPage: sync.OnceValues(func() ([]byte, error) { return web.MissingBracket(string(name)) }),
		asSVG:  sync.OnceValues(func() ([]byte, error) { return bracket.MissingSVG(theme), nil }),
		asPNG:  sync.OnceValues(func() ([]byte, error) { return bracket.MissingPNG(theme) }),
	}
}

// showMissingBracket refuses with a page or a picture, if it is a visitor who
// has followed a bad link to a bracket. It reports whether it answered.
func showMissingBracket(w http.ResponseWriter, r *http.Request, status int) bool {
	// A stray mark makes a 404 of a link that ends in its slug, and a 400 of one that ends in a theme.
	form := visitorsForm(r)
	if form == "" || status != http.StatusNotFound && status != http.StatusBadRequest {
		return false
	}
	notices, ok := missingNotices[api.Theme(r.URL.Query().Get("theme"))]
	if !ok {
		notices = missingNotices[""]
	}
	body, err := notices[form]()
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

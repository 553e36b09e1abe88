package httpapi

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/croupier/croupier/internal/web"
)

// mountScreen serves the table screen's files, which need no token.
func (s *server) mountScreen(router chi.Router) error {
	files, err := web.Screen()
	for path, file := range files {
		tag := etagOf(file.Body)
		router.With(s.withETag).Get(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Security-Policy", file.Policy)
			writeShared(w, file.Type, tag, file.Body)
		})
	}
	return err
}

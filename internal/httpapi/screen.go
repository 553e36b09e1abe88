package httpapi

import (
	"maps"
	"net/http"

	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/web"
)

// mountScreen serves the table screen's files, which need no token.
func (s *server) mountScreen() error {
	files, err := web.Screen()
	if err != nil {
		return err
	}
	extension, err := web.Owlbear()
	if err != nil {
		return err
	}
	maps.Copy(files, extension)
	maps.Copy(files, web.Catalogues())
	for path, file := range files {
		tag := gate.ETagOf(file.Body)
		s.gate.With(s.gate.WithETag).Get(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Security-Policy", file.Policy)
			gate.WriteShared(w, file.Type, tag, file.Body)
		})
	}
	return nil
}

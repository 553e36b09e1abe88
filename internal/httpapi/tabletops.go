package httpapi

import (
	"net/http"

	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/web"
)

// mountFoundry serves the Foundry module, which needs no token. Its manifest holds this server's address.
func (s *server) mountFoundry() {
	open := s.gate.With(s.gate.Only(gate.Anyone), s.gate.WithETag)
	open.Get("/foundry/module.json", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(web.FoundryManifest(s.gate.OriginOf(r)))
	})
	open.Get("/foundry/module.zip", func(w http.ResponseWriter, r *http.Request) {
		module, err := web.FoundryZip(s.gate.OriginOf(r))
		if err != nil {
			s.gate.Fail(w, r, err)
			return
		}
		w.Header().Set("Content-Type", "application/zip")
		w.Header().Set("Content-Disposition", `attachment; filename="croupier.zip"`)
		_, _ = w.Write(module)
	})
}

package httpapi

import (
	"maps"
	"net/http"

	"github.com/swaggest/swgui"
	"github.com/swaggest/swgui/v5emb"

	"github.com/croupier/croupier/api"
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

// mountFoundry serves the Foundry module, which needs no token. Its manifest holds this server's address.
func (s *server) mountFoundry() {
	open := s.gate.With(s.gate.RequireRole(gate.Anyone), s.gate.WithETag)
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

// mountDocs serves the contract, and Swagger UI to read it in.
func (s *server) mountDocs() error {
	document, err := api.GetSpecJSON()
	if err != nil {
		return err
	}
	tag := gate.ETagOf(document)
	s.gate.With(s.gate.WithETag).Get("/openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		gate.WriteShared(w, "application/json", tag, document)
	})
	settings := map[string]string{"validatorUrl": "null", "tryItOutEnabled": "true"}
	docs := v5emb.NewWithConfig(swgui.Config{SettingsUI: settings})("Croupier API", "/openapi.json", "/docs/")
	s.gate.Get("/docs", docs.ServeHTTP)
	s.gate.Get("/docs/", docs.ServeHTTP)
	const swaggerFiles = `/docs/{file:(swagger-ui(-bundle|-standalone-preset)?\.(js|css)|favicon-(16x16|32x32)\.png)}`
	s.gate.With(s.gate.RequireRole(gate.Anyone)).Get(swaggerFiles, docs.ServeHTTP)
	return nil
}

package httpapi

import (
	"context"
	"net/http"
)

func (s *server) serveReady(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), authTimeout)
	defer cancel()
	if err := s.Service.Ready(ctx); err != nil {
		s.gate.Fail(w, r, err)
		return
	}
	writeOK(w)
}

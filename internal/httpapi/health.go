package httpapi

import (
	"context"
	"net/http"

	"github.com/croupier/croupier/internal/fault"
)

func (s *server) serveReady(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), authTimeout)
	defer cancel()
	if err := s.Service.Ready(ctx); err != nil {
		s.fail(w, r, fault.New(fault.Unavailable, "The database does not answer."))
		return
	}
	writeOK(w)
}

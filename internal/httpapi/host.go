package httpapi

import (
	"crypto/subtle"
	"io"
	"net/http"

	"github.com/go-json-experiment/json"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/service"
)

const maxHostBody = 4 << 10

// mountHost serves what the host's page needs. Only the table screen uses these routes, so they are not in the contract.
func (s *server) mountHost() {
	if s.Host == nil {
		return
	}
	open := s.gate.With(s.gate.RequireRole(gate.Anyone))
	open.Get("/host/identity", s.hostRoute(s.hostIdentity))
	open.Post("/host/sign-in", s.hostRoute(s.signInHost))
	signedIn := open.With(s.requireHost)
	signedIn.Get("/host", s.hostRoute(s.hostStatus))
	signedIn.Patch("/host/access", s.hostRoute(s.changeAccess))
	signedIn.Get("/host/deleted", s.hostRoute(s.listDeleted))
	signedIn.Post("/host/undelete", s.hostRoute(s.undelete))
	signedIn.Post("/host/stop", s.hostRoute(s.stopServer))
}

// requireHost refuses even the admin token, which must not be able to stop a server or open it to a network.
func (s *server) requireHost(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+s.Host.Token)) != 1 {
			s.gate.Fail(w, r, fault.New(fault.Unauthenticated, "This is for the host. Start Croupier again to sign in."))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// hostRoute sends what a handler returns as JSON.
func (s *server) hostRoute(handle func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, maxHostBody)
		answer, err := handle(r)
		if err != nil {
			s.gate.Fail(w, r, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		_ = json.MarshalWrite(w, answer) // The browser may have gone.
	}
}

func readHostBody(r *http.Request, into any) error {
	if json.UnmarshalRead(r.Body, into, json.RejectUnknownMembers(true)) != nil {
		return fault.New(fault.MalformedRequest, "Send a JSON object with this route's fields, in %d bytes at most.", maxHostBody)
	}
	return nil
}

// hostIdentity lets the host's browser check that an address leads to this server, without sending a token there.
func (s *server) hostIdentity(*http.Request) (any, error) {
	return map[string]string{"id": s.Host.ID}, nil
}

func (s *server) signInHost(r *http.Request) (any, error) {
	var body struct {
		Code string `json:"code"`
	}
	if err := readHostBody(r, &body); err != nil {
		return nil, err
	}
	if !s.Host.Redeem(body.Code) {
		return nil, fault.New(fault.Unauthenticated, "This link has been used, or has expired. Start Croupier again for a new one.")
	}
	return map[string]string{"token": s.Host.Token}, nil
}

func (s *server) hostStatus(*http.Request) (any, error) {
	status := map[string]any{"id": s.Host.ID, "address": s.Host.Address()}
	if s.Host.Access != nil {
		status["access"] = s.Host.Access.Status()
	}
	return status, nil
}

func (s *server) changeAccess(r *http.Request) (any, error) {
	if s.Host.Access == nil {
		return nil, fault.New(fault.Forbidden, "This server's address is set by its flags.")
	}
	choices := s.Host.Access.Status().Choices // A field that the body lacks keeps its value.
	if err := readHostBody(r, &choices); err != nil {
		return nil, err
	}
	if err := s.Host.Access.Change(choices); err != nil {
		return nil, err
	}
	return s.hostStatus(r)
}

func (s *server) listDeleted(*http.Request) (any, error) { return s.Backups.ListDeleted(), nil }

func (s *server) undelete(r *http.Request) (any, error) {
	var body struct {
		File string `json:"file"`
	}
	if err := readHostBody(r, &body); err != nil {
		return nil, err
	}
	var token string
	err := s.Backups.Undelete(body.File, func(export io.Reader) (err error) {
		_, token, err = s.Service.Import(r.Context(), service.AdminCaller(), export, nil)
		return err
	})
	return map[string]string{"gm_token": token}, err
}

// stopServer can still answer, because a server that is shutting down lets its requests finish.
func (s *server) stopServer(*http.Request) (any, error) {
	s.Host.Stop()
	return struct{}{}, nil
}

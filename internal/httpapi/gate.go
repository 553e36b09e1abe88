package httpapi

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/service"
)

const (
	authTimeout    = 3 * time.Second
	requestTimeout = 10 * time.Second
	// maxHost fits the longest name that DNS allows, and a port.
	maxHost = 260
)

// visit is what the gate hands on to an operation, whose handler gets only a context.
type visit struct {
	caller  *service.Caller
	request *http.Request
	server  *server
	claim   *claim
	// body is in canonical form.
	body []byte
}

type visitKey struct{}

// caller returns who is making the request. It is nil in an operation open to anyone.
func caller(ctx context.Context) *service.Caller { return ctx.Value(visitKey{}).(visit).caller }

func request(ctx context.Context) *http.Request { return ctx.Value(visitKey{}).(visit).request }

// origin is what share links are built on.
func origin(ctx context.Context) string {
	v := ctx.Value(visitKey{}).(visit)
	if v.server.PublicURL != "" {
		return v.server.PublicURL
	}
	if v.request.Header.Get("X-Forwarded-Proto") == "https" && trusted(v.server.TrustedProxies, peerAddress(v.request)) {
		return "https://" + v.request.Host
	}
	return "http://" + v.request.Host
}

// gate stands before every operation. It authenticates first, so that a
// stranger's body is never read, and then holds the request to the contract.
func (s *server) gate(next http.Handler) http.Handler {
	tagged, remembering := s.withETag(s.ifMatch(next)), s.withETag(s.remember(next))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		op := s.contract.find(r)
		cost := connectionBytes
		if op.streams {
			cost = 0 // The feed limits their number.
		}
		c, held, err := s.enter(r, op, cost)
		if err != nil {
			s.fail(w, r, err)
			return
		}
		defer held.release()
		body, err := check(w, r, op, c, held)
		if err != nil {
			s.fail(w, r, err)
			return
		}
		ctx := context.WithValue(r.Context(), visitKey{}, visit{caller: c, request: r, server: s, claim: held, body: body})
		if op.streams {
			next.ServeHTTP(w, r.WithContext(ctx))
			return
		}
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		if slices.Contains(remembered, op.id) {
			remembering.ServeHTTP(w, r.WithContext(ctx))
		} else {
			tagged.ServeHTTP(w, r.WithContext(ctx))
		}
	})
}

// enter admits a caller, and claims memory for the request. The claim must be released.
func (s *server) enter(r *http.Request, op *operation, bytes int) (*service.Caller, *claim, error) {
	c, err := s.admit(r, op)
	if err != nil {
		return nil, nil, err
	}
	held, err := s.claim(r, c, bytes)
	return c, held, err
}

// check validates a request, and leaves it a body that the generated code can only read one way.
func check(w http.ResponseWriter, r *http.Request, op *operation, c *service.Caller, held *claim) (body []byte, err error) {
	if len(r.Host) > maxHost {
		return nil, fault.New(fault.InvalidRequest, "The Host header may be %d characters at most.", maxHost)
	}
	if err := checkParams(r, op); err != nil {
		return nil, err
	}
	if op.body != nil {
		if body, err = readBody(w, r, op.body, held); err != nil {
			return nil, err
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
	}
	return body, noteRetry(r, op, c, body)
}

package httpapi

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/croupier/croupier/internal/service"
)

const (
	authTimeout    = 3 * time.Second
	requestTimeout = 10 * time.Second
)

// visit is what the gate hands on to an operation, whose handler gets only a context.
type visit struct {
	caller  *service.Caller
	request *http.Request
	server  *server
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
	tagged, remembering := withETag(next), withETag(s.remember(next))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		op := s.contract.find(r)
		c, err := s.admit(r, op)
		if err == nil {
			err = check(w, r, op, c)
		}
		if err != nil {
			s.fail(w, r, err)
			return
		}
		ctx := context.WithValue(r.Context(), visitKey{}, visit{caller: c, request: r, server: s})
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

// check validates a request, and leaves it a body that the generated code can only read one way.
func check(w http.ResponseWriter, r *http.Request, op *operation, c *service.Caller) error {
	if err := checkParams(r, op); err != nil {
		return err
	}
	var body []byte
	if op.body != nil {
		var err error
		if body, err = readBody(w, r, op.body); err != nil {
			return err
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
	}
	return noteRetry(r, op, c, body)
}

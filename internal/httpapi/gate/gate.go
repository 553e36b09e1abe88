package gate

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"time"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/service"
)

const (
	requestTimeout = 10 * time.Second
	// maxHost fits the longest name that DNS allows, and a port.
	maxHost = 260
)

// requestInfo is what the gate hands on to an operation, whose handler gets only a context.
type requestInfo struct {
	gate    *Gate
	request *http.Request
	caller  *service.Caller
	claim   *claim
	// body is in canonical form.
	body []byte
}

type infoKey struct{}

// infoOf is the zero value for a route outside the contract.
func infoOf(ctx context.Context) requestInfo {
	info, _ := ctx.Value(infoKey{}).(requestInfo)
	return info
}

// Caller returns who is making the request. It is nil in an operation open to anyone.
func Caller(ctx context.Context) *service.Caller { return infoOf(ctx).caller }

// Request returns the request that an operation is answering.
func Request(ctx context.Context) *http.Request { return infoOf(ctx).request }

// Origin returns the scheme and host on which share links are built.
func Origin(ctx context.Context) string { return infoOf(ctx).gate.OriginOf(Request(ctx)) }

// OriginOf is Origin for a route outside the contract.
func (g *Gate) OriginOf(r *http.Request) string {
	chosen := cmp.Or(g.PublicURL, g.Host.Address())
	if chosen != "" {
		return chosen
	}
	if r.Header.Get("X-Forwarded-Proto") == "https" && fromProxy(r, g.TrustedProxies) {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// guard runs before every operation. It authenticates first, so that it never reads the body of an unauthorized
// request, and then validates the request against the contract.
func (g *Gate) guard(next http.Handler) http.Handler {
	tagged := g.WithETag(withTimeout(g.ifMatch(next)))
	cached := g.WithETag(g.readCache(withTimeout(next)))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		op := g.contract.find(r)
		cost := connectionBytes
		if op.streams || op.isLongPoll(r) {
			cost = 0 // The feed limits their number.
		} else if op.file {
			cost = 4 * fileBytes
			w = g.withStallTimeout(w, r)
		}
		c, held, err := g.admit(r, op, cost)
		if err != nil {
			g.Fail(w, r, err)
			return
		}
		defer held.release()
		body, err := validateRequest(w, r, op, c, held)
		if err != nil {
			g.Fail(w, r, err)
			return
		}
		info := requestInfo{gate: g, request: r, caller: c, claim: held, body: body}
		r = r.WithContext(context.WithValue(r.Context(), infoKey{}, info))
		switch {
		case op.streams || op.file:
			next.ServeHTTP(w, r)
		case op.cached:
			cached.ServeHTTP(w, r)
		default:
			tagged.ServeHTTP(w, r)
		}
	})
}

func withTimeout(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
		defer cancel()
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

// admit authorizes a caller, and claims memory for the request. The claim must be released.
func (g *Gate) admit(r *http.Request, op *operation, bytes int) (*service.Caller, *claim, error) {
	c, err := g.authorize(r, op)
	if err != nil {
		return nil, nil, err
	}
	held, err := g.claim(r, c, bytes)
	return c, held, err
}

// validateRequest checks a request against the contract. It replaces the body with its canonical form, so that the
// generated code cannot parse it differently from the validator.
func validateRequest(
	w http.ResponseWriter, r *http.Request, op *operation, c *service.Caller, held *claim,
) (body []byte, err error) {
	if len(r.Host) > maxHost {
		return nil, fault.New(fault.InvalidRequest, "The Host header may be %d characters at most.", maxHost)
	}
	if err := checkParams(r, op); err != nil {
		return nil, err
	}
	if op.body != nil {
		body, err = readBody(w, r, op.body, held)
		if err != nil {
			return nil, err
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
	}
	return body, noteRetry(r, op, c, body)
}

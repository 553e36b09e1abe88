package gate

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"slices"
	"strconv"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

const requestIDHeader = "X-Request-Id"

// observe gives a request an id, turns a panic into a problem, and logs the outcome.
func (g *Gate) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(plain http.ResponseWriter, r *http.Request) {
		start, id := time.Now(), strconv.FormatUint(rand.Uint64(), 36)
		w := middleware.NewWrapResponseWriter(plain, r.ProtoMajor)
		w.Header().Set(requestIDHeader, id)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		defer func() {
			cause := recover()
			if cause == http.ErrAbortHandler { //nolint:errorlint // It is never wrapped, and cause need not be an error.
				defer panic(cause) // net/http must still see it, once the request has been logged.
			} else if cause != nil {
				g.Fail(w, r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
			// Log the route's pattern, never the URL, which can hold a token or a share slug.
			route := cmp.Or(chi.RouteContext(r.Context()).RoutePattern(), "unknown")
			method := r.Method
			if !slices.Contains(methods, method) && method != http.MethodOptions {
				method = "other"
			}
			took := time.Since(start)
			g.metrics.count(method, route, w.Status(), took)
			g.Log.Info("request", "id", id, "method", method, "route", route, "status", w.Status(), "took", took)
		}()
		next.ServeHTTP(w, r)
	})
}

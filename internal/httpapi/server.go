// Package httpapi serves the contract in openapi.yaml. It checks each request
// against the contract, hands it to the service, and maps the answer back. It
// is the only part of the product that imports the generated package api.
package httpapi

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/cors"
	"github.com/swaggest/swgui"
	"github.com/swaggest/swgui/v5emb"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/conc/queue"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// Config is what a server is run with.
type Config struct {
	Service *service.Service
	Log     *slog.Logger
	// OpenSignup lets anyone create a campaign.
	OpenSignup bool
	// PublicURL is where others reach the server, without a final slash. It may be empty.
	PublicURL string
	// RateLimit is the requests a second allowed to a token, or without one, an address. Zero is no limit.
	RateLimit int
	// TrustedProxies are believed about whom they forward for, and over what.
	TrustedProxies []netip.Prefix
	// KeepAlive is how long a stream stays silent before it sends a comment.
	KeepAlive time.Duration
	// StallTimeout is how long a stream waits for a reader that has stopped reading.
	StallTimeout time.Duration
	// Memory is the bytes that requests under way may hold, if not the default.
	Memory budget.Limits
}

// server implements the contract's operations.
type server struct {
	Config
	contract     contract
	limiter      *limiter
	readers      queue.Queue
	conditionals queue.Queue
	memory       *budget.Budget
	// operations are the contract's, with no gate before them.
	operations chi.Router
	metrics    *metrics
	drawings   *cache.Cache[drawingKey, *drawing]
	answers    *cache.Cache[answerKey, answer]
}

var _ api.StrictServerInterface = (*server)(nil)

// New returns the handler for everything that Croupier serves.
func New(config Config) (http.Handler, error) {
	s := &server{Config: config, drawings: cache.New[drawingKey](drawingsBytes, func(d *drawing) int { return cap(d.body) })}
	s.answers = cache.New[answerKey](answersBytes, func(a answer) int { return cap(a.body) })
	s.conditionals, s.memory = queue.Queue{AtOnce: 1, Longest: 256}, budget.New(cmp.Or(s.Memory, defaultMemory))
	s.limiter, s.metrics = newLimiter(s.RateLimit, s.TrustedProxies), newMetrics(s.Service, s.memory)
	s.readers = queue.Queue{AtOnce: readersAtOnce, Longest: readersWaiting}
	document, err := api.GetSpecJSON()
	if err != nil {
		return nil, err
	}
	if s.contract, err = loadContract(); err != nil {
		return nil, err
	}

	router := chi.NewRouter()
	router.Use(s.observe, allowAnyOrigin(), middleware.GetHead)
	router.NotFound(s.refuse(errNoRoute))
	router.MethodNotAllowed(s.methodNotAllowed(router))

	// The gate has checked whatever the generated code goes on to parse.
	unparsable := func(w http.ResponseWriter, r *http.Request, _ error) {
		s.fail(w, r, fault.New(fault.InvalidRequest, "A parameter or field is not in the form that /docs gives for it."))
	}
	handlers := api.NewStrictHandlerWithOptions(s, []api.StrictMiddlewareFunc{markReplays, s.queueReads},
		api.StrictHTTPServerOptions{RequestErrorHandlerFunc: unparsable, ResponseErrorHandlerFunc: s.fail})
	api.HandlerWithOptions(handlers, api.ChiServerOptions{BaseRouter: router.With(s.gate), ErrorHandlerFunc: unparsable})
	s.operations = chi.NewRouter()
	api.HandlerFromMux(handlers, s.operations)

	tag := etagOf(document)
	router.With(s.withETag).Get("/openapi.json", func(w http.ResponseWriter, _ *http.Request) { writeShared(w, "application/json", tag, document) })
	docs := v5emb.NewWithConfig(swgui.Config{SettingsUI: map[string]string{"validatorUrl": "null", "tryItOutEnabled": "true"}})("Croupier API", "/openapi.json", "/docs/")
	router.Get("/docs", docs.ServeHTTP)
	router.Get("/docs/", docs.ServeHTTP)
	router.With(s.only(anyone)).Get(`/docs/{file:(swagger-ui(-bundle|-standalone-preset)?\.(js|css)|favicon-(16x16|32x32)\.png)}`, docs.ServeHTTP)
	router.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { writeOK(w) })
	router.With(s.only(anyone)).Get("/readyz", s.serveReady)
	router.With(s.only(store.Admin)).Get("/metrics", s.metrics.handler.ServeHTTP)
	return router, s.mountScreen(router)
}

// allowAnyOrigin is safe because nothing is granted by a cookie or an address:
// a page can only do what the token that it holds allows.
func allowAnyOrigin() func(http.Handler) http.Handler {
	return cors.Handler(cors.Options{
		AllowedOrigins: []string{"*"},
		AllowedMethods: methods,
		AllowedHeaders: []string{"Authorization", "Content-Type", "Idempotency-Key", "If-Match", "If-None-Match", "Last-Event-ID", "Cache-Control"},
		ExposedHeaders: []string{"ETag", "Location", "Retry-After", "Idempotent-Replayed", "X-Request-Id"},
		MaxAge:         int((2 * time.Hour).Seconds()),
	})
}

func writeOK(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write([]byte(`{"status":"ok"}` + "\n"))
}

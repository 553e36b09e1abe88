// Package gate is the middleware in front of every handler: authentication and roles,
// validation against the contract, limits, ETags, and error responses.
package gate

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/cors"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/backup"
	"github.com/croupier/croupier/internal/conc/buckets"
	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/conc/queue"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/host"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// Config is what a server is run with.
type Config struct {
	Service *service.Service
	Log     *slog.Logger
	// Backups is nil unless the server makes them.
	Backups *backup.Folder
	// OpenSignup lets anyone create a campaign.
	OpenSignup bool
	// PublicURL is where others reach the server, without a final slash. It may be empty.
	PublicURL string
	// Host is nil unless a browser can be signed in as the host. The address that the host chooses acts as PublicURL.
	Host *host.Host
	// RateLimit is the requests a second allowed to a token, or without one, an address. Zero is no limit.
	RateLimit int
	// TrustedProxies are the proxies whose X-Forwarded-For and X-Forwarded-Proto are believed.
	TrustedProxies []netip.Prefix
	// WebhookAllow are the private networks that webhooks may be sent to.
	WebhookAllow []netip.Prefix
	// KeepAlive is how long a stream stays silent before it sends a comment.
	KeepAlive time.Duration
	// StallTimeout is how long a stream waits for a reader that has stopped reading.
	StallTimeout time.Duration
	// Memory is the bytes that requests under way may hold, if not the default.
	Memory budget.Limits
}

// Gate is a router that has the contract's operations, each behind its checks. More routes may be added.
type Gate struct {
	chi.Router
	Config
	// operations routes to the same handlers without the checks. If-Match uses it to read a resource.
	operations   chi.Router
	contract     contract
	showRefusal  ShowRefusal
	limiter      *limiter
	joinLimits   buckets.Table[netip.Prefix]
	memory       *budget.Budget
	readers      queue.Queue
	writers      queue.Queue
	conditionals queue.Queue
	answers      *cache.Cache[string, answer]
	gzipped      *cache.Cache[string, []byte]
	metrics      *metrics
}

// ShowRefusal may answer with something other than a problem document, and reports whether it has.
type ShowRefusal func(w http.ResponseWriter, r *http.Request, status int) bool

// New returns a gate in front of the given operations.
func New(config Config, operations api.StrictServerInterface, showRefusal ShowRefusal) (*Gate, error) {
	contract, err := loadContract()
	if err != nil {
		return nil, err
	}
	g := &Gate{
		Router:       chi.NewRouter(),
		Config:       config,
		operations:   chi.NewRouter(),
		contract:     contract,
		showRefusal:  showRefusal,
		limiter:      newLimiter(config.RateLimit),
		joinLimits:   buckets.New[netip.Prefix](joinsPerMinute/60.0, joinBurst),
		memory:       budget.New(cmp.Or(config.Memory, defaultMemory)),
		readers:      queue.Queue{MaxActive: readersAtOnce, MaxLength: readersWaiting},
		writers:      queue.Queue{MaxActive: writersAtOnce, MaxLength: writersWaiting},
		conditionals: queue.Queue{MaxActive: 1, MaxLength: conditionalsWaiting},
		answers:      cache.New[string](answersBytes, func(a answer) int { return cap(a.body) }),
		gzipped:      cache.New[string](gzippedBytes, func(body []byte) int { return cap(body) }),
	}
	g.metrics = newMetrics(g.Service, g.memory)
	g.Use(g.observe, allowAnyOrigin, middleware.GetHead)
	g.Use(findClient(g.TrustedProxies)...)
	g.NotFound(g.refuseRoute)
	g.MethodNotAllowed(g.refuseMethod)

	// The gate has checked whatever the generated code goes on to parse.
	unparsable := func(w http.ResponseWriter, r *http.Request, _ error) {
		g.Fail(w, r, fault.New(fault.InvalidRequest, "A parameter or field is not in the form that /docs gives for it."))
	}
	middlewares := []api.StrictMiddlewareFunc{markReplays, g.queueReads, g.queueWrites}
	handlers := api.NewStrictHandlerWithOptions(operations, middlewares,
		api.StrictHTTPServerOptions{RequestErrorHandlerFunc: unparsable, ResponseErrorHandlerFunc: g.Fail})
	api.HandlerWithOptions(handlers, api.ChiServerOptions{BaseRouter: g.With(g.guard), ErrorHandlerFunc: unparsable})
	api.HandlerFromMux(handlers, g.operations)
	g.With(g.RequireRole(store.Admin)).Get("/metrics", g.metrics.handler.ServeHTTP)
	return g, nil
}

// allowAnyOrigin is safe because nothing is granted by a cookie or an address:
// a page can only do what the token that it holds allows.
var allowAnyOrigin = cors.Handler(cors.Options{
	AllowedOrigins: []string{"*"},
	AllowedMethods: methods,
	AllowedHeaders: []string{
		"Authorization", "Content-Type", "Idempotency-Key", "If-Match", "If-None-Match", "Last-Event-ID", "Cache-Control",
	},
	ExposedHeaders: []string{"ETag", "Location", "Retry-After", "Idempotent-Replayed", "X-Request-Id"},
	MaxAge:         int((2 * time.Hour).Seconds()),
})

// Package httpapi serves the contract in openapi.yaml, with a file for each resource. A handler gets a request that
// the gate has checked, passes it to the service, and converts the result to a response. A function named xIn
// converts from the contract's types, and xOut converts to them. Only this package and the gate import package api.
package httpapi

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/croupier/croupier/internal/conc/cache"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/webhook"
)

// Config is what a server is run with.
type Config = gate.Config

// server implements the contract's operations.
type server struct {
	Config
	gate     *gate.Gate
	drawings *cache.Cache[drawingKey, *drawing]
	webhooks *webhook.Dispatcher
}

// Handler serves all of Croupier's routes. Its Webhooks deliver nothing until they are started.
type Handler struct {
	http.Handler
	Webhooks *webhook.Dispatcher
}

func caller(ctx context.Context) *service.Caller { return gate.Caller(ctx) }
func origin(ctx context.Context) string          { return gate.Origin(ctx) }

// New returns the handler.
func New(config Config) (*Handler, error) {
	drawings := cache.New[drawingKey](drawingsBytes, func(d *drawing) int { return cap(d.body) })
	s := &server{Config: config, drawings: drawings}
	router, err := gate.New(config, s, showMissing)
	if err != nil {
		return nil, err
	}
	s.gate, s.webhooks = router, s.newDispatcher()
	router.Get("/healthz", serveOK)
	router.With(router.RequireRole(gate.Anyone)).Get("/readyz", s.serveReady)
	s.mountFoundry()
	s.mountHost()
	return &Handler{trimShareSlash(router), s.webhooks}, errors.Join(s.mountDocs(), s.mountScreen())
}

// NewServer returns an HTTP server that a slow or silent client cannot tie up.
// Event streams extend their own write deadline as they go.
func NewServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           gate.CountMultiplexed(handler),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      60 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ConnContext:       gate.ConnContext,
		ConnState:         gate.ConnState,
		HTTP2: &http.HTTP2Config{
			MaxConcurrentStreams: gate.MaxMultiplexed,
			// These bound what a client may send before anyone has checked its token.
			MaxReadFrameSize:              16 << 10,
			MaxReceiveBufferPerConnection: 256 << 10,
			// A request's own deadline cannot interrupt a write that has blocked its whole connection.
			WriteByteTimeout: 30 * time.Second,
		},
	}
}

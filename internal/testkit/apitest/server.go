// Package apitest runs the real server on a real database for a test, and calls
// it over HTTP. Every answer is checked against openapi.yaml, and every test
// ends with the audit. A package that uses it calls testdb.Run from TestMain.
package apitest

import (
	"bytes"
	"context"
	"log/slog"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/httpapi"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/internal/testkit/testdb"
	"github.com/croupier/croupier/internal/webhook"
)

// AdminToken is every test server's.
const AdminToken = "admin_for_tests"

// Options are what a test can change about its server.
type Options struct {
	httpapi.Config
	Streams       budget.Limits
	CampaignQuota int64
	// DatabaseURL is an empty, migrated database unless set.
	DatabaseURL string
	// SkipAudit is for a test that damages the books, or takes the database away.
	SkipAudit bool
}

// Server is a running server. A test that wants webhooks delivered starts them.
type Server struct {
	URL         string
	DatabaseURL string
	Admin       *Client
	Service     *service.Service
	Store       *store.Store
	Feed        *feed.Feed
	Webhooks    *webhook.Dispatcher

	t   testing.TB
	web *httptest.Server
	log lockedBuffer
}

// Start runs a server until the test ends.
func Start(t testing.TB, changes ...func(*Options)) *Server {
	t.Helper()
	options := Options{Streams: feed.DefaultLimits}
	for _, change := range changes {
		change(&options)
	}
	if options.DatabaseURL == "" {
		options.DatabaseURL = testdb.Borrow(t)
	}
	st, err := store.Open(context.Background(), options.DatabaseURL)
	must(t, err)
	s := &Server{DatabaseURL: options.DatabaseURL, Store: st, t: t}
	options.Log = slog.New(slog.NewTextHandler(&s.log, nil))
	s.Feed = feed.New(st, options.Log, options.Streams)
	s.Service = service.New(st, s.Feed, service.Config{AdminToken: AdminToken, CampaignQuota: options.CampaignQuota})
	options.Service = s.Service
	handler, err := httpapi.New(options.Config)
	must(t, err)

	s.web = httptest.NewUnstartedServer(nil)
	s.web.Config = httpapi.NewServer(s.checked(handler), options.Log)
	s.web.Listener = gate.Listener(s.web.Listener)
	s.web.Start()
	s.URL, s.Webhooks = s.web.URL, handler.Webhooks
	s.Admin = s.As(AdminToken)
	t.Cleanup(func() {
		s.Feed.Close()
		s.web.Close()
		if !options.SkipAudit {
			for _, finding := range s.Audit() {
				t.Error("audit:", finding)
			}
		}
		st.Close()
	})
	return s
}

// Twin starts another server on the same database.
func (s *Server) Twin() *Server {
	return Start(s.t, func(o *Options) { o.DatabaseURL = s.DatabaseURL })
}

// DropConnections cuts every client off, as a failing network would.
func (s *Server) DropConnections() { s.web.CloseClientConnections() }

// Audit returns what is wrong with the books.
func (s *Server) Audit() []string {
	findings, err := service.Audit(context.Background(), s.Store)
	must(s.t, err)
	return findings
}

// DB returns a connection to the server's database, for what the API cannot do or show.
func (s *Server) DB() *pgx.Conn { return testdb.Connect(s.t, s.DatabaseURL) }

// Log returns what the server has logged.
func (s *Server) Log() string { return s.log.String() }

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

//go:build faults && linux

package faults

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
)

// retryPause is shorter than Retry-After asks, so that retries meet faults too.
const retryPause = 20 * time.Millisecond

// newProgram uses a database, or with "", the private Postgres.
func newProgram(t testing.TB, databaseURL string, env ...string) *proctest.Program {
	t.Helper()
	if databaseURL != "" {
		env = append(env, "DATABASE_URL="+databaseURL)
	}
	return proctest.New(t, append(env, "CROUPIER_RATE_LIMIT=0", "CROUPIER_ADMIN_TOKEN="+apitest.AdminToken, "CROUPIER_PUBLIC_URL="+publicURL)...)
}

func adminOf(t *testing.T, server *proctest.Server) *apitest.Client {
	return apitest.NewClient(t, server.URL, apitest.AdminToken)
}

func newCampaign(t *testing.T, server *proctest.Server) *apitest.Client {
	t.Helper()
	return adminOf(t, server).NewCampaign(`{"name": "Riverboat Nights"}`)
}

// fleet is two servers on one database, as a load balancer would know them.
type fleet struct {
	program *proctest.Program
	servers [2]atomic.Pointer[proctest.Server]
}

func startFleet(program *proctest.Program) *fleet {
	f := &fleet{program: program}
	for i := range f.servers {
		f.start(i)
	}
	return f
}

func (f *fleet) start(i int) { f.servers[i].Store(f.program.Serve()) }

// kill takes the server out first, as its port may be someone else's a moment later.
func (f *fleet) kill(i int) { f.servers[i].Swap(nil).Kill() }

var errDown = errors.New("the server is down")

// send makes one attempt at one server, with headers as name and value in turn.
func (f *fleet) send(ctx context.Context, i int, token, method, path, body string, headers ...string) (*http.Response, error) {
	server := f.servers[i%len(f.servers)].Load()
	if server == nil {
		return nil, errDown
	}
	// Given a body that it can rewind, net/http would retry behind the test's back.
	req, err := http.NewRequestWithContext(ctx, method, server.URL+path, io.NopCloser(strings.NewReader(body)))
	if err != nil {
		return nil, err
	}
	req.ContentLength = int64(len(body))
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	return keepAlive.Do(req)
}

var keepAlive = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 32}}

package webhook_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

func TestMain(m *testing.M) { os.Exit(testdb.Run(m)) }

const (
	secretPath = "/api/webhooks/1/SECRETWORD"
	hourWon    = `{"stake": 10, "luck": {"level": "success"}, "gambling": {"level": "critical"}}`
)

func allowLoopback(o *apitest.Options) {
	o.WebhookAllow = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
}

// start runs a server that delivers to loopback, and makes a campaign on it.
func start(t *testing.T) (*apitest.Server, *apitest.Client) {
	t.Parallel()
	server := apitest.Start(t, allowLoopback)
	t.Cleanup(server.Webhooks.Start())
	return server, server.Campaign()
}

// received is one request.
type received struct {
	*http.Request
	body []byte
}

// receiver is a destination on loopback.
type receiver struct {
	t   *testing.T
	URL string

	mu     sync.Mutex
	got    []received
	answer func(http.ResponseWriter, received)
}

func listen(t *testing.T, answer func(http.ResponseWriter, received)) *receiver {
	r := &receiver{t: t, answer: answer}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		r.mu.Lock()
		r.got = append(r.got, received{request, body})
		answer := r.answer
		r.mu.Unlock()
		if answer != nil {
			answer(w, received{request, body})
		}
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	r.URL = server.URL + secretPath
	return r
}

func (r *receiver) answerWith(answer func(http.ResponseWriter, received)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answer = answer
}

func reply(status int, body string, headers ...string) func(http.ResponseWriter, received) {
	return func(w http.ResponseWriter, _ received) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func neverAnswer(_ http.ResponseWriter, r received) { <-r.Context().Done() }

func (r *receiver) all() []received {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.got)
}

// await waits for at least some requests to have come.
func (r *receiver) await(count int) []received {
	r.t.Helper()
	apitest.Eventually(r.t, fmt.Sprint(count, " requests have come"), func() bool { return len(r.all()) >= count })
	return r.all()
}

// caughtUp waits for a webhook to have passed the campaign's last event.
func caughtUp(t *testing.T, gm *apitest.Client, hook string) {
	t.Helper()
	last := gm.Get("/v1/events?order=newest&limit=1").Int("items.0.seq")
	apitest.Eventually(t, "the webhook has caught up", func() bool { return gm.Get(hook).Int("delivered_seq") == last })
}

// skipWait waits for the only webhook to be put off, ends the wait as time would, and returns how long it was.
func skipWait(t *testing.T, server *apitest.Server) (seconds float64) {
	t.Helper()
	db := server.DB()
	var due string
	apitest.Eventually(t, "the webhook waits", func() bool {
		return db.QueryRow(context.Background(), "SELECT due_at::text, extract(epoch FROM due_at - now()) FROM webhooks WHERE lease IS NULL AND due_at > now()").
			Scan(&due, &seconds) == nil
	})
	if _, err := db.Exec(context.Background(), "UPDATE webhooks SET due_at = now() WHERE due_at = $1", due); err != nil {
		t.Fatal(err)
	}
	return seconds
}

func newSession(gm *apitest.Client, name string) string {
	return gm.Create("/v1/sessions", `{"name": "Faro", "seed": "faro", "seat": {"character_id": %q}}`, gm.Character(name, 1000))
}

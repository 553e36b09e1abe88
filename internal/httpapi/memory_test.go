package httpapi_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/httpapi"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

var littleMemory = budget.Limits{Holder: 128 << 10, Campaign: 256 << 10, Total: 1 << 20}

// sendRaw opens a connection that lasts as long as the test, and sends some text.
func sendRaw(t *testing.T, url, format string, args ...any) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(8 * time.Second))
	_, _ = fmt.Fprintf(conn, format, args...)
	return conn
}

func statusLine(conn net.Conn) string {
	line, _ := bufio.NewReader(conn).ReadString('\n')
	return strings.TrimSpace(line)
}

func TestStalledRequestsHurtOnlyTheirToken(t *testing.T) {
	t.Parallel()
	const head = "POST %s/rounds HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nContent-Length: 1000000\r\nExpect: 100-continue\r\n%s\r\n"
	for _, c := range []struct {
		name, headers, body string
		connections         int
	}{
		{"a large body", "", strings.Repeat(" ", 28<<10), 1},
		{"many requests", "", "", 8},
		{"long headers", "Cookie: " + strings.Repeat("x", 28<<10) + "\r\n", "", 3},
		{"many headers", strings.Repeat("A: b\r\n", 1000), "", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := newParty(t, func(o *apitest.Options) { o.Memory = littleMemory })
			session := p.session("")
			var stalled []net.Conn
			for range c.connections {
				conn := sendRaw(t, p.URL, head, session, p.ann.Token, c.headers)
				wantEqual(t, "the status", statusLine(conn), "HTTP/1.1 100 Continue")
				_, _ = io.WriteString(conn, c.body)
				stalled = append(stalled, conn)
			}
			annGets := func(status int) func() bool {
				return func() bool { return p.ann.Do(http.MethodGet, "/v1/me", "").Status == status }
			}
			apitest.Eventually(t, "the body has arrived", func() bool {
				var held float64
				_, gauge, _ := strings.Cut(p.Admin.Get("/metrics").Body, "\ncroupier_request_bytes ")
				_, _ = fmt.Sscan(gauge, &held)
				return held >= (144+128)<<10 // Reading the metrics takes the first of these.
			})
			p.ann.Do(http.MethodGet, "/v1/me", "").Refused(429, "rate_limited")
			p.gm.Post(session+"/rounds", hourWon)
			for _, conn := range stalled {
				_ = conn.Close()
			}
			apitest.Eventually(t, "the memory is given back", annGets(200))
		})
	}
}

func TestABodyIsRefusedOnceItPassesTheLimit(t *testing.T) {
	t.Parallel()
	p := newParty(t, func(o *apitest.Options) { o.Memory = littleMemory })
	p.refuses(p.gm, "POST /v1/characters", `{"name": "Zoë"}`+strings.Repeat(" ", 200<<10), 429, "rate_limited")
}

// slowReader is a client that reads nothing until the test ends. A real socket would take megabytes first.
type slowReader struct {
	*httptest.ResponseRecorder
	writing chan<- struct{}
	done    <-chan struct{}
}

func (s slowReader) Write(p []byte) (int, error) {
	s.writing <- struct{}{}
	<-s.done
	return len(p), nil
}

func TestUnreadAnswersAreCounted(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.create("tournaments", `"name": "Open", "buy_in": 0, "npcs": {"count": 1000}`, "")
	size := len(p.gm.Get(cup).Body)
	for _, c := range []struct {
		name, method, body string
		requests, refused  int
	}{
		{"readers of one game share a copy", http.MethodGet, "", 3, 0},
		{"each change has its own", http.MethodPatch, `{"name": "Renamed"}`, 3, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			handler, err := httpapi.New(httpapi.Config{
				Service: p.Service, Log: slog.New(slog.DiscardHandler), Memory: budget.Limits{Holder: 2 * size, Campaign: 1 << 30, Total: 1 << 30},
			})
			if err != nil {
				t.Fatal(err)
			}
			refused, writing := 0, make(chan struct{})
			for range c.requests {
				r, w := httptest.NewRequest(c.method, cup, strings.NewReader(c.body)), httptest.NewRecorder()
				r.Header.Set("Authorization", "Bearer "+p.gm.Token)
				go handler.ServeHTTP(slowReader{w, writing, t.Context().Done()}, r)
				if <-writing; w.Code == http.StatusTooManyRequests {
					refused++
				}
			}
			wantEqual(t, "requests refused", refused, c.refused)
		})
	}
}

func TestALongHostIsRefused(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for length, want := range map[int]string{260: "HTTP/1.1 200 OK", 261: "HTTP/1.1 400 Bad Request"} {
		conn := sendRaw(t, p.URL, "GET /v1/me HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n\r\n", strings.Repeat("h", length), p.gm.Token)
		wantEqual(t, "the status", statusLine(conn), want)
	}
}

func TestStalledHeadersPushOutOnlyTheirLike(t *testing.T) {
	t.Parallel()
	server := httptest.NewUnstartedServer(nil)
	server.Config = httpapi.NewServer(http.NotFoundHandler(), slog.New(slog.DiscardHandler))
	server.Listener = gate.Listener(server.Listener)
	server.Start()
	t.Cleanup(server.Close)

	const start = "GET / HTTP/1.1\r\nHost: x\r\n"
	modest := sendRaw(t, server.URL, start)
	ended := make(chan error, 20)
	for range cap(ended) { // Each counts as 0.7 MB of the 8 that there is room for.
		conn := sendRaw(t, server.URL, start+"%s", strings.Repeat("A: b\r\n", 5000))
		go func() { _, err := conn.Read(make([]byte, 1)); ended <- err }()
	}
	for range 8 {
		if err := <-ended; err == nil || errors.Is(err, os.ErrDeadlineExceeded) {
			t.Fatalf("a stalled connection was not closed: %v", err)
		}
	}
	_, _ = io.WriteString(modest, "\r\n")
	wantEqual(t, "the status", statusLine(modest), "HTTP/1.1 404 Not Found")
}

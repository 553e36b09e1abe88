package httpapi_test

import (
	"bufio"
	"crypto/tls"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/httpapi"
	"github.com/croupier/croupier/internal/httpapi/gate"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

// http2Server is another way into a party's server, as "serve --domain" has it.
type http2Server struct {
	*httptest.Server
	t *testing.T
}

func (p *party) overHTTP2(timeouts, stall time.Duration) http2Server {
	log := slog.New(slog.DiscardHandler)
	handler, err := httpapi.New(httpapi.Config{Service: p.Service, Log: log, StallTimeout: stall})
	if err != nil {
		p.t.Fatal(err)
	}
	web := httptest.NewUnstartedServer(nil)
	web.Config, web.Listener, web.EnableHTTP2 = httpapi.NewServer(handler, log), gate.Listener(web.Listener), true
	web.Config.ReadTimeout, web.Config.WriteTimeout = timeouts, timeouts
	web.StartTLS()
	p.t.Cleanup(web.Close)
	return http2Server{web, p.t}
}

func (s http2Server) send(method, path, token string, body io.Reader) io.Reader {
	s.t.Helper()
	request, _ := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, body)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := s.Client().Do(request)
	if err != nil || response.ProtoMajor != 2 || response.StatusCode >= http.StatusMultipleChoices {
		s.t.Fatalf("%s %s: got %v, %v", method, path, response, err)
	}
	s.t.Cleanup(func() { _ = response.Body.Close() })
	return response.Body
}

func (s http2Server) readUntil(body io.Reader, text string) {
	s.t.Helper()
	lines := bufio.NewScanner(body)
	for lines.Scan() {
		if strings.Contains(lines.Text(), text) {
			return
		}
	}
	s.t.Fatalf("the answer ended without %q: %v", text, lines.Err())
}

func TestHTTP2StreamsAndUploadsOutlastTheServersTimeouts(t *testing.T) {
	t.Parallel()
	const timeouts = 4 * time.Second
	p := newParty(t)
	web := p.overHTTP2(timeouts, time.Minute)
	stream := web.send(http.MethodGet, "/v1/events/stream", p.ann.Token, nil)

	file := p.gm.Get(p.campaign() + "/export").Body
	upload, sender := io.Pipe()
	go func() {
		const pieces = 30
		for i := range pieces {
			_, _ = io.WriteString(sender, file[i*len(file)/pieces:(i+1)*len(file)/pieces])
			time.Sleep(timeouts * 5 / 4 / pieces)
		}
		_ = sender.Close()
	}()
	web.readUntil(web.send(http.MethodPost, "/v1/imports", apitest.AdminToken, upload), "gm_token")

	p.gm.Character("Harvey", 1)
	web.readUntil(stream, "Harvey joins")
}

func TestHTTP2LongPollsWaitAndStalledStreamsEnd(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	web := p.overHTTP2(time.Minute, time.Second)
	go func() {
		apitest.Eventually(t, "the long poll is waiting", func() bool { return p.Feed.Followers() == 1 })
		_, _ = p.gm.Try(http.MethodPost, "/v1/characters", `{"name": "Harvey"}`)
	}()
	web.readUntil(web.send(http.MethodGet, "/v1/events?after=2&wait=25", p.ann.Token, nil), "Harvey joins")

	web.CloseClientConnections()
	transport := web.Client().Transport.(*http.Transport)
	web.Client().Transport = &http.Transport{
		TLSClientConfig: transport.TLSClientConfig, ForceAttemptHTTP2: true, HTTP2: &http.HTTP2Config{MaxReceiveBufferPerStream: 64},
	}
	web.send(http.MethodGet, "/v1/events/stream?after=0", p.ann.Token, nil)
	apitest.Eventually(t, "the stalled reader is dropped", func() bool { return p.Feed.Followers() == 0 })
}

func TestSilentConnectionsDoNotPushOutAnHTTP2Stream(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	web := p.overHTTP2(time.Minute, time.Minute)
	address := web.Listener.Addr().String()
	stream := web.send(http.MethodGet, "/v1/events/stream", p.ann.Token, nil)
	// This shares the stream's connection, which must stay claimed when it ends.
	web.readUntil(web.send(http.MethodGet, "/v1/me", p.ann.Token, nil), "player")

	oldest, err := tls.Dial("tcp", address, web.Client().Transport.(*http.Transport).TLSClientConfig)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = oldest.Close() })
	for range 1600 { // More than fit in the listener's 24 MiB.
		conn, err := net.Dial("tcp", address)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close() })
	}
	_, _ = io.ReadAll(oldest) // It ends when the listener makes room.
	p.gm.Character("Harvey", 1)
	web.readUntil(stream, "Harvey joins")
}

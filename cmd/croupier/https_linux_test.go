package main

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// These tests are for Linux, where SSL_CERT_FILE can make the server trust Pebble.

const testDomain = "croupier.test"

// rentedServer is croupier with Pebble as its certificate authority.
type rentedServer struct {
	*proctest.Program
	t     *testing.T
	roots *x509.CertPool
	// port443 is where Pebble and visitors connect. It forwards to the port that the server has taken.
	port443 net.Listener
	address atomic.Pointer[string]
}

func rentServer(t *testing.T, certificateSeconds int) *rentedServer {
	t.Helper()
	port443, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = port443.Close() })

	pebble := exec.Command("go", "run", "-C", filepath.Join(repository, "tools", "pebble"), ".",
		fmt.Sprint("-port=", port443.Addr().(*net.TCPAddr).Port), fmt.Sprint("-lifetime=", certificateSeconds))
	pebble.Env = append(os.Environ(), "PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0", "PEBBLE_AUTHZREUSE=0")
	var pebbleLog strings.Builder
	pebble.Stderr = &pebbleLog
	input, err := pebble.StdinPipe()
	must(t, err)
	output, err := pebble.StdoutPipe()
	must(t, err)
	must(t, pebble.Start())
	t.Cleanup(func() {
		_ = input.Close()
		if err := pebble.Wait(); err != nil || t.Failed() {
			t.Errorf("Pebble ended with %v:\n%s", err, &pebbleLog)
		}
	})
	var authority map[string]string
	must(t, json.NewDecoder(output).Decode(&authority))
	trusted := filepath.Join(t.TempDir(), "pebble.pem")
	must(t, os.WriteFile(trusted, []byte(authority["directory_certificate"]), 0o600))

	s := &rentedServer{t: t, roots: x509.NewCertPool(), port443: port443}
	s.roots.AppendCertsFromPEM([]byte(authority["root"]))
	s.Program = proctest.New(t, "DATABASE_URL="+testdb.New(t), "SSL_CERT_FILE="+trusted,
		"CROUPIER_ACME_DIRECTORY="+authority["directory"])
	return s
}

// start serves, and forwards port 443 to the server. Until then, connections to it wait.
func (s *rentedServer) start() *proctest.Server {
	s.t.Helper()
	server := s.Serve("--domain", testDomain)
	address := regexp.MustCompile(`listen=(\S+)`).FindStringSubmatch(server.Output())[1]
	if s.address.Swap(&address) == nil {
		go s.forward()
	}
	apitest.Eventually(s.t, "the certificate is ready", func() bool { return strings.Contains(server.Output(), "certificate is ready") })
	return server
}

func (s *rentedServer) forward() {
	pipe := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	for {
		visitor, err := s.port443.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial("tcp", *s.address.Load())
		if err != nil {
			_ = visitor.Close()
			continue
		}
		go pipe(server, visitor)
		go pipe(visitor, server)
	}
}

// certificate is what a new visitor is shown, if it can be trusted.
func (s *rentedServer) certificate(name string) (*x509.Certificate, error) {
	conn, err := tls.Dial("tcp", s.port443.Addr().String(), &tls.Config{RootCAs: s.roots, ServerName: name})
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close() }()
	return conn.ConnectionState().PeerCertificates[0], nil
}

// send makes a request that must succeed over HTTP/2.
func (s *rentedServer) send(method, path, token, body string) io.Reader {
	s.t.Helper()
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: s.roots}, ForceAttemptHTTP2: true,
		DialContext: func(context.Context, string, string) (net.Conn, error) {
			return net.Dial("tcp", s.port443.Addr().String())
		},
	}
	request, err := http.NewRequestWithContext(s.t.Context(), method, "https://"+testDomain+path, strings.NewReader(body))
	must(s.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := transport.RoundTrip(request)
	must(s.t, err)
	s.t.Cleanup(func() { _ = response.Body.Close() })
	if response.StatusCode >= http.StatusMultipleChoices || response.ProtoMajor != 2 {
		s.t.Fatalf("%s %s: got %s %s", method, path, response.Proto, response.Status)
	}
	return response.Body
}

func (s *rentedServer) post(path, token, body string) gjson.Result {
	s.t.Helper()
	answer, err := io.ReadAll(s.send(http.MethodPost, path, token, body))
	must(s.t, err)
	return gjson.ParseBytes(answer)
}

func TestADomainIsServedOverHTTPS(t *testing.T) {
	t.Parallel()
	s := rentServer(t, 0)
	server := s.start()
	wantText(t, server.Output(), "https://croupier.test/#setup=", "curl https://croupier.test/v1/campaigns")

	campaign := s.post("/v1/campaigns", s.AdminToken(), `{"name": "Riverboat"}`)
	gm := campaign.Get("gm_token").Str
	invitation := s.post("/v1/campaigns/"+campaign.Get("id").Str+"/invitation", gm, "{}")
	wantText(t, invitation.Get("url").Str, "https://croupier.test/#join=")

	stream := bufio.NewReader(s.send(http.MethodGet, "/v1/events/stream", gm, ""))
	s.post("/v1/characters", gm, `{"name": "Harvey"}`)
	for line := ""; !strings.Contains(line, "Harvey joins"); {
		var err error
		line, err = stream.ReadString('\n')
		must(t, err)
	}
	if _, err := s.certificate("other.test"); err == nil {
		t.Error("another name got a certificate")
	}

	first, err := s.certificate(testDomain)
	must(t, err)
	server.Stop()
	if _, err := io.ReadAll(stream); err != nil {
		t.Errorf("stopping the server cut the stream off: %v", err)
	}
	s.start()
	second, err := s.certificate(testDomain)
	must(t, err)
	if !second.Equal(first) {
		t.Error("a restart asked for a new certificate")
	}
	folder, err := os.Stat(filepath.Join(s.DataDir, "certificates"))
	must(t, err)
	if folder.Mode().Perm() != 0o700 {
		t.Errorf("the certificates' folder has mode %s", folder.Mode())
	}
}

func TestACertificateIsRenewedWhileServing(t *testing.T) {
	t.Parallel()
	s := rentServer(t, 12)
	s.start()
	served := map[string]bool{}
	apitest.Eventually(t, "two valid certificates have been served", func() bool {
		time.Sleep(200 * time.Millisecond) // Handshakes are too costly to make without a pause.
		if now, err := s.certificate(testDomain); err == nil {
			served[now.SerialNumber.String()] = true
		}
		return len(served) == 2
	})
}

func TestAClosedPort443IsExplained(t *testing.T) {
	t.Parallel()
	s := rentServer(t, 0)
	go func() {
		for {
			conn, err := s.port443.Accept()
			if err != nil {
				return
			}
			_ = conn.Close()
		}
	}()
	server := s.Serve("--domain", testDomain)
	apitest.Eventually(t, "the failure is logged", func() bool { return strings.Contains(server.Output(), "There is no certificate") })
	wantText(t, server.Output(), "port 443 is open", "domain=croupier.test")
}

func TestDomainFlag(t *testing.T) {
	t.Parallel()
	parse := func(args ...string) (serveCmd, error) {
		var commands cli
		_, err := kong.Must(&commands).Parse(append([]string{"serve"}, args...))
		return commands.Serve, err
	}
	for flags, want := range map[string]string{
		"":                           "127.0.0.1:8080 ",
		"--domain=Croupier.Example.": ":443 https://croupier.example",
		"--domain=würfel.example":    ":443 https://xn--wrfel-kva.example",
		"--domain=a.example --listen=:8443 --public-url=https://a.example:444": ":8443 https://a.example:444",
	} {
		c, err := parse(strings.Fields(flags)...)
		if got := c.Listen + " " + c.PublicURL; got != want || err != nil {
			t.Errorf("%q gave %q, %v, want %q", flags, got, err, want)
		}
	}
	for _, bad := range []string{
		"https://a.example", "a.example:443", "a.example/", "*.a.example", "localhost", "192.0.2.1", "a..example", "a.example,b.example",
	} {
		_, err := parse("--domain=" + bad)
		wantText(t, fmt.Sprint(err), "is not one name such as")
	}
	_, err := parse("--domain=a.example", "--acme-directory=pebble")
	wantText(t, fmt.Sprint(err), "begins with https://")
	proctest.New(t).Run("--domain", "a.example").Failed("croupier serve --domain a.example")
}

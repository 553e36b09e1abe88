//go:build browser

package browser

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
)

// network stands between a browser and a server, and fails when told to.
type network struct {
	*httptest.Server
	down atomic.Bool
	// lose is how many more POSTs reach the server but get no answer back.
	lose atomic.Int32
	// refuseWith is the status of an error page to answer for brackets, and refused counts those answers.
	refuseWith, refused atomic.Int32
	// unchangedBrackets counts the times that a bracket was answered with 304.
	unchangedBrackets atomic.Int32
	// breakExport has the next export broken off after its first bytes.
	breakExport atomic.Bool
}

func newNetwork(t *testing.T, server string) *network {
	t.Helper()
	target, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	n := &network{}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(r *http.Response) error {
		if r.Request.Method == http.MethodPost && n.lose.Add(-1) >= 0 {
			return errors.New("lost")
		}
		if r.StatusCode == http.StatusNotModified && isBracket(r.Request) {
			n.unchangedBrackets.Add(1)
		}
		return nil
	}
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	n.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if n.down.Load() {
			panic(http.ErrAbortHandler)
		}
		if strings.HasSuffix(r.URL.Path, "/export") && n.breakExport.Swap(false) {
			_, _ = io.WriteString(w, "\x1f\x8b")
			_ = http.NewResponseController(w).Flush()
			panic(http.ErrAbortHandler)
		}
		if r.URL.Path == "/host" { // An empty page on the server's own origin.
			_, _ = io.WriteString(w, "<!doctype html><body>")
			return
		}
		if status := n.refuseWith.Load(); status != 0 && isBracket(r) {
			n.refused.Add(1)
			w.WriteHeader(int(status))
			_, _ = io.WriteString(w, "<main>The proxy's own page</main>")
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(func() { n.cut(); n.Close() })
	return n
}

func isBracket(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/brackets/") }

func (n *network) cut() {
	n.down.Store(true)
	n.CloseClientConnections()
}

func (n *network) mend() { n.down.Store(false) }

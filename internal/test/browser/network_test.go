//go:build browser

package browser

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"
)

// network stands between a browser and a server, and fails when told to.
type network struct {
	*httptest.Server
	down atomic.Bool
	// lose is how many more POSTs reach the server but get no answer back.
	lose atomic.Int32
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
		return nil
	}
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	n.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if n.down.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(func() { n.cut(); n.Close() })
	return n
}

func (n *network) cut() {
	n.down.Store(true)
	n.CloseClientConnections()
}

func (n *network) mend() { n.down.Store(false) }

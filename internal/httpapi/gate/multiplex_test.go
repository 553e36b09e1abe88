package gate

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func TestHTTP2RequestsAreCountedAgainstTheirConnection(t *testing.T) {
	t.Parallel()
	hold := func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}
	server := httptest.NewUnstartedServer(CountMultiplexed(http.HandlerFunc(hold)))
	server.Listener = &listener{Listener: server.Listener, light: pool{maxBytes: 256 << 10}, heavy: pool{maxBytes: 256 << 10}}
	server.Config.ConnContext, server.Config.ConnState, server.EnableHTTP2 = ConnContext, ConnState, true
	server.StartTLS()
	defer server.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()

	// After the first request, compression sends this header in one byte, so the bytes that are read stay few.
	padding := strings.Repeat("x", 3000)
	for held := range 50 {
		request, _ := http.NewRequestWithContext(ctx, http.MethodPost, server.URL, nil)
		request.Header.Set("Padding", padding)
		response, err := server.Client().Do(request)
		if err != nil {
			if held < 10 {
				t.Errorf("the connection was closed after only %d requests: %v", held, err)
			}
			return
		}
		t.Cleanup(func() { _ = response.Body.Close() })
	}
	t.Error("one connection held twice the listener's memory")
}

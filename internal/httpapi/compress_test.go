package httpapi_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestLargeAnswersAreCompressed(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament(`"npcs": {"count": 200}`)
	bracket := strings.TrimPrefix(p.gm.Post(cup+"/share", "").Text("url"), p.URL)
	// fetch goes round the client's own decoding.
	fetch := func(path string, headers ...string) (http.Response, io.Reader) {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, p.URL+path, nil)
		request.Header.Set("Authorization", "Bearer "+p.gm.Token)
		for i := 0; i < len(headers); i += 2 {
			request.Header.Set(headers[i], headers[i+1])
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = response.Body.Close() })
		return *response, response.Body
	}
	for _, path := range []string{cup, bracket, bracket + "/bracket.svg", "/croupier.js", "/openapi.json"} {
		plain, body := fetch(path, "Accept-Encoding", "gzip;q=0, identity")
		want, _ := io.ReadAll(body)
		var packed http.Response
		for range 2 { // The second is kept from the first.
			packed, body = fetch(path, "Accept-Encoding", "br, gzip")
			unpacked, err := gzip.NewReader(body)
			if err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			got, _ := io.ReadAll(unpacked)
			wantEqual(t, path+" unpacked", string(got), string(want))
		}
		plain, _ = fetch(path, "Accept-Encoding", "identity") // Nor does that go to one who cannot take it.
		wantEqual(t, path+"'s encodings", []string{plain.Header.Get("Content-Encoding"), packed.Header.Get("Content-Encoding")}, []string{"", "gzip"})
		wantEqual(t, "whether it is under half", packed.ContentLength < plain.ContentLength/2, true)
		wantEqual(t, "whether caches are told", strings.Contains(strings.Join(plain.Header.Values("Vary"), ","), "Accept-Encoding"), true)
		again, _ := fetch(path, "Accept-Encoding", "gzip", "If-None-Match", packed.Header.Get("ETag"))
		wantEqual(t, "the status with its ETag", again.StatusCode, http.StatusNotModified)
	}
	picture := strings.TrimPrefix(p.gm.Post(p.tournament("")+"/share", "").Text("url"), p.URL) + "/bracket.png"
	for _, path := range []string{p.campaign(), picture, "/v1/events/stream", bracket + "/events"} {
		response, _ := fetch(path, "Accept-Encoding", "gzip")
		wantEqual(t, path, []any{response.StatusCode, response.Header.Get("Content-Encoding")}, []any{http.StatusOK, ""})
	}
}

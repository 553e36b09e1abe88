package httpapi

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// withETag tags each successful GET with a hash of its body, and answers 304
// to a client that has it. Hashing the body, not a version, keeps the tag true
// for whoever is looking.
func withETag(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !reads(r) {
			w.Header().Set("Cache-Control", "no-store")
			next.ServeHTTP(w, r)
			return
		}
		// Caches must ask each time, so that a revoked token or link ends at once.
		w.Header().Set("Cache-Control", "private, no-cache")
		held := hold(w)
		defer held.release()
		next.ServeHTTP(held, r)
		if held.status == http.StatusOK {
			tag := w.Header().Get("ETag") // What comes from a cache brings its own.
			if tag == "" {
				tag = etagOf(held.body.Bytes())
				w.Header().Set("ETag", tag)
			}
			if has := strings.Join(r.Header.Values("If-None-Match"), ","); has == "*" || strings.Contains(has, tag) {
				w.WriteHeader(http.StatusNotModified)
				return
			}
		}
		held.send()
	})
}

func etagOf(body []byte) string {
	sum := sha256.Sum256(body)
	return `"` + base64.RawURLEncoding.EncodeToString(sum[:15]) + `"`
}

// heldResponse keeps an answer back until it is complete.
type heldResponse struct {
	http.ResponseWriter
	status int
	body   *bytes.Buffer
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// hold returns a writer that keeps back what is written. The caller must release it.
func hold(w http.ResponseWriter) *heldResponse {
	return &heldResponse{ResponseWriter: w, status: http.StatusOK, body: buffers.Get().(*bytes.Buffer)}
}

func (h *heldResponse) send() {
	h.Header().Set("Content-Length", strconv.Itoa(h.body.Len()))
	h.ResponseWriter.WriteHeader(h.status)
	_, _ = h.ResponseWriter.Write(h.body.Bytes())
}

func (h *heldResponse) release() {
	if h.body.Cap() <= 64<<10 { // A rare large answer must not stay in memory.
		h.body.Reset()
		buffers.Put(h.body)
	}
}

func (h *heldResponse) WriteHeader(status int)      { h.status = status }
func (h *heldResponse) Write(p []byte) (int, error) { return h.body.Write(p) }

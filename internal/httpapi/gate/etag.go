package gate

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"strconv"
	"strings"
)

// WithETag tags each successful GET with a hash of its body, and answers 304 to a client that already has it.
// A version number would not do, because different callers see different bodies for the same version.
// It also compresses each response, and counts it against the memory limits while it is being sent.
func (g *Gate) WithETag(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		response := newBufferedResponse(w.Header())
		next.ServeHTTP(response, r)
		if IsRead(r) && response.status == http.StatusOK {
			// Caches must ask each time, so that a revoked token or link ends at once.
			w.Header().Set("Cache-Control", "private, no-cache")
			tag := response.etag()
			w.Header().Set("ETag", tag)
			if namesTag(r.Header.Values("If-None-Match"), tag) {
				w.WriteHeader(http.StatusNotModified)
				return
			}
		}
		g.compress(response, r)
		unpin, err := Pin(r.Context(), response.body)
		switch {
		case err == nil:
			defer unpin()
			response.sendTo(w)
		case IsRead(r):
			w.Header().Del("ETag")
			w.Header().Del("Content-Encoding")
			g.Fail(w, r, err)
		default:
			// The change has been committed, so an error status would be untrue. The body is dropped instead,
			// which the client sees as a broken connection and can retry.
			w.Header().Set("Content-Length", strconv.Itoa(len(response.body)))
			w.WriteHeader(response.status)
		}
	})
}

// ETagOf returns the tag of an answer's body.
func ETagOf(body []byte) string {
	sum := sha256.Sum256(body)
	return `"` + base64.RawURLEncoding.EncodeToString(sum[:15]) + `"`
}

// namesTag reports whether a conditional header has a tag, or is "*". The tag may
// have lost its quotes to a shell, or have been marked weak by a compressing proxy.
func namesTag(header []string, tag string) bool {
	list := strings.Join(header, ",")
	return list == "*" || strings.Contains(list, strings.Trim(tag, `"`))
}

package gate

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"strconv"
	"strings"
)

// WithETag tags each successful GET with a hash of its body, and answers 304
// to a client that has it. Hashing the body, not a version, keeps the tag true
// for whoever is looking. It also compresses each answer, and counts it while it is being sent.
func (g *Gate) WithETag(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		held := hold(w.Header())
		next.ServeHTTP(held, r)
		if IsRead(r) && held.status == http.StatusOK {
			// Caches must ask each time, so that a revoked token or link ends at once.
			w.Header().Set("Cache-Control", "private, no-cache")
			tag := held.etag()
			w.Header().Set("ETag", tag)
			if namesTag(r.Header.Values("If-None-Match"), tag) {
				w.WriteHeader(http.StatusNotModified)
				return
			}
		}
		g.compress(held, r)
		unpin, err := Pin(r.Context(), held.body)
		switch {
		case err == nil:
			defer unpin()
			held.sendTo(w)
		case IsRead(r):
			w.Header().Del("ETag")
			w.Header().Del("Content-Encoding")
			g.Fail(w, r, err)
		default:
			// The change is made, so a refusal would be untrue. The answer is cut short, as a network might cut it.
			w.Header().Set("Content-Length", strconv.Itoa(len(held.body)))
			w.WriteHeader(held.status)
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

// heldResponse keeps an answer back until it is complete.
type heldResponse struct {
	header http.Header
	status int
	body   []byte
}

func hold(header http.Header) *heldResponse {
	return &heldResponse{header: header, status: http.StatusOK}
}

func (h *heldResponse) Header() http.Header    { return h.header }
func (h *heldResponse) WriteHeader(status int) { h.status = status }

func (h *heldResponse) Write(p []byte) (int, error) {
	h.body = append(h.body, p...)
	return len(p), nil
}

// WriteShared answers with a body that never changes, such as one from a cache.
// However many are reading it, there is then one copy.
func WriteShared(w http.ResponseWriter, contentType, etag string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("ETag", etag)
	if held, ok := w.(*heldResponse); ok {
		held.body = body
	} else {
		_, _ = w.Write(body)
	}
}

func (h *heldResponse) etag() string {
	if tag := h.header.Get("ETag"); tag != "" {
		return tag
	}
	return ETagOf(h.body)
}

func (h *heldResponse) sendTo(w http.ResponseWriter) {
	if len(h.body) > 0 {
		w.Header().Set("Content-Length", strconv.Itoa(len(h.body)))
	}
	w.WriteHeader(h.status)
	_, _ = w.Write(h.body)
}

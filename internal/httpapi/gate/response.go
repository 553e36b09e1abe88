package gate

import (
	"net/http"
	"strconv"
)

// bufferedResponse holds a response in memory until it is complete.
type bufferedResponse struct {
	header http.Header
	status int
	body   []byte
}

func newBufferedResponse(header http.Header) *bufferedResponse {
	return &bufferedResponse{header: header, status: http.StatusOK}
}

func (b *bufferedResponse) Header() http.Header    { return b.header }
func (b *bufferedResponse) WriteHeader(status int) { b.status = status }

func (b *bufferedResponse) Write(p []byte) (int, error) {
	b.body = append(b.body, p...)
	return len(p), nil
}

func (b *bufferedResponse) etag() string {
	tag := b.header.Get("ETag")
	if tag != "" {
		return tag
	}
	return ETagOf(b.body)
}

func (b *bufferedResponse) sendTo(w http.ResponseWriter) {
	if len(b.body) > 0 {
		w.Header().Set("Content-Length", strconv.Itoa(len(b.body)))
	}
	w.WriteHeader(b.status)
	_, _ = w.Write(b.body)
}

// WriteShared answers with a body that never changes, such as one from a cache.
// The body is not copied, however many clients are reading it.
func WriteShared(w http.ResponseWriter, contentType, etag string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("ETag", etag)
	if response, ok := w.(*bufferedResponse); ok {
		response.body = body
	} else {
		_, _ = w.Write(body)
	}
}

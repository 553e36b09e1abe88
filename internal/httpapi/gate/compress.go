package gate

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

// compressing bounds the answers being compressed, as each takes a megabyte for a moment.
var compressing = make(chan struct{}, 2)

// The options are fixed, and so is their being valid.
var withGzip, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.ExceptContentTypes([]string{"image/png", "application/zip"}))

// compress gzips a large answer, if the client takes that. It is done whole
// before any is sent, so that a slow reader holds the result and no compressor.
func (h *heldResponse) compress(r *http.Request) {
	if len(h.body) <= smallAnswer {
		return
	}
	packed := hold(h.header)
	done := func() {}
	withGzip(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if _, wanted := w.(*gzhttp.GzipResponseWriter); wanted {
			compressing <- struct{}{}
			done = func() { <-compressing }
			_, _ = w.Write(h.body)
		}
	})).ServeHTTP(packed, r)
	done()
	if h.header.Get("Content-Encoding") != "" {
		h.body = packed.body
	}
}

package gate

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

// compressing bounds the answers being compressed, as each takes a megabyte for a moment.
var compressing = make(chan struct{}, 2)

// The options are fixed, and so is their being valid.
var withGzip, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.ExceptContentTypes([]string{"image/png", "application/zip"}))

// gzippedBytes bounds the cache of compressed answers.
const gzippedBytes = 2 << 20

// compress gzips a large answer, if the client takes that. It is done whole
// before any is sent, so that a slow reader holds the result and no compressor.
func (g *Gate) compress(h *heldResponse, r *http.Request) {
	if len(h.body) <= smallAnswer {
		return
	}
	// Compressing costs more than all the rest of a read. The tag is a hash of the body.
	tag := h.header.Get("ETag")
	body, known := g.gzipped.LookUp(tag)
	packed := hold(h.header)
	done := func() {}
	withGzip(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if _, wanted := w.(*gzhttp.GzipResponseWriter); wanted && known {
			h.header.Set("Content-Encoding", "gzip")
			h.body = body
		} else if wanted {
			compressing <- struct{}{}
			done = func() { <-compressing }
			_, _ = w.Write(h.body)
		}
	})).ServeHTTP(packed, r)
	done()
	if !known && h.header.Get("Content-Encoding") != "" {
		h.body = packed.body
		if tag != "" {
			h.body = g.gzipped.Add(tag, h.body)
		}
	}
}

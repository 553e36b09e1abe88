package gate

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

// gzipSlots limits how many responses are compressed at once, as each takes a megabyte for a moment.
var gzipSlots = make(chan struct{}, 2)

// NewWrapper fails only on invalid options, and these are constant.
var withGzip, _ = gzhttp.NewWrapper(
	gzhttp.EnableZstd(false),
	gzhttp.ExceptContentTypes([]string{"image/png", "application/zip"}),
)

// gzippedBytes bounds the cache of compressed answers.
const gzippedBytes = 2 << 20

// compress gzips a large response, if the client accepts gzip. It compresses the whole body before any is sent,
// so that a slow client ties up only the result, and not a compressor.
func (g *Gate) compress(response *bufferedResponse, r *http.Request) {
	if len(response.body) <= smallAnswer {
		return
	}
	// Compressing costs more than all the rest of a read, so the result is cached. The ETag is a hash of the body.
	tag := response.header.Get("ETag")
	cachedBody, isCached := g.gzipped.LookUp(tag)
	compressed := newBufferedResponse(response.header)
	// gzhttp finishes compressing after the handler returns, so the handler cannot release the slot itself.
	releaseSlot := func() {}
	withGzip(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if _, acceptsGzip := w.(*gzhttp.GzipResponseWriter); !acceptsGzip {
			return
		}
		if isCached {
			response.header.Set("Content-Encoding", "gzip")
			response.body = cachedBody
			return
		}
		gzipSlots <- struct{}{}
		releaseSlot = func() { <-gzipSlots }
		_, _ = w.Write(response.body)
	})).ServeHTTP(compressed, r)
	releaseSlot()
	if !isCached && response.header.Get("Content-Encoding") != "" {
		response.body = compressed.body
		if tag != "" {
			response.body = g.gzipped.Add(tag, response.body)
		}
	}
}

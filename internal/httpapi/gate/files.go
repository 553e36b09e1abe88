package gate

import (
	"cmp"
	"io"
	"net/http"
	"time"
)

// fileStall is how long a client may send or take nothing of a file.
const fileStall = 30 * time.Second

// patiently replaces the server's limits on a whole request, which a large file outlasts, with one on each read and write.
func (g *Gate) patiently(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
	p := patient{ResponseWriter: w, ReadCloser: r.Body, control: http.NewResponseController(w), stall: cmp.Or(g.StallTimeout, fileStall)}
	r.Body = p
	_ = p.control.SetReadDeadline(time.Time{}) // When that passes, the request's context ends.
	return p
}

type patient struct {
	http.ResponseWriter
	io.ReadCloser
	control *http.ResponseController
	stall   time.Duration
}

func (p patient) Read(b []byte) (int, error) {
	_ = p.control.SetReadDeadline(time.Now().Add(p.stall))
	n, err := p.ReadCloser.Read(b)
	if err == nil || err == io.EOF {
		_ = p.control.SetReadDeadline(time.Time{})
	}
	return n, err
}

func (p patient) Write(b []byte) (int, error) {
	_ = p.control.SetWriteDeadline(time.Now().Add(p.stall))
	return p.ResponseWriter.Write(b)
}

func (p patient) Unwrap() http.ResponseWriter { return p.ResponseWriter }

package gate

import (
	"cmp"
	"io"
	"net/http"
	"time"
)

// fileStall is how long a client may pause while it uploads or downloads a file.
const fileStall = 30 * time.Second

// withStallTimeout replaces the server's deadlines for a whole request, which a large file would exceed,
// with a deadline for each read and write.
func (g *Gate) withStallTimeout(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
	transfer := fileTransfer{
		ResponseWriter: w,
		ReadCloser:     r.Body,
		control:        http.NewResponseController(w),
		stall:          cmp.Or(g.StallTimeout, fileStall),
	}
	r.Body = transfer
	_ = transfer.control.SetReadDeadline(time.Time{})  // An expired read deadline would cancel the request's context.
	_ = transfer.control.SetWriteDeadline(time.Time{}) // HTTP/2 ends a request at this deadline, even if nothing is being written.
	return transfer
}

// fileTransfer is a request's body and response, with a deadline that moves on at each read and write.
type fileTransfer struct {
	http.ResponseWriter
	io.ReadCloser
	control *http.ResponseController
	stall   time.Duration
}

func (t fileTransfer) Read(b []byte) (int, error) {
	_ = t.control.SetReadDeadline(time.Now().Add(t.stall))
	n, err := t.ReadCloser.Read(b)
	if err == nil || err == io.EOF {
		_ = t.control.SetReadDeadline(time.Time{})
	}
	return n, err
}

func (t fileTransfer) Write(b []byte) (int, error) {
	_ = t.control.SetWriteDeadline(time.Now().Add(t.stall))
	return t.ResponseWriter.Write(b)
}

func (t fileTransfer) Unwrap() http.ResponseWriter { return t.ResponseWriter }

package localdb

import (
	"io"
	"time"

	"github.com/dustin/go-humanize"
)

// downloadProgress counts the bytes that are written to it. It reports them about once a second, and at the end.
type downloadProgress struct {
	to io.Writer
	// total is -1 if the server has not said.
	done, total int64
	reportedAt  time.Time
}

func (p *downloadProgress) Write(chunk []byte) (int, error) {
	p.done += int64(len(chunk))
	if p.done != p.total && time.Since(p.reportedAt) < time.Second {
		return len(chunk), nil
	}
	p.reportedAt = time.Now()
	done := humanize.Bytes(uint64(p.done))
	if p.total > 0 {
		note(p.to, "  %3d%%  %s of %s", 100*p.done/p.total, done, humanize.Bytes(uint64(p.total)))
	} else {
		note(p.to, "  %s so far", done)
	}
	return len(chunk), nil
}

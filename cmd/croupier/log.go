package main

import (
	"bufio"
	"io"
	"sync"
	"time"
)

// logDelay is the longest that a line waits, and so the most that kill -9 can lose.
const logDelay = 50 * time.Millisecond

// logBuffer writes many lines at once. A write for each would cost a busy server a twentieth of its speed.
type logBuffer struct {
	mu  sync.Mutex
	out *bufio.Writer
	to  io.Writer
}

func newLogBuffer(to io.Writer) *logBuffer {
	return &logBuffer{out: bufio.NewWriterSize(to, 64<<10), to: to}
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.out.Buffered() == 0 {
		time.AfterFunc(logDelay, b.flush)
	}
	return b.out.Write(line)
}

func (b *logBuffer) flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.out.Flush() != nil {
		b.out.Reset(b.to) // A disk that was full for a moment must not end the log for good.
	}
}

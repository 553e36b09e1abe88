package apitest

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// patience is how long a test waits for something that should happen at once.
// It only turns a hang into a failure.
const patience = 30 * time.Second

// Frame is one block of a stream of server-sent events.
type Frame struct {
	ID, Event, Data, Retry, Comment string
}

// Stream is an open stream of server-sent events. It reads only when asked to,
// so one that is left alone is a reader that has stalled.
type Stream struct {
	Header http.Header
	// Opening is the first frame, which says where the stream starts.
	Opening Frame

	t      testing.TB
	lines  *bufio.Reader
	cancel context.CancelFunc
}

// Stream opens a stream that must be granted, with headers as name and value in
// turn. It is closed when the test ends.
func (c *Client) Stream(path string, headers ...string) *Stream {
	c.t.Helper()
	ctx, cancel := context.WithCancel(c.t.Context())
	s := &Stream{t: c.t, cancel: cancel}
	req, err := c.newRequest(ctx, http.MethodGet, path, "", headers)
	must(c.t, err)
	resp, err := http.DefaultClient.Do(req)
	must(c.t, err)
	c.t.Cleanup(func() { _ = resp.Body.Close() })
	if resp.StatusCode != http.StatusOK {
		body, _ := io.ReadAll(resp.Body)
		c.t.Fatalf("GET %s: got %d %s", path, resp.StatusCode, body)
	}
	s.Header, s.lines = resp.Header, bufio.NewReader(resp.Body)
	s.Opening = s.Frame()
	return s
}

// Close hangs up.
func (s *Stream) Close() { s.cancel() }

// Frame waits for the next frame, which may be a keep-alive.
func (s *Stream) Frame() Frame {
	s.t.Helper()
	frame, err := s.read(func(Frame) bool { return true })
	must(s.t, err)
	return frame
}

// Next waits for the next event, and checks that it is unnamed and has its seq as its id.
func (s *Stream) Next() *Answer {
	s.t.Helper()
	frame, err := s.read(isEvent)
	must(s.t, err)
	event := &Answer{Status: http.StatusOK, Header: s.Header, Body: frame.Data, JSON: gjson.Parse(frame.Data), t: s.t, request: "event " + frame.ID}
	if frame.Event != "" || frame.ID != event.Text("seq") {
		s.t.Errorf("got the frame %+v, want an unnamed event whose id is its seq", frame)
	}
	return event
}

// WantEnd fails the test unless the server ends the stream, with no event before that.
func (s *Stream) WantEnd() {
	s.t.Helper()
	if frame, err := s.read(isEvent); !errors.Is(err, io.EOF) {
		s.t.Errorf("got %+v and the error %v, want the stream to end", frame, err)
	}
}

func isEvent(f Frame) bool { return f.Data != "" }

// read returns the next frame that is wanted.
func (s *Stream) read(wanted func(Frame) bool) (Frame, error) {
	defer time.AfterFunc(patience, s.cancel).Stop()
	var frame Frame
	fields := map[string]*string{"id": &frame.ID, "event": &frame.Event, "data": &frame.Data, "retry": &frame.Retry, "": &frame.Comment}
	for {
		line, err := s.lines.ReadString('\n')
		if err != nil {
			return frame, err
		}
		if line == "\n" {
			if wanted(frame) {
				return frame, nil
			}
			frame = Frame{}
		} else if name, value, _ := strings.Cut(line, ":"); fields[name] != nil {
			*fields[name] = strings.TrimSpace(value)
		}
	}
}

// Eventually waits for something that the server does in the background.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

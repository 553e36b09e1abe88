package proctest

import (
	"context"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var listening = regexp.MustCompile(`listening on (https?://(\S+))\s`)

// Server is a running "croupier serve".
type Server struct {
	URL string
	// Addr can be given to --listen, to come back at the same URL.
	Addr string

	t      testing.TB
	cmd    *exec.Cmd
	output output
	exited chan struct{}
	// awaited is set once the test has dealt with the server's end.
	awaited bool
}

// Serve starts a server with the given flags, and waits until it says where it
// listens. One that is still running at the end of the test is stopped.
func (p *Program) Serve(args ...string) *Server {
	p.t.Helper()
	return p.launch(append([]string{"serve"}, args...)...)
}

func (p *Program) launch(args ...string) *Server {
	p.t.Helper()
	s := &Server{t: p.t, exited: make(chan struct{})}
	s.cmd = p.command(context.Background(), Binary(p.t), args...)
	s.cmd.Stdout, s.cmd.Stderr = &s.output, &s.output
	must(p.t, s.cmd.Start())
	go func() {
		_ = s.cmd.Wait() // Wait reads the exit code.
		close(s.exited)
	}()
	p.t.Cleanup(func() {
		if !s.awaited {
			s.Stop()
		}
	})
	deadline := time.After(patience)
	for {
		if match := listening.FindStringSubmatch(s.Output()); match != nil {
			s.URL, s.Addr = match[1], match[2]
			return s
		}
		select {
		case <-time.After(10 * time.Millisecond):
			continue
		case <-s.exited:
		case <-deadline:
		}
		s.Kill()
		p.t.Fatalf("the server did not start:\n%s", s.Output())
	}
}

// Output is what the server has written so far, to both of its streams.
func (s *Server) Output() string { return s.output.String() }

// PID is the server's process id.
func (s *Server) PID() int { return s.cmd.Process.Pid }

// Stop sends SIGTERM, and fails the test unless the server then exits cleanly.
func (s *Server) Stop() {
	s.t.Helper()
	_ = s.cmd.Process.Signal(syscall.SIGTERM) // If it is gone already, its exit code tells.
	if code := s.Wait(); code != 0 {
		s.t.Errorf("the server ended with exit code %d:\n%s", code, s.Output())
	}
}

// Kill sends SIGKILL, and waits until the server is gone.
func (s *Server) Kill() {
	s.t.Helper()
	_ = s.cmd.Process.Kill()
	s.Wait()
	// A killed server has no exit code to report a race with.
	if strings.Contains(s.Output(), "WARNING: DATA RACE") {
		s.t.Errorf("the server had a data race:\n%s", s.Output())
	}
}

// Wait returns the exit code of a server that is ending, or -1 if a signal ended it.
func (s *Server) Wait() int {
	s.t.Helper()
	s.awaited = true
	select {
	case <-s.exited:
	case <-time.After(patience):
		s.t.Errorf("the server did not end:\n%s", s.Output())
		_ = s.cmd.Process.Kill()
		<-s.exited
	}
	return s.cmd.ProcessState.ExitCode()
}

// output can be read while the process writes to it.
type output struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

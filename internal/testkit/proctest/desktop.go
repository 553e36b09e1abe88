package proctest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Desktop is the program on a machine whose browser only notes the links that it is asked to open.
type Desktop struct {
	*Program
	// links is the file that they are noted in, and seen is how many of them the test has taken.
	links string
	seen  int
}

// NewDesktop is New with such a browser.
func NewDesktop(t testing.TB, env ...string) *Desktop {
	t.Helper()
	dir := t.TempDir()
	for _, opener := range []string{"xdg-open", "open"} {
		script := "#!/bin/sh\nprintf '%s\\n' \"$1\" >> \"${0%/*}/links\"\n"
		must(t, os.WriteFile(filepath.Join(dir, opener), []byte(script), 0o700))
	}
	path := "PATH=" + dir + string(os.PathListSeparator) + os.Getenv("PATH")
	return &Desktop{Program: New(t, append(env, path)...), links: filepath.Join(dir, "links")}
}

// Start is Serve for the program with no arguments.
func (d *Desktop) Start() *Server {
	d.t.Helper()
	return d.launch()
}

// OpenedLink waits for the next link that the browser is asked to open.
func (d *Desktop) OpenedLink() string {
	d.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		noted, _ := os.ReadFile(d.links) // The first link creates it.
		lines := strings.Split(string(noted), "\n")
		if len(lines)-1 > d.seen {
			d.seen++
			return lines[d.seen-1]
		}
	}
	d.t.Fatal("the browser was not opened")
	return ""
}

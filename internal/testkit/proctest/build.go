package proctest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
)

const mainPackage = "github.com/croupier/croupier/cmd/croupier"

// Binary returns the path of the program, which the first call builds.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	must(t, err)
	return path
}

var build = sync.OnceValues(func() (string, error) {
	if err := touchSources(); err != nil {
		return "", err
	}
	// Beside the test binary, in a folder that go test removes.
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	path := self + "-croupier.exe"
	args := []string{"build", "-buildvcs=false", "-ldflags=-w", "-o", path}
	// The server is then watched for races too, and reuses the test's compiled packages.
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	_, err = goTool(append(args, mainPackage)...)
	return path, err
})

// touchSources makes a cached test result depend on the program's source. The
// cache knows of the files that a running test looks at, but not of those that
// its child processes do.
func touchSources() error {
	const format = `{{if and .Module .Module.Main}}{{println .Module.GoMod}}{{println .Dir}}` +
		`{{range .GoFiles}}{{$.Dir}}/{{println .}}{{end}}{{range .EmbedFiles}}{{$.Dir}}/{{println .}}{{end}}{{end}}`
	paths, err := goTool("list", "-deps", "-f", format, mainPackage)
	if err != nil {
		return err
	}
	for path := range strings.Lines(paths) {
		if _, err := os.Stat(filepath.Clean(strings.TrimSpace(path))); err != nil {
			return err
		}
	}
	return nil
}

func goTool(args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return string(stdout), nil
}

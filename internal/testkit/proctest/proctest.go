// Package proctest runs the real croupier program for a test, as a process that
// can be stopped or killed. It needs nothing from TestMain.
package proctest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// patience turns a hang into a failure that shows the output. No test comes near it.
const patience = 2 * time.Minute

// Program is croupier on a machine where it has never run.
type Program struct {
	// DataDir is its default data folder, which does not exist at first.
	DataDir string

	t    testing.TB
	home string
	env  []string
}

// New returns the program with a home of its own, and with the given NAME=value
// settings in place of any that the test inherited. Its servers take a free port
// on loopback, unless they are given --listen.
func New(t testing.TB, env ...string) *Program {
	t.Helper()
	Binary(t)
	// t.TempDir's path is too long for a socket.
	home, err := os.MkdirTemp("", "proctest")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(home)) })
	inherited := slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, "CROUPIER_") || strings.HasPrefix(setting, "DATABASE_URL=")
	})
	own := []string{
		"XDG_DATA_HOME=" + home, "LocalAppData=" + home, "CROUPIER_LISTEN=127.0.0.1:0",
		"no_proxy=127.0.0.1", "GORACE=atexit_sleep_ms=0",
		"CROUPIER_ACME_DIRECTORY=https://127.0.0.1:0", // No test may reach a real certificate authority by default.
	}
	return &Program{DataDir: filepath.Join(home, "croupier"), t: t, home: home, env: slices.Concat(inherited, own, env)}
}

// Run runs a command of the program, such as audit, to its end.
func (p *Program) Run(args ...string) Result {
	p.t.Helper()
	return p.run(Binary(p.t), args...)
}

// Shell runs a script with sh, in the program's environment.
func (p *Program) Shell(script string) Result {
	p.t.Helper()
	return p.run("sh", "-c", script)
}

// AdminToken returns what the admin-token command prints.
func (p *Program) AdminToken(args ...string) string {
	p.t.Helper()
	return p.Run(append([]string{"admin-token"}, args...)...).OK()
}

func (p *Program) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr, cmd.WaitDelay = p.home, p.env, endWithParent(), patience
	return cmd
}

func (p *Program) run(program string, args ...string) Result {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := p.command(ctx, program, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil || ctx.Err() != nil {
		p.t.Fatalf("%q: %v\n%s%s", args, errors.Join(err, ctx.Err()), &stdout, &stderr)
	}
	return Result{Code: cmd.ProcessState.ExitCode(), Stdout: stdout.String(), Stderr: stderr.String(), t: p.t, args: args}
}

// Result is how a command ended.
type Result struct {
	Code           int
	Stdout, Stderr string

	t    testing.TB
	args []string
}

// OK stops the test unless the command succeeded, and returns its trimmed output.
func (r Result) OK() string {
	r.t.Helper()
	if r.Code != 0 {
		r.t.Fatalf("%q: exit code %d\n%s%s", r.args, r.Code, r.Stdout, r.Stderr)
	}
	return strings.TrimSpace(r.Stdout)
}

// Failed fails the test unless the command failed with a message that has all the parts.
func (r Result) Failed(parts ...string) {
	r.t.Helper()
	if r.Code == 0 {
		r.t.Errorf("%q succeeded\n%s%s", r.args, r.Stdout, r.Stderr)
	}
	for _, part := range parts {
		if !strings.Contains(r.Stderr, part) {
			r.t.Errorf("%q: %q is missing from %q", r.args, part, r.Stderr)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

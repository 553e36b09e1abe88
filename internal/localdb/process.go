package localdb

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// process is a child that has been started.
type process struct {
	cmd  *exec.Cmd
	done chan struct{}
	err  error // how it ended; read only after done is closed
}

// command prepares one of Postgres's programs to run as the account.
func (a account) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.SysProcAttr = a.processAttributes()
	// The account may have no access to our working folder.
	cmd.Dir = string(os.PathSeparator)
	cmd.WaitDelay = time.Second
	// Nothing else is passed on: Postgres has no need of our secrets, and
	// a PGDATA or PGPORT is meant for some other server.
	cmd.Env = []string{"LC_ALL=C", "TZ=UTC"}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "COMSPEC", "TEMP"} {
		value, ok := os.LookupEnv(name)
		if ok {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
	}
	return cmd
}

// launch starts cmd and reaps it in the background.
func launch(cmd *exec.Cmd) (*process, error) {
	p := &process{cmd: cmd, done: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Linux sends the parent-death signal when the thread that forked ends, not the process.
		// Holding the thread until the child exits keeps any other goroutine from ending it.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			p.err = cmd.Wait()
			close(p.done)
		}
	}()
	if err := <-started; err != nil {
		return nil, fmt.Errorf("start Postgres: %w", err)
	}
	return p, nil
}

// run waits for cmd to end, and puts what it printed into any error.
func run(cmd *exec.Cmd) (output string, err error) {
	var printed strings.Builder
	cmd.Stdout = &printed
	cmd.Stderr = &printed
	p, err := launch(cmd)
	if err != nil {
		return "", err
	}
	<-p.done
	if p.err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd.Path, p.err, strings.TrimSpace(printed.String()))
	}
	return printed.String(), nil
}

func (p *process) exited() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// closeInherited closes our copies of the files that cmd passes to its child.
func closeInherited(cmd *exec.Cmd) {
	for _, file := range cmd.ExtraFiles {
		_ = file.Close()
	}
}

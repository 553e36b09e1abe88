//go:build faults && linux

package faults

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/localdb"
	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// postgres is a test's own Postgres, with fsync on, to crash, stop or freeze.
// Its URL stays the same from one start to the next.
type postgres struct {
	*localdb.DB
	t        *testing.T
	dir      string
	settings map[string]string
}

func startPostgres(t *testing.T) *postgres {
	t.Helper()
	p := newPostgres(t)
	p.start()
	return p
}

// newPostgres has an empty folder, and has not been started.
func newPostgres(t *testing.T) *postgres {
	t.Helper()
	dir, err := os.MkdirTemp("", "faulttest") // t.TempDir's path is too long for a socket.
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	p := &postgres{t: t, dir: dir, settings: map[string]string{"fsync": "on"}}
	t.Cleanup(p.stop)
	return p
}

func (p *postgres) start() {
	p.t.Helper()
	db, err := localdb.Start(p.t.Context(), localdb.Options{Dir: p.dir, Settings: p.settings})
	must(p.t, err)
	p.DB = db
}

func (p *postgres) stop() {
	if p.DB != nil {
		must(p.t, p.Stop())
	}
}

// freeze stops every process of this Postgres where it is, and returns their ids.
func (p *postgres) freeze() []int {
	p.t.Helper()
	// The postmaster first, so that it starts no more children.
	must(p.t, syscall.Kill(p.PID(), syscall.SIGSTOP))
	apitest.Eventually(p.t, "the postmaster is frozen", func() bool { return halted(p.PID()) })
	pids := append(childrenOf(p.PID()), p.PID())
	p.signal(pids, syscall.SIGSTOP)
	return pids
}

func (p *postgres) thaw(pids []int) {
	for _, pid := range pids {
		_ = syscall.Kill(pid, syscall.SIGCONT)
	}
}

// crash leaves no process the time to write anything, or to say goodbye.
func (p *postgres) crash() {
	p.t.Helper()
	p.signal(p.freeze(), syscall.SIGKILL)
	<-p.Done()
	p.stop()
}

func (p *postgres) signal(pids []int, signal syscall.Signal) {
	p.t.Helper()
	for _, pid := range pids {
		_ = syscall.Kill(pid, signal) // A backend may have ended by itself.
	}
	for _, pid := range pids {
		apitest.Eventually(p.t, "a signal takes effect", func() bool {
			state, _ := stat(pid)
			return halted(pid) && (signal == syscall.SIGSTOP || state != "T")
		})
	}
}

// halted reports whether a process is stopped, dead or gone.
func halted(pid int) bool {
	state, _ := stat(pid)
	return state == "T" || state == "Z" || state == ""
}

func stat(pid int) (state string, parent int) {
	text, _ := os.ReadFile(filepath.Join("/proc", strconv.Itoa(pid), "stat"))
	fields := strings.Fields(string(text[strings.LastIndex(string(text), ")")+1:]))
	if len(fields) < 2 {
		return "", 0
	}
	parent, _ = strconv.Atoi(fields[1])
	return fields[0], parent
}

// childrenOf is needed because each backend makes a process group of its own.
func childrenOf(pid int) (children []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if child, err := strconv.Atoi(entry.Name()); err == nil {
			if _, parent := stat(child); parent == pid {
				children = append(children, child)
			}
		}
	}
	return children
}

// obstacle is an open transaction whose locks keep requests in flight.
type obstacle struct {
	t    *testing.T
	conn *pgx.Conn
}

func obstruct(t *testing.T, url, sql string) obstacle {
	t.Helper()
	return obstacle{t: t, conn: testdb.Exec(t, url, "BEGIN; "+sql)}
}

func lockCampaign(t *testing.T, url, id string) obstacle {
	t.Helper()
	return obstruct(t, url, "SELECT FROM campaigns WHERE id = '"+id+"' FOR NO KEY UPDATE")
}

// waiters counts the database's connections that wait for a lock.
func (o obstacle) waiters() (n int) {
	o.t.Helper()
	_, err := o.conn.Exec(o.t.Context(), "SELECT pg_stat_clear_snapshot()")
	must(o.t, err)
	must(o.t, o.conn.QueryRow(o.t.Context(),
		"SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'").Scan(&n))
	return n
}

func (o obstacle) awaitWaiters(n int) {
	o.t.Helper()
	apitest.Eventually(o.t, "connections wait for the lock", func() bool { return o.waiters() >= n })
}

func (o obstacle) remove() { _ = o.conn.Close(context.Background()) }

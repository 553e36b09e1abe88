//go:build faults && soak && linux

package faults

import (
	"context"
	"maps"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// aloneFor is how long a primary outlives its standby, in the failovers where it does.
const aloneFor = 500 * time.Millisecond

// replicated is a primary and its synchronous standby, which change places at each failover.
type replicated struct {
	t                *testing.T
	ctx              context.Context
	primary, standby *postgres
	// url names both, as docs/scaling.md says to.
	url          string
	asynchronous bool
}

func startReplicated(ctx context.Context, t *testing.T, planted plant) *replicated {
	r := &replicated{t: t, ctx: ctx, primary: newPostgres(t), standby: newPostgres(t), asynchronous: planted.asynchronous}
	for _, p := range []*postgres{r.primary, r.standby} {
		// Little to replay after a crash, and a standby that is back at once.
		maps.Copy(p.settings, map[string]string{"max_wal_size": "256MB", "wal_retrieve_retry_interval": "20ms"})
		maps.Copy(p.settings, planted.settings)
	}
	r.start(r.primary)
	r.makeStandby()

	both, err := url.Parse(r.primary.URL())
	must(t, err)
	other, err := url.Parse(r.standby.URL())
	must(t, err)
	query := both.Query()
	query.Set("host", query.Get("host")+","+other.Query().Get("host"))
	query.Set("target_session_attrs", "read-write")
	query.Set("pool_max_conns", "4") // Each kill costs new backends, which must plan every statement again.
	both.RawQuery = query.Encode()
	r.url = both.String()
	return r
}

// start lets the other Postgres reach this one's socket, which under root is in another user's folders.
func (r *replicated) start(p *postgres) {
	p.start()
	must(r.t, os.Chmod(p.dir, 0o711))
	must(r.t, os.Chmod(filepath.Join(p.dir, "run"), 0o711))
}

func (r *replicated) restartPrimary() {
	r.primary.crash()
	r.start(r.primary)
}

// failOver kills the primary for good. On one machine even an asynchronous standby is hardly ever
// behind, so with cutOff the standby dies first, and misses all that the primary does after that.
func (r *replicated) failOver(cutOff bool) {
	if cutOff {
		r.standby.crash()
		time.Sleep(aloneFor)
	}
	r.primary.crash()
	if cutOff {
		r.start(r.standby)
	}
	r.primary, r.standby = r.standby, r.primary
	// A query that waited for the promotion could hold up the replay that comes before it.
	r.exec("SELECT pg_promote(wait => false)")
	r.await("NOT pg_is_in_recovery()")
	r.makeStandby()
}

// makeStandby copies the primary while play goes on. Commits wait for the copy only once it is streaming.
func (r *replicated) makeStandby() {
	data := filepath.Join(r.standby.dir, "postgres")
	must(r.t, os.RemoveAll(data))
	backup := exec.CommandContext(r.ctx, filepath.Join(r.primary.BinDir(), "pg_basebackup"), "--dbname", r.primary.URL(), "--pgdata", data,
		"--write-recovery-conf", "--create-slot", "--slot=standby", "--checkpoint=fast", "--no-manifest", "--no-sync")
	if output, err := backup.CombinedOutput(); err != nil {
		r.check(context.Cause(r.ctx))
		r.t.Fatalf("pg_basebackup: %v\n%s", err, output)
	}
	r.start(r.standby)
	r.await("EXISTS (SELECT FROM pg_stat_replication WHERE state = 'streaming')")
	if !r.asynchronous {
		r.exec("ALTER SYSTEM SET synchronous_standby_names = '*'")
		r.exec("SELECT pg_reload_conf()")
		r.await("EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')")
	}
}

func (r *replicated) await(condition string) {
	for r.text("SELECT ("+condition+")::text") != "true" {
		time.Sleep(5 * retryPause)
	}
}

func (r *replicated) exec(sql string) {
	r.onPrimary(func(conn *pgx.Conn) error {
		_, err := conn.Exec(r.ctx, sql)
		return err
	})
}

func (r *replicated) text(sql string) (text string) {
	r.onPrimary(func(conn *pgx.Conn) error { return conn.QueryRow(r.ctx, sql).Scan(&text) })
	return text
}

func (r *replicated) onPrimary(use func(*pgx.Conn) error) {
	conn, err := pgx.Connect(r.ctx, r.primary.URL())
	r.check(err)
	defer func() { _ = conn.Close(r.ctx) }()
	r.check(use(conn))
}

// check gives the soak's failure, if that is what cut a call short.
func (r *replicated) check(err error) {
	r.t.Helper()
	if err != nil {
		must(r.t, context.Cause(r.ctx))
		r.t.Fatal(err)
	}
}

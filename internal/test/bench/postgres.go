package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/localdb"
)

// postgres is the one database server that both pgbench and Croupier reach, over loopback.
type postgres struct {
	*localdb.DB
	ctx           context.Context
	dir, password string
	port          int
	databases     int
}

func startPostgres(ctx context.Context) *postgres {
	probe := must(net.Listen("tcp", "127.0.0.1:0"))
	p := &postgres{ctx: ctx, dir: must(filepath.Abs(must(os.MkdirTemp(*parent, ".bench-")))), password: rand.Text(), port: probe.Addr().(*net.TCPAddr).Port}
	check(probe.Close())
	p.DB = must(localdb.Start(ctx, localdb.Options{
		Dir: p.dir, Progress: os.Stderr, LoopbackPort: p.port,
		Settings: map[string]string{"fsync": "on", "synchronous_commit": "on"},
	}))
	check(os.WriteFile(filepath.Join(p.dir, "postgres", "pg_hba.conf"), []byte("local all all trust\nhost all all 127.0.0.1/32 scram-sha-256\n"), 0o600))
	p.exec(p.URL(), "ALTER ROLE CURRENT_USER PASSWORD '"+p.password+"'; SELECT pg_reload_conf()")
	return p
}

func (p *postgres) stop() {
	check(p.Stop())
	check(os.RemoveAll(p.dir))
}

func (p *postgres) exec(url, sql string, results ...any) {
	conn := must(pgx.Connect(p.ctx, url))
	defer func() { _ = conn.Close(p.ctx) }()
	if len(results) > 0 {
		check(conn.QueryRow(p.ctx, sql).Scan(results...))
	} else {
		must(conn.Exec(p.ctx, sql))
	}
}

func (p *postgres) newDatabase() (url string) {
	p.databases++
	name := fmt.Sprint("bench_", p.databases)
	p.exec(p.URL(), "CREATE DATABASE "+name)
	return fmt.Sprintf("postgres://croupier:%s@127.0.0.1:%d/%s?sslmode=disable", p.password, p.port, name)
}

func (p *postgres) describe() string {
	var settings string
	p.exec(p.URL(), `SELECT format('Postgres %s, fsync %s, synchronous_commit %s',
		split_part(current_setting('server_version'), ' ', 1), current_setting('fsync'), current_setting('synchronous_commit'))`, &settings)
	return fmt.Sprintf("%d cores, %s/%s, %s, %s; %d connections, the median of %d turns of %s.",
		runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version(), settings, connections, *turns, *spell)
}

// pgbench returns a function that runs a built-in script for one spell, and gives its transactions a second.
func (p *postgres) pgbench(script string) func() float64 {
	url := p.newDatabase()
	run := func(args ...string) []byte {
		out, err := exec.CommandContext(p.ctx, filepath.Join(p.BinDir(), "pgbench"), append(args, url)...).CombinedOutput()
		if err != nil {
			panic(fmt.Sprintf("pgbench: %v\n%s", err, out))
		}
		return out
	}
	run("--initialize", "--scale=16")
	p.exec(url, "CHECKPOINT")
	return func() float64 {
		out := run("--builtin="+script, "--protocol=prepared", "--no-vacuum", fmt.Sprint("--client=", connections),
			fmt.Sprint("--jobs=", min(connections, runtime.NumCPU())), fmt.Sprint("--time=", max(1, int(spell.Seconds()))))
		return must(strconv.ParseFloat(string(regexp.MustCompile(`tps = ([\d.]+)`).FindSubmatch(out)[1]), 64))
	}
}

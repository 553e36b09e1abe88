package main

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/localdb"
)

// postgres is the one database server that both pgbench and Croupier reach, on a unix socket as in the default set-up.
type postgres struct {
	*localdb.DB
	ctx       context.Context
	dir       string
	databases int
}

func startPostgres(ctx context.Context) *postgres {
	p := &postgres{ctx: ctx, dir: must(filepath.Abs(must(os.MkdirTemp(*parent, ".bench-"))))}
	durable := map[string]string{"fsync": "on", "synchronous_commit": "on"}
	p.DB = must(localdb.Start(ctx, localdb.Options{Dir: p.dir, Progress: os.Stderr, Settings: durable}))
	return p
}

func (p *postgres) stop() {
	check(p.Stop())
	check(os.RemoveAll(p.dir))
}

func (p *postgres) exec(database, sql string, results ...any) {
	conn := must(pgx.Connect(p.ctx, database))
	defer func() { _ = conn.Close(p.ctx) }()
	if len(results) > 0 {
		check(conn.QueryRow(p.ctx, sql).Scan(results...))
	} else {
		must(conn.Exec(p.ctx, sql))
	}
}

func (p *postgres) newDatabase() string {
	p.databases++
	name := fmt.Sprint("bench_", p.databases)
	p.exec(p.URL(), "CREATE DATABASE "+name)
	address := must(url.Parse(p.URL()))
	address.Path = "/" + name
	return address.String()
}

func (p *postgres) describe() string {
	var settings string
	p.exec(p.URL(), `SELECT format('Postgres %s, fsync %s, synchronous_commit %s',
		split_part(current_setting('server_version'), ' ', 1), current_setting('fsync'), current_setting('synchronous_commit'))`, &settings)
	return fmt.Sprintf("%d cores, %s/%s, %s, %s.", runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version(), settings)
}

// pgbench returns a function that runs a built-in script for one spell, and gives its transactions a second.
func (p *postgres) pgbench(script string) func() float64 {
	database := p.newDatabase()
	run := func(args ...string) []byte {
		out, err := exec.CommandContext(p.ctx, filepath.Join(p.BinDir(), "pgbench"), append(args, database)...).CombinedOutput()
		if err != nil {
			panic(fmt.Sprintf("pgbench: %v\n%s", err, out))
		}
		return out
	}
	run("--initialize", "--scale=16")
	p.exec(database, "CHECKPOINT")
	return func() float64 {
		out := run("--builtin="+script, "--protocol=prepared", "--no-vacuum", fmt.Sprint("--client=", connections),
			fmt.Sprint("--jobs=", min(connections, runtime.NumCPU())), fmt.Sprint("--time=", max(1, int(spell.Seconds()))))
		return must(strconv.ParseFloat(string(regexp.MustCompile(`tps = ([\d.]+)`).FindSubmatch(out)[1]), 64))
	}
}

// Package testdb gives each test a database of its own, on a real Postgres that
// the test binary starts for itself, or a schema of its own on a Citus cluster.
package testdb

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/localdb"
	"github.com/croupier/croupier/migrations"
)

// template is migrated once, since copying a database is faster than migrating one.
const template = "migrated"

var (
	server    *localdb.DB
	databases atomic.Int64
)

// Run starts Postgres, runs a package's tests and returns their exit code. Call it from TestMain.
func Run(m *testing.M) int {
	code, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "testdb:", err)
		return 1
	}
	return code
}

func run(m *testing.M) (code int, err error) {
	if clusterURL != "" {
		return runOnCluster(m)
	}
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "croupier-test-")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	server, err = localdb.Start(ctx, localdb.Options{
		Dir: dir, Progress: os.Stderr,
		Settings: map[string]string{"fsync": "off", "full_page_writes": "off", "max_connections": "300"},
	})
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, server.Stop()) }()
	if err := exec(ctx, "CREATE DATABASE "+template); err != nil {
		return 0, err
	}
	if _, err := migrations.Apply(ctx, urlOf(template), nil); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

// New returns the URL of a new database that has the schema and no data.
func New(t testing.TB) string {
	if clusterURL != "" {
		return borrowSchema(t)
	}
	return create(t, template)
}

// Empty returns the URL of a new database without the schema.
func Empty(t testing.TB) string { return create(t, "template0") }

// BinDir is the folder of the Postgres programs in use.
func BinDir() string { return server.BinDir() }

// Connect opens a connection, which stays open until the test ends.
func Connect(t testing.TB, url string) *pgx.Conn {
	t.Helper()
	neverLendAgain(url)
	conn, err := pgx.Connect(context.Background(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

// Exec runs statements on a new connection, and returns that.
func Exec(t testing.TB, url, sql string) *pgx.Conn {
	t.Helper()
	conn := Connect(t, url)
	if _, err := conn.Exec(t.Context(), sql); err != nil {
		t.Fatal(err)
	}
	return conn
}

func create(t testing.TB, from string) string {
	t.Helper()
	SkipOnCluster(t, "it needs a database of its own")
	name := fmt.Sprint("test_", databases.Add(1))
	if err := exec(t.Context(), "CREATE DATABASE "+name+" TEMPLATE "+from); err != nil {
		t.Fatal(err)
	}
	return urlOf(name)
}

func exec(ctx context.Context, sql string) error { return execAt(ctx, server.URL(), sql) }

func execAt(ctx context.Context, url, sql string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, sql)
	return errors.Join(err, conn.Close(ctx))
}

func urlOf(database string) string {
	u, _ := url.Parse(server.URL()) // localdb built it from a url.URL.
	u.Path = "/" + database
	return u.String()
}

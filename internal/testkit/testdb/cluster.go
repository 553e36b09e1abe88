package testdb

import (
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/migrations"
)

// clusterURL is that of a Citus coordinator, if the tests are to use one. Citus keeps
// its list of workers in one database, so there a test gets a schema instead.
var clusterURL = os.Getenv("CROUPIER_TEST_CLUSTER")

// schemas are used again, since emptying one is much faster than distributing one.
var schemas struct {
	sync.Mutex
	all, free []string
}

// SkipOnCluster skips a test that cannot run on Citus.
func SkipOnCluster(t testing.TB, reason string) {
	t.Helper()
	if clusterURL != "" {
		t.Skip("not on a cluster:", reason)
	}
}

func runOnCluster(m *testing.M) (code int, err error) {
	if _, err := url.Parse(clusterURL); err != nil {
		return 0, err
	}
	code = m.Run()
	for _, name := range schemas.all {
		err = errors.Join(err, execAt(context.Background(), clusterURL, "DROP SCHEMA "+name+" CASCADE"))
	}
	return code, err
}

func borrowSchema(t testing.TB) string {
	t.Helper()
	name, err := takeSchema(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := empty(context.Background(), name); err != nil {
			t.Fatal(err)
		}
		schemas.Lock()
		defer schemas.Unlock()
		schemas.free = append(schemas.free, name)
	})
	return urlWith("search_path", name)
}

func takeSchema(ctx context.Context) (name string, err error) {
	schemas.Lock()
	defer schemas.Unlock()
	if len(schemas.free) > 0 {
		name, schemas.free = schemas.free[0], schemas.free[1:]
		return name, nil
	}
	name = "croupier_test_" + strings.ToLower(rand.Text()[:10])
	if err := execAt(ctx, clusterURL, "CREATE SCHEMA "+name); err != nil {
		return "", err
	}
	schemas.all = append(schemas.all, name)
	_, err = migrations.Distribute(ctx, urlWith("search_path", name)+"&citus.shard_count=4", nil)
	return name, err
}

func empty(ctx context.Context, schema string) error {
	conn, err := pgx.Connect(ctx, clusterURL)
	if err != nil {
		return err
	}
	var deletes string
	err = conn.QueryRow(ctx, `SELECT string_agg('DELETE FROM ' || logicalrelid, ';') FROM pg_dist_partition JOIN pg_class c ON c.oid = logicalrelid
		WHERE relnamespace = $1::text::regnamespace`, schema).Scan(&deletes)
	if err == nil {
		_, err = conn.Exec(ctx, deletes)
	}
	return errors.Join(err, conn.Close(ctx))
}

func urlWith(setting, value string) string {
	u, _ := url.Parse(clusterURL) // runOnCluster has checked it.
	query := u.Query()
	query.Set(setting, value)
	u.RawQuery = query.Encode()
	return u.String()
}

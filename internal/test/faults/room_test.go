//go:build faults && linux

package faults

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

func wantCause(t *testing.T, answer *apitest.Answer, cause string) {
	t.Helper()
	if detail := answer.Refused(503, "unavailable").Text("detail"); !strings.Contains(detail, cause) {
		t.Errorf("%q does not say %q", detail, cause)
	}
}

func TestWithFewerConnectionsThanThePool(t *testing.T) {
	t.Parallel()
	const limit, campaigns, writers, each = 3, 12, 2, 20
	own := ownDatabase(t)
	u, err := url.Parse(own)
	must(t, err)
	role := u.User.Username()
	superuser := testdb.Connect(t, testdb.Empty(t))
	exec := func(sql string) {
		_, err := superuser.Exec(t.Context(), sql)
		must(t, err)
	}
	exec(fmt.Sprint("ALTER ROLE ", role, " CONNECTION LIMIT ", limit))
	server := newProgram(t, own).Serve()
	purses := map[*apitest.Client]string{}
	for range campaigns {
		gm := newCampaign(t, server)
		purses[gm] = gm.Character("Ann", 0)
	}

	t.Run("requests wait for those there are", func(t *testing.T) {
		var all sync.WaitGroup
		for gm, ann := range purses {
			for range writers {
				all.Go(func() {
					for range each {
						write, err := gm.Try(http.MethodPost, "/v1/characters/"+ann+"/adjustments", `{"amount": 1}`)
						read, readErr := gm.Try(http.MethodGet, "/v1/characters", "")
						if err = errors.Join(err, readErr); err != nil {
							t.Error(err)
						} else if write.Status != http.StatusOK || read.Status != http.StatusOK {
							t.Errorf("a write got %d, and a read %d", write.Status, read.Status)
						}
					}
				})
			}
		}
		all.Wait()
		for gm, ann := range purses {
			wantEqual(t, "the purse", gm.Balance(ann), writers*each)
		}
	})
	t.Run("with none, the cause is named", func(t *testing.T) {
		admin := adminOf(t, server)
		exec("ALTER ROLE " + role + " CONNECTION LIMIT 0")
		exec("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '" + role + "'")
		apitest.Eventually(t, "/readyz names the cause", func() bool {
			return strings.Contains(admin.Do(http.MethodGet, "/readyz", "").Refused(503, "unavailable").Text("detail"), "no free connection")
		})
		exec("ALTER ROLE " + role + " CONNECTION LIMIT 1")
		apitest.Eventually(t, "the server is ready", func() bool { return admin.Do(http.MethodGet, "/readyz", "").Status == http.StatusOK })
	})
}

// smallDisk mounts a file system, and returns its folder and a way to fill it.
func smallDisk(t *testing.T) (dir string, fill func() (empty func())) {
	t.Helper()
	dir, err := os.MkdirTemp("", "faulttest")
	must(t, err)
	t.Cleanup(func() { must(t, os.Remove(dir)) })
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=128m,mode=0755"); err != nil {
		t.Skipf("a small disk cannot be mounted, which takes root: %v", err)
	}
	t.Cleanup(func() { must(t, syscall.Unmount(dir, syscall.MNT_DETACH)) })
	return dir, func() func() {
		filler := filepath.Join(dir, "filler")
		if err := os.WriteFile(filler, make([]byte, 128<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("filling the disk gave %v", err)
		}
		return func() { must(t, os.Remove(filler)) }
	}
}

func TestWithAFullDisk(t *testing.T) {
	t.Parallel()
	const cause, mostWrites = "disk is full", 2000
	// Each statement is run once the disk is full.
	for name, sql := range map[string]string{
		"a table cannot grow":                "SELECT",
		"Postgres stops for want of its log": "SELECT pg_switch_wal(), pg_logical_emit_message(true, 'filler', repeat('x', 40000000))",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, fill := smallDisk(t)
			program := newProgram(t, "", "CROUPIER_DATA_DIR="+filepath.Join(dir, "data"))
			server := program.Serve()
			gm := newCampaign(t, server)
			ann := gm.Character("Ann", 0)
			adjust := func(key int) *apitest.Answer {
				return gm.Do(http.MethodPost, "/v1/characters/"+ann+"/adjustments", `{"amount": 1}`, "Idempotency-Key", fmt.Sprint(key))
			}
			ready := func() *apitest.Answer { return gm.Do(http.MethodGet, "/readyz", "") }
			ready().OK()
			conn := testdb.Connect(t, program.Run("database-url").OK())

			empty := fill()
			if _, err := conn.Exec(t.Context(), sql); err != nil {
				apitest.Eventually(t, "the server sees why Postgres stopped", func() bool {
					return strings.Contains(server.Output(), "until there is room") && says(ready(), cause)
				})
			}
			key := 1
			for key < mostWrites && adjust(key).Status == http.StatusOK {
				key++
			}
			// For an instant in each try at starting, Postgres takes a connection and says that it is starting.
			apitest.Eventually(t, "a write names the cause", func() bool { return says(adjust(key), cause) })
			wantCause(t, ready(), cause)

			empty()
			apitest.Eventually(t, "the server is ready", func() bool { return ready().Status == http.StatusOK })
			apitest.Eventually(t, "the write goes through", func() bool { return adjust(key).Status == http.StatusOK })
			wantEqual(t, "the purse", gm.Balance(ann), key)
			program.Run("audit").OK()
		})
	}
	t.Run("/readyz finds out without a write", func(t *testing.T) {
		t.Parallel()
		dir, fill := smallDisk(t)
		admin := adminOf(t, newProgram(t, "", "CROUPIER_DATA_DIR="+filepath.Join(dir, "data")).Serve())
		admin.Get("/v1/campaigns")
		defer fill()()
		wantCause(t, admin.Do(http.MethodGet, "/readyz", ""), cause)
	})
}

func says(answer *apitest.Answer, cause string) bool {
	return answer.Status == http.StatusServiceUnavailable && strings.Contains(answer.Text("detail"), cause)
}

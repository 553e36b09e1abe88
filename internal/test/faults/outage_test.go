//go:build faults && linux

package faults

import (
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// inFlight sends a request in the background. Its result waits for the answer.
func inFlight(t *testing.T, c *apitest.Client, method, path, body string, headers ...string) func() *apitest.Answer {
	var answer *apitest.Answer
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		answer, err = c.Try(method, path, body, headers...)
	}()
	return func() *apitest.Answer {
		t.Helper()
		apitest.Eventually(t, method+" "+path+" is answered", func() bool { return closed(done) })
		must(t, err)
		return answer
	}
}

func TestWithTheDatabaseAway(t *testing.T) {
	t.Parallel()
	outages := map[string]func(*postgres) (end func()){
		"stopped": func(db *postgres) func() { db.stop(); return db.start },
		"frozen": func(db *postgres) func() {
			pids := db.freeze()
			thaw := sync.OnceFunc(func() { db.thaw(pids) })
			db.t.Cleanup(thaw)
			return thaw
		},
	}
	for name, begin := range outages {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := startPostgres(t)
			program := newProgram(t, db.URL())
			server := program.Serve()
			gm := newCampaign(t, server)
			ann := gm.Character("Ann", 100)
			adjust := func(key string) func() *apitest.Answer {
				return inFlight(t, gm, http.MethodPost, "/v1/characters/"+ann+"/adjustments", `{"amount": 1}`, "Idempotency-Key", key)
			}
			stream := gm.Stream("/v1/events/stream")

			// One change is already inside its transaction when the database goes.
			held := lockCampaign(t, db.URL(), gm.CampaignID)
			early := adjust("before")
			held.awaitWaiters(1)
			end := begin(db)
			held.remove()
			requests := []func() *apitest.Answer{adjust("during"), inFlight(t, adminOf(t, server), http.MethodPost, "/v1/campaigns", `{"name": "Late"}`)}
			// More than the pool has connections.
			for range 8 {
				for _, path := range []string{"/readyz", "/v1/characters", "/v1/events/stream"} {
					requests = append(requests, inFlight(t, gm, http.MethodGet, path, ""))
				}
			}
			for _, answer := range requests {
				if answer().Refused(503, "unavailable").Header.Get("Retry-After") == "" {
					t.Error("a 503 has no Retry-After")
				}
			}
			// A Postgres that is stopping may end the lock's holder first, and let this one through.
			if answer := early(); answer.Status != http.StatusOK {
				answer.Refused(503, "unavailable")
			}
			gm.Get("/healthz")

			end()
			for _, key := range []string{"before", "during"} {
				apitest.Eventually(t, "the server recovers", func() bool { return adjust(key)().Status == http.StatusOK })
			}
			apitest.Eventually(t, "the server is ready", func() bool { return gm.Do(http.MethodGet, "/readyz", "").Status == http.StatusOK })
			stream.Next().Want("[seq,type]", `[2, "character.adjusted"]`)
			stream.Next().Want("[seq,type]", `[3, "character.adjusted"]`)
			wantEqual(t, "the purse", gm.Balance(ann), 102)
			program.Run("audit").OK()
		})
	}
}

func TestARetryWaitsForTheStandby(t *testing.T) {
	t.Parallel()
	db := startPostgres(t)
	gm := newCampaign(t, newProgram(t, db.URL()).Serve())
	adjustments, conn := "/v1/characters/"+gm.Character("Ann", 100)+"/adjustments", testdb.Connect(t, db.URL())
	adjust := func() func() *apitest.Answer {
		return inFlight(t, gm, http.MethodPost, adjustments, `{"amount": 1}`, "Idempotency-Key", "once")
	}
	holds := func(condition string) (holds bool) {
		must(t, conn.QueryRow(t.Context(), "SELECT "+condition).Scan(&holds))
		return holds
	}
	awaitStandby := func(name string) {
		_, err := conn.Exec(t.Context(), "ALTER SYSTEM SET synchronous_standby_names = '"+name+"'")
		must(t, err)
		holds("pg_reload_conf()")
	}
	adjust()().OK()

	awaitStandby("absent")
	var retry func() *apitest.Answer
	// Until every process has heard of the setting, retries are answered at once.
	apitest.Eventually(t, "a retry waits for the standby", func() bool {
		waiting := holds("EXISTS (SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep')")
		if !waiting {
			retry = adjust()
		}
		return waiting
	})
	awaitStandby("")
	retry().OK().Want("balance", "101")
}

func TestAFloodedCampaignDoesNotStallAnother(t *testing.T) {
	t.Parallel()
	const pool, flood, mostAttempts = 8, 64, 500
	url := testdb.New(t)
	server := newProgram(t, fmt.Sprint(url, "&pool_max_conns=", pool)).Serve()
	busy, calm := newCampaign(t, server), newCampaign(t, server)
	ann := busy.Character("Ann", 0)
	session := calm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, calm.Character("Bob", 1000))

	var writers sync.WaitGroup
	defer writers.Wait()
	held := lockCampaign(t, url, busy.CampaignID)
	defer held.remove()
	var turnedAway atomic.Bool
	for i := range flood {
		writers.Go(func() {
			for range mostAttempts {
				answer, err := busy.Try(http.MethodPost, "/v1/characters/"+ann+"/adjustments", `{"amount": 1}`, "Idempotency-Key", fmt.Sprint(i))
				if err != nil || answer.Status != http.StatusServiceUnavailable && answer.Status != http.StatusTooManyRequests {
					return
				}
				turnedAway.Store(true)
				time.Sleep(5 * retryPause)
			}
		})
	}
	apitest.Eventually(t, "the flood is at its height", turnedAway.Load)
	for range 20 {
		held.awaitWaiters(1)
		// Timeouts would let the other campaign through in the end, so what counts is that connections are left for it.
		if n := held.waiters(); n > pool/2 {
			t.Fatalf("the flood holds %d of %d connections", n, pool)
		}
		calm.Post(session+"/rounds", `{"stake": 1}`)
	}
	wantEqual(t, "the purse under the lock", busy.Balance(ann), 0)
	held.remove()
	writers.Wait()
	wantEqual(t, "the purse after the flood", busy.Balance(ann), flood)
}

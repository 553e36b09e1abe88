//go:build faults && soak && linux

package faults

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/testkit/proctest"
)

var (
	soakActions   = flag.Int64("actions", 1_000_000, "how many actions must be answered with success")
	soakKills     = flag.Int64("kills", 1000, "how often to kill: four times in five servers, and otherwise Postgres")
	soakFailovers = flag.Int64("failovers", 10, "how often, besides, to kill the primary and promote its standby")
	soakSeed      = flag.Uint64("seed", 1, "the seed of the clients' choices and of the faults")
	soakLimit     = flag.Duration("limit", 2*time.Hour, "how long the soak may take before it fails")
	soakTables    = flag.Int("campaigns", 8, "how many campaigns are in play at once")
	soakHooked    = flag.Int64("webhooks", 1, "one campaign in this many sends all its events to a webhook")
	soakPlant     = flag.String("plant", "", "a fault that must fail the soak: "+strings.Join(plantNames(), ", "))
)

const (
	progressEvery = 15 * time.Second
	// stallPatience is how long play, or delivery, may stand still. A dead server's lease on a webhook lasts 45 seconds.
	stallPatience = 2 * time.Minute
)

// soak is one run. The test's goroutine strikes the faults, and others play.
type soak struct {
	t *testing.T
	// ctx ends at the first failure, which is its cause.
	ctx    context.Context
	cancel context.CancelCauseFunc
	began  time.Time

	db         *replicated
	fleet      *fleet
	receiver   *receiver
	operations map[string]*operation
	figures

	// enough ends play.
	enough atomic.Bool
	// begun numbers the campaigns.
	begun     atomic.Int64
	campaigns shelf
	mu        sync.Mutex
	sealed    []seal
}

func TestSoak(t *testing.T) {
	if *soakActions < 1 || *soakKills < 0 || *soakFailovers < 0 || *soakTables < 1 || *soakHooked < 1 {
		t.Fatal("-actions, -campaigns and -webhooks must be at least 1, and -kills and -failovers at least 0")
	}
	planted, known := plants[*soakPlant]
	if !known && *soakPlant != "" {
		t.Fatalf("-plant must be one of %s", strings.Join(plantNames(), ", "))
	}
	s := startSoak(t, planted)
	var players sync.WaitGroup
	defer players.Wait()
	defer s.cancel(nil)
	for range *soakTables {
		players.Go(s.playCampaigns)
	}
	s.strike()
	s.await(*soakActions)
	s.enough.Store(true)
	players.Wait()
	s.playedFor, s.size = time.Since(s.began), s.db.text("SELECT pg_size_pretty(pg_database_size(current_database()))")

	players.Go(s.reckon)
	players.Wait()
	s.printFigures()
	must(t, context.Cause(s.ctx))
}

func startSoak(t *testing.T, planted plant) *soak {
	s := &soak{t: t, operations: writingOperations(t)}
	ctx, stop := signal.NotifyContext(t.Context(), os.Interrupt, syscall.SIGTERM)
	t.Cleanup(stop)
	s.ctx, s.cancel = context.WithCancelCause(ctx)
	limit := time.AfterFunc(*soakLimit, func() { s.cancel(fmt.Errorf("the soak has taken more than its -limit of %s", *soakLimit)) })
	t.Cleanup(func() { limit.Stop() })

	s.receiver = startReceiver(t, s.cancel)
	s.db = startReplicated(s.ctx, t, planted)
	owner := &forgetful{TB: t}
	program := newProgram(owner, s.db.url, "CROUPIER_WEBHOOK_ALLOW=127.0.0.1")
	owner.forgets = true
	s.fleet = startFleet(program)
	t.Cleanup(func() {
		for i := range s.fleet.servers {
			if s.fleet.servers[i].Load() != nil {
				s.fleet.kill(i)
			}
		}
	})
	if planted.sql != "" {
		s.db.exec(planted.sql)
	}
	s.began = time.Now()
	go s.printProgress()
	return s
}

// forgetful drops cleanups, each of which would keep a dead server's log in memory.
type forgetful struct {
	testing.TB
	forgets bool
}

func (f *forgetful) Cleanup(cleanup func()) {
	if !f.forgets {
		f.TB.Cleanup(cleanup)
	}
}

// failf ends the soak, and the calling goroutine, which must not be the test's.
func (s *soak) failf(format string, args ...any) {
	s.cancel(fmt.Errorf(format, args...))
	runtime.Goexit()
}

// strike spreads the kills and the failovers evenly over the actions.
func (s *soak) strike() {
	random := rand.New(rand.NewPCG(*soakSeed, 0))
	faults := *soakKills + *soakFailovers
	apart := *soakActions / (faults + 1)
	for n, kills := int64(1), 0; n <= faults; n++ {
		// Faults that are late still let some play through, and so does a new standby.
		s.await(max(n*apart, s.answered.Load()+apart/4+1))
		time.Sleep(time.Duration(random.Int64N(int64(10 * time.Millisecond))))
		if done := s.failovers.Load(); done < *soakFailovers && n*2**soakFailovers >= (2*done+1)*faults {
			s.db.failOver(done%2 == 0)
			s.failovers.Add(1)
			continue
		}
		switch kills++; {
		case kills%5 == 0:
			s.db.restartPrimary()
			s.postgresKills.Add(1)
		case random.IntN(20) == 0:
			s.fleet.kill(0)
			s.fleet.kill(1)
			s.fleet.start(0)
			s.fleet.start(1)
			s.fleetKills.Add(1)
		default:
			victim := random.IntN(len(s.fleet.servers))
			s.fleet.kill(victim)
			s.fleet.start(victim)
			s.serverKills.Add(1)
		}
	}
	s.await(s.answered.Load() + apart/4 + 1)
}

// await returns when so many actions have been answered, and stops the test if the soak has failed.
func (s *soak) await(actions int64) {
	s.t.Helper()
	if !s.advances(&s.answered, func() bool { return s.answered.Load() >= actions }) {
		s.cancel(errors.New("play has come to a stop"))
		s.t.Fatalf("after %s: %v", s.progress(), context.Cause(s.ctx))
	}
}

// advances waits until something is done, for as long as a counter keeps rising and the soak goes on.
func (s *soak) advances(counter *atomic.Int64, done func() bool) bool {
	for seen, at := counter.Load(), time.Now(); s.ctx.Err() == nil && time.Since(at) < stallPatience; time.Sleep(retryPause) {
		if done() {
			return true
		}
		if now := counter.Load(); now != seen {
			seen, at = now, time.Now()
		}
	}
	return false
}

// reckon makes the checks that must wait for the last fault.
func (s *soak) reckon() {
	c := &client{soak: s, campaign: &campaign{}}
	c.checkShelf(&s.campaigns, adminToken, "/v1/campaigns", "name")
	for _, seal := range s.sealed {
		c.checkSeal(seal)
	}
	s.checkWebhooks()
	s.checkCoverage()

	// The test kit's patience is too short for a database of this size.
	audit := exec.CommandContext(s.ctx, proctest.Binary(s.t), "audit", "--database-url", s.db.url)
	output, err := audit.CombinedOutput()
	if s.audit = strings.TrimSpace(string(output)); err != nil {
		s.failf("the audit: %v\n%.3000s", err, output)
	}
}

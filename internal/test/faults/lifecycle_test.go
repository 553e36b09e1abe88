//go:build faults && linux

package faults

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// On the private Postgres, which must stay up for as long as the request needs it.
func TestSIGTERMFinishesRequestsAndEndsStreams(t *testing.T) {
	t.Parallel()
	program := newProgram(t, "")
	server := program.Serve()
	gm := newCampaign(t, server)
	ann := gm.Character("Ann", 100)
	stream := gm.Stream("/v1/events/stream")
	held := lockCampaign(t, program.Run("database-url").OK(), gm.CampaignID)
	answer := inFlight(t, gm, http.MethodPost, "/v1/characters/"+ann+"/adjustments", `{"amount": 5}`)
	held.awaitWaiters(1)

	must(t, syscall.Kill(server.PID(), syscall.SIGTERM))
	stream.WantEnd()
	wantEqual(t, "the requests in flight once the shutdown has begun", held.waiters(), 1)
	held.remove()
	answer().OK().Want("balance", "105")
	wantEqual(t, "the exit code", server.Wait(), 0)
	wantEqual(t, "the purse after a new start", apitest.NewClient(t, program.Serve().URL, gm.Token).Balance(ann), 105)
}

func TestServersStartingTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	url := testdb.Empty(t)
	program := newProgram(t, url)
	servers := make([]*proctest.Server, 4)
	var starting sync.WaitGroup
	defer starting.Wait()
	// Nobody can make this table until all of them are under way.
	held := obstruct(t, url, "CREATE TABLE campaigns ()")
	defer held.remove()
	for i := range servers {
		starting.Go(func() { servers[i] = program.Serve() })
	}
	held.awaitWaiters(len(servers))
	held.remove()
	if starting.Wait(); t.Failed() {
		return
	}

	for i, server := range servers {
		newCampaign(t, server)
		wantEqual(t, "the campaigns", adminOf(t, server).Get("/v1/campaigns").Int("items.#"), i+1)
	}
	var repeats int
	must(t, testdb.Connect(t, url).QueryRow(t.Context(), "SELECT count(*) - count(DISTINCT version_id) FROM croupier_db_version").Scan(&repeats))
	wantEqual(t, "migrations applied twice", repeats, 0)
}

func TestAServerOlderThanTheSchemaRefusesToStart(t *testing.T) {
	t.Parallel()
	url := testdb.New(t)
	testdb.Exec(t, url, "INSERT INTO croupier_db_version (version_id, is_applied) VALUES (9999, true)")
	program := newProgram(t, url)
	for _, command := range []string{"serve", "migrate", "audit"} {
		program.Run(command).Failed("schema version 9999", "newer release")
	}
}

func TestAFrozenServerDoesNotCommitForACallerWhoHasHungUp(t *testing.T) {
	t.Parallel()
	url := testdb.New(t)
	server := newProgram(t, url).Serve()
	gm := newCampaign(t, server)
	ann, bob := gm.Character("Ann", 100), gm.Character("Bob", 0)

	must(t, syscall.Kill(server.PID(), syscall.SIGSTOP))
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(server.URL, "http://"))
	must(t, err)
	transfer, err := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/v1/transfers",
		strings.NewReader(fmt.Sprintf(`{"from": %q, "to": %q, "amount": 60}`, ann, bob)))
	must(t, err)
	transfer.Header.Set("Authorization", "Bearer "+gm.Token)
	must(t, errors.Join(transfer.Write(conn), conn.Close()))
	must(t, syscall.Kill(server.PID(), syscall.SIGCONT))

	apitest.Eventually(t, "the server has dealt with the transfer", func() bool { return strings.Contains(server.Output(), "route=/v1/transfers") })
	wantEqual(t, "the purses", []int{gm.Balance(ann), gm.Balance(bob)}, []int{100, 0})
}

func TestAServerFrozenWhilePostgresWritesToItFreesItsCampaign(t *testing.T) {
	t.Parallel()
	url := testdb.New(t)
	program := newProgram(t, url)
	frozen, other := program.Serve(), program.Serve()
	gm := newCampaign(t, frozen)
	// The game is larger than a socket's buffer.
	seat := `{"name": "` + strings.Repeat("鷗", 200) + `"}`
	cup := gm.Create("/v1/tournaments", `{"name": "Open", "buy_in": 0, "seats": [%s]}`, strings.Repeat(seat+",", 999)+seat)
	held := lockCampaign(t, url, gm.CampaignID)
	go func() { _, _ = gm.Try(http.MethodPatch, cup, `{"notes": "frozen"}`) }()
	held.awaitWaiters(1)
	must(t, syscall.Kill(frozen.PID(), syscall.SIGSTOP))
	defer frozen.Kill()
	held.remove()

	// Each try waits four seconds for the lock, and its holder is given ten.
	elsewhere, status := apitest.NewClient(t, other.URL, gm.Token), 0
	for tries := 0; tries < 5 && status != http.StatusOK; tries++ {
		status = elsewhere.Do(http.MethodPatch, cup, `{"notes": "thawed"}`).Status
	}
	elsewhere.Get(cup).Want("[notes,version]", `["thawed", 2]`)
}

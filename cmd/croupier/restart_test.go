//go:build unix

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/proctest"
)

// playEverything finishes one game of each kind, and returns the paths that show them.
func playEverything(gm *apitest.Client) (paths []string) {
	harvey := gm.Character("Harvey", 1000)
	session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}, "max_rounds": 3}`, harvey)
	gm.Post(session+"/rounds", `{"stake": 10, "hours": 3}`).Want("status", `"finished"`)
	pot := gm.Create("/v1/pots", `{"wager": 10, "seats": [{"character_id": %q}, {"name": "Declan"}]}`, harvey)
	gm.Post(pot+"/rounds", `{}`)
	gm.Post(pot+"/close", `{}`).Want("status", `"finished"`)
	tournament := gm.Create("/v1/tournaments",
		`{"name": "Cup", "buy_in": 50, "seats": [{"character_id": %q}], "npcs": {"count": 8}}`, harvey)
	gm.Post(tournament+"/rounds", `{"until": "end"}`).Want("status", `"finished"`)
	return []string{"/v1/characters/" + harvey, session, session + "/rounds", pot, pot + "/rounds", tournament, tournament + "/rounds"}
}

func readAll(gm *apitest.Client, paths []string) map[string]string {
	bodies := map[string]string{}
	for _, path := range paths {
		bodies[path] = gm.Get(path).Body
	}
	return bodies
}

func postgresPID(t *testing.T, dataDir string) int {
	t.Helper()
	first, _, _ := strings.Cut(readFile(t, dataDir, "postgres", "postmaster.pid"), "\n")
	pid, err := strconv.Atoi(first)
	must(t, err)
	return pid
}

func TestEverythingOutlastsAStopAndAKill(t *testing.T) {
	t.Parallel()
	program := proctest.New(t)
	server := program.Serve()
	adminToken := program.AdminToken()
	gm := newCampaign(t, server.URL, adminToken)
	paths := []string{"/v1/me", "/v1/ledger?limit=200", "/v1/events?limit=200", "/v1/leaderboard"}

	for _, end := range []func(*proctest.Server){(*proctest.Server).Stop, (*proctest.Server).Kill} {
		paths = append(paths, playEverything(gm)...)
		before := readAll(gm, paths)
		first := gm.Do(http.MethodPost, "/v1/characters", `{"name": "Buck"}`, "Idempotency-Key", strconv.Itoa(len(paths))).OK()
		before["/v1/events?limit=200"] = gm.Get("/v1/events?limit=200").Body

		end(server)
		server = program.Serve()
		gm = apitest.NewClient(t, server.URL, gm.Token)
		if diff := cmp.Diff(before, readAll(gm, paths)); diff != "" {
			t.Errorf("after a new start (-before +after):\n%s", diff)
		}
		gm.Do(http.MethodPost, "/v1/characters", `{"name": "Buck"}`, "Idempotency-Key", strconv.Itoa(len(paths))).Want("@this", first.Body)
		apitest.NewClient(t, server.URL, adminToken).Get("/v1/campaigns").Want("items.#", "1")
	}
	program.Run("audit").OK()
}

func TestTheServerAndItsPostgresEndTogether(t *testing.T) {
	t.Parallel()
	program := proctest.New(t)
	server := program.Serve()
	pid := postgresPID(t, program.DataDir)
	server.Stop()
	if syscall.Kill(pid, 0) == nil {
		t.Error("Postgres outlived the server")
	}
	// Only a clean shutdown removes it.
	wantNoFile(t, filepath.Join(program.DataDir, "postgres", "postmaster.pid"))
}

func TestThePrivatePostgresIsStartedAgain(t *testing.T) {
	t.Parallel()
	program := proctest.New(t)
	server := program.Serve()
	gm := newCampaign(t, server.URL, program.AdminToken())
	harvey := gm.Character("Harvey", 70)
	crashed := postgresPID(t, program.DataDir)
	must(t, syscall.Kill(crashed, syscall.SIGKILL))
	apitest.Eventually(t, "the server to recover", func() bool {
		return strings.Contains(server.Output(), "starting it again") && syscall.Kill(crashed, 0) != nil &&
			gm.Do(http.MethodGet, "/readyz", "").Status == http.StatusOK && gm.Do(http.MethodGet, "/v1/me", "").Status == http.StatusOK
	})
	gm.Get("/v1/characters/"+harvey).Want("balance", "70")

	// One that cannot start ends the server, with the reason.
	must(t, os.WriteFile(filepath.Join(program.DataDir, "postgres", "PG_VERSION"), []byte("99\n"), 0o600))
	must(t, syscall.Kill(postgresPID(t, program.DataDir), syscall.SIGKILL))
	if code := server.Wait(); code != 1 {
		t.Errorf("without its Postgres, the server ended with exit code %d", code)
	}
	wantText(t, server.Output(), "postgres.log", "would not start again")
}

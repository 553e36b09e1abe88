//go:build faults && linux

package faults

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// idChecker is a webhook's receiver, which fails the test if two bodies come under one id.
type idChecker struct {
	t      *testing.T
	bodies sync.Map
}

func (c *idChecker) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	first, _ := c.bodies.LoadOrStore(r.Header.Get("Webhook-Id"), string(body))
	if first != string(body) {
		c.t.Errorf("two events have one id:\n%s\n%s", first, body)
	}
}

func TestARestoreTurnsBackNothingThatPeopleKnow(t *testing.T) {
	t.Parallel()
	receiver := httptest.NewServer(&idChecker{t: t})
	defer receiver.Close()
	program := newProgram(t, "", "CROUPIER_WEBHOOK_ALLOW=127.0.0.1")
	server := program.Serve()
	as := func(c *apitest.Client) *apitest.Client {
		again := apitest.NewClient(t, server.URL, c.Token)
		again.CampaignID = c.CampaignID
		return again
	}
	gm, deleted := newCampaign(t, server), newCampaign(t, server)
	campaign := "/v1/campaigns/" + gm.CampaignID
	ann := gm.Character("Ann", 1000)
	sacked, sackedOfDeleted := gm.Mint(`{"role": "gm"}`), deleted.Mint(`{"role": "gm"}`)
	bob := gm.Character("Bob", 0)
	demoted := gm.Mint(`{"role": "player", "character_ids": [%q], "enters_rolls": true}`, ann)
	session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, ann)
	cup := gm.Create("/v1/tournaments", `{"name": "Cup", "buy_in": 0, "npcs": {"count": 4}}`)
	links := []string{
		strings.TrimPrefix(gm.Post(cup+"/share", "").Text("json_url"), publicURL),
		strings.TrimPrefix(gm.Post(campaign+"/share", "").Text("json_url"), publicURL),
		"/v1/invitations/" + gm.Post(campaign+"/invitation", "").Text("code"),
	}
	hook := gm.Create("/v1/webhooks", `{"url": %q, "format": "standard"}`, receiver.URL)
	removedHook := gm.Create("/v1/webhooks", `{"url": %q, "format": "standard"}`, receiver.URL+"/removed")
	file := filepath.Join(t.TempDir(), "croupier.dump")
	program.Run("backup", file).OK()

	// play finishes the session, and checks that nothing in it repeats an earlier time that it was played.
	seen := map[string]bool{}
	play := func() {
		t.Helper()
		gm := as(gm)
		played := gm.Post(session+"/rounds", `{"stake": 1, "hours": 12}`)
		gm.Post(session+"/close", "")
		gm.Post(session+"/reveal", "")
		last := gm.Get("/v1/events?order=newest").Int("items.0.seq")
		for _, fact := range []string{
			"the rolls " + played.JSON.Get("new_rounds.#.luck.roll").Raw,
			fmt.Sprint("the version ", played.Int("version")),
			fmt.Sprint("the event ", last),
		} {
			if seen[fact] {
				t.Errorf("%s came again", fact)
			}
			seen[fact] = true
		}
		proof := filepath.Join(t.TempDir(), "proof.json")
		must(t, os.WriteFile(proof, []byte(gm.Get(session+"/proof").Body), 0o600))
		program.Run("verify", proof).OK()
		apitest.Eventually(t, "the webhook has had every event", func() bool { return gm.Get(hook).Int("delivered_seq") == last })
	}
	play()
	lastLine := gm.Get("/v1/ledger?order=newest").Int("items.0.seq")
	for _, link := range links {
		gm.Get(link)
	}
	for _, path := range []string{campaign + "/tokens/" + sacked.TokenID, cup + "/share", campaign + "/share", campaign + "/invitation", removedHook} {
		gm.Do(http.MethodDelete, path, "").OK()
	}
	deleted.Do(http.MethodDelete, "/v1/campaigns/"+deleted.CampaignID+"/tokens/"+sackedOfDeleted.TokenID, "").OK()
	deleted.Do(http.MethodDelete, "/v1/campaigns/"+deleted.CampaignID, "").OK()
	newcomer := gm.Mint(`{"role": "spectator"}`)
	gm.Patch(campaign+"/tokens/"+demoted.TokenID, `{"character_ids": [%q, %q], "enters_rolls": false}`, gm.Character("Later", 0), bob)

	program.Run("restore", file).Failed("a server is using")
	restore := func(args ...string) string {
		t.Helper()
		server.Stop()
		printed := program.Run(append([]string{"restore"}, args...)...).OK()
		server = program.Serve()
		return printed
	}
	for range 2 {
		wantSaid(t, restore(file, "--access", "keep"), "took new dice: 2", "no longer work: 6", "The books balance.")
		wantEqual(t, "the purse", as(gm).Balance(ann), 1000)
		as(deleted).Get("/v1/me")
		as(demoted).Get("/v1/me").Want("[character_ids,enters_rolls]", `[["`+bob+`"], false]`)
		for _, revoked := range []*apitest.Client{sacked, sackedOfDeleted, newcomer} {
			as(revoked).Do(http.MethodGet, "/v1/me", "").Refused(401, "unauthenticated")
		}
		for _, path := range append(links, removedHook) {
			wantEqual(t, "the status of "+path, as(gm).Do(http.MethodGet, path, "").Status, http.StatusNotFound)
		}
		stream := as(gm).Stream("/v1/events/stream?after=9")
		stream.Next().Want("type", `"campaign.restored"`)
		stream.Close()
		// The session's new dice may move no money, so an adjustment makes the ledger's next line.
		as(gm).Post("/v1/characters/"+ann+"/adjustments", `{"amount": 5}`)
		if line := as(gm).Get("/v1/ledger?order=newest").Int("items.0.seq"); line <= lastLine {
			t.Errorf("the ledger goes on from %d, and had come to %d", line, lastLine)
		}
		play()
	}

	t.Log("The copy that the first restore kept takes it back")
	restore(filesIn(t, program.DataDir, "backups/*-before-restore.dump")[0], "--access", "keep")
	as(newcomer).Get(session).Want("fairness.[revealed,rerolls]", "[true, 0]")

	t.Log("A database that cannot start cannot tell what was revoked, so the command asks before it sets that aside")
	server.Stop()
	must(t, os.WriteFile(filepath.Join(program.DataDir, "postgres/global/pg_control"), []byte("spoilt"), 0o600))
	program.Run("restore", file).Failed("nothing was restored", "gm token "+sacked.TokenID, "link to "+filepath.Base(cup), "--access keep")
	wantSaid(t, program.Run("restore", file, "--access", "revoke").OK(), "postgres-replaced-")
	wantEqual(t, "the databases set aside", len(filesIn(t, program.DataDir, "postgres-replaced-*/PG_VERSION")), 1)
	server = program.Serve()

	t.Log("What was revoked in that way stays so, and the admin token lets the game master back in")
	restore(file)
	for _, revoked := range []*apitest.Client{gm, sacked, demoted, sackedOfDeleted} {
		as(revoked).Do(http.MethodGet, "/v1/me", "").Refused(401, "unauthenticated")
	}
	gm.Token = adminOf(t, server).Post(campaign+"/tokens", `{"role": "gm"}`).Text("token")
	for _, path := range append(links, hook) {
		wantEqual(t, "the status of "+path, as(gm).Do(http.MethodGet, path, "").Status, http.StatusNotFound)
	}
	hook = as(gm).Create("/v1/webhooks", `{"url": %q, "format": "standard"}`, receiver.URL)
	play()
}

func TestEachReleasedBackupIsRestored(t *testing.T) {
	t.Parallel()
	for _, folder := range filesIn(t, "testdata/releases", "*") {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			var e held
			must(t, json.Unmarshal(readFile(t, filepath.Join(folder, "evening.json")), &e))
			url := releasedDatabase(t, filepath.Base(folder))
			program := newProgram(t, url)
			// Another program shares the database, and has a table that the backup must not turn back.
			conn := testdb.Exec(t, url, "CREATE TABLE recipes AS SELECT 1 AS n")
			file := filepath.Join(t.TempDir(), "croupier.dump")
			program.Shell(fmt.Sprintf("%s/pg_dump --format=custom --file=%s '%s'", testdb.BinDir(), file, url)).OK()
			testdb.Exec(t, url, "UPDATE recipes SET n = 2; DELETE FROM tokens WHERE role = 'spectator'")

			// That release recorded no revocations.
			program.Run("restore", file).Failed("spectator token")
			program.Run("restore", file, "--access", "revoke").OK()
			var n int
			must(t, conn.QueryRow(t.Context(), "SELECT n FROM recipes").Scan(&n))
			wantEqual(t, "the other program's row", n, 2)
			inSchema := ownDatabase(t)
			testdb.Exec(t, inSchema, "CREATE SCHEMA croupier_data")
			elsewhere := newProgram(t, inSchema+"&search_path=croupier_data")
			elsewhere.Run("restore", file, "--access", "keep").OK()
			elsewhere.Run("backup", file+"2").OK()
			program.Run("restore", file+"2").OK()

			server := program.Serve()
			program.Run("restore", file).Failed("a server is using")
			apitest.NewClient(t, server.URL, e.Spectator).Do(http.MethodGet, "/v1/me", "").Refused(401, "unauthenticated")
			gm := apitest.NewClient(t, server.URL, e.GM)
			for _, path := range []string{"/v1/characters", "/v1/ledger", e.Session + "/rounds", e.Pot + "/rounds", e.Tournament + "/rounds"} {
				wantEqual(t, path, knownFields(gm.Get(path).JSON, e.Seen[path]), e.Seen[path])
			}
			gm.Get(e.Bracket)
			gm.Post(e.Session+"/undo", "").Want("[rounds_played,seat.net]", `[2, 5]`)
			gm.Post(e.Pot+"/rounds", "")
			gm.Post(e.Tournament+"/rounds", `{"until": "end"}`).Want("status", `"finished"`)
			gm.CampaignID = gm.Get("/v1/me").Text("campaign.id")
			newest := gm.Mint(`{"role": "gm"}`)
			wantEqual(t, "the newest token", gm.Get("/v1/campaigns/"+gm.CampaignID+"/tokens").Text("items.0.id"), newest.TokenID)
			adminOf(t, server).Do(http.MethodPost, "/v1/imports", gm.Get("/v1/campaigns/"+gm.CampaignID+"/export").Body).OK()
			program.Run("audit").OK()
		})
	}
}

func TestARestoreThatFailsChangesNothing(t *testing.T) {
	t.Parallel()
	url := releasedDatabase(t, "d88dfda")
	program := newProgram(t, url)
	dir := t.TempDir()
	file, spoilt := filepath.Join(dir, "whole.dump"), filepath.Join(dir, "spoilt.dump")
	program.Run("backup", file).OK()
	testdb.Exec(t, url, "UPDATE campaigns SET house_balance = house_balance + 1")
	program.Run("backup", spoilt).OK()
	contents := func() string {
		return program.Shell(fmt.Sprintf(`%s/pg_dump --schema=public '%s' | grep -v 'restrict '`, testdb.BinDir(), url)).OK()
	}
	before := contents()

	program.Run("restore", spoilt).Failed("nothing was restored", "do not balance")
	whole := readFile(t, file)
	for length, cause := range map[int]string{0: "is not a backup", 300: "cut short", len(whole) * 3 / 4: "cut short", len(whole) - 5: "cut short"} {
		must(t, os.WriteFile(spoilt, whole[:length], 0o600))
		program.Run("restore", spoilt).Failed("nothing was restored", cause)
	}
	// This lock lets everything go ahead but the last step.
	killWhenBlocked(t, url, "LOCK presets IN ACCESS SHARE MODE", "restore", file)
	wantEqual(t, "the database", contents(), before)
	program.Run("restore", file).OK()
}

func TestARestoreOnAFullDiskChangesNothing(t *testing.T) {
	t.Parallel()
	dir, fill := smallDisk(t)
	program := newProgram(t, "", "CROUPIER_DATA_DIR="+filepath.Join(dir, "data"))
	file := filepath.Join(t.TempDir(), "croupier.dump")
	server := program.Serve()
	gm := newCampaign(t, server)
	program.Run("backup", file).OK()
	ann := gm.Character("Ann", 70)
	server.Stop()

	makeRoom := fill()
	program.Run("restore", file).Failed("nothing was restored", "disk is full")
	makeRoom()
	// This leaves room for Postgres to start, and not for the backup's tables.
	must(t, os.WriteFile(filepath.Join(dir, "room"), make([]byte, 200<<10), 0o600))
	makeRoom = fill()
	must(t, os.Remove(filepath.Join(dir, "room")))
	program.Run("restore", file).Failed("nothing was restored", "No space left")
	makeRoom()
	wantEqual(t, "the purse", apitest.NewClient(t, program.Serve().URL, gm.Token).Balance(ann), 70)
}

package faults

import (
	"encoding/json"
	"net/http"
	"path/filepath"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
	"github.com/croupier/croupier/migrations"
)

func TestEachReleasedDatabaseUndoesToItsStart(t *testing.T) {
	t.Parallel()
	folders, err := filepath.Glob("testdata/releases/*")
	must(t, err)
	if len(folders) == 0 {
		t.Fatal("no release is kept")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			var e evening
			must(t, json.Unmarshal(readFile(t, filepath.Join(folder, "evening.json")), &e))
			url := testdb.Empty(t)
			testdb.Exec(t, url, string(readFile(t, filepath.Join(folder, "database.sql"))))
			_, err := migrations.Apply(t.Context(), url, nil)
			must(t, err)
			server := apitest.Start(t, func(o *apitest.Options) { o.DatabaseURL = url })
			gm := server.As(e.GM)

			// A copy has to get in, and to have no proof.
			file := gm.Get("/v1/campaigns/" + gm.Get("/v1/me").Text("campaign.id") + "/export").Body
			copied := server.Import(file)
			copied.Do(http.MethodGet, e.Session+"/proof", "").Refused(409, "no_proof")

			// Each game has two actions from before the migration, and gets one after it.
			for game, body := range map[string]string{e.Session: `{"stake": 10}`, e.Pot: "{}", e.Tournament: `{"until": "end"}`} {
				gm.Post(game+"/rounds", "%s", body)
				for range 3 {
					gm.Post(game+"/undo", "")
					wantEqual(t, "the audit", len(server.Audit()), 0)
				}
				gm.Do(http.MethodPost, game+"/undo", "").Refused(409, "nothing_to_undo")
				gm.Get(game).Want("[status,rounds_played]", `["open", 0]`).Want("open_round", "")
				gm.Get(game+"/rounds").Want("items", "[]")
			}
			wantEqual(t, "the purses, less the buy-in", []int{gm.Balance(e.Ann), gm.Balance(e.Bob)}, []int{950, 950})
			gm.Get("/v1/leaderboard").Want("items", "[]")
		})
	}
}

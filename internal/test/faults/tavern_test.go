package faults

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

// tavern is a campaign that has been restored from a backup, with games under way in every ruleset.
type tavern struct {
	GM   string
	Seen seen
	// Export is the campaign as a file, and Future is how both of them play on.
	Export []byte
	Future []string
}

// beginTavern must be the first thing that a server does, since a restore changes every campaign's dice.
func beginTavern(t *testing.T, server *apitest.Server) *tavern {
	gm := server.Admin.NewCampaign(`{"name": "The Tavern", "ruleset": "dnd5e", "currency": {"name": "copper", "denominations": [
		{"format": "{n} pp", "value": 1000, "written": false}, {"format": "{n} gp", "value": 100}, {"format": "{n} cp", "value": 1}]}}`)
	character := func(name string) string {
		return gm.Post("/v1/characters", `{"name": %q, "balance": 50000, "skills": {"luck": 50, "gambling": 40,
			"cool": {"characteristic": 3, "ranks": 2}, "bonuses": {"gambling": 4, "insight": -1, "deception": 6}}}`, name).Text("id")
	}
	mira, tam := character("Mira"), character("Tam")
	seats := fmt.Sprintf(`"seats": [{"character_id": %q}, {"character_id": %q}, {"name": "A sailor"}]`, mira, tam)

	downtime := gm.Create("/v1/sessions", `{"seat": {"character_id": %q},
		"checks": {"skills": ["insight", "deception"], "target": "2d10+5", "pays": ["-2", "1/2", "2"]}}`, mira)
	gm.Post(downtime+"/rounds", `{"stake": 100}`)
	_, err := service.AfterRestore(t.Context(), server.Store, store.FloorAt(store.Now()))
	must(t, err)

	// A cheat, a seat that sits out, and a round that was undone with its dice kept.
	pot := gm.Create("/v1/pots", `{"wager": 20, "open_seating": true, "pc_dice": "server", %s}`, seats)
	gm.Post(pot+"/seats", `{"name": "A cheat"}`)
	gm.Post(pot+"/rounds", `{"seats": [{"seat": 4, "check": {"roll": 20, "total": 40}}]}`)
	gm.Post(pot+"/seats/4/disqualify", `{"reason": "Loaded dice", "forfeit_to": "table"}`)
	gm.Patch(pot+"/seats/3", `{"sitting_out": true}`)
	gm.Post(pot+"/reroll", "")
	gm.Post(pot+"/rounds", "")
	gm.Post(pot+"/undo", "").Want("dice_known", "true")

	dealt := gm.Create("/v1/tournaments", `{"name": "A deal", "buy_in": 10, "prizes": {"items": ["A mule"]}, %s}`, seats)
	gm.Post(dealt+"/seats/3/disqualify", `{"reason": "Asleep"}`)
	gm.Post(dealt+"/rounds", `{"seats": [{"seat": 1, "luck": {"roll": 10}}]}`)
	gm.Post(dealt+"/undo", `{"reroll": true}`)
	gm.Post(dealt+"/close", `{"settle": "split", "items": [{"place": 1, "seat": 2}]}`)

	paths := []string{"/v1/campaigns/" + gm.CampaignID, "/v1/characters", "/v1/games", downtime + "/rounds", pot, pot + "/rounds", dealt}
	for _, name := range ruleset.Names() {
		for _, game := range []struct{ path, options, round string }{
			{"/v1/sessions", fmt.Sprintf(`"seat": {"character_id": %q}`, tam), `{"stake": 8}`},
			{"/v1/pots", `"wager": 20, ` + seats, ""},
			{"/v1/tournaments", `"name": "Cup", "buy_in": 10, ` + seats, ""},
		} {
			gm.Post(gm.Create(game.path, `{"ruleset": %q, %s}`, name, game.options)+"/rounds", "%s", game.round)
		}
	}

	x := &tavern{GM: gm.Token, Seen: look(gm, paths...), Export: []byte(gm.Get(paths[0] + "/export").Body)}
	x.Future = x.futureOfExport(server)
	return x
}

func (x *tavern) futureOfExport(server *apitest.Server) []string {
	gm := server.Import(string(x.Export))
	future := gm.Future()
	gm.Do(http.MethodDelete, "/v1/campaigns/"+gm.CampaignID, "").OK()
	return future
}

func (x *tavern) resume(t *testing.T, server *apitest.Server) {
	t.Helper()
	gm := server.As(x.GM)
	x.Seen.wantAgain(t, gm)
	wantEqual(t, "how the export plays on", x.futureOfExport(server), x.Future)
	wantEqual(t, "how the campaign plays on", gm.Future(), x.Future)
}

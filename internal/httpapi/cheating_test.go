package httpapi_test

import (
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAPlayerIsToldTheChanceOfCheatingAndOfPlayingFair(t *testing.T) {
	t.Parallel()
	gm := apitest.Start(t).Admin.NewCampaign(`{"name": "Waterdeep", "ruleset": "dnd5e"}`)
	mira := gm.Post("/v1/characters", `{"name": "Mira", "balance": 100, "skills": {"bonuses": {"gambling": 5}}}`).Text("id")
	pot := gm.Create("/v1/pots", `{"wager": 1, "seats": [{"character_id": %q}, {"name": "Volo"}]}`, mira)

	player := gm.Mint(`{"role": "player", "character_ids": [%q]}`, mira)
	player.Get(pot).Want("waiting_for.0.pass_by_skill", `{"gambling": 0.55, "skulduggery": 0.7975}`)
	gm.Mint(`{"role": "spectator"}`).Get(pot).Want("waiting_for", `[{"seat": 1, "need": "check"}]`)
}

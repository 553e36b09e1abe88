//go:build browser

package browser

import (
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func wantSkill(t *testing.T, gm *apitest.Client, actor, skill string, want int64) {
	t.Helper()
	apitest.Eventually(t, actor+"'s "+skill+" follows the sheet", func() bool {
		got := characterOf(gm, actor).JSON.Get("skills." + skill)
		return got.Exists() && got.Int() == want
	})
}

func TestFoundryLeavesASkillThatTheSheetLacks(t *testing.T) {
	w := newFoundryWorld(t, "CoC7")
	keeper, gm := w.start()
	keeper.seat("odile")
	odile := characterOf(gm, "odile").Want("skills", `{"gambling": 10}`).Text("id")
	gm.Patch("/v1/characters/"+odile, `{"skills": {"gambling": 45, "luck": 30}}`)
	session := gm.Create("/v1/sessions", `{"seat": {"character_id": %q}}`, odile)
	keeper.change("odile", `{"system.attribs.lck.value": 0}`) // An investigator can spend all their Luck.
	wantSkill(t, gm, "odile", "luck", 0)
	characterOf(gm, "odile").Want("skills.gambling", "45")
	gm.Get(session).Want("seat.skills", `{"luck": 0, "gambling": 45}`)

	keeper.seat("thug")
	characterOf(gm, "thug").Want("skills", `{"gambling": 10}`)
}

func TestFoundryFollowsEffects(t *testing.T) {
	w := newFoundryWorld(t, "starwarsffg")
	keeper, gm := w.start()
	keeper.seat("odile")
	keeper.script(`actor("odile").createEmbeddedDocuments("ActiveEffect", [{changes: [{key: "system.skills.Cool.rank", value: "2"}]}])`)
	wantSkill(t, gm, "odile", "cool.ranks", 2)

	t.Log("Edit mode hides the effect from this browser, and the ranks stay.")
	keeper.script(`system.setEditMode(actor("odile"), true)`)
	keeper.change("odile", `{name: "Odile"}`)
	apitest.Eventually(t, "the new name has arrived", func() bool { return characterOf(gm, "odile").Text("name") == "Odile" })
	characterOf(gm, "odile").Want("skills.cool.ranks", "2")
	keeper.script(`system.setEditMode(actor("odile"), false)`)
	keeper.script(`actor("odile").effects.contents[0].delete()`)
	wantSkill(t, gm, "odile", "cool.ranks", 0)
}

func TestFoundryFollowsAGroupOfMinions(t *testing.T) {
	for system, c := range map[string]struct {
		ranks int64
		loss  string
	}{
		"genesys":     {3, `{"system.wounds.value": 6}`},
		"starwarsffg": {2, `{"system.quantity.value": 2}`},
	} {
		t.Run(system, func(t *testing.T) {
			w := newFoundryWorld(t, system)
			keeper, gm := w.start()
			keeper.seat("thug")
			characterOf(gm, "thug").Want("on_credit", "true")
			wantSkill(t, gm, "thug", "cool.ranks", c.ranks)
			keeper.seat("doorman")
			keeper.change("doorman", c.loss)
			wantSkill(t, gm, "doorman", "cool.ranks", c.ranks-1)
			wantSkill(t, gm, "thug", "cool.ranks", c.ranks)
			keeper.wantNoComplaint()
		})
	}
}

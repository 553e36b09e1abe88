//go:build browser

package browser

import (
	"fmt"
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

func TestFoundryGamblesWithNoGamingSetOrLoreOfOnesOwn(t *testing.T) {
	for system, c := range map[string]struct {
		sheet, dialog string
		bonus         int64
		// The thug is untrained, and has this bonus after the change.
		change  string
		changed int64
	}{
		// Odile is proficient in all gaming sets at once. The system adds half of that by itself.
		"dnd5e": {`{"flags.dnd5e.jackOfAllTrades": true}`, "D&D rolls dice", 2 + 2, `{"system.abilities.wis.value": 18}`, 4},
		// She has no Games Lore, and takes a penalty to all checks.
		"pf2e": {`{"system.frightened": 2}`, "Pathfinder rolls games-lore", 1 - 2, `{"system.abilities.int.mod": 4}`, 4},
	} {
		t.Run(system, func(t *testing.T) {
			w := newFoundryWorld(t, system)
			keeper, gm := w.start()
			keeper.change("odile", c.sheet)
			ann := w.admit(keeper, "ann", "harvey")
			ann.sees("You have joined the table.")

			t.Log("An actor that a player is given after they have joined is offered to them when it is brought in.")
			keeper.change("odile", `{ownership: {ann: 3}}`)
			keeper.pick("odile")
			keeper.press("Approve")
			keeper.sees("is in the campaign")
			odile := characterOf(gm, "odile").Want("skills.bonuses.gambling", fmt.Sprint(c.bonus)).Text("id")
			keeper.seat("thug")
			thug := characterOf(gm, "thug").Text("id")
			pot := gm.Create("/v1/pots", `{"wager": 10, "wait_for_gm": true, "seats": [{"character_id": %q}, {"character_id": %q}]}`, odile, thug)
			ann.script(`system.faces.push(11)`)
			ann.press("Roll from the sheet", c.dialog, fmt.Sprintf("Hand in %d (rolled 11)", 11+c.bonus))

			t.Log("An untrained bonus follows the sheet, until the game master types another.")
			keeper.change("thug", c.change)
			wantSkill(t, gm, "thug", "bonuses.gambling", c.changed)
			gm.Get(pot).Want("seats.1.skills.bonuses.gambling", fmt.Sprint(c.changed))
			gm.Patch("/v1/characters/"+thug, `{"skills": {"bonuses": {"gambling": 9}}}`)
			keeper.change("thug", `{name: "Bruiser"}`)
			apitest.Eventually(t, "the new name has arrived", func() bool { return characterOf(gm, "thug").Text("name") == "Bruiser" })
			characterOf(gm, "thug").Want("skills.bonuses.gambling", "9")
			keeper.wantNoComplaint()
			ann.wantNoComplaint()
		})
	}
}

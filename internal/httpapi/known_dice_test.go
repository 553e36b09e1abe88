package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAPlayerCannotLeaveOnceTheDiceAreKnown(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for _, kind := range gameKinds {
		t.Run(kind.name, func(t *testing.T) {
			p := partyOn(t, server)
			game := kind.start(p, "")
			leave, round := game+"/seats/1/leave", map[string]string{"sessions": hourLost, "pots": "", "tournaments": varganOut}[kind.name]
			if kind.name == "sessions" {
				leave = game + "/close"
			}
			p.gm.Post(game+"/rounds", "%s", round).Want("dice_known", "")
			undo := postWithKey(p.gm, "undo", game+"/undo", `{"reroll": false}`).OK().Want("dice_known", "true")
			p.ann.Get("/v1/"+kind.name).Want("items.0.dice_known", "true")
			p.ann.Do(http.MethodPost, leave, "").Refused(409, "dice_known")
			p.gm.Post(leave, "")
			version := p.gm.Post(game+"/undo", `{"reroll": false}`).Want("dice_known", "true").Text("version")

			reroll := postWithKey(p.gm, "reroll", game+"/reroll", "").OK().Want("dice_known", "").Want("fairness.rerolls", "1").Want("version", version)
			lastEvent(p.bob).Want("items.0.[type,new_dice,undoes]", fmt.Sprintf(`["%s.rerolled", true]`, strings.TrimSuffix(kind.name, "s")))
			p.ann.Post(leave, "")
			wantEqual(t, "the undo, repeated", postWithKey(p.gm, "undo", game+"/undo", `{"reroll": false}`).Body, undo.Body)
			wantEqual(t, "the reroll, repeated", postWithKey(p.gm, "reroll", game+"/reroll", "").Body, reroll.Body)
			wantEqual(t, "the rerolls in the proof", verified(t, p.bob.Get(revealed(p, game)+"/proof")).Rerolls, 1)
			p.gm.Do(http.MethodPost, game+"/reroll", "").Refused(409, "game_over")
		})
	}
}

func TestARerollChangesOnlyWhatIsNotYetRolled(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot(`"seed": "known"`)
	p.gm.Post(pot+"/rounds", "")
	p.ann.Post(pot+"/moves", `{"seats": [{"seat": 1}]}`)
	const anns, others = "new_rounds.0.seats.0.faces", "new_rounds.0.seats.[1,2].#.faces"
	first := p.gm.Post(pot+"/rounds", "")
	p.gm.Post(pot+"/undo", "")
	p.gm.Post(pot+"/reroll", "").Want("rounds_played", "1").Want("purses", "[]")
	second := p.gm.Post(pot+"/rounds", "")
	wantEqual(t, "the dice that Ann had rolled", second.Text(anns), first.Text(anns))
	if second.Text(others) == first.Text(others) {
		t.Errorf("the others' dice fell as before: %s", first.Text(others))
	}
	p.gm.Post(pot+"/undo", "")
	p.gm.Post(pot+"/undo", "").Want("open_round", "").Want("rounds_played", "1")
}

func TestAPlayerRollsTheSameSkillOnceTheDiceAreKnown(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	roll := func(skill string) string { return `{"seats": [{"seat": 1, "check": {"skill": "` + skill + `"}}]}` }
	const annsSkill = "open_round.seats.0.skill"
	// undone is a pot whose first round Ann played with a skill, and which was then taken back to its start.
	undone := func(t *testing.T, skill string) (*party, string) {
		p := partyOn(t, server)
		p.gm.Patch("/v1/characters/"+p.annID, `{"skills": {"deception": {"characteristic": 4, "ranks": 2}}}`)
		pot := p.pot("")
		p.ann.Post(pot+"/moves", "%s", roll(skill))
		p.gm.Post(pot+"/rounds", "")
		p.gm.Post(pot+"/undo", "")
		p.gm.Post(pot+"/undo", "")
		return p, pot
	}
	for first, second := range map[string]string{"cool": "deception", "deception": "cool"} {
		t.Run(first, func(t *testing.T) {
			p, pot := undone(t, first)
			copied := server.Import(p.export())
			p.ann.Do(http.MethodPost, pot+"/moves", roll(second)).Refused(409, "dice_known").Want("errors.0.pointer", `"/seats/0/check/skill"`)
			for _, move := range []string{roll(first), `{"seats": [{"seat": 1}]}`} {
				wantEqual(t, "the skill of "+move, p.ann.Post(pot+"/moves", "%s", move).Text(annsSkill), first)
				p.gm.Post(pot+"/undo", "")
			}
			wantEqual(t, "the skill in a copy", copied.Post(pot+"/rounds", "").Text("new_rounds.0.seats.0.skill"), first)
			p.gm.Post(pot+"/reroll", "")
			wantEqual(t, "the skill after a reroll", p.ann.Post(pot+"/moves", "%s", roll(second)).Text(annsSkill), second)
		})
	}
	t.Run("and is told which, with its dice", func(t *testing.T) {
		p, pot := undone(t, "deception")
		const wait = "waiting_for.0.[seat,skill,dice.ability,dice.proficiency]"
		p.ann.Get(pot).Want(wait, `[1, "deception", 2, 2]`)
		p.ann.Get("/v1/games").Want("items.0."+wait, `[1, "deception", 2, 2]`)
		p.bob.Get(pot).Want(wait, "[1]")
		p.gm.Post(pot+"/reroll", "").Want("waiting_for.0.[seat,skill]", "[1]")
	})
	t.Run("though bets were priced on another", func(t *testing.T) {
		p := partyOn(t, server)
		p.gm.Patch("/v1/characters/"+p.annID, `{"skills": {"deception": {"characteristic": 4, "ranks": 2}}}`)
		pot := p.pot("")
		p.gm.Post(pot+"/book", "{}")
		p.ann.Post(pot+"/bets", `{"character_id": %q, "seat": 1, "stake": 5}`, p.annID)
		p.gm.Post(pot+"/rounds", "%s", roll("deception"))
		p.gm.Post(pot+"/undo", "")
		wantEqual(t, "the skill", p.ann.Post(pot+"/moves", "%s", roll("deception")).Text(annsSkill), "deception")
	})
	t.Run("unless the game master changes it", func(t *testing.T) {
		p, pot := undone(t, "deception")
		p.gm.Patch(pot+"/seats/1", `{"skill": "cool"}`)
		wantEqual(t, "the skill", p.ann.Post(pot+"/moves", `{"seats": [{"seat": 1}]}`).Text(annsSkill), "cool")
	})
}

func TestASeedIsNotRevealedWhileACopyPlaysOnIt(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot("")
	copied := p.Import(p.export())
	copied.Post(pot+"/close", "")
	p.refuses(copied, "POST "+pot+"/reveal", "", 409, "no_proof")
	p.gm.Post(pot+"/close", "")
	copied.Post(pot+"/reveal", "")
	p.refuses(p.gm, "POST "+pot+"/undo", "", 409, "nothing_to_undo")
	p.gm.Post(pot+"/reveal", "")
}

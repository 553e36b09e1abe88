package httpapi_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestArchivingAGame(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	page, cup := p.page(), p.create("tournaments", `"name": "A mere test", "external_id": "test", "buy_in": 100, `+threeSeats, "")
	bracket := "/brackets/" + idOf(p.gm.Post(cup+"/share", "").Text("url"))
	p.refuses(p.gm, "PATCH "+cup, `{"archived": true}`, 409, "game_open")
	p.gm.Post(cup+"/rounds", varganOut)
	ended := postWithKey(p.gm, "end", cup+"/rounds", bobOut).OK()
	lists := []string{
		"/v1/games", "/v1/tournaments?status=finished", "/v1/games?character_id=" + p.annID, "/v1/characters/" + p.annID + "/record",
		page, page + "/campaign.json", page + "/campaign.html", page + "/feed.atom", page + "/bracket",
	}
	wantListed := func(want bool) {
		t.Helper()
		for _, list := range lists {
			wantEqual(t, "whether it is in "+list, strings.Contains(p.bob.Do(http.MethodGet, list, "").Body, "A mere test"), want)
		}
	}
	wantListed(true)
	ledger, leaderboard := p.gm.Get("/v1/ledger").Body, p.gm.Get("/v1/leaderboard").Body

	p.gm.Patch(cup, `{"archived": true}`).Want("archived", "true")
	lastEvent(p.bob).Want("items.0.[type,summary]", `["tournament.updated", "A mere test is put away."]`)
	wantListed(false)
	wantEqual(t, "the ledger", p.gm.Get("/v1/ledger").Body, ledger)
	p.wantPurses(1200, 900)
	p.gm.Get("/v1/leaderboard").Want("items", "[]")
	wantEqual(t, "a replay", postWithKey(p.gm, "end", cup+"/rounds", bobOut).Body, ended.Body)
	for _, search := range []string{"/v1/games?archived=true", "/v1/tournaments?external_id=test"} {
		p.bob.Get(search).Want("items.#.archived", "[true]")
	}
	p.As("").Get(bracket)

	copied := p.Import(p.export())
	copied.Get("/v1/games").Want("items", "[]")
	copied.Get("/v1/leaderboard").Want("items", "[]")
	copied.Post(cup+"/undo", "").Want("[status,archived]", `["finished"]`)
	p.gm.Patch(cup, `{"archived": false}`)
	wantListed(true)
	wantEqual(t, "the leaderboards", []string{p.gm.Get("/v1/leaderboard").Body, copied.Get("/v1/leaderboard").Body}, []string{leaderboard, leaderboard})
	wantEqual(t, "the audit", p.Audit(), nil)
}

func TestAStory(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament(`"notes": "For the deed.\n\nNo guns.", "gm_notes": "Bob cheats."`)
	p.gm.Post(cup+"/rounds", "%s", strings.Replace(varganOut, `"seat": 3, "luck": {"level": "fumble"}`, `"seat": 3, "luck": {"level": "critical"}`, 1))
	p.gm.Post(cup+"/undo", "")
	p.gm.Post(cup+"/rounds", varganOut)
	p.gm.Patch(cup, `{"name": "The Big Cup"}`)
	p.gm.Post(cup+"/rounds", bobOut)
	told := p.spectator.Get(cup + "/story.md")
	wantEqual(t, "the type", told.Header.Get("Content-Type"), "text/markdown; charset=utf-8")
	wantEqual(t, "the game master's", p.gm.Get(cup+"/story.md").Body, told.Body)
	wantEqual(t, "the story", told.Body, `# The Big Cup

> For the deed.

> No guns.

## What happened

The Cup opens, with Ann, Bob and Vargan.

Round 1: Vargan goes out in 3rd place, with the worst Luck. 2 players remain.

Round 2: Bob goes out in 2nd place, with the worst Luck. Ann wins the tournament and \$300!

## Outcome

Finished after 2 rounds. Ann wins.

| Seat | Name | Won or lost | Place |
| --: | --- | --: | --- |
| 1 | Ann | +\$200 | 1st |
| 2 | Bob | −\$100 | 2nd |
| 3 | Vargan | −\$100 | 3rd |
`)
	p.gm.Do(http.MethodGet, "/v1/pots/"+idOf(cup)+"/story.md", "").Refused(404, "not_found")
	p.gm.Do(http.MethodGet, "/v1/pots/pot_none/story.md", "").Refused(404, "not_found")
}

func TestAStoryHasEveryRoundOnce(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	for game, play := range map[string]string{
		p.session(""): `{"stake": 1, "hours": 5}`, p.pot(""): "", p.tournament(`"npcs": {"count": 20}`): `{"until": "end"}`,
	} {
		p.gm.Post(game+"/rounds", "%s", play)
		story := strings.ReplaceAll(p.bob.Get(game+"/story.md").Body, `\`, "")
		for _, summary := range pageThrough(t, p.bob, game+"/rounds", 200, "summary") {
			wantEqual(t, "how often the story has "+summary, strings.Count(story, "\n"+summary), 1)
		}
	}
}

func TestALongStoryIsCutShort(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.create("sessions", `"seat": {"name": "`+strings.Repeat("名", 200)+`"}`, "")
	for range 17 {
		p.gm.Post(session+"/rounds", `{"stake": 1, "hours": 100}`)
	}
	_, end, cut := strings.Cut(p.bob.Get(session+"/story.md").Body, "longer than one file can tell")
	wantEqual(t, "whether it says so, and has the outcome", []bool{cut, strings.Contains(end, "after 1,700 rounds")}, []bool{true, true})
}

func TestASavedPageHasNoAddressAndDoesNotPoll(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.create("tournaments", `"name": "<script>alert(1)</script>", "buy_in": 1, `+threeSeats, "")
	p.gm.Post(cup+"/rounds", `{"until": "end"}`)
	for _, share := range []string{cup + "/share", p.campaign() + "/share"} {
		file := p.As("").Get(strings.TrimPrefix(p.gm.Post(share, "").Text("html_url"), p.URL))
		wantEqual(t, "whether it is a download", strings.HasPrefix(file.Header.Get("Content-Disposition"), "attachment"), true)
		wantEqual(t, "whether it has the name", strings.Contains(file.Body, "&lt;script&gt;alert(1)"), true)
		for _, unwanted := range []string{"<script>alert", "fetch(", "http:", "/brackets/", "/campaigns/", `href=""`, "ZgotmplZ"} {
			wantEqual(t, "whether it has "+unwanted, strings.Contains(file.Body, unwanted), false)
		}
	}
}

func TestAShareLinkMayEndInASlash(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	page, bracket := p.page(), roleTargets["$bracket"](p)
	for _, link := range []string{page, page + "/bracket", bracket, bracket + "/bracket.svg"} {
		wantEqual(t, link, p.As("").Get(link+"/?theme=dark").Body, p.As("").Get(link+"?theme=dark").Body)
	}
}

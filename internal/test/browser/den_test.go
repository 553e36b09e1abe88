//go:build browser

package browser

import (
	"path/filepath"
	"strings"
	"testing"
)

// inspect checks a view's layout, words and accessibility, and leaves every fold open.
func (b *tab) inspect(name string) {
	b.t.Helper()
	b.look(name)
	b.accessible(name)
}

func (b *tab) lacks(text string) {
	b.t.Helper()
	b.until("!document.body.innerText.includes(%q)", text)
}

// visitorShows waits for a character's line on a den's page to match a pattern.
func (b *tab) visitorShows(name, pattern string) {
	b.t.Helper()
	b.until(`[...document.querySelectorAll(".visitors li")].some(e => new RegExp(%q, "s").test(e.textContent))`, name+".*"+pattern)
}

func TestThePartyGamblesAtADen(t *testing.T) {
	s := newTable(t)
	gm, player := s.gm, s.player
	s.api.Post("/v1/characters", `{"name": "Kira", "balance": 900}`)
	gm.press("New session", "Open a den")
	gm.fill("Highest stake", "20", "Visits for each", "101\r")
	gm.complainsAt("Visits for each", "100")
	gm.fill("Visits for each", "1")
	gm.inspect("den-new")
	gm.press("Open the den")
	den := strings.Replace(gm.shown(), "dens", "presets", 1)

	player.sees("Stakes up to $20.00 · 4 hours a visit · 1 visit each")
	player.inspect("den-home")
	player.press("Sit down")
	visit := player.shown()
	player.fill("Stake", "21")
	player.lacks("Real dice") // The link may type in dice, but not in this den.
	player.press("Play hour 1")
	player.complainsAt("Stake", "$20.00")
	s.api.Post(visit+"/rounds", `{"stake": 1000, "luck": {"level": "success"}, "gambling": {"level": "success"}}`)
	gm.visitorShows("Harvey", `1 hour · 0 visits left.*playing.*\+\$`)

	gm.press("Seat the whole party")
	gm.sees("Harvey is at the table already.\nKira lacks a skill")
	gm.visitorShows("Mina", "playing")
	gm.inspect("den")
	s.api.Post(visit+"/undo", "")
	gm.visitorShows("Harvey", `0 hours · 0 visits left`)

	player.sees("Play hour 1")
	player.press("Cash out", "Yes")
	player.idle()
	player.press("Den")
	player.reload()
	player.sees("No visits are left")
	gm.lacks("at the table already")
	gm.fill("Highest stake", "5")
	gm.press("Real dice count", "Save the changes", "Open it again", "Yes")
	gm.visitorShows("Harvey", "No visit yet")
	player.sees("Stakes up to $5.00")
	player.press("Sit down")
	player.sees("Real dice")

	gm.press("Its rules")
	gm.sees("Saving changes the den's rules for everyone") // The den's own page has a field of the same name.
	gm.fill("The game master's notes", "The dice are loaded.")
	gm.press("Save the changes")
	gm.sees("The preset has been changed.")
	s.api.Get(den).Want("session.[seat,max_stake,gm_notes]", `[{}, 500, "The dice are loaded."]`)

	player.press("Den")
	gm.press("To the den", "Close the den", "Yes")
	player.sees("Closed den")
	gm.hasMainAction("Open it again")
	gm.press("Games", "The back roomClosed den")
	gm.visitorShows("Harvey", "playing")
}

func TestTheGameMastersNotesAreNeverLost(t *testing.T) {
	s := newTable(t)
	const label, theirs = "The game master's notes", "Written on the phone."
	pot := s.api.Create("/v1/pots", `{"wager": 1, "notes": "No knives.", %s}`, s.seats())
	for _, path := range []string{"/v1/characters/" + s.harvey, pot} {
		gm := s.gm
		gm.goTo(path)
		gm.press(label)
		gm.fill(label, "Eddie is cheating.")
		gm.reload()
		gm.press("Save the notes")
		gm.sees("Saved.")

		gm.fill(label, "Eddie is honest.")
		s.api.Patch(path, `{"gm_notes": %q}`, theirs)
		gm.press("Save the notes")
		gm.sees("Nothing was saved")
		gm.sees(theirs)
		s.api.Get(path).Want("gm_notes", `"`+theirs+`"`)
		gm.inspect("notes-" + strings.Split(path, "/")[2])
		gm.press("Replace them with mine")
		gm.sees("Saved.")
		s.api.Get(path).Want("gm_notes", `"Eddie is honest."`)
	}
	s.gm.press("Play round 1")
	s.gm.undo("round 1")
	s.gm.until(`document.querySelector("[name='/gm_notes']").value === "Eddie is honest."`)
	s.player.goTo(pot)
	s.player.sees("No knives.")
	s.player.until(`!/Eddie|game master's notes/.test(document.body.innerHTML)`)

	t.Run("a write between the check and the save", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.until(`(send => window.fetch = async (url, init) => {
			if (init?.method === "PATCH") {
				window.fetch = send;
				const headers = {"Authorization": init.headers.get("Authorization"), "Content-Type": "application/json"};
				await send(url, {method: "PATCH", headers, body: '{"gm_notes": "Just in time."}'});
			}
			return send(url, init);
		})(fetch)`)
		gm.fill(label, "Too late.")
		gm.press("Save the notes")
		gm.sees("Nothing was saved")
		s.api.In(t).Get(pot).Want("gm_notes", `"Just in time."`)
	})

	t.Run("public notes that change under the keyboard", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.fill("Notes that everyone reads", "No guns.")
		s.api.In(t).Patch(pot, `{"notes": "No spitting."}`)
		gm.until(`[...document.querySelectorAll(".quoted")].some(e => e.textContent === "No spitting.")`)
	})

	t.Run("a preset's form, which replaces its game whole", func(t *testing.T) {
		gm, api := s.gm.in(t), s.api.In(t)
		preset := api.Create("/v1/presets", `{"name": "Friday", "pot": {"wager": 100, "gm_notes": "First."}}`)
		gm.goTo(preset)
		api.Patch(preset, `{"pot": {"wager": 100, "gm_notes": "Second."}}`)
		gm.fill("Wager", "2")
		gm.press("Save the changes")
		gm.idle()
		api.Get(preset).Want("pot.[wager,gm_notes]", `[200, "Second."]`)

		gm.fill(label, "Mine.")
		api.Patch(preset, `{"pot": {"wager": 100, "gm_notes": "Third."}}`)
		gm.press("Save the changes")
		gm.sees("Nothing was saved")
		gm.sees("Third.")
		gm.look("notes-preset")
		gm.press("Save the changes")
		gm.idle()
		api.Get(preset).Want("pot.gm_notes", `"Mine."`)
	})
}

func TestAGameIsSavedAndPutAway(t *testing.T) {
	s := newDesk(t)
	folder := s.gm.downloads()
	g := s.show(t, s.gm, "tournaments", `"buy_in": 1, "gm_notes": "The butler.", %s`, s.seats())
	name := g.api.Get(g.path).Text("name")
	g.api.Post(g.path+"/rounds", `{"until": "end"}`)
	g.press("Save the story")
	if story := g.saved(filepath.Join(folder, name+".md")); !strings.Contains(story, "Harvey") || strings.Contains(story, "butler") {
		t.Errorf("the story is:\n%s", story)
	}
	g.press("Share the bracket", "Save it as one file")
	g.eventually(func() bool {
		pages, _ := filepath.Glob(filepath.Join(folder, "*.html"))
		return len(pages) == 1 && strings.Contains(g.saved(pages[0]), "Harvey")
	}, func() string { return "the bracket was never saved" })

	g.press("Put it away")
	g.sees("Bring it back")
	g.undo("the change")
	g.press("Put it away")
	g.sees("This game is put away")
	g.inspect("put-away")
	g.press("Games")
	g.sees("Games that are put away")
	g.reload()
	g.sees("Games that are put away")
	g.lacks(name)
	g.press("Games that are put away")
	g.inspect("put-away-home")
	g.press(name, "Bring it back")
	g.sees("Put it away")
	g.press("Games")
	g.sees("OVER\n" + name)
	g.lacks("Games that are put away")
}

//go:build browser

package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// downloads gives the browser a folder to save files in, and returns it.
func (b *tab) downloads() string {
	b.t.Helper()
	dir := b.t.TempDir()
	params := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir, BrowserContextID: b.browserContext()}
	callBrowser(b, browser.SetDownloadBehavior, params)
	return dir
}

// saved waits for a download, and returns what it holds.
func (b *tab) saved(path string) string {
	b.t.Helper()
	var content []byte
	b.eventually(func() bool { content, _ = os.ReadFile(path); return len(content) > 0 }, func() string { return path + " was never saved" })
	return string(content)
}

// enter presses, in turn and by keyboard, what begins with each text.
func (b *tab) enter(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.until("(e => e && (e.focus(), e === document.activeElement))(%s)", find(pressable, "", text))
		b.do(chromedp.KeyEvent("\r"))
	}
}

func TestABrowserChecksTheDice(t *testing.T) {
	s := newCampaign(t)
	seat := fmt.Sprintf(`{"character_id": %q}`, s.harvey)
	session := s.api.Create("/v1/sessions", `{"seat": %s}`, seat)
	pot := s.api.Create("/v1/pots", `{"wager": 1, "seats": [%s, {"name": "Vargan"}]}`, seat)
	cup := s.api.Create("/v1/tournaments", `{"name": "The Cup", "buy_in": 0, "npcs": {"count": 129}, "seats": [%s]}`, seat)
	player := s.api.Mint(`{"role": "player", "character_ids": [%q]}`, s.harvey)
	// As on a home network, the page has no crypto.subtle.
	b, home := newTabAtHome(t, 360), strings.Replace(s.server.URL, "127.0.0.1", tableHost, 1)
	b.open(home + "/#token=" + player.Token)
	b.until(`!crypto.subtle && document.body.innerText.includes("Live")`)
	dir := b.downloads()

	t.Run("the documented proof holds, and a changed one says where", func(t *testing.T) {
		page, err := os.ReadFile("../../../docs/dice.md")
		if err != nil {
			t.Fatal(err)
		}
		_, proof, _ := strings.Cut(string(page), "```json")
		proof, _, _ = strings.Cut(proof, "```")
		for _, c := range [][3]string{
			{"", "", `{"server":8,"table":1,"replaced":0,"lots":2,"undos":1,"rerolls":1,"cuts":[{"seat":1,"words":"Zoë 41"}]}`},
			{`"000102`, `"100102`, `commitment {}`},
			{`"steps"`, `"stops"`, `no_steps {}`},
			{`"cut":`, `"reroll": 1, "cut":`, `malformed {"seq":2}`},
			{"Zoë", "Zoe", `new_seed {"seq":2,"seat":1}`},
			{`"reroll": 2`, `"reroll": 3`, `new_seed {"seq":4}`},
			{"[84, 44]", "[84, 34]", `roll {"seq":3,"round":1,"seat":1,"purpose":"luck","listed":"94, 84, 34","due":"94, 84, 44"}`},
			{"[2, 2, 6]", "[2, 2, 7]", `roll {"seq":5,"round":1,"seat":3,"purpose":"ability","listed":"2, 2, 7","due":"2, 2, 6"}`},
			{"[6, 11]", "[6, 12]", `roll {"seq":6,"round":2,"seat":1,"purpose":"luck d20","listed":"6, 12","due":"6, 11"}`},
			{`"roll": 91`, `"roll": 9`, `roll {"seq":6,"round":2,"seat":1,"purpose":"check","listed":"9","due":"91"}`},
			{`"target 1 d10"`, `"target 1 d101"`, `malformed {"seq":6,"round":2,"seat":1,"purpose":"target 1 d101"}`},
			{`"luck", "source": "table"`, `"luck d20", "source": "table"`, `malformed {"seq":5,"round":1,"seat":2,"purpose":"luck d20"}`},
			{`"table"}`, `"table", "roll": 1}`, `malformed {"seq":5,"round":1,"seat":2,"purpose":"luck"}`},
			{"6], [4, 5, 7]", "7], [4, 5, 6]", `lot {"seq":1,"stage":1,"purpose":"seating"}`},
			{"[[4, 6], [2]]", "[[2, 6], [4]]", `lot {"seq":5,"round":1,"table":1,"purpose":"draw"}`},
		} {
			got := eval[string](b.in(t), fmt.Sprintf(`import("/screen/proof/verify.js").then(m => JSON.stringify(m.verify(%s))).catch(e => e.message)`, strings.Replace(proof, c[0], c[1], 1)))
			if got != c[2] {
				t.Errorf("with %s for %s: got %s, want %s", c[1], c[0], got, c[2])
			}
		}
	})

	t.Run("a player cuts a pot, and checks it", func(t *testing.T) {
		b := b.in(t)
		b.goTo(pot)
		b.enter("Any dice that the server rolls")
		b.look("dice-cut")
		b.fill("Words to cut with", "<b>Zoë</b> 41\r")
		b.sees("You cut with “<b>Zoë</b> 41”.")
		s.api.Post(pot+"/rounds", `{}`).OK()
		s.api.Post(pot+"/undo", `{"reroll": true}`).OK()
		s.api.Post(pot+"/moves", `{"seats": [{"seat": 2}]}`).OK()
		s.api.Post(pot+"/rounds", `{"seats": [{"seat": 2, "check": {"result": {"success": 1}}}]}`).OK()
		s.api.Post(pot+"/close", `{"settle": "refund"}`).OK()
		b.sees("1 cut · 1 reroll")
		s.api.Post(pot+"/reveal", "").OK()
		b.enter("Check the dice")
		for _, text := range []string{"The proof holds", "Rolls by the server\n4", "Rolls replaced\n1", "Harvey: “<b>Zoë</b> 41”", "saw before play began", "Your cut is in it", "agrees with the 1 roll"} {
			b.sees(text)
		}
		b.look("dice-checked")
		b.accessible("a checked game")
		b.enter("Save the proof")
		if proof := b.saved(filepath.Join(dir, "proof-"+filepath.Base(pot)+".json")); !strings.Contains(proof, s.api.Get(pot+"/proof").Text("seed")) {
			t.Errorf("the saved proof lacks the seed: %s", proof)
		}
	})

	t.Run("a proof is held to what the browser saw", func(t *testing.T) {
		b := b.in(t)
		player := player.In(t)
		proof, game, rounds := player.Get(pot+"/proof").Body, player.Get(pot).Body, player.Get(pot+"/rounds").Body
		for change, want := range map[string]string{
			`seen.commitment = "0"`:              "swapped",
			`seen.cuts.push({words: "mine"})`:    "lost_cut",
			`game.fairness.rerolls = 0`:          "counts",
			`rounds[0].seats[0].faces[0].face++`: "shown",
			`proof.steps.pop()`:                  "unlisted",
		} {
			got := eval[string](b, fmt.Sprintf(`import("/screen/proof/witness.js").then(m => {
				const proof = %s, game = %s, rounds = %s.items, seen = {commitment: proof.commitment, cuts: []};
				%s;
				return "passes " + m.compare(proof, {game, rounds, seen});
			}).catch(e => e.fault)`, proof, game, rounds, change))
			if got != want {
				t.Errorf("after %s: got %s, want %s", change, got, want)
			}
		}
	})

	t.Run("a tournament whose seating takes more than 124 numbers", func(t *testing.T) {
		b := b.in(t)
		for s.api.Post(cup+"/rounds", `{}`).Text("status") == "open" {
			continue
		}
		s.api.Post(cup+"/reveal", "").OK()
		b.goTo(cup)
		b.sees("THE FINAL TABLE")
		b.enter("Check the dice")
		b.sees("The proof holds")
		b.sees("no fingerprint from before the reveal")
	})

	t.Run("the game master reveals a session", func(t *testing.T) {
		b := b.in(t)
		s.api.Post(session+"/rounds", `{"stake": 1, "luck": {"bonus_dice": -2}}`).OK()
		s.api.Post(session+"/rounds", `{"stake": 1, "luck": {"roll": 7}}`).OK()
		s.api.Post(session+"/close", `{}`).OK()
		b.open(home + "/#token=" + s.api.Token)
		b.sees("New session")
		b.goTo(session)
		b.enter("Any dice that the server rolls", "Reveal the seed")
		b.sees("the NPCs' too")
		b.enter("Yes", "Check the dice")
		b.sees("Rolls from the table\n1")

		// The next proof arrives with its first roll changed.
		b.until(`(real => window.fetch = async (url, init) => {
			if (!url.endsWith("/proof")) return real(url, init);
			const proof = await (await real(url, init)).json();
			const [first] = proof.steps[0].rolls;
			first.faces ? first.faces[0]++ : first.roll++;
			return Response.json(proof);
		})(fetch)`)
		b.enter("Check the dice")
		b.sees("Round 1 · Seat 1 (Harvey) · Luck")
		b.until(`!document.body.innerText.includes("The proof holds")`)
		b.look("dice-failed")

		for rolls, want := range map[string]string{
			``: "(Mira) · First check · d20",
			`"checks": {"skills": ["insight"], "target": "2d10", "pays": ["-1", "1"]},`: "(Mira) · Insight · Target · d10",
		} {
			game := s.api.Create("/v1/sessions", `{"ruleset": "dnd5e", %s
				"seat": {"name": "Mira", "skills": {"bonuses": {"gambling": 1, "insight": 1}}}}`, rolls)
			s.api.Post(game+"/rounds", `{"stake": 1}`).OK()
			s.api.Post(game+"/close", `{}`).OK()
			s.api.Post(game+"/reveal", "").OK()
			b.goTo(game)
			b.sees("Mira")
			b.enter("Check the dice")
			b.sees(want)
		}
	})
}

func TestACampaignIsExportedAndImported(t *testing.T) {
	s := newCampaign(t)
	network := newNetwork(t, s.server.URL)
	b := visit(t, network.URL, s.api.Token, 1200)
	dir := b.downloads()
	export, short := filepath.Join(dir, "Riverboat Nights.croupier"), filepath.Join(dir, "short")

	b.press("Links & settings", "Export the campaign")
	b.sees("Keep the file private")
	network.breakExport.Store(true)
	b.press("Download the export")
	b.sees("nothing was saved")
	b.press("Download the ledger")
	if csv := b.saved(filepath.Join(dir, "Riverboat Nights.csv")); !strings.Contains(csv, "Harvey,500.00") {
		t.Errorf("the ledger is %q", csv)
	}
	if _, err := os.Stat(export); err == nil {
		t.Error("half an export was saved")
	}
	b.press("Download the export")
	whole := b.saved(export)
	b.look("export")
	if err := os.WriteFile(short, []byte(whole[:len(whole)/2]), 0o600); err != nil {
		t.Fatal(err)
	}

	other := apitest.Start(t)
	setup, err := other.Service.SetupToken(t.Context())
	b.must(err)
	b.open(other.URL + "/#setup=" + setup)
	b.press("Import a campaign")
	b.do(chromedp.SetUploadFiles("input[type=file]", []string{short}))
	b.press("Import it")
	b.complainsAt("Exported file", "That file is cut short")
	b.press("Details, in English")
	b.until(`document.body.innerText.split("Nothing was imported").length === 2`)
	b.look("import")
	b.do(chromedp.SetUploadFiles("input[type=file]", []string{export}))
	b.press("Import it")
	b.sees("Invite the table")
	b.sees("Harvey")
	other.Admin.Get("/v1/campaigns").Want("items.#.name", `["Riverboat Nights"]`)

	b.goTo("/campaigns/new")
	b.press("Import a campaign")
	b.do(chromedp.SetUploadFiles("input[type=file]", []string{export}))
	b.fillIn("Import a campaign", "Admin token", apitest.AdminToken+"\r")
	b.sees("Harvey")
	other.Admin.Get("/v1/campaigns").Want("items.#", "2")
}

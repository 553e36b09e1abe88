//go:build browser

package browser

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// family is how one kind of dice is shown, typed in and modified.
type family struct {
	ruleset string
	// first and tied are what a session and a tournament call their first roll, and chance is what a phone says of it.
	first, tied, chance string
	// typed are the texts for a real roll's fields, of which the first has the roll's label unless it is symbols.
	typed []string
	// entered is what the API then has, in the fields that `read` lists.
	read, entered string
	// modifier is a field for one roll and a choice in it, and modified is the API's record of that.
	modifier, choice, modified string
	// cheat is the way to cheat in a pot, with its chance, and die selects a die that the server has thrown.
	cheat, die string
}

var families = []family{
	{
		ruleset: "coc7", first: "Luck", tied: "Luck", chance: "Luck 65%",
		typed: []string{"42"}, read: "[roll,source]", entered: `[42, "table"]`,
		modifier: "extra dice", choice: "1 bonus", modified: "[bonus_dice]",
		cheat: "passes 75%", die: ".pair .d10",
	},
	{
		ruleset: "pf2e", first: "First check", tied: "Check", chance: "+5 against 15 · passes 55%",
		typed: []string{"１２", "Total", "21"}, read: "[roll,total]", entered: "[12, 21]",
		modifier: "extra dice", choice: "advantage", modified: "[bonus_dice]",
		cheat: "passes 79.8%", die: ".pair .d20",
	},
	{
		ruleset: "2d6", first: "First check", tied: "Check", chance: "+5 against 8 · passes 97.2%",
		typed: []string{"7"}, read: "[roll,total]", entered: "[7, 12]",
		modifier: "extra dice", choice: "advantage", modified: "[bonus_dice]",
		cheat: "passes 99.5%", die: "[data-pips]",
	},
	{
		ruleset: "genesys", first: "First check", tied: "Check", chance: "passes 70%",
		typed: []string{"9"}, read: "[result.success,source]", entered: `[9, "table"]`,
		modifier: "Boost", choice: "Boost 1", modified: "[modifiers.boost]",
		cheat: "passes 71%, caught 8.3%", die: ".rolled .proficiency",
	},
}

// typeRoll types the family's real roll into the first fields that have a label.
func (f family) typeRoll(b *tab, label string) {
	b.t.Helper()
	if f.ruleset == "genesys" {
		label = "Success"
	}
	b.fill(append([]string{label}, f.typed...)...)
}

// neverSays fails if the page's text, even what is only read aloud, matches a pattern.
func (b *tab) neverSays(pattern string) {
	b.t.Helper()
	if found := eval[string](b, fmt.Sprintf(`document.body.innerText.match(new RegExp(".*(%s).*", "i"))?.[0] ?? ""`, pattern)); found != "" {
		b.t.Errorf("the page says %q", found)
	}
}

// provesItsDice ends a game if need be, reveals it, and has the browser compare the proof with the rolls that it shows.
func (g scene) provesItsDice(closing string) {
	g.t.Helper()
	if g.game().Text("status") == "open" {
		g.api.Post(g.path+"/close", "%s", closing).OK()
	}
	g.api.Post(g.path+"/reveal", "").OK()
	g.enter("Check the dice")
	g.sees("The proof holds")
	g.until(`/agrees with the [1-9]/.test(document.body.innerText)`)
}

func TestEveryGameIsPlayedOnEveryKindOfDice(t *testing.T) {
	s := newTable(t)
	for _, id := range []string{s.harvey, s.mina} {
		s.api.Patch("/v1/characters/"+id, `{"skills": {"bonuses": {"gambling": 5}}}`).OK()
	}
	for _, f := range families {
		// start sets a game up in its form, which has the campaign's dice, and opens it on the player's phone too.
		start := func(t *testing.T, kinds, button string) (gm scene, player *tab) {
			gm, player = scene{tab: s.gm.in(t), api: s.api.In(t)}, s.player.in(t)
			gm.goTo("/" + kinds + "/new")
			gm.until(`document.getElementsByName("/ruleset")[0].value === %q`, f.ruleset)
			gm.press(button)
			gm.path = gm.shown()
			gm.game().Want("ruleset", fmt.Sprintf("%q", f.ruleset))
			player.goTo(gm.path)
			return gm, player
		}
		look := func(b *tab, name string) {
			b.look(f.ruleset + "-" + name)
			if f.first != "Luck" {
				b.neverSays("luck")
			}
		}
		s.settle(`{"ruleset": %q}`, f.ruleset)
		s.gm.reloadsData()

		t.Run(f.ruleset+" session", func(t *testing.T) {
			gm, player := start(t, "sessions", "Start the session")
			player.sees(f.chance)
			player.fill("Stake", "1")
			f.typeRoll(player, f.first)
			player.press("Play hour 1")
			gm.sees("Play hour 2")
			gm.lastRound().Want("items.0.luck."+f.read, f.entered)

			gm.openSeat("Harvey")
			gm.choose(f.first+": "+f.modifier, f.choice)
			gm.press("Close", "Play hour 2")
			gm.lastRound().Want("items.0.luck."+f.modified, "[1]")
			player.until("document.querySelector(%q)", f.die)
			look(player, "session")

			gm.undo("hour 2")
			gm.undo("hour 1")
			gm.sees("Play hour 1")
			gm.reloadsData()
			gm.press("Play hour 1")
			gm.lastRound().Want("items.0.luck."+f.read, f.entered)
			gm.provesItsDice("")
		})
		t.Run(f.ruleset+" pot", func(t *testing.T) {
			gm, player := start(t, "pots", "Set the table")
			player.sees(f.cheat)
			player.press(map[bool]string{true: "Skulduggery", false: "Cheating"}[f.ruleset == "genesys"])
			f.typeRoll(player, "Real dice")
			look(player, "pot-turn")
			player.press("Hand in these dice")
			if f.ruleset == "genesys" {
				gm.sees("Waiting for Mina")
				gm.press("Roll the rest", "Finish round 1")
			} else {
				gm.press("Roll the rest, and finish")
			}
			hand := map[bool]string{true: "items.0.seats.0.", false: "items.0.seats.0.check."}[f.ruleset == "genesys"]
			gm.lastRound().Want(hand+f.read, f.entered).Want("items.0.seats.0.skill", `"skulduggery"`)
			gm.until("document.querySelector(%q)", f.die)
			look(gm.tab, "pot")
			gm.provesItsDice(`{"settle": "refund"}`)
		})
		t.Run(f.ruleset+" tournament", func(t *testing.T) {
			gm, player := start(t, "tournaments", "Seat the players")
			player.sees(f.chance)
			f.typeRoll(player, "Real dice")
			player.press("Hand in these dice")
			gm.seatShows("Harvey", f.tied+" (great )?(success|masterstroke)")
			gm.game().Want("open_round.seats.#(seat==1).luck."+f.read, f.entered)
			gm.press("Roll the rest, and finish")
			gm.sees("ROUND 2")
			look(gm.tab, "tournament")
			look(player, "tournament-player")
			gm.press("Play to the end")
			gm.provesItsDice("")
		})
	}
}

func TestADungeonsAndDragonsPartySpendsItsDowntime(t *testing.T) {
	server := apitest.Start(t)
	gm := newTab(t, 1200, 800)
	gm.open(server.URL)
	gm.choose("Which game do you play?", "D&D")
	gm.sees("Written as 12 gp 5 sp 4 cp")
	gm.look("dnd-welcome")
	gm.fill("Campaign name", "Waterdeep", "Admin token", apitest.AdminToken+"\r")

	gm.press("Add a character")
	gm.fill("Name", "Mira", "Purse", "2 pp 5gp 1 ep", "Insight", "+5", "Deception", "5", "Intimidation", "five", "Gambling", "−1")
	gm.fill("Another skill", "Cards/Dice \r")
	gm.fill("Cards/dice", "＋２")
	gm.neverSays("luck|presence")
	gm.look("dnd-character")
	gm.press("Add the character")
	gm.complainsAt("Intimidation", "such as +5 or −1")
	gm.fill("Intimidation", "+ 5\r")
	gm.sees("Gambling −1 · Insight +5 · Deception +5 · Intimidation +5 · Cards/dice +2")
	gm.sees("25 gp 5 sp")
	mira := gm.shown()
	api := server.As(eval[string](gm, `JSON.stringify(localStorage).match(/gm_\w+/)[0]`))
	gm.wipe("Gambling")
	gm.press("Save")
	gm.idle()
	api.Get(mira).Want("[balance,skills]", `[2550, {"bonuses": {"insight": 5, "deception": 5, "intimidation": 5, "cards/dice": 2}}]`)

	// The form for a currency of one's own keeps the coins that are never written.
	gm.press("Links & settings")
	gm.choose("Money", "Your own")
	gm.fill("Money is called", "pieces")
	gm.look("dnd-money")
	gm.press("Save")
	gm.idle()
	api.Get("/v1/me").Want("campaign.currency.[name,denominations.#(written==false)#.value]", `["pieces", [1000, 50]]`)

	gm.press("Waterdeep", "New session")
	gm.sees("it loses 37.5% of each stake")
	gm.press("Gains include the stake")
	gm.sees("the house's edge is 12.5% of each stake")
	gm.fill("0 successes", "-11")
	gm.sees("from -10 to 1000")
	gm.fill("0 successes", "−3", "Target", "lots")
	gm.sees("A target is a number")
	gm.fill("Target", "2W10 + 5")
	gm.sees("the house's edge is")
	gm.press("More options")
	gm.neverSays("luck|hour")
	gm.look("dnd-new-downtime")
	gm.accessible("the form for downtime")
	gm.press("Keep for later", "Mira against the house", "Start the session")
	gm.until(`location.hash.startsWith("#/sessions/")`)
	g := scene{tab: gm, api: api, path: gm.shown()}
	g.game().Want("checks", `{"skills": ["insight", "deception", "intimidation"], "target": "2d10+5", "pays": ["-3", "-1/2", "1/2", "1"]}`)

	campaign := "/v1/campaigns/" + api.Get("/v1/me").Text("campaign.id")
	token := api.Post(campaign+"/tokens", `{"role": "player", "character_ids": [%q], "enters_rolls": true}`, path.Base(mira)).Text("token")
	player := visit(t, server.URL, token, 360)
	player.press("Your turn")
	player.sees("Insight +5 passes 50%")
	player.sees("up to 3 times the stake")
	player.fill("Stake", "1 pp")
	player.press("Play round 1")
	player.complainsAt("Stake", "4 gp 5 sp short")
	player.fill("Stake", "2 gp", "Insight", "25")
	player.press("Play round 1")
	player.complainsAt("Insight", "from 1 to 20")
	player.fill("Insight", "20")
	player.press("Play round 1")
	gm.sees("Play round 2")
	checks := g.lastRound().Want("items.0.checks.#.source", `["table", "server", "server"]`)
	player.sees("25 against " + checks.JSON.Get("items.0.checks.0.target").Raw)
	player.neverSays("luck|hour")
	player.look("dnd-downtime")
	player.accessible("downtime")
	gm.undo("round 1")
	gm.holds("Insight", "Insight", "20")
	gm.press("Play round 1")
	gm.neverSays("luck|hour")
	g.provesItsDice("")
	gm.press("Games")
	gm.sees("1 round")
	gm.neverSays("luck|hour")

	gm.goTo("/dens/new")
	gm.neverSays("luck|hour")
	gm.fill("Visits", "1\r")
	gm.sees("Insight, Deception, and Intimidation · 4 rounds a visit")
	player.press("Games", "Sit down")
	player.sees("Play round 1")

	for _, tag := range []string{"de", "ja"} {
		api.Patch(campaign, `{"locale": %q}`, tag).OK()
		gm.until("document.documentElement.lang === %q", tag)
		for name, view := range map[string]string{"form": "/sessions/new", "downtime": g.path, "sheet": mira} {
			gm.goTo(view)
			gm.look("dnd-" + tag + "-" + name)
		}
		player.look("dnd-" + tag + "-turn")
	}
}

func TestASheetAsksForACharacteristicOnce(t *testing.T) {
	s := newDesk(t)
	kira := s.api.Create("/v1/characters", `{"name": "Kira", "skills": {"deception": {"characteristic": 2, "ranks": 1},
		"skulduggery": {"characteristic": 4, "ranks": 1}}}`)
	harvey, gm := "/v1/characters/"+s.harvey, s.gm

	// The campaign has a d100, and shows these skills because its characters have them.
	gm.goTo(harvey)
	gm.fill("Cunning", "5\r")
	gm.sees("Cool 3/2 · Skulduggery 5/1")
	gm.fill("Deception ranks", "2", "Cunning", "3\r")
	gm.sees("Cool 3/2 · Deception 3/2 · Skulduggery 3/1")
	gm.until(`[...document.querySelectorAll("label")].filter(e => e.textContent === "Cunning").length === 1`)

	// Two different values of Cunning are both kept.
	gm.goTo(kira)
	gm.fill("Name", "Kira Vos\r")
	gm.sees("Kira Vos")
	s.api.Get(kira).Want("skills.[deception.characteristic,skulduggery.characteristic]", "[2, 4]")
}

func TestAnOlderCampaignOfNarrativeSkillsStartsItsPotsOnThoseDice(t *testing.T) {
	s := newDesk(t)
	s.api.Create("/v1/characters", `{"name": "Kira", "skills": {"cool": {"characteristic": 2, "ranks": 1}}}`)
	s.gm.press("New pot")
	s.gm.until(`document.querySelector('[name="/ruleset"]')?.value === "genesys"`)
}

func TestAnOlderCampaignWithNoOtherSkillsStartsEveryGameOnNarrativeDice(t *testing.T) {
	server := apitest.Start(t)
	api := server.Admin.NewCampaign(`{"name": "Outer Rim"}`)
	api.Create("/v1/characters", `{"name": "Kira", "skills": {"cool": {"characteristic": 2, "ranks": 1}}}`)
	gm := visit(t, server.URL, api.Token, 1200)
	startsOn := func(ruleset string) {
		for _, form := range []string{"New session", "New tournament"} {
			gm.press(form)
			gm.until(`document.querySelector('[name="/ruleset"]')?.value === %q`, ruleset)
			gm.press("Games")
		}
		gm.press("New session", "Open a den", "Open the den")
		api.Get(strings.Replace(gm.shown(), "dens", "presets", 1)).Want("session.ruleset", `"`+ruleset+`"`)
		gm.sees("Seat the whole party")
		gm.press("Games")
	}
	startsOn("genesys")
	api.Create("/v1/characters", `{"name": "Harvey", "skills": {"luck": 50}}`)
	gm.sees("Harvey")
	startsOn("brp")
}

func TestAPresetKeepsItsDiceUntilOthersAreChosen(t *testing.T) {
	s := newDesk(t)
	gm := s.gm
	started := func(button string) *apitest.Answer {
		gm.press(button)
		gm.until(`!location.hash.startsWith("#/presets/")`)
		return s.api.Get(gm.shown())
	}

	// A pot that names no ruleset has narrative dice, even in a d100 campaign.
	pot := s.api.Create("/v1/presets", `{"name": "Cards", "pot": {"wager": 1, "difficulty": 3, "cheat_upgrades": 1, "allowed_skills": ["cool"],
		"seats": [{"name": "Ilse", "skill": "cool", "modifiers": {"boost": 1}}, {"name": "Vargan"}]}}`)
	gm.goTo(pot)
	started("Set the table").Want("[ruleset,difficulty,cheat_upgrades,seats.0.modifiers.boost]", `["genesys", 3, 1, 1]`)
	gm.goTo(pot)
	gm.choose("Dice", "Traveller")
	gm.fill("Target", "9")
	started("Set the table").Want("[ruleset,target,allowed_skills]", `["2d6", 9, ["gambling", "skulduggery"]]`)
	gm.press("Take side bets", "Open the betting")
	gm.seatShows("Ilse", `Gambling \+0`)
	gm.idle()
	s.api.Get(gm.shown()).Want("book_open", "true")

	downtime := s.api.Create("/v1/presets", `{"name": "Dice", "session": {"ruleset": "pf2e", "target": 18,
		"checks": {"skills": ["games lore"], "pays": ["-1", "2"]},
		"seat": {"name": "Ilse", "skills": {"bonuses": {"games lore": 7, "stealth": 1}}}}}`)
	gm.goTo(downtime)
	gm.sees("Games lore passes 50%")
	started("Start the session").Want("[checks.target,seat.skills.bonuses]", `["18", {"games lore": 7, "stealth": 1}]`)
}

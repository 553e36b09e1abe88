//go:build browser

package browser

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestPrizesAndPayTablesAreReadAsPeopleTypeThem(t *testing.T) {
	screen := newTab(t, 800, 600)
	screen.open(apitest.Start(t).URL)
	const (
		dollars = `{name: "dollars", symbol: "$", decimals: 2}`
		gold    = `{name: "silver", decimals: 0, denominations: [{format: "{n} gp", value: 10}, {format: "{n} sp", value: 1}]}`
		cell    = "Each cell takes a number of stakes from -10 to 1000, such as 2, 1/2 or -0.25."
	)
	// "?" is a question, with the readings that it offers.
	for name, reader := range map[string]struct {
		call, tag, currency string
		cases               map[string]string
	}{
		"dollars": {"readPrizes", "en", dollars, map[string]string{
			"300, 200, 100": "30000 20000 10000", "$1,500, $250.50,": "150000 25050", "1,500": "150000", "1,000; 500": "100000 50000",
			"$300,$200": "30000 20000", "３００， ２００": "30000 20000", "10, 20": "1000 2000", "50%, 30%": "50% 30%", "½¼": "1/2 1/4",
			"300,200,100": "? $300,200,100.00 | $300.00; $200.00; $100.00", "300 200": "? $300,200.00 | $300.00; $200.00",
			"50, 30, 20": "? $50.00; $30.00; $20.00 | 50%; 30%; 20%", "0.6 0.4": "? $0.60; $0.40 | 60%; 40%", "12,50; 5": "? $12.50; $5.00",
			"$300, 20%":  "This has both sums and shares. Give every place a sum, or every place a share.",
			"300, a hat": "“a hat” is neither a sum, such as 12.50, nor a share, such as 50%. A thing to win goes under “More options”.",
			"5, 0.0001":  "The smallest amount is $0.01.", "5, -3": "The smallest amount is $0.00.",
		}},
		"dollars in German": {"readPrizes", "de", dollars, map[string]string{
			"300, 200, 100": "30000 20000 10000", "12,50, 7,50": "1250 750", "1.500 $; 250 $": "150000 25000", "62,5 %, 37,5 %": "62.5% 37.5%",
		}},
		"gold and silver": {"readPrizes", "en", gold, map[string]string{
			"3gp 5sp, 2gp": "35 20", "3gp, 5sp": "? 3 gp; 5 sp | 3 gp 5 sp", "3gp 5sp": "35", "30, 20": "? 30 gp; 20 gp | 3 gp; 2 gp",
		}},
		"a pay table": {"readStakes", "en", dollars, map[string]string{
			"+2": "2", "−1/4": "-1/4", "1½": "3/2", "0,5": "0.5", "- 25 %": "-25%", "3x": "3", "-0": "0", "１／１０": "1/10",
			"1,000": "? 1 | 1000", "-10": "-10", "-11": cell, "1001": cell, "1/0": cell, "-": cell, "lots": cell,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			read := func(typed string) string {
				return eval[string](screen.in(t), fmt.Sprintf(`(async () => {
					const m = Object.assign({}, ...await Promise.all(
						["games/tournament/read-prizes", "games/session/read-stakes", "money/money", "language/i18n"]
							.map(name => import("/screen/" + name + ".js"))));
					const language = await m.loadLanguage(%q);
					m.setLanguage(language);
					const read = m.%s(%q, new m.Money(%s, language));
					return [read.amounts ?? read.shares ?? read].flat().join(" ");
				})().catch(e => e.readings ? "? " + e.readings.join(" | ") : e.message)`, reader.tag, reader.call, typed, reader.currency))
			}
			for typed, want := range reader.cases {
				if got := read(typed); got != want {
					t.Errorf("%q is read as %q, want %q", typed, got, want)
				}
				if offers, asks := strings.CutPrefix(want, "? "); asks {
					for offer := range strings.SplitSeq(offers, " | ") {
						if got := read(offer); strings.HasPrefix(got, "?") {
							t.Errorf("the offer %q is itself in doubt: %s", offer, got)
						}
					}
				}
			}
		})
	}
}

func TestHouseRulesAreSetUpAndKeptForLater(t *testing.T) {
	s := newDesk(t)
	t.Run("a session's pay table shows the edge, and only its changes are kept", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.press("New session", "More options", "The house's pay table")
		gm.sees("it loses 6.3% of each stake")
		gm.fillIn("Luck: Success", "Success", "-¼", "Failure", "0.0")
		gm.sees("the house's edge is")
		gm.press("Modifiers")
		gm.choose("Luck: extra dice", "1 bonus")
		gm.sees("Luck passes 87.5%")
		gm.fill("Notes", "No spitting.")
		gm.look("new-session-pay-table")
		gm.press("Keep for later", "Harvey against the house")
		s.api.In(t).Get(gm.shown()).Want("session.[pay_table,seat.roll_modifiers.luck.bonus_dice]", `[{"success": {"success": "-1/4"}}, 1]`)
		gm.choose("Who gambles", "Mina")
		gm.look("preset-session")
		gm.press("Start the session")
		gm.until(`location.hash.startsWith("#/sessions/")`)
		gm.sees("At Luck 55%")
		gm.until(`[...document.querySelectorAll(".pay mark")].map(e => e.textContent).join() === "-1/4"`)
		s.api.In(t).Get(gm.shown()).Want("[name,notes,pay_table.success.success]", `["Mina against the house", "No spitting.", "-1/4"]`)
	})
	t.Run("a session that is saved as a preset is named for whoever plays it next", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.goTo("/sessions/new")
		gm.press("More options")
		gm.fill("Luck", "10")
		gm.press("Start the session", "Save as a preset")
		gm.fill("The preset's name", "Roulette\r")
		gm.press("“Roulette” is among")
		preset := gm.shown()
		gm.press("Start the session")
		gm.until(`location.hash.startsWith("#/sessions/")`)
		gm.sees("At Luck 10%")
		s.api.In(t).Get(gm.shown()).Want("[name,seat.skills.luck]", `["Harvey against the house", 10]`)
		gm.goTo(preset)
		gm.choose("Who gambles", "Mina")
		gm.press("Start the session")
		gm.until(`location.hash.startsWith("#/sessions/")`)
		gm.sees("At Luck 55%")
		s.api.In(t).Get(gm.shown()).Want("[name,seat.name]", `["Mina against the house", "Mina"]`)
		s.api.In(t).Do(http.MethodDelete, preset, "").OK()
	})
	t.Run("a tournament pays sums and things", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.goTo("/tournaments/new")
		gm.press("More options")
		gm.fill("Prizes", "300, 200, 100", "2nd place", "A mule", "For each seat", "5")
		gm.sees("1st: $300.00 · 2nd: $200.00 · 3rd: $100.00")
		gm.look("new-tournament-prizes")
		gm.press("Seat the players")
		s.api.In(t).Get(gm.shown()).Want("prizes.[amounts,items,final_table]", `[[30000, 20000, 10000], ["", "A mule"], 500]`)
	})
	t.Run("a pot is kept with too few seats, renamed, and started with more", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.goTo("/pots/new")
		gm.choose("Dice", "Genesys")
		gm.press("Mina", "More options")
		gm.fill("Triumph", "300")
		gm.press("Keep for later")
		gm.complainsAt("Triumph", "0 to 200")
		gm.fill("Triumph", "100")
		gm.press("Keep for later")
		gm.sees("Players see nothing")
		gm.look("home-presets")
		gm.press("A game of cards", "Rename or delete")
		preset := gm.shown()
		gm.fill("The preset's name", "The ambush\r")
		gm.sees("The ambush")
		gm.accessible("a preset")
		gm.press("Mina", "Set the table")
		gm.until(`location.hash.startsWith("#/pots/")`)
		s.api.In(t).Get(gm.shown()).Want("[name,seats.#.name,symbol_values.triumph]", `["A game of cards", ["Harvey", "Mina"], 100]`)

		gm.goTo(preset)
		gm.press("Rename or delete", "Delete the preset", "Yes")
		gm.until(`location.hash === "#/"`)
		s.api.In(t).Get("/v1/presets").Want("items.#.kind", `["session"]`)
	})
}

//go:build browser

package browser

import (
	"fmt"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// visit opens the table screen through a token's link.
func visit(t *testing.T, url, token string, width int64) *tab {
	t.Helper()
	b := newTab(t, width, 800)
	b.open(url + "/#token=" + token)
	b.sees("Live")
	return b
}

// find is a script for the first element that matches a selector, begins with some text, and looks as if it could be used,
// within the group of fields that has a name, if one is given. While a dialog is open, it looks only there.
func find(selector, group, text string) string {
	return fmt.Sprintf(`[...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document).querySelectorAll(%q)].find(e =>
		e.checkVisibility({visibilityProperty: true}) &&
		!e.matches(%q) && e.textContent.trim().startsWith(%q) &&
		(!%[4]q || [e.closest("[role=group]")?.ariaLabel, e.closest("fieldset")?.firstElementChild.textContent].includes(%[4]q)))`,
		selector, greyedOut, text, group)
}

// greyedOut selects what the screen draws as disabled.
const greyedOut = ":disabled, fieldset:disabled *, [aria-disabled=true], .busy button:not([type])"

// aim brings an element into view as soon as it is there, and returns its middle.
// What becomes of the next click is told by window.outcome().
func (b *tab) aim(element string) (x, y float64) {
	b.t.Helper()
	_, err := fmt.Sscan(b.await(`(e => {
		const middle = () => (box => [box.x + box.width / 2, box.y + box.height / 2])(e.getBoundingClientRect());
		if (!e.contains(document.elementFromPoint(...middle()))) {
			e.scrollIntoView({block: "center"});
			// Nobody scrolls between the halves of a double tap, so the test's own scrolling must not make one.
			if (Math.abs(middle()[1] - window.pressedAt) < 32) scrollBy(0, -64);
		}
		window.outcome = () => "never arrived";
		addEventListener("click", click => {
			window.pressedAt = click.clientY;
			const missed = !e.contains(click.target) && "landed on " + click.target.outerHTML.slice(0, 200);
			// The table screen cancels the clicks that it ignores. A tabletop's dialog also cancels those that it acts on.
			const onScreen = document.querySelector(".brand");
			window.outcome = () => missed || (onScreen && click.defaultPrevented ? "was ignored" : "");
		}, {capture: true, once: true});
		return middle().join(" ");
	})(%s)`, element), &x, &y)
	b.must(err)
	return x, y
}

const pressable = "button, a, summary, label"

// press clicks, in turn and once, what begins with each text. It fails if the page moves from under the click, or ignores it.
func (b *tab) press(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.must(b.click(b.aim(find(pressable, "", text))))
		// There is no outcome to read if the click has left the page.
		outcome, _ := b.evaluate(`window.outcome?.() ?? ""`)
		if outcome != "" {
			b.t.Fatalf("the click on %q %s", text, outcome)
		}
	}
}

// undo takes back the last action, which its button must name as in "round 2".
func (b *tab) undo(what string) {
	b.t.Helper()
	b.press("Undo "+what, "Take it back")
	b.panelCloses()
}

// letRoll chooses who rolls the dice, as in "Real dice".
func (b *tab) letRoll(choice string) {
	b.t.Helper()
	b.press("Who rolls?", choice)
	b.panelCloses()
	b.until(`document.querySelector(".dock .opens").textContent.includes(%q)`, choice)
}

// openSeat opens the panel of a seat at the table.
func (b *tab) openSeat(name string) {
	b.t.Helper()
	b.panelCloses()
	b.press(b.await(`[...document.querySelectorAll("button.nameplate")].find(e => e.lastChild.textContent === %q).textContent.trim()`, name))
	b.until(`document.querySelector("dialog[open] h2").textContent === %q`, name)
}

func (b *tab) panelCloses() {
	b.t.Helper()
	b.until(`!document.querySelector("dialog")`)
}

// seatShows waits for the text of a seat's place at the table to match a pattern, whatever its case.
func (b *tab) seatShows(name, pattern string) {
	b.t.Helper()
	b.until(`[...document.querySelectorAll(".place")].some(e => e.querySelector("bdi").textContent === %q &&
		new RegExp(%q, "is").test(e.textContent))`, name, pattern)
}

// idle waits for the screen to finish what it was asked to do, so that the result can be read from the API.
func (b *tab) idle() {
	b.t.Helper()
	b.until("!document.querySelector('.busy')")
}

// fill types into fields, given as pairs of a label and a text.
func (b *tab) fill(pairs ...string) {
	b.t.Helper()
	b.fillIn("", pairs...)
}

func (b *tab) fillIn(group string, pairs ...string) {
	b.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		field := find("label", group, pairs[i]) + "?.control"
		b.aim(field)
		b.until("(e => (e.focus(), e.select(), true))(%s)", field)
		b.must(b.keys(pairs[i+1]))
	}
}

// choose picks from a list the option that begins with some text.
func (b *tab) choose(label, option string) {
	b.t.Helper()
	b.chooseIn("", label, option)
}

func (b *tab) chooseIn(group, label, option string) {
	b.t.Helper()
	b.until(`(e => {
		const option = [...e.options].find(o => o.text.startsWith(%q));
		option.selected = true;
		return ["input", "change"].every(name => e.dispatchEvent(new Event(name, {bubbles: true})));
	})(%s.control)`, option, find("label", group, label))
}

// complainsAt waits for a field to have the focus, and an error that it is described by.
func (b *tab) complainsAt(label, text string) {
	b.t.Helper()
	b.until(`(e => e.labels[0].textContent.startsWith(%q) && document.getElementById(e.getAttribute("aria-describedby")).textContent.includes(%q))(document.activeElement)`, label, text)
}

func (b *tab) prefer(theme string) {
	b.t.Helper()
	b.emulate("prefers-color-scheme", theme)
}

func (b *tab) emulate(feature, value string) {
	b.t.Helper()
	run(b, call(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}}))
}

// look checks that the view fits a desktop and a phone, that its fields have labels, and that no message is missing or unfilled.
func (b *tab) look(name string) {
	b.t.Helper()
	b.until("!document.querySelector('.busy, .pending')")
	b.until("[...document.querySelectorAll('input:not([type=hidden]), select')].every(e => e.labels.length)")
	b.until(`!/\b(screen|level|symbols|ordinal)\.[a-z]|\{(?!n\})\w+\}|undefined/.test(document.body.innerText)`)
	own, err := strconv.ParseInt(b.await("innerWidth"), 10, 64)
	b.must(err)
	for _, screen := range []struct {
		width int64
		theme string
	}{{1200, "light"}, {360, "dark"}} {
		b.must(b.resize(screen.width, 700))
		b.until("document.documentElement.scrollWidth <= %d", screen.width)
		if os.Getenv("CROUPIER_SCREENSHOTS") != "" {
			if b.ctx != nil {
				b.prefer(screen.theme)
			}
			time.Sleep(300 * time.Millisecond)
			b.screenshot(fmt.Sprintf("screen-%s-%d", name, screen.width))
		}
	}
	b.must(b.resize(own, 800))
}

// table is a campaign in dollars and cents with two PCs, its game master at a
// desktop, and Harvey's player on a phone.
type table struct {
	server     *apitest.Server
	api        *apitest.Client
	gm, player *tab
	harvey     string
	mina       string
}

func newCampaign(t *testing.T) *table {
	t.Helper()
	s := &table{server: apitest.Start(t)}
	s.api = s.server.Admin.NewCampaign(`{"name": "Riverboat Nights", "currency": {"name": "dollars", "symbol": "$", "decimals": 2}}`)
	character := func(name string, luck int) string {
		return s.api.Post("/v1/characters", `{"name": %q, "balance": 50000, "skills": {"luck": %d, "gambling": 50,
			"cool": {"characteristic": 3, "ranks": 2}, "skulduggery": {"characteristic": 4, "ranks": 1}}}`, name, luck).Text("id")
	}
	s.harvey, s.mina = character("Harvey", 65), character("Mina", 55)
	return s
}

func newTable(t *testing.T) *table {
	t.Helper()
	s := newCampaign(t)
	player := s.api.Mint(`{"role": "player", "character_ids": [%q], "enters_rolls": true}`, s.harvey)
	s.gm, s.player = visit(t, s.server.URL, s.api.Token, 1200), visit(t, s.server.URL, player.Token, 360)
	return s
}

// shown returns the API's path for the game or character on a screen.
func (b *tab) shown() string {
	b.t.Helper()
	b.until("/_/.test(location.hash)")
	return "/v1" + eval[string](b, "location.hash.slice(1)")
}

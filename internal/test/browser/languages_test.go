//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

// settle changes the campaign's settings.
func (s *table) settle(format string, args ...any) {
	s.api.Patch("/v1/campaigns/"+s.api.Get("/v1/me").Text("campaign.id"), format, args...)
}

func TestACampaignStartsInTheBrowsersLanguage(t *testing.T) {
	server := apitest.Start(t)
	b := newBrowser(t, 1200, 800, chromedp.Flag("accept-lang", "it,de-AT"))
	b.open(server.URL)
	b.sees("Nimm Platz")
	b.until("document.documentElement.lang === 'de-AT'")
	b.fill("Name der Kampagne", "Wien", "Admin-Token", apitest.AdminToken)
	b.choose("Geld", "Eigene")
	for _, tag := range []string{"fr", "es", "ja", "de"} {
		b.choose(locale.Of(eval[string](b, "document.documentElement.lang")).T("screen.campaign.language"), map[string]string{"fr": "Fr", "es": "Es", "ja": "日本語", "de": "Deutsch"}[tag])
		b.sees(locale.Of(tag).T("screen.welcome.title"))
		b.look(tag + "-welcome")
	}
	b.choose("Geld", "Gold")
	b.press("Kampagne beginnen")
	b.sees("An den Tischen")
	server.Admin.Get("/v1/campaigns").Want("items.0.[name,locale,currency.denominations.0.format]", `["Wien", "de-AT", "{n} GM"]`)
}

func TestTheScreenFollowsTheCampaign(t *testing.T) {
	s := newTable(t)
	pot := s.api.Create("/v1/pots", `{"name": "Cards", "wager": 1250, "seats": [{"character_id": %q}, {"character_id": %q}]}`,
		s.harvey, s.mina)
	s.player.press("Cards")
	s.player.sees("$12.50")
	// The line for a seat's chance is there before the odds are.
	if eval[bool](s.player, `Boolean(document.querySelector(".arriving, .chance"))`) {
		t.Error("the pot is still loading, or shows a player its odds while the dice are secret")
	}
	if got := s.player.reads("/rounds"); strings.Contains(got, pot+"/odds") {
		t.Errorf("the player's screen asked for the odds:\n%s", got)
	}
	s.settle(`{"name": "Rheinfahrt", "locale": "de", "currency": {"symbol": "€"}, "open_dice": true}`)
	s.player.until(`/12,50\s€/.test(document.body.innerText) && document.documentElement.lang === "de"`)
	s.player.sees("Rheinfahrt")
	s.player.sees("Für Harvey auf")
	s.player.until(`document.querySelector(".chance").innerText.includes("gewinnt zu")`)
}

func TestNamesDoNotScrambleOrBlur(t *testing.T) {
	s := newTable(t)
	s.api.Patch("/v1/characters/"+s.harvey, `{"name": "ليلى"}`)
	s.api.Patch("/v1/characters/"+s.mina, `{"name": "דוד"}`)
	s.api.Create("/v1/pots", `{"name": "Cards", "wager": 1, "seats": [{"character_id": %q}, {"character_id": %q}, {"name": "Bob"}, {"name": "bob"}]}`, s.harvey, s.mina)
	s.gm.press("Cards")
	s.gm.sees("wait for \u2068ليلى\u2069 and \u2068דוד\u2069 to roll.")
	s.gm.sees("Bob (seat 3)")
	s.gm.sees("bob (seat 4)")
	s.gm.look("right-to-left")
}

func TestEveryViewInEveryLanguage(t *testing.T) {
	s := newTable(t)
	seats := fmt.Sprintf(`{"character_id": %q}, {"character_id": %q}`, s.harvey, s.mina)
	session := s.api.Create("/v1/sessions", `{"ruleset": "coc7", "seed": "a", "max_stake": 125050, "seat": {"character_id": %q}}`, s.harvey)
	pot := s.api.Create("/v1/pots", `{"wager": 1000, "seed": "a", "wait_for_gm": true, "npc_dice": "table", "seats": [%s, {"name": "Vargan"}]}`, seats)
	cup := s.api.Create("/v1/tournaments", `{"name": "Delta Queen", "ruleset": "coc7", "seed": "a", "buy_in": 1000, "wait_for_gm": true, "npc_dice": "table", "npcs": {"count": 6}, "seats": [%s]}`, seats)
	s.api.Post(pot+"/rounds", "")
	s.api.Post(pot+"/moves", `{"seats": [{"seat": 2, "check": {"result": {"success": 2, "advantage": 1, "despair": 1, "failure": 1}}}]}`)
	s.api.Post(cup+"/rounds", "")
	s.api.Post(cup+"/share", "")

	for _, tag := range locale.Languages {
		t.Run(tag, func(t *testing.T) {
			l, gm, player := locale.Of(tag), s.gm.in(t), s.player.in(t)
			s.settle(`{"locale": %q}`, tag)
			show := func(b *tab, who, path string) {
				// The view before is gone by the frame after the address changes.
				eval[bool](b, fmt.Sprintf("new Promise(done => { location.hash = %q; setTimeout(() => requestAnimationFrame(() => done(true)), 50) })", strings.TrimPrefix(path, "/v1")))
				b.until("document.querySelector('h1') && document.documentElement.lang === %q", tag)
				eval[bool](b, "(document.querySelectorAll('details').forEach(e => e.open = true), true)")
				b.look(tag + "-" + who + "-" + strings.ReplaceAll(strings.Split(strings.TrimPrefix(path, "/v1/"), "_")[0], "/", "-"))
			}

			show(player, "player", session)
			player.fill(l.T("screen.session.stake"), "1", l.T("screen.skill.luck"), strings.ToLower(l.T("level.special.coc7")), l.T("screen.skill.gambling"), "５０")
			player.press(player.await(`document.querySelector(".main-action button").textContent`))
			player.until(`document.querySelector(".reading").textContent === %q`, l.T("screen.skill.luck")+" "+l.T("level.special.coc7"))
			player.until("document.querySelector('.d100 select').options[2].text === %q", l.T("level.special.coc7"))
			player.idle()
			s.api.In(t).Get(session+"/rounds?order=newest").Want("items.0.[luck.level,gambling.roll]", `["special", 50]`)
			for _, path := range []string{"/v1/", pot, cup} {
				show(player, "player", path)
			}
			for _, path := range []string{
				"/v1/", "/v1/campaign", "/v1/characters/new", "/v1/sessions/new", "/v1/pots/new", "/v1/tournaments/new",
				"/v1/characters/" + s.harvey, session, pot, cup,
			} {
				show(gm, "gm", path)
			}
			s.api.In(t).Post(session+"/undo", "")
		})
	}
}

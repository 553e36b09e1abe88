//go:build browser

package browser

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheLeaderboardHasEveryoneAndMarksNPCs(t *testing.T) {
	s := newDesk(t)
	seats := []string{fmt.Sprintf(`{"character_id": %q}`, s.harvey)}
	for i := range 11 {
		seats = append(seats, fmt.Sprintf(`{"character_id": %q}`, s.api.Post("/v1/characters", `{"name": "Sharp %d", "kind": "npc", "balance": 500}`, i).Text("id")))
	}
	cup := s.api.Create("/v1/tournaments", `{"name": "Cup", "seed": "a", "buy_in": 100, "seats": [%s]}`, strings.Join(seats, ","))
	s.gm.sees("12 seats")
	s.api.Post(cup+"/close", `{"settle": "forfeit"}`)
	s.gm.sees("No game is open")
	s.gm.sees("The house stands at +$12.00")
	s.gm.until("document.querySelectorAll('ol.rows li').length === 10")
	s.gm.press("Show more")
	s.gm.until("document.querySelectorAll('ol.rows li').length === 12 && document.querySelectorAll('ol.rows .badge').length === 11")
	s.gm.look("leaderboard")
	s.api.Post(cup+"/undo", "")
	s.gm.until("!document.body.innerText.includes('No game is open') && document.querySelectorAll('a[href*=trn_]').length === 1")
}

// reads returns the paths that the page has read since it was last asked, once it has read one that holds some text.
func (b *tab) reads(last string) string {
	b.t.Helper()
	b.until("performance.getEntriesByType('resource').some(e => e.name.includes(%q))", last)
	return eval[string](b, "[performance.getEntriesByType('resource').map(e => e.name).join('\\n'), performance.clearResourceTimings()][0]")
}

func TestAPlayersOpenGamesAreReadAndToldOnce(t *testing.T) {
	s := newCampaign(t)
	phone := visit(t, s.server.URL, s.api.Mint(`{"role": "player", "character_ids": [%q]}`, s.harvey).Token, 360)
	phone.sees("No game is open")
	phone.look("home-player")
	phone.reads("/v1/leaderboard")
	pot := s.api.Create("/v1/pots", `{"name": "Lily", "wager": 1, "seats": [{"character_id": %q}, {"character_id": %q}]}`, s.harvey, s.mina)
	const banners = `[...document.querySelectorAll(".turns a")].map(e => e.textContent).join() === %q`
	phone.until(banners, "Your turn Lily")
	phone.sees("YOUR SEAT")
	if got := phone.reads(pot); strings.Count(got, "/v1/games?status=open") != 2 {
		t.Errorf("want the open games read once, and Harvey's once. The page read:\n%s", got)
	}

	s.api.Post(pot+"/book", "{}")
	s.api.Post(s.api.Create("/v1/pots", `{"name": "Rose", "wager": 1, "seats": [{"name": "A"}, {"name": "B"}]}`)+"/book", "{}")
	phone.until(banners, "Your turn Lily,Place your bets Rose")
}

func TestViewsReadOnlyWhatAnEventConcerns(t *testing.T) {
	s := newDesk(t)
	adjust := func(t *testing.T, id, sees string) {
		s.api.In(t).Post("/v1/characters/"+id+"/adjustments", `{"amount": 100}`)
		if sees != "" {
			s.gm.in(t).sees(sees)
		}
	}
	t.Run("a purse does not concern the lists of games", func(t *testing.T) {
		gm := s.gm.in(t)
		adjust(t, s.harvey, "$501.00")
		gm.look("home")
		gm.reads("/v1/characters")
		adjust(t, s.harvey, "$502.00")
		if got := gm.reads("/v1/characters"); strings.Contains(got, "/v1/games") || strings.Contains(got, "leaderboard") {
			t.Errorf("the page read:\n%s", got)
		}
	})
	t.Run("one character's purse does not concern another", func(t *testing.T) {
		gm := s.gm.in(t)
		gm.goTo("/characters/" + s.mina)
		gm.reads("/v1/ledger")
		for range 3 {
			adjust(t, s.harvey, "")
		}
		adjust(t, s.mina, "Purse: $501.00")
		if got := gm.reads("/v1/ledger"); strings.Count(got, "/v1/ledger") != 1 || strings.Contains(got, "/v1/games") {
			t.Errorf("the page read:\n%s", got)
		}
	})
}

func TestABettorIsOnTheLeaderboardAndHasNoSeat(t *testing.T) {
	s := newCampaign(t)
	seated := s.api.Create("/v1/pots", `{"name": "Lily", "wager": 48, "seats": [{"character_id": %q}, {"name": "A"}]}`, s.harvey)
	s.api.Post(seated+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {}}}, {"seat": 2, "check": {"result": {"success": 1}}}]}`)
	backed := s.api.Create("/v1/pots", `{"name": "Rose", "wager": 1, "seats": [{"name": "A"}, {"name": "B"}]}`)
	s.api.Post(backed+"/book", "{}")
	bet := func() { s.api.Post(backed+"/bets", `{"character_id": %q, "seat": 1, "stake": 100}`, s.harvey) }
	bet()
	s.api.Post(backed+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {}}}, {"seat": 2, "check": {"result": {"success": 1}}}]}`)

	phone := visit(t, s.server.URL, s.api.Mint(`{"role": "player", "character_ids": [%q]}`, s.harvey).Token, 360)
	const net = `document.querySelector("ol.rows .amount").innerText === %q`
	phone.until(net, "-$1.48")
	marked := eval[string](phone, `[...document.querySelectorAll("li:has(.badge.pc) a")].map(e => e.firstChild.textContent).join()`)
	if marked != "Lily" {
		t.Errorf("the games marked as Harvey's seats are %q, want Lily alone", marked)
	}
	bet()
	phone.until(net, "-$2.48")
}

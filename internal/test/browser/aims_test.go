//go:build browser

package browser

import "testing"

func TestAimsAtTheUsualPlaceFollowACorrectedCheck(t *testing.T) {
	s := newDesk(t)

	t.Run("fewer advantages need no decision", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 100, %s %s`, held, s.seats())
		g.move(`{"seat": 1, "check": {"result": {"advantage": 2}}, "spends": [{"symbol": "advantage", "count": 2}]}`)
		g.holds("Harvey", "Advantage", "2")
		g.fillIn("Harvey", "Advantage", "1\r")
		g.game().Want("open_round.seats.0.[result.advantage,spends.#.count]", "[1, [1]]")
	})

	t.Run("a threat that turns out to be an advantage is the player's to aim", func(t *testing.T) {
		g := s.show(t, s.gm, "pots", `"wager": 100, %s %s`, held, s.seats())
		g.move(`{"seat": 1, "check": {"result": {"threat": 1}}, "spends": [{"symbol": "threat", "count": 1}]},
			{"seat": 2, "check": {"result": {}}}, {"seat": 3, "check": {"result": {}}}, {"seat": 4, "check": {"result": {}}}`)
		g.holds("Harvey", "Threat", "1")
		g.fillIn("Harvey", "Threat", "0", "Advantage", "1\r")
		g.game().Want("waiting_for.#.[seat,need]", `[[1, "spends"]]`)
	})
}

package main

import (
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
)

// This file measures the heaviest reads that one token can ask for.

// heavyReads is what they do to the server's memory.
func heavyReads(_ *postgres, c *conn) {
	token := c.newCampaign()
	c.do("PATCH", c.campaignPath(token), token, `{"open_dice": true}`)
	const seat = `{"name": "N", "skills": {"cool": {"characteristic": 10, "ranks": 10}},
		"modifiers": {"boost": 10, "setback": 10, "upgrades": 10}}`
	pot := "/v1/pots/" + c.post("/v1/pots", token, `{"wager": 1, "seats": [`+strings.Repeat(seat+",", 19)+seat+`]}`, "id")
	for range 200 {
		c.do("POST", pot+"/rounds", token, "")
	}
	c.server.readTogether(8, 10, pot+"/rounds?limit=200", token)
	row("8 readers of the largest pot's rounds", fmt.Sprintf("%.0f MB", c.server.peakMegabytes()), "the server's memory at most")

	g := c.newGambler(token)
	for range 250 {
		c.playHours(g, 100)
	}
	c.do("POST", g.session+"/close", token, "")
	c.do("POST", g.session+"/reveal", token, "")
	c.server.readTogether(8, 1, g.session+"/proof", token)
	row("and then of a 25,000-hour session's proof", fmt.Sprintf("%.0f MB", c.server.peakMegabytes()), "likewise")
	c.server.beside("48 downloads of its ledger.csv", func() { c.server.readTogether(48, 1, "/v1/ledger.csv", token) })
}

func (s *server) readTogether(readers, times int, path, token string) {
	together(readers, func(int) {
		c := s.dial()
		defer c.close()
		for range times {
			c.do("GET", path, token, "")
		}
	})
}

// beside does some work while another campaign plays a round every 10 ms.
func (s *server) beside(name string, work func()) {
	c := s.dial()
	defer c.close()
	other := c.newGambler(c.newCampaign())
	var took time.Duration
	var done atomic.Bool
	var latencies []time.Duration
	together(2, func(i int) {
		if i == 0 {
			defer done.Store(true)
			took = timed(work)
			return
		}
		for len(latencies) == 0 || !done.Load() {
			latencies = append(latencies, timed(func() { c.playHour(other) }))
			time.Sleep(10 * time.Millisecond)
		}
	})
	row(name, fmt.Sprintf("%.1f s", took.Seconds()),
		"another campaign's rounds meanwhile, %s; the server's memory so far, %.0f MB at most",
		spread(latencies), s.peakMegabytes())
}

const betsEach = 5

// bettingGame is a finished tournament with side bets, in a campaign of its own.
type bettingGame struct {
	*conn
	token, path string
	// repeatFirstBet sends the first bet again, with its idempotency key.
	repeatFirstBet func(*conn)
}

func (c *conn) newBettingGame(seats, bets int) bettingGame {
	g := bettingGame{conn: c, token: c.newCampaign()}
	g.path = c.newTournament(g.token, seats)
	c.do("POST", g.path+"/book", g.token, "{}")
	priced := gjson.GetBytes(c.do("GET", g.path+"/book", g.token, ""), "seats.#(price>0)#.seat").Array()
	var bettor string
	for i := range bets {
		if i%betsEach == 0 {
			bettor = c.post("/v1/characters", g.token, fmt.Sprintf(`{"name": "Bettor %d", "balance": 1000}`, i), "id")
		}
		body := fmt.Sprintf(`{"character_id": %q, "seat": %s, "stake": 10}`, bettor, priced[i%len(priced)])
		bet := func(c *conn) {
			c.key = fmt.Sprint("bet-", i)
			c.do("POST", g.path+"/bets", g.token, body)
		}
		bet(c)
		if i == 0 {
			g.repeatFirstBet = bet
		}
	}
	c.do("POST", g.path+"/rounds", g.token, `{"until": "end"}`)
	c.do("POST", g.path+"/reveal", g.token, "")
	return g
}

func (g bettingGame) prove() time.Duration {
	return timed(func() { g.do("GET", g.path+"/proof", g.token, "") })
}

func (g bettingGame) export() []byte {
	return g.do("GET", g.campaignPath(g.token)+"/export", g.token, "")
}

// sideBets shows how work grows with a tournament's seats and bets together.
func sideBets(_ *postgres, c *conn) {
	plain, small, large := c.newBettingGame(1000, 0), c.newBettingGame(100, 50), c.newBettingGame(1000, 500)
	compare("the proof of 1,000 seats with 500 bets, against none", 5, large.prove, plain.prove)
	exporting := func(g bettingGame) func() time.Duration {
		return func() time.Duration { return timed(func() { g.export() }) }
	}
	compare("exporting that, against a tenth of the seats and bets", 5, exporting(large), exporting(small))
	importing := func(g bettingGame) func() time.Duration {
		file := string(g.export())
		return func() time.Duration { return timed(func() { c.do("POST", "/v1/imports", c.server.admin, file) }) }
	}
	compare("importing it, likewise", 3, importing(large), importing(small))
	compare("importing 1,000 seats with 500 single moves, likewise", 3,
		importing(c.newMovingGame(1000, 500)), importing(c.newMovingGame(100, 50)))
	c.server.beside("64 repeats of its first bet's key", func() {
		together(64, func(int) {
			repeater := c.server.dial()
			defer repeater.close()
			large.repeatFirstBet(repeater)
		})
	})
}

// newMovingGame plays a tournament in whose first round some of the seats roll one by one.
func (c *conn) newMovingGame(seats, moves int) bettingGame {
	g := bettingGame{conn: c, token: c.newCampaign()}
	g.path = c.newTournament(g.token, seats)
	c.do("PATCH", g.path, g.token, `{"npc_dice": "table"}`)
	for seat := 1; seat <= moves; seat++ {
		c.do("POST", g.path+"/moves", g.token, fmt.Sprintf(`{"seats": [{"seat": %d}]}`, seat))
	}
	c.do("POST", g.path+"/rounds", g.token, `{"until": "end"}`)
	return g
}

package main

import "time"

func bigTournament(_ *postgres, c *conn) {
	token := c.newCampaign()
	playOut := func(seats int) func() time.Duration {
		return func() time.Duration {
			path := c.newTournament(token, seats)
			return timed(func() { c.do("POST", path+"/rounds", token, `{"until": "end"}`) })
		}
	}
	compare("1,000 seats played to the end, against 100", 40, playOut(1000), playOut(100))
}

func longHistory(_ *postgres, c *conn) {
	veteran := c.newGambler(c.newCampaign())
	for range 100 {
		c.playHours(veteran, 100)
	}
	compare("a session's rounds past its 10,000th, against first rounds", 500,
		func() time.Duration {
			c.newSession(veteran) // So that both follow the same kind of call.
			return timed(func() { c.playHour(veteran) })
		},
		func() time.Duration {
			novice := c.newSession(veteran)
			return timed(func() { c.playHour(novice) })
		})
}

// populate fills a database with 16 campaigns for each step of scale. Each has
// 5 characters with 12 sessions of 10 hours. The one returned has longer sessions to match.
func populate(db *postgres, scale int) (*conn, gambler) {
	s := startServer(db)
	fill := func(c *conn, hours int) (g gambler) {
		token := c.newCampaign()
		for range 5 {
			g = c.newGambler(token)
			for range 12 {
				c.playHours(g, hours)
				g = c.newSession(g)
			}
		}
		return g
	}
	together(connections, func(int) {
		c := s.dial()
		defer c.close()
		for range scale {
			fill(c, 10)
		}
	})
	c := s.dial()
	g := fill(c, 10*scale)
	db.exec(s.databaseURL, "VACUUM ANALYZE") // As autovacuum would have, over the months that such data takes.
	return c, g
}

func moreData(db *postgres) {
	small, inSmall := populate(db, 1)
	defer small.server.stop()
	large, inLarge := populate(db, 10)
	defer large.server.stop()
	for _, request := range []struct {
		work string
		send func(*conn, gambler)
	}{
		{"a round", (*conn).playHour},
		{"a list page of 50 games", func(c *conn, g gambler) { c.do("GET", "/v1/sessions", g.token, "") }},
		{"the leaderboard", func(c *conn, g gambler) { c.do("GET", "/v1/leaderboard", g.token, "") }},
	} {
		compare(request.work+", with ten times the data", 1000,
			func() time.Duration { return timed(func() { request.send(large, inLarge) }) },
			func() time.Duration { return timed(func() { request.send(small, inSmall) }) })
	}
}

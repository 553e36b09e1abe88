package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const campaigns = 200

// seatGamblers makes the campaigns, each with a session, and returns a function that picks one.
func seatGamblers(c *conn) func() gambler {
	gamblers := make([]gambler, campaigns)
	for i := range gamblers {
		gamblers[i] = c.newGambler(c.newCampaign())
		c.playHour(gamblers[i])
	}
	return func() gambler { return gamblers[rand.IntN(campaigns)] }
}

func writes(db *postgres) {
	s := startServer(db)
	defer s.stop()
	c := s.dial()
	defer c.close()
	anyone := seatGamblers(c)
	one := anyone()
	runRaces(s, "tpcb-like", db.pgbench("tpcb-like"),
		&race{work: "session rounds, over 200 campaigns", mustReach: "0.5", aim: "1.0", request: func(c *conn) { c.playHour(anyone()) }},
		&race{work: "session rounds, all in one campaign", request: func(c *conn) { c.playHour(one) }})

	var kept, keys int
	db.exec(s.databaseURL, `SELECT sum(pg_total_relation_size(relid)) FILTER (WHERE relname <> 'idempotency_keys')::bigint / (SELECT count(*) FROM rounds),
		pg_total_relation_size('idempotency_keys') / (SELECT count(*) FROM rounds) FROM pg_stat_user_tables`, &kept, &keys)
	row("stored for each session round", fmt.Sprint(kept, " bytes"), "", "", "with indexes; and %d more for a day, for its idempotency key", keys)
}

func reads(db *postgres) {
	s := startServer(db)
	defer s.stop()
	c := s.dial()
	defer c.close()
	anyone := seatGamblers(c)
	token := anyone().token
	tournament := c.newTournament(token, 24)
	c.do("POST", tournament+"/rounds", token, `{"until": "end"}`)
	svg := strings.TrimPrefix(c.post(tournament+"/share", token, "", "svg_url"), "http://"+s.addr)
	runRaces(s, "select-only", db.pgbench("select-only"),
		&race{work: "reading a session, over 200 campaigns", mustReach: "0.25", aim: "0.5", request: func(c *conn) {
			g := anyone()
			c.do("GET", g.session, g.token, "")
		}},
		&race{work: "reading a 24-seat tournament", mustReach: "0.25", aim: "0.5", request: func(c *conn) { c.do("GET", tournament, token, "") }},
		&race{work: "its shared SVG, unchanged, sent whole", mustReach: "0.25", aim: "0.5", request: func(c *conn) { c.do("GET", svg, "", "") }})
}

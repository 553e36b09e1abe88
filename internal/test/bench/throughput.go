package main

import (
	"math/rand/v2"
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

// flood plays rounds as fast as the server takes them.
func flood(db *postgres, c *conn) {
	s := c.server
	anyone := seatGamblers(c)
	one, pgbench := anyone(), db.pgbench("tpcb-like")
	runRaces(db, s, "tpcb-like", pgbench,
		&race{work: "session rounds, over 200 campaigns", request: func(c *conn) { c.playHour(anyone()) }},
		&race{work: "session rounds, all in one campaign", request: func(c *conn) { c.playHour(one) }})
}

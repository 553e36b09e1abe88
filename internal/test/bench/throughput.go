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

func writes(db *postgres, c *conn) {
	s := c.server
	anyone := seatGamblers(c)
	one, pgbench := anyone(), db.pgbench("tpcb-like")
	runRaces(db, s, "tpcb-like", pgbench,
		&race{work: "session rounds, over 200 campaigns", request: func(c *conn) { c.playHour(anyone()) }},
		&race{work: "session rounds, all in one campaign", request: func(c *conn) { c.playHour(one) }})
	party := []gambler{one, c.newGambler(one.token), c.newGambler(one.token), c.newGambler(one.token)}
	second := serve(db, s.databaseURL)
	defer second.stop()
	runRaces(db, s, "tpcb-like", pgbench,
		&race{work: "session rounds, in one campaign, through two servers", request: func(c *conn) { c.playHour(one) }, servers: []*server{s, second}},
		&race{work: "the same, in four of its sessions", request: func(c *conn) { c.playHour(party[rand.IntN(len(party))]) }, servers: []*server{s, second}})
}

func reads(db *postgres, c *conn) {
	s := c.server
	var sessions, pots, tournaments, pictures readings
	for range campaigns {
		g := c.newGambler(c.newCampaign())
		pot, tournament := c.newPot(g), c.newTournament(g.token, 24)
		c.playHour(g)
		c.do("POST", pot+"/rounds", g.token, "")
		c.do("POST", tournament+"/rounds", g.token, `{"until": "end"}`)
		picture := strings.TrimPrefix(c.post(tournament+"/share", g.token, "", "svg_url"), "http://"+s.addr)
		sessions, pots = append(sessions, reading{g.session, g.token}), append(pots, reading{pot, g.token})
		tournaments, pictures = append(tournaments, reading{tournament, g.token}), append(pictures, reading{picture, ""})
	}
	pgbench := db.pgbench("select-only")
	runRaces(db, s, "select-only", pgbench,
		&race{work: "reading a session", request: sessions.again},
		&race{work: "reading a 4-seat pot", request: pots.again},
		&race{work: "reading a 24-seat tournament", request: tournaments.again},
		&race{work: "the same, gzipped", request: func(c *conn) { c.gzip = true; tournaments.again(c) }},
		&race{work: "its shared SVG, unchanged, sent whole", request: pictures.again},
		&race{work: "a session's first read after an event", request: sessions.afresh},
		&race{work: "the pot's first read", request: pots.afresh},
		&race{work: "the tournament's first read", request: tournaments.afresh})
	second := serve(db, s.databaseURL)
	defer second.stop()
	runRaces(db, s, "select-only", pgbench,
		&race{work: "reading a session, while a second server runs", request: sessions.again},
		&race{work: "its first read, on the server that did not make the event", request: sessions.afresh, servers: []*server{second}})
}

type reading struct{ path, token string }

type readings []reading

func (all readings) again(c *conn) {
	r := all[rand.IntN(len(all))]
	c.do("GET", r.path, r.token, "")
}

// afresh misses the server's memory of its answers, which it keeps apart by host, without the cost of a write.
func (all readings) afresh(c *conn) {
	c.host = fmt.Sprint("host-", rand.Uint64())
	all.again(c)
}

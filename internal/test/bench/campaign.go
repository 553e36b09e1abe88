package main

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"time"
)

const (
	regulars = 100
	// rareGames of a campaign's tournaments are open. They are its oldest, so that a scan would find them last.
	rareGames = 10
	readers   = 64
)

// seatCharacters makes characters, and returns one's id, and the seats of all as JSON.
func (c *conn) seatCharacters(token string, count int, name func(i int) string) (id, seats string) {
	all := make([]string, count)
	for i := range all {
		const sheet = `{"name": "%s", "balance": 1000000, "skills": {"luck": %d, "gambling": %d}}`
		id = c.post("/v1/characters", token, fmt.Sprintf(sheet, name(i), 20+i%71, 20+i%67), "id")
		all[i] = fmt.Sprintf(`{"character_id": %q}`, id)
	}
	return id, "[" + strings.Join(all, ",") + "]"
}

func shortName(i int) string { return fmt.Sprint("Player ", i) }

// fillCampaign makes a database of one campaign, whose regulars have all played in every
// tournament. One is played, and SQL copies its game and seats, which is all that the lists read.
func fillCampaign(db *postgres, tournaments int) (*conn, gambler) {
	c := startServer(db).dial()
	g := gambler{token: c.newCampaign()}
	var seats string
	g.character, seats = c.seatCharacters(g.token, regulars, shortName)
	id := c.post("/v1/tournaments", g.token, `{"name": "The Open", "buy_in": 100, "seats": `+seats+`}`, "id")
	c.do("POST", "/v1/tournaments/"+id+"/rounds", g.token, `{"until": "end"}`)
	db.exec(c.server.databaseURL, fmt.Sprintf(`
		INSERT INTO games SELECT copy.* FROM games g, generate_series(2, %d) n, jsonb_populate_record(g, jsonb_build_object(
			'id', g.id || n, 'created_seq', g.created_seq + n, 'status', CASE WHEN n <= %d + 1 THEN 'open' ELSE g.status END)) copy;
		INSERT INTO seats SELECT copy.* FROM games g, seats s,
			jsonb_populate_record(s, jsonb_build_object('game_id', g.id, 'game_seq', g.created_seq)) copy WHERE g.id <> s.game_id;
		UPDATE characters SET net = net * %[1]d, games = games * %[1]d, wins = wins * %[1]d`, tournaments, rareGames))
	db.exec(c.server.databaseURL, "VACUUM ANALYZE")
	return c, g
}

func bigCampaign(db *postgres) {
	small, inSmall := fillCampaign(db, 276)
	defer small.server.stop()
	large, inLarge := fillCampaign(db, 2760)
	defer large.server.stop()
	for _, request := range []struct{ work, path string }{
		{"the leaderboard", "/v1/leaderboard"},
		{"a list by a common status", "/v1/tournaments?status=finished"},
		{"a list by a rare status", "/v1/tournaments?status=open"},
		{"a list by character", "/v1/tournaments?character_id=$character"},
		{"a character's record", "/v1/characters/$character/record"},
	} {
		read := func(c *conn, g gambler) func() time.Duration {
			path := strings.Replace(request.path, "$character", g.character, 1)
			return func() time.Duration { return timed(func() { c.do("GET", path, g.token, "") }) }
		}
		compare(request.work+", with 276,000 seats in one campaign, against a tenth", 500, read(large, inLarge), read(small, inSmall))
	}
	// A new host misses the server's memory of the page.
	draw := func(c *conn, g gambler) func() time.Duration {
		page := "/campaigns/" + path.Base(c.post(c.campaignPath(g.token)+"/share", g.token, "", "url"))
		return func() time.Duration {
			c.host = fmt.Sprint("host-", rand.Uint64())
			return timed(func() { c.do("GET", page, "", "") })
		}
	}
	compare("the campaign's page, drawn afresh, likewise", 60, draw(large, inLarge), draw(small, inSmall))

	const each = 20
	latencies := make([][]time.Duration, readers)
	together(readers, func(i int) {
		c := large.server.dial()
		defer c.close()
		for range each {
			latencies[i] = append(latencies[i], timed(func() { c.do("GET", "/v1/leaderboard", inLarge.token, "") }))
		}
	})
	all := slices.Concat(latencies...)
	row(fmt.Sprint(readers, " readers of that leaderboard at once, at p99"), ms(percentile(all, 99)),
		"p50 %s; all %d answered", ms(median(all)), len(all))
}

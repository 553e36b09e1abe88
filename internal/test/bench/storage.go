package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/tidwall/gjson"
)

// stored is the size of all the tables, with their indexes and TOAST.
func stored(db *postgres, s *server) (bytes int) {
	db.exec(s.databaseURL, "SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables", &bytes)
	return bytes
}

// compacted leaves out the dead rows that a vacuum frees. Each move leaves a game's old state as one.
func compacted(db *postgres, s *server) int {
	db.exec(s.databaseURL, "VACUUM FULL campaigns, characters, games, seats, events, ledger, spare_keys")
	return stored(db, s)
}

func storage(db *postgres, c *conn) {
	const rounds = 2000
	g := c.newGambler(c.newCampaign())
	before := stored(db, c.server)
	for range rounds {
		c.playHour(g)
	}
	row("stored for a session's round", fmt.Sprint((stored(db, c.server)-before)/rounds, " bytes"), "the mean of %d", rounds)

	storedForMoves(db, c, "a move in a tournament of 1,000 with 200 PCs", shortName)
	storedForMoves(db, c, "the same, with the longest names", longestName)
}

// longestName is 200 characters that take four bytes each, and do not compress.
func longestName(i int) string {
	r, name := rand.New(rand.NewPCG(uint64(i), 0)), make([]rune, 200)
	for i := range name {
		name[i] = 0x20000 + r.Int32N(40000)
	}
	return string(name)
}

// storedForMoves plays a tournament's first round, one seat to a call.
func storedForMoves(db *postgres, c *conn, work string, name func(int) string) {
	token := c.newCampaign()
	_, seats := c.seatCharacters(token, 200, name)
	id := c.post("/v1/tournaments", token,
		`{"name": "The Open", "seed": "bench", "buy_in": 100, "npcs": {"count": 800}, "seats": `+seats+`}`, "id")
	answer, moves := c.do("GET", "/v1/tournaments/"+id, token, ""), 0
	before, beforeLast := compacted(db, c.server), 0
	for gjson.GetBytes(answer, "rounds_played").Int() == 0 {
		waiting := gjson.GetBytes(answer, "waiting_for.#.seat").Array()
		if len(waiting) == 1 {
			beforeLast = compacted(db, c.server)
		}
		answer = c.do("POST", "/v1/tournaments/"+id+"/moves", token, fmt.Sprintf(`{"seats": [{"seat": %s}]}`, waiting[0].Raw))
		moves++
	}
	// Tables grow a page at a time, so one move is measured by its event: its texts as
	// compressed, and 500 bytes for its other columns and its index entries.
	var largest, last int
	db.exec(c.server.databaseURL, `SELECT max(size) FILTER (WHERE rounds IS NULL), max(size) FILTER (WHERE rounds IS NOT NULL) FROM events,
		LATERAL (SELECT 500 + pg_column_size(summary) + pg_column_size(delta) + pg_column_size(answer)
			+ coalesce(pg_column_size(rounds), 0) AS size) sizes
		WHERE game_id = '`+id+`'`, &largest, &last)
	row("stored for "+work, fmt.Sprint((beforeLast-before)/(moves-1), " bytes"),
		"the mean of %d; the largest is %.1f KB; the move that ends the round, apart from those, is %.1f KB",
		moves-1, float64(largest)/1000, float64(last)/1000)
}

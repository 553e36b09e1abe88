package httpapi_test

import (
	"fmt"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

func TestMovesOnTwoServersThatShareALock(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	twin := server.Twin()
	// share has each server notice that the other writes the campaign.
	share := func(p *party, session string) {
		for i := range 4 {
			[]*apitest.Client{p.gm, twin.As(p.gm.Token)}[i%2].Patch(session, `{"notes": "%d"}`, i)
		}
	}

	t.Run("are committed together", func(t *testing.T) {
		testdb.SkipOnCluster(t, "no moves are joined")
		p := partyOn(t, server)
		sessions := []string{p.session(""), p.session("")}
		apitest.Eventually(t, "moves on two games are", func() bool {
			share(p, sessions[0])
			outcomes := race(p, twin, 24, func(i int) (string, string) { return sessions[i/2%2] + "/rounds", hourWon })
			wantEqual(t, "outcomes", outcomes, map[string]int{"done": 24})
			return len(p.query(`SELECT xmin::text FROM (SELECT xmin, game_id FROM events ORDER BY at DESC LIMIT 6) last
				GROUP BY 1 HAVING count(DISTINCT game_id) > 1`)) > 0
		})
	})

	t.Run("each follow from the one before, among other kinds of change", func(t *testing.T) {
		p := partyOn(t, server)
		sessions := []string{p.session(""), p.session("")}
		share(p, sessions[0])
		outcomes := race(p, twin, 70, func(i int) (string, string) {
			if i%7 == 0 {
				return p.fill("/v1/characters/$bob/adjustments"), `{"amount": 1}`
			}
			return sessions[i/2%2] + "/rounds", `{"stake": 20, "luck": {"level": "fumble"}}`
		})
		wantEqual(t, "outcomes", outcomes, map[string]int{"done": 60, "insufficient_funds": 10})
		p.wantPurses(0, 1010)
		wantEqual(t, "the rounds played", p.gm.Get(sessions[0]).Int("rounds_played")+p.gm.Get(sessions[1]).Int("rounds_played"), 50)
	})

	t.Run("play twins once", func(t *testing.T) {
		p := partyOn(t, server)
		session := p.session("")
		for key := range 10 {
			share(p, session)
			outcomes := race(p, twin, 8, func(int) (string, string) { return session + "/rounds", hourWon }, "Idempotency-Key", fmt.Sprint(key))
			wantEqual(t, "outcomes", outcomes, map[string]int{"done": 1, "replayed": 7})
		}
		p.wantPurses(5000, 1000)
	})

	t.Run("do not start from a game as it was before the other server's move", func(t *testing.T) {
		p := partyOn(t, server)
		faro, monte := p.session(""), p.session("")
		for range 5 {
			p.gm.Post(monte+"/rounds", hourWon)
			twin.As(p.gm.Token).Post(monte+"/rounds", hourWon)
			p.gm.Post(faro+"/rounds", hourWon)
			wantEqual(t, "the game on each server", p.gm.Get(monte).Int("rounds_played"), twin.As(p.gm.Token).Get(monte).Int("rounds_played"))
		}
	})
}

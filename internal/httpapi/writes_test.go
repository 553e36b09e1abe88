package httpapi_test

import (
	"fmt"
	"runtime"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

func TestAMoveReadsARowThatWasEditedByHand(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.session(`"name": "Faro"`)
	p.gm.Post(session+"/rounds", hourLost)
	p.exec("UPDATE games SET name = 'Monte', version = 7 WHERE campaign_id = $1 AND id = $2", p.gm.CampaignID, idOf(session))
	p.gm.Post(session+"/rounds", hourLost).Want("[name,version,rounds_played]", `["Monte", 8, 2]`)
	p.exec("UPDATE characters SET on_credit = true WHERE campaign_id = $1", p.gm.CampaignID)
	p.gm.Post(session+"/rounds", `{"stake": 900, "luck": {"level": "fumble"}}`)
	p.wantPurses(-100, 1000)
	p.exec("DELETE FROM tokens WHERE campaign_id = $1 AND id = $2", p.gm.CampaignID, p.ann.TokenID)
	p.refuses(p.ann, "POST "+session+"/rounds", hourLost, 401, "unauthenticated")
}

// A failover can bring a campaign to the same event number by other events.
func TestACachedGameIsNotServedAfterAFailover(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.session(`"name": "Faro"`)
	p.gm.Get(session)
	p.exec("UPDATE games SET name = 'Monte' WHERE campaign_id = $1", p.gm.CampaignID)
	p.exec("UPDATE campaigns SET stamp = 1 WHERE id = $1", p.gm.CampaignID)
	p.gm.Get(session).Want("name", `"Monte"`)
}

func TestMovesMadeAtOnce(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)

	t.Run("each follows from the one before, until the purse is empty", func(t *testing.T) {
		p := partyOn(t, server)
		sessions := []string{p.session(""), p.session("")}
		outcomes := race(p, server, 60, func(i int) (string, string) {
			return sessions[i%2] + "/rounds", `{"stake": 20, "luck": {"level": "fumble"}}`
		})
		wantEqual(t, "outcomes", outcomes, map[string]int{"done": 50, "insufficient_funds": 10})
		p.wantPurses(0, 1000)
	})

	t.Run("those of many games and campaigns each write their own rows", func(t *testing.T) {
		var calls sync.WaitGroup
		defer calls.Wait()
		for range 3 {
			p := partyOn(t, server)
			games := []string{p.session(""), p.session(""), p.pot(""), p.tournament("")}
			calls.Go(func() {
				outcomes := race(p, server, 41, func(i int) (string, string) {
					if i == 40 {
						return games[3] + "/rounds", varganOut
					}
					return games[i%4%3] + "/rounds", []string{hourWon, hourLost, annWinsPot, hourWon}[i%4]
				})
				wantEqual(t, "outcomes", outcomes, map[string]int{"done": 41})
				p.wantPurses(900+20*400-10*100+10*20, 900-10*10)
				p.gm.Get("/v1/leaderboard").Want("items.#.[name,net,games]", `[["Ann", 7100, 4], ["Bob", -200, 2]]`)
			})
		}
	})

	t.Run("twins are played once", func(t *testing.T) {
		p := partyOn(t, server)
		rounds := p.session("") + "/rounds"
		for key := range 20 {
			outcomes := race(p, server, 8, func(int) (string, string) { return rounds, hourWon }, "Idempotency-Key", fmt.Sprint(key))
			wantEqual(t, "outcomes", outcomes, map[string]int{"done": 1, "replayed": 7})
		}
		p.wantPurses(9000, 1000)
	})

	for _, table := range []string{"campaigns", "characters", "games"} {
		t.Run("a lock on one campaign's "+table+" holds up no other's move", func(t *testing.T) {
			p, other := partyOn(t, server), partyOn(t, server)
			locked, free := p.session("")+"/rounds", other.session("")+"/rounds"
			p.exec("BEGIN")
			p.exec("SELECT FROM "+table+" WHERE "+map[bool]string{true: "id", false: "campaign_id"}[table == "campaigns"]+" = $1 FOR UPDATE", p.gm.CampaignID)
			var call sync.WaitGroup
			call.Go(func() {
				wantEqual(t, "once it is freed", race(p, server, 1, func(int) (string, string) { return locked, hourWon }), map[string]int{"done": 1})
			})
			// Were these held up, the first move would have run out of time before they ended.
			for range 10 {
				other.gm.Post(free, hourWon)
			}
			p.exec("ROLLBACK")
			call.Wait()
			p.wantPurses(1400, 1000)
		})
	}
}

// Not parallel, since it weighs the whole heap.
func TestMemoryDoesNotGrowWithTheMovesMade(t *testing.T) {
	p := newParty(t)
	rounds := p.session("") + "/rounds"
	heapAfter := func(moves int) int64 {
		for range moves {
			p.gm.Post(rounds, hourWon)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	if before := heapAfter(20); heapAfter(250)-before > 1<<20 {
		t.Error("250 moves left more than a megabyte behind")
	}
}

package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// The server that plays answers from its memory of the games, and its twin from the database.
func TestWhatIsRememberedIsWhatWasStored(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	twin := server.Twin()
	for seed := range uint64(3) {
		r := rand.New(rand.NewPCG(seed, 0))
		p := playAtRandom(t, server, r, 0)
		cup := p.games[3]
		aside := [][3]string{
			{"POST", "/v1/transfers", `{"from": "$ann", "to": "$bob", "amount": 495}`},
			{"POST", "/v1/transfers", `{"from": "$bob", "to": "$ann", "amount": 495}`},
			{"POST", "/v1/characters/$bob/adjustments", `{"balance": 0}`},
			{"POST", cup + "/share", ""},
			{"DELETE", cup + "/share", ""},
			{"PATCH", "/v1/characters/$bob", `{"on_credit": true}`},
			{"PATCH", "/v1/characters/$bob", `{"kind": "npc"}`},
			{"PATCH", p.campaign(), `{"open_dice": true, "locale": "fr"}`},
			{"POST", p.games[1] + "/cut", `{"words": "otter"}`},
		}
		for turn := range 40 {
			game := p.games[r.IntN(len(p.games))]
			method, path, body := randomAction(r, strings.Split(game, "/")[2], p.late)
			if path = game + path; turn%3 == 0 {
				call := aside[r.IntN(len(aside))]
				method, path, body = call[0], p.fill(call[1]), p.fill(call[2])
			}
			p.gm.Do(method, path, body)
			reader := []*apitest.Client{p.gm, p.ann}[turn%2]
			for _, game := range p.games {
				wantEqual(t, fmt.Sprint(game, " after ", method, " ", path, " ", body),
					strings.ReplaceAll(reader.Get(game).Body, server.URL, twin.URL), twin.As(reader.Token).Get(game).Body)
			}
		}
	}
}

func TestMemoryIsNeverTrusted(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	run := func(name string, test func(p *party, session string)) {
		t.Run(name, func(t *testing.T) {
			p := partyOn(t, server)
			session := p.session(`"name": "Faro"`)
			p.gm.Post(session+"/rounds", hourLost)
			test(p, session)
		})
	}
	// As after a failover, the campaign has had as many events, but other ones.
	rewrite := func(p *party, session string) {
		p.exec("UPDATE games SET name = 'Monte', version = 7 WHERE campaign_id = $1 AND id = $2", p.gm.CampaignID, idOf(session))
		p.exec("UPDATE campaigns SET stamp = 1 WHERE id = $1", p.gm.CampaignID)
	}

	run("for a read", func(p *party, session string) {
		p.gm.Get(session)
		rewrite(p, session)
		apitest.Eventually(p.t, "the campaign's row is read again", func() bool { return p.gm.Get(session).Text("name") == "Monte" })
	})
	run("for a move", func(p *party, session string) {
		rewrite(p, session)
		p.gm.Post(session+"/rounds", hourLost).Want("[name,version,rounds_played]", `["Monte", 8, 2]`)
		p.wantPurses(800, 1000)
	})
	run("for a large move", func(p *party, session string) {
		rewrite(p, session)
		p.gm.Post(session+"/rounds", `{"stake": 1, "hours": 100}`).Want("[name,version,rounds_played]", `["Monte", 8, 101]`)
	})
	run("for a refusal", func(p *party, session string) {
		rewrite(p, session)
		p.gm.Patch(session, `{"notes": "n", "expected_version": 7}`).Want("version", "8")
	})
	run("for a token that another server has revoked", func(p *party, session string) {
		p.ann.Post(session+"/rounds", hourLost)
		server.Twin().As(p.gm.Token).Do(http.MethodDelete, p.campaign()+"/tokens/"+p.ann.TokenID, "").OK()
		p.refuses(p.ann, "POST "+session+"/rounds", hourLost, 401, "unauthenticated")
	})
	run("though it is used while the stamp holds", func(p *party, session string) {
		testdb.SkipOnCluster(p.t, "every move reads")
		p.exec("UPDATE games SET name = 'Monte' WHERE campaign_id = $1 AND id = $2", p.gm.CampaignID, idOf(session))
		p.gm.Post(session+"/rounds", hourLost).Want("name", `"Faro"`)
	})
}

func TestMovesThatAreCommittedTogether(t *testing.T) {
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

	t.Run("one that the database refuses takes no other with it", func(t *testing.T) {
		testdb.SkipOnCluster(t, "no moves are joined")
		p, other := partyOn(t, server), partyOn(t, server)
		doomed, rounds := other.session(""), p.session("")+"/rounds"
		// No move can break a real constraint. This one is named to be taken for a duplicate.
		p.exec("CREATE UNIQUE INDEX like_games_external_id ON ledger (campaign_id) WHERE amount = 13")
		defer p.exec("DROP INDEX like_games_external_id")
		var calls sync.WaitGroup
		defer calls.Wait()
		calls.Go(func() {
			outcomes := race(other, server, 20, func(int) (string, string) { return doomed + "/rounds", `{"stake": 13, "luck": {"level": "fumble"}}` })
			wantEqual(t, "the refused", outcomes, map[string]int{"done": 1, "duplicate_external_id": 19})
		})
		wantEqual(t, "the others", race(p, server, 40, func(int) (string, string) { return rounds, hourWon }), map[string]int{"done": 40})
		p.wantPurses(17000, 1000)
	})

	t.Run("a locked campaign holds up no other", func(t *testing.T) {
		p, other := partyOn(t, server), partyOn(t, server)
		locked, free := p.session("")+"/rounds", other.session("")+"/rounds"
		p.exec("BEGIN")
		p.exec("SELECT FROM campaigns WHERE id = $1 FOR UPDATE", p.gm.CampaignID)
		var call sync.WaitGroup
		call.Go(func() {
			wantEqual(t, "once it is freed", race(p, server, 1, func(int) (string, string) { return locked, hourWon }), map[string]int{"done": 1})
		})
		for range 10 {
			other.gm.Post(free, hourWon)
		}
		p.exec("ROLLBACK")
		call.Wait()
		p.wantPurses(1400, 1000)
	})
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

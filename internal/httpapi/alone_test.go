package httpapi_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/croupier/croupier/internal/testkit/apitest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

// missesAnEdit reports whether the server answers without reading the campaign's row.
func (p *party) missesAnEdit() bool {
	const move = "UPDATE campaigns SET house_balance = house_balance + $2, outside_balance = outside_balance - $2 WHERE id = $1"
	before := p.gm.Get(p.campaign()).Int("house_balance")
	p.exec(move, p.gm.CampaignID, 1)
	defer p.exec(move, p.gm.CampaignID, -1)
	return p.gm.Get(p.campaign()).Int("house_balance") == before
}

func TestOnlyAServerThatIsAloneTrustsWhatItRead(t *testing.T) {
	t.Parallel()
	testdb.SkipOnCluster(t, "every request reads its campaign")
	p := newParty(t)
	apitest.Eventually(t, "it trusts", p.missesAnEdit)

	t.Run("beside another", func(t *testing.T) {
		apitest.Start(t, func(o *apitest.Options) { o.DatabaseURL = p.DatabaseURL })
		for range 10 {
			wantEqual(t, "trusting", p.missesAnEdit(), false)
		}
	})
	wantEqual(t, "the servers listed once that has stopped", p.query("SELECT count(*)::text FROM servers"), []string{"1"})

	p.exec("INSERT INTO servers VALUES (-1, now() - interval '1 second')")
	apitest.Eventually(t, "it trusts, though one that crashed is still there", p.missesAnEdit)
	p.Twin()
	wantEqual(t, "the rows of crashed servers", p.query("SELECT count(*)::text FROM servers WHERE id = -1"), []string{"0"})
}

// A commit that seemed to fail may have been made, if the connection was lost.
func TestAFailedCommitEndsTheTrust(t *testing.T) {
	t.Parallel()
	testdb.SkipOnCluster(t, "every request reads its campaign")
	p := newParty(t)
	session := p.session("")
	p.gm.Post(session+"/rounds", hourLost)
	// No move can break a real constraint. This one is named to be taken for a duplicate.
	p.exec("CREATE UNIQUE INDEX like_games_external_id ON events (campaign_id) WHERE rounds IS NOT NULL")
	p.gm.Do("POST", session+"/rounds", hourLost).Refused(http.StatusConflict, "duplicate_external_id")
	for range 10 {
		wantEqual(t, "trusting", p.missesAnEdit(), false)
	}
	p.gm.Patch(session, `{"name": "Faro"}`)
	apitest.Eventually(t, "it trusts again, after one that succeeds", p.missesAnEdit)
}

func TestAServerThatTakesItselfToBeAloneMissesNothing(t *testing.T) {
	t.Parallel()
	for name, unlisted := range map[string]bool{"from one that has just started": false, "from one that is not listed": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newParty(t)
			session := p.session("")
			p.bob.Get(session)
			other := apitest.Start(t, func(o *apitest.Options) { o.DatabaseURL, o.Unlisted = p.DatabaseURL, unlisted }).As(p.gm.Token)
			for played := range 3 {
				p.bob.Get(session).Want("rounds_played", fmt.Sprint(played))
				other.Post(session+"/rounds", hourLost)
			}
			p.bob.Get(session).Want("rounds_played", "3")
			other.Do("DELETE", p.campaign()+"/tokens/"+p.bob.TokenID, "").OK()
			p.bob.Do("GET", session, "").Refused(http.StatusUnauthorized, "unauthenticated")
			p.gm.Get(session)
			other.Do("DELETE", p.campaign(), "").OK()
			p.gm.Do("GET", session, "").Refused(http.StatusUnauthorized, "unauthenticated")
		})
	}
}

// A server that is not listed holds back its answers, but not what it has committed.
func TestAServerThatTakesItselfToBeAloneNeverGoesBack(t *testing.T) {
	t.Parallel()
	for name, learn := range map[string]func(p *party, session, lastEvent string){
		"from a stream": func(p *party, _, lastEvent string) {
			p.bob.Stream("/v1/events/stream", "Last-Event-ID", lastEvent).Next()
		},
		"from a retry": func(p *party, session, _ string) {
			p.gm.Do("POST", session+"/undo", "", "Idempotency-Key", "once").OK()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newParty(t)
			other := apitest.Start(t, func(o *apitest.Options) { o.DatabaseURL, o.Unlisted = p.DatabaseURL, true }).As(p.gm.Token)
			session := p.session("")
			p.gm.Post(session+"/rounds", hourLost)
			before := p.query("SELECT max(seq)::text FROM events")[0]
			p.bob.Get(session)
			var unanswered sync.WaitGroup
			defer unanswered.Wait()
			unanswered.Go(func() { _, _ = other.Try("POST", session+"/undo", "", "Idempotency-Key", "once") })
			apitest.Eventually(t, "the undo is stored", func() bool { return p.query("SELECT max(seq)::text FROM events")[0] != before })
			learn(p, session, before)
			p.bob.Get(session).Want("rounds_played", "0")
		})
	}
}

// A list comes from the database, and so can show a move before its own answer does.
func TestAGameIsNeverOlderThanWhatWasSeenOfIt(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	session := p.session("")
	var players sync.WaitGroup
	defer players.Wait()
	for range 2 {
		players.Go(func() {
			for range 100 {
				played, err := p.gm.Try("POST", session+"/rounds", hourWon)
				read, readErr := p.gm.Try("GET", session, "")
				if err != nil || readErr != nil || read.Int("version") < played.Int("version") {
					t.Errorf("after the answer %v (%v), the game was %v (%v)", played, err, read, readErr)
					return
				}
			}
		})
	}
	for range 150 {
		listed := p.gm.Get("/v1/sessions").Int("items.0.version")
		if read := p.gm.Get(session).Int("version"); read < listed {
			t.Errorf("the game was read at version %d, after a list had shown %d", read, listed)
		}
	}
}

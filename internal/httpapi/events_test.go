package httpapi_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

const streamPath = "/v1/events/stream"

// addEvents commits many events at once, as a busy server elsewhere would between two polls.
func (p *party) addEvents(count, summaryBytes int) {
	p.t.Helper()
	p.exec(`WITH c AS (UPDATE campaigns SET event_seq = event_seq + $2::int WHERE id = $1 RETURNING *)
		INSERT INTO events (campaign_id, seq, type, summary, at, ledger_before, ledger_after)
		SELECT id, event_seq - n + 1, 'character.updated', repeat('x', $3), now(), ledger_seq, ledger_seq FROM c, generate_series(1, $2::int) n`,
		p.gm.CampaignID, count, summaryBytes)
}

func wantEvents(t *testing.T, stream *apitest.Stream, from, to int) {
	t.Helper()
	for want := from; want <= to; want++ {
		if got := stream.Next().Int("seq"); got != want {
			t.Fatalf("got event %d, want %d", got, want)
		}
	}
}

func TestEventsAreListedAndStreamed(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	stream := p.spectator.Stream(streamPath)
	wantEqual(t, "where a new stream starts", stream.Opening.ID, "2")
	pot := p.pot("")
	onePot := p.ann.Stream(streamPath + "?after=0&game_id=" + idOf(pot))
	p.gm.Patch("/v1/characters/"+p.annID, `{"name": "Annie"}`)
	p.gm.Post("/v1/characters/"+p.annID+"/adjustments", `{"amount": 1}`)
	p.session("")
	// Neither these nor another campaign's doings are events here.
	p.gm.Patch("/v1/characters/"+p.annID, `{"name": "Annie"}`)
	p.gm.Do(http.MethodPost, pot+"/undo", "").Refused(409, "nothing_to_undo")
	p.Campaign().Character("Elsewhere", 1)
	p.gm.Patch(pot, `{"wager": 5}`)
	p.gm.Post(pot+"/seats", `{"name": "Late"}`)
	p.ann.Post(pot+"/moves", `{"seats": [{"seat": 1}]}`)
	summary := p.gm.Post(pot+"/rounds", "").Text("new_rounds.0.summary")
	p.bob.Post(pot+"/seats/2/leave", "")
	p.gm.Post(pot+"/close", "")
	p.gm.Post(pot+"/undo", "")

	list := p.spectator.Get("/v1/events?after=2").Want("items.#.[seq,type,version]", `[[3, "pot.created", 1], [4, "character.updated"],
		[5, "character.adjusted"], [6, "session.created", 1], [7, "pot.updated", 2], [8, "pot.joined", 3], [9, "pot.moved", 4],
		[10, "pot.played", 5], [11, "pot.left", 6], [12, "pot.closed", 7], [13, "pot.undone", 8]]`)
	wantEqual(t, "what events name", []string{list.Text("items.1.character_id"), list.Text("items.7.game_id"), list.Text("items.7.summary")},
		[]string{p.annID, idOf(pot), summary})
	wantEqual(t, "the game master's summaries", p.gm.Get("/v1/events?after=2").Text("items.#.summary"), list.Text("items.#.summary"))
	for _, event := range list.JSON.Get("items").Array() {
		stream.Next().Want("@this", event.Raw)
	}
	ofPot := []string{"3", "7", "8", "9", "10", "11", "12", "13"}
	wantEqual(t, "the pot's events", pageThrough(t, p.ann, "/v1/events?game_id="+idOf(pot), 3, "seq"), ofPot)
	for _, seq := range ofPot {
		onePot.Next().Want("seq", seq)
	}
	p.Campaign().Get("/v1/events?game_id="+idOf(pot)).Want("items", "[]")
}

func TestAQuietStreamIsKeptAlive(t *testing.T) {
	t.Parallel()
	p := newParty(t, func(o *apitest.Options) { o.KeepAlive = 10 * time.Millisecond })
	stream := p.spectator.Stream(streamPath)
	for range 3 {
		wantEqual(t, "frame", stream.Frame(), apitest.Frame{Comment: "keep-alive"})
	}
	p.session("")
	wantEvents(t, stream, 3, 3)
}

func TestStreamsResumeWithNoGapAndNoRepeat(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	elsewhere := p.Twin().As(p.gm.Token)
	live := p.spectator.Stream(streamPath)
	rounds := p.session("") + "/rounds"
	wantEvents(t, live, 3, 3)

	// More than a feed keeps in memory.
	p.addEvents(600, 1)
	elsewhere.Post(rounds, hourLost)
	wantEvents(t, live, 4, 604)
	fromStart, fromHeader := p.ann.Stream(streamPath+"?after=0"), p.bob.Stream(streamPath+"?after=0", "Last-Event-ID", "600")
	p.gm.Post(rounds, hourLost)
	wantEvents(t, fromStart, 1, 605)
	wantEvents(t, fromHeader, 601, 605)

	// A reader that keeps losing its connection, while both servers write.
	const first, writes = 606, 30
	failed := make(chan error, 2)
	for _, writer := range []*apitest.Client{p.gm, elsewhere} {
		go func() {
			var err error
			for i := 0; i < writes/2 && err == nil; i++ {
				_, err = writer.Try(http.MethodPost, rounds, `{"stake": 1}`)
			}
			failed <- err
		}()
	}
	for seq := first; seq < first+writes; seq += 3 {
		stream := []*apitest.Client{p.gm, elsewhere}[seq%2].Stream(streamPath, "Last-Event-ID", fmt.Sprint(seq-1))
		wantEvents(t, stream, seq, seq+2)
		stream.Close()
	}
	wantEqual(t, "the writers' errors", []error{<-failed, <-failed}, []error{nil, nil})
	wantEvents(t, live, 605, 605+writes)
}

func TestStreamsEndWithTheirTokenOrCampaign(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	twin := p.Twin()
	open := func(c *apitest.Client) []*apitest.Stream {
		return []*apitest.Stream{c.Stream(streamPath), twin.As(c.Token).Stream(streamPath)}
	}
	revoked, kept := open(p.bob), open(p.ann)
	p.gm.Do(http.MethodDelete, p.campaign()+"/tokens/"+p.bob.TokenID, "").OK()
	p.session("")
	for i := range revoked {
		revoked[i].WantEnd()
		wantEvents(t, kept[i], 3, 3)
	}
	p.gm.Do(http.MethodDelete, p.campaign(), "").OK()
	for _, stream := range kept {
		stream.WantEnd()
	}
	apitest.Eventually(t, "no follower is left", func() bool { return p.Feed.Followers()+twin.Feed.Followers() == 0 })
}

func TestStreamsHoldNoDatabaseConnection(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	_, most := p.Store.Connections()
	streams := make([]*apitest.Stream, 2*most)
	for i := range streams {
		streams[i] = p.spectator.Stream(streamPath + "?after=0")
	}
	p.session("")
	for _, stream := range streams {
		wantEvents(t, stream, 1, 3)
	}
	apitest.Eventually(t, "no connection is in use", func() bool {
		used, _ := p.Store.Connections()
		return used == 0
	})
}

func TestAStalledReaderHoldsUpNobodyAndIsDropped(t *testing.T) {
	t.Parallel()
	p := newParty(t, func(o *apitest.Options) { o.StallTimeout = time.Hour })
	impatient := apitest.Start(t, func(o *apitest.Options) { o.DatabaseURL, o.StallTimeout = p.DatabaseURL, 200*time.Millisecond })
	session := p.session("")
	healthy := p.ann.Stream(streamPath + "?game_id=" + idOf(session))
	p.spectator.Stream(streamPath)
	impatient.As(p.spectator.Token).Stream(streamPath)
	p.addEvents(100, 100_000) // More than the sockets' buffers take.

	apitest.Eventually(t, "the stalled reader is dropped", func() bool { return impatient.Feed.Followers() == 0 })
	p.gm.Post(session+"/rounds", hourLost)
	wantEvents(t, healthy, 104, 104)
	wantEqual(t, "followers of the server that still waits", p.Feed.Followers(), 2)
}

func TestCapsOnStreams(t *testing.T) {
	t.Parallel()
	p := newParty(t, func(o *apitest.Options) { o.Streams = budget.Limits{Holder: 2, Campaign: 3, Total: 3} })
	first := p.spectator.Stream(streamPath)
	p.spectator.Stream(streamPath)
	perToken := p.spectator.Do(http.MethodGet, streamPath, "").Refused(429, "rate_limited")
	p.ann.Stream(streamPath)
	inAll := p.bob.Do(http.MethodGet, streamPath, "").Refused(503, "unavailable")
	if perToken.Header.Get("Retry-After") == "" || inAll.Header.Get("Retry-After") == "" {
		t.Error("a refused stream is not told when to retry")
	}

	first.Close()
	apitest.Eventually(t, "the place is given up", func() bool { return p.Feed.Followers() == 2 })
	p.spectator.Stream(streamPath)
}

func TestAStreamAheadOfTheDatabaseStartsNow(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	stream := p.spectator.Stream("/v1/events/stream", "Last-Event-ID", "500")
	p.session("")
	stream.Next().Want("seq", "3")
}

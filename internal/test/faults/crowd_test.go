//go:build faults && linux

package faults

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

const (
	campaigns          = 2
	playersPerCampaign = 4
	openingBalance     = 1_000_000
	// mostActions bounds each player, should a test never stop them.
	mostActions = 20_000
)

var kinds = []string{"sessions", "pots", "tournaments"}

// crowd is clients that play until told to stop, and remember all that they were told.
type crowd struct {
	t       *testing.T
	fleet   *fleet
	groups  []*group
	ctx     context.Context
	players sync.WaitGroup
	enough  atomic.Bool

	// Actions that succeeded, and attempts at any that were cut off or got 503.
	answered, cut, unavailable atomic.Int64
	// Of the actions that succeeded on a retry, those that had happened already, and those that had not.
	replayed, redone atomic.Int64
	// Streams that were opened again.
	resumed atomic.Int64
}

// group is one campaign. Its players share games and purses, and so get in each other's way.
type group struct {
	token      string
	characters []string
	// preset is the path of one that starts a tournament.
	preset string

	mu sync.Mutex
	// current has the path of the game being played, by kind.
	current map[string]string
	// told has every successful answer, by the game's path, or for a transfer, under "".
	told map[string][]gjson.Result
	// heard has the data of every event from the stream.
	heard []string
}

func startCrowd(t *testing.T, f *fleet) *crowd {
	t.Helper()
	c := &crowd{t: t, fleet: f, ctx: t.Context()}
	var listeners sync.WaitGroup
	t.Cleanup(func() { c.players.Wait(); listeners.Wait() })
	for i := range campaigns {
		gm := newCampaign(t, f.servers[0].Load())
		g := &group{token: gm.Token, current: map[string]string{}, told: map[string][]gjson.Result{}}
		for _, name := range []string{"Ann", "Bob", "Cy"} {
			g.characters = append(g.characters, gm.Character(name, openingBalance))
		}
		g.preset = gm.Create("/v1/presets", `{"name": "Cup", "tournament": {%s}}`, gameFields("tournaments", g.characters, 0))
		c.groups = append(c.groups, g)
		listeners.Go(func() { c.listen(g, i) })
		for j := range playersPerCampaign {
			c.players.Go(func() { c.play(g, rand.New(rand.NewPCG(uint64(i), uint64(j)))) })
		}
	}
	return c
}

// await lets the crowd get some more actions done.
func (c *crowd) await(actions int64) {
	c.t.Helper()
	goal := c.answered.Load() + actions
	apitest.Eventually(c.t, "the crowd plays on", func() bool { return c.answered.Load() >= goal })
}

func (c *crowd) play(g *group, random *rand.Rand) {
	for n := 0; n < mostActions && !c.enough.Load() && c.ctx.Err() == nil; n++ {
		kind := kinds[random.IntN(len(kinds))]
		g.mu.Lock()
		game := g.current[kind]
		g.mu.Unlock()
		var state gjson.Result
		if game != "" {
			state, _ = c.settle(g, random, http.MethodGet, game, "")
		}
		// An ended game is mostly left, and sometimes reopened by an undo.
		seed, who := random.Uint32(), random.IntN(len(g.characters))
		path, body := "/v1/"+kind, fmt.Sprintf(`{"seed": "%d", %s}`, seed, gameFields(kind, g.characters, who))
		switch {
		case random.IntN(20) == 0:
			game, path, body = "", "/v1/transfers", fmt.Sprintf(`{"from": %q, "to": %q, "amount": 7}`, g.characters[who], g.characters[(who+1)%len(g.characters)])
		case state.Get("status").Str == "open" || game != "" && random.IntN(4) == 0:
			path, body = nextAction(kind, state, g.characters[who], random)
			path = game + path
		case kind == "tournaments" && who == 0:
			path, body = g.preset+"/start", fmt.Sprintf(`{"seed": "%d"}`, seed)
		}
		// Opening a book takes no key and moves no money, so it is not held to its answer.
		if answer, ok := c.settle(g, random, http.MethodPost, path, body); ok && !strings.HasSuffix(path, "/book") {
			if id := answer.Get("id"); id.Exists() {
				game = "/v1/" + kind + "/" + id.Str
			}
			g.mu.Lock()
			g.told[game] = append(g.told[game], answer)
			if answer.Get("version").Int() == 1 {
				g.current[kind] = game
			}
			g.mu.Unlock()
			c.answered.Add(1)
		}
	}
}

func gameFields(kind string, characters []string, gambler int) string {
	seats := fmt.Sprintf(`[{"character_id": %q}, {"character_id": %q}, {"character_id": %q}, {"name": "Vargan"}]`, characters[0], characters[1], characters[2])
	return map[string]string{
		"sessions": fmt.Sprintf(`"max_rounds": 30, "pay_table": {"success": {"success": "1/3"}},
			"seat": {"character_id": %q, "roll_modifiers": {"luck": {"bonus_dice": 1}}}`, characters[gambler]),
		"pots":        `"max_rounds": 10, "wager": 10, "symbol_values": {"triumph": 100}, "seats": ` + seats,
		"tournaments": `"name": "Cup", "buy_in": 50, "table_size": 4, "npcs": {"count": 3}, "prizes": {"amounts": [300, 100], "final_table": 5}, "seats": ` + seats,
	}[kind]
}

// nextAction picks something that changes the game if it is accepted, so that every answer has a version of its own.
func nextAction(kind string, state gjson.Result, bettor string, random *rand.Rand) (path, body string) {
	awaited := state.Get("waiting_for.0")
	switch pick := random.IntN(10); {
	case pick < 2 || state.Get("status").Str != "open":
		return "/undo", fmt.Sprintf(`{"reroll": %t}`, pick != 0)
	case kind == "sessions":
		return "/rounds", fmt.Sprintf(`{"stake": %d, "hours": %d}`, 1+random.IntN(50), 1+random.IntN(3))
	case !state.Get("book_open").Bool():
		return "/book", "{}"
	case !state.Get("open_round").Exists() && random.IntN(3) == 0:
		return "/bets", fmt.Sprintf(`{"character_id": %q, "seat": %d, "stake": 20}`, bettor, 1+random.IntN(4))
	case pick < 5 || !awaited.Get("seat").Exists():
		return "/rounds", "{}"
	case awaited.Get("need").Str == "spends":
		return "/moves", fmt.Sprintf(`{"expected_version": %s, "seats": [{"seat": %s, "spends": []}]}`, state.Get("version"), awaited.Get("seat"))
	default:
		return "/moves", fmt.Sprintf(`{"seats": [{"seat": %s}]}`, awaited.Get("seat"))
	}
}

// settle sends a request to one server after another, under one key, until it is accepted or refused.
func (c *crowd) settle(g *group, random *rand.Rand, method, path, body string) (answer gjson.Result, ok bool) {
	key, action, inDoubt := fmt.Sprint(random.Uint64()), method == http.MethodPost, false
	for server := random.IntN(2); c.ctx.Err() == nil; server++ {
		var text []byte
		resp, err := c.fleet.send(c.ctx, server, g.token, method, path, body, "Idempotency-Key", key)
		if err == nil {
			text, err = io.ReadAll(resp.Body)
			_ = resp.Body.Close()
		}
		switch {
		case errors.Is(err, errDown) || errors.Is(err, syscall.ECONNREFUSED):
			// It reached no server.
		case err != nil:
			inDoubt = countIf(action, &c.cut)
		case resp.StatusCode == http.StatusServiceUnavailable:
			inDoubt = countIf(action, &c.unavailable)
		case resp.StatusCode < http.StatusMultipleChoices:
			replayed := countIf(resp.Header.Get("Idempotent-Replayed") == "true", &c.replayed)
			countIf(inDoubt && !replayed, &c.redone)
			return gjson.ParseBytes(text), true
		default:
			// Another player may have got there first.
			if code := gjson.GetBytes(text, "code").Str; resp.StatusCode != http.StatusConflict && code != "invalid_seat" {
				c.t.Errorf("%s %s %s: got %d %s", method, path, body, resp.StatusCode, text)
			}
			return answer, false
		}
		time.Sleep(retryPause)
	}
	return answer, false
}

func countIf(happened bool, counter *atomic.Int64) bool {
	if happened {
		counter.Add(1)
	}
	return happened
}

// listen follows a campaign as EventSource does, resuming from the last id on the other server.
func (c *crowd) listen(g *group, server int) {
	for last := "0"; c.ctx.Err() == nil; server++ {
		resp, err := c.fleet.send(c.ctx, server, g.token, http.MethodGet, "/v1/events/stream", "", "Last-Event-ID", last)
		if err == nil {
			countIf(resp.StatusCode == http.StatusOK && last != "0", &c.resumed)
			last = g.hear(resp.Body, last)
			_ = resp.Body.Close()
		}
		time.Sleep(retryPause)
	}
}

// hear keeps a stream's events, but not one that was cut short, and returns the last id.
func (g *group) hear(stream io.Reader, last string) string {
	id, data := last, ""
	for lines := bufio.NewScanner(stream); lines.Scan(); {
		switch name, value, _ := strings.Cut(lines.Text(), ": "); {
		case name == "id":
			id = value
		case name == "data":
			data = value
		case lines.Text() == "" && data != "":
			g.mu.Lock()
			g.heard = append(g.heard, data)
			g.mu.Unlock()
			last, data = id, ""
		}
	}
	return last
}

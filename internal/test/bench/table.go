package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"net/http/httputil"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
)

const players = 4

// table is a pot with a game master and four players, who each have a screen.
type table struct {
	pot string
	// screens are the game master's, and then the players' by seat.
	screens [1 + players]*screen
	// shown gets a value from each screen when it has all that it needs to show a move.
	shown chan error
	// turn is the first entry of the pot's waiting_for.
	turn gjson.Result
}

// screen is one person's token and stream, and the connection for their requests.
type screen struct {
	token, character string
	stream           *conn

	mu       sync.Mutex
	requests *conn
}

// droppedRequests counts those that met a closed connection, at all tables.
var droppedRequests atomic.Int64

// do makes a request. Like a browser, a screen connects when it first has one to make, and sends it
// again if the server has closed that connection meanwhile.
func (s *screen) do(method, path, body string) gjson.Result {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.requests != nil {
		s.requests.send(method, path, s.token, body)
		if _, err := s.requests.reader.Peek(1); err == nil {
			return gjson.ParseBytes(s.requests.answer(method, path))
		}
		droppedRequests.Add(1)
		s.requests.close()
	}
	s.requests = s.stream.server.dial()
	return gjson.ParseBytes(s.requests.do(method, path, s.token, body))
}

func (s *screen) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stream.close()
	if s.requests != nil {
		s.requests.close()
	}
}

func newTable(c *conn, includeGame bool) *table {
	created := gjson.ParseBytes(c.do("POST", "/v1/campaigns", c.server.admin, `{"name": "Bench"}`))
	gm, tokens := created.Get("gm_token").Str, "/v1/campaigns/"+created.Get("id").Str+"/tokens"
	t := &table{shown: make(chan error, 2*(1+players))}
	t.screens[0] = &screen{token: gm}
	var seats []string
	for seat := 1; seat <= players; seat++ {
		const sheet = `{"name": "Player %d", "balance": 1000000, "skills": {"cool": {"characteristic": 3, "ranks": 2}}}`
		character := c.post("/v1/characters", gm, fmt.Sprintf(sheet, seat), "id")
		token := c.post(tokens, gm, fmt.Sprintf(`{"role": "player", "character_ids": [%q]}`, character), "token")
		t.screens[seat] = &screen{token: token, character: character}
		seats = append(seats, fmt.Sprintf(`{"character_id": %q}`, character))
	}
	pot := gjson.ParseBytes(c.do("POST", "/v1/pots", gm, `{"wager": 10, "seats": [`+strings.Join(seats, ",")+`]}`))
	t.pot, t.turn = "/v1/pots/"+pot.Get("id").Str, pot.Get("waiting_for.0")

	path := "/v1/events/stream"
	if includeGame {
		path += "?include=game"
	}
	for _, s := range t.screens {
		s.stream = c.server.dial()
		s.stream.send("GET", path, s.token, "")
		if ok, _ := s.stream.head(); !ok {
			panic("a stream was refused")
		}
		go func() { t.shown <- catch(func() { t.follow(s) }) }()
	}
	return t
}

// follow does what the table screen does with each event.
func (t *table) follow(s *screen) {
	lines := bufio.NewScanner(httputil.NewChunkedReader(s.stream.reader))
	for lines.Scan() {
		event, found := bytes.CutPrefix(lines.Bytes(), []byte("data:"))
		if !found {
			continue
		}
		if !bytes.Contains(event, []byte(`"pot":{`)) {
			t.readAfter(s, gjson.ParseBytes(event))
		}
		t.shown <- nil
	}
	panic("a stream ended")
}

// readAfter reads what an event without its game has changed: the pot, and if they changed, its rounds and the screen's purse.
func (t *table) readAfter(s *screen, event gjson.Result) {
	s.do("GET", t.pot, "")
	if event.Get("rounds").Exists() {
		s.do("GET", t.pot+"/rounds?order=newest&limit=10", "")
	}
	if s.character != "" && strings.Contains(event.Get("purses").Raw, s.character) {
		s.do("GET", "/v1/characters/"+s.character, "")
	}
}

// move has the player whose turn it is roll, or accept the default aims, and waits until every screen shows that.
func (t *table) move() error {
	seat := t.turn.Get("seat").Int()
	body := fmt.Sprintf(`{"seats": [{"seat": %d}]}`, seat)
	if t.turn.Get("need").Str == "spends" {
		body = fmt.Sprintf(`{"seats": [{"seat": %d, "spends": []}]}`, seat)
	}
	err := catch(func() { t.turn = t.screens[seat].do("POST", t.pot+"/moves", body).Get("waiting_for.0") })
	deadline := time.After(10 * time.Second)
	for i := 0; i < len(t.screens) && err == nil; i++ {
		select {
		case err = <-t.shown:
		case <-deadline:
			err = errors.New("a screen did not hear of a move")
		}
	}
	return err
}

func (t *table) close() {
	for _, s := range t.screens {
		s.close()
	}
}

// catch turns the panic of a failed request into an error, so that it can be counted.
func catch(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	work()
	return nil
}

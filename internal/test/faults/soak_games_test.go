//go:build faults && soak && linux

package faults

import (
	"fmt"
	"net/http"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/ruleset"
)

// table has one game after another, of one kind.
type table struct {
	// kind is as in paths, and noun as in the names of operations.
	kind, noun string
	// turn is shared by actions with a key, which so race each other. It is held alone for those without,
	// whose retries then change nothing, and for those whose answers do not say whether they changed anything.
	turn sync.RWMutex
	game *playedGame
}

// playedGame is a game as its answers had it.
type playedGame struct {
	id, path string
	shared   bool

	mu sync.Mutex
	// state is the newest that was seen whole, and version the highest that was answered.
	state   gjson.Result
	version int64
	steps   []gameStep
}

// gameStep is what one answer said of a game's rounds.
type gameStep struct {
	version, roundsPlayed int64
	rounds                []string
}

func (g *playedGame) newest() (state gjson.Result, version int64) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.state, g.version
}

// noteVersion records an answer that gave a game a new version.
func (c *client) noteVersion(g *playedGame, answer gjson.Result, changes map[string]int64) {
	version := answer.Get("version").Int()
	c.note(g.id, fmt.Sprint("version ", version), changes)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.version = max(g.version, version)
	if played := answer.Get("rounds_played"); played.Exists() { // A bet's answer is not the game.
		g.steps = append(g.steps, gameStep{version, played.Int(), summaries(answer.Get("new_rounds").Array())})
		if version > g.state.Get("version").Int() {
			g.state = answer
		}
	}
}

func (c *client) playAt(t *table) {
	if !c.chance(6) && c.race(t) {
		return
	}
	t.turn.Lock()
	defer t.turn.Unlock()
	if t.game != nil && t.game.state.Get("status").Str == "open" {
		c.arrange(t, t.game)
	} else {
		c.nextGame(t)
	}
}

// race makes a move while others may, and reports false if it is time for the next game.
func (c *client) race(t *table) bool {
	t.turn.RLock()
	defer t.turn.RUnlock()
	g := t.game
	if g == nil {
		return false
	}
	state, version := g.newest()
	verb, token, body, seat := "undo", c.gm, fmt.Sprintf(`{"reroll": %t}`, c.chance(80)), int64(0)
	if state.Get("status").Str != "open" {
		if c.chance(80) {
			return false
		}
	} else if version == 1 || !c.chance(8) {
		verb, token, body, seat = c.chooseMove(t, state, version)
	}
	parameters := []any{g.id}
	if seat != 0 {
		parameters = append(parameters, seat)
	}
	switch r := c.try(verb+t.noun, token, body, parameters...); {
	case !r.ok():
	case verb == "cut":
		c.note(g.id, "cut", nil)
	case verb == "reroll":
		c.note(g.id, "rerolled", nil)
	default:
		c.noteVersion(g, r.Result, changesOf(r.Result))
	}
	return true
}

// chooseMove picks something that changes an open game if it is accepted. The seat is for the path.
func (c *client) chooseMove(t *table, state gjson.Result, version int64) (verb, token, body string, seat int64) {
	characterAt := func(seat int64) string { return state.Get(fmt.Sprintf("seats.%d.character_id", seat-1)).Str }
	gambler, anySeat := state.Get("seat.character_id").Str, 1+c.random.Int64N(3)
	if t.kind != "sessions" {
		gambler = characterAt(anySeat)
	}
	between, awaited := !state.Get("open_round").Exists(), state.Get("waiting_for.0")
	unrolled := between && state.Get("rounds_played").Int() == 0
	switch {
	case unrolled && state.Get("fairness.chosen_by").Str == "server" && c.chance(30):
		return "cut", c.either(gambler), fmt.Sprintf(`{"words": %q}`, c.unique("Words")), 0
	case c.chance(3):
		return "reroll", c.gm, "{}", 0
	case t.kind == "sessions" && c.chance(3):
		return "close", c.either(gambler), "{}", 0
	case t.kind == "sessions":
		return "play", c.either(gambler), fmt.Sprintf(`{"stake": %d, "hours": %d}`, 1+c.random.IntN(50), 1+c.random.IntN(2)), 0
	case c.chance(2):
		return "close", c.gm, fmt.Sprintf(`{"settle": %q}`, []string{"refund", "forfeit"}[c.random.IntN(2)]), 0
	case unrolled && characterAt(state.Get("seats.#").Int()) == "" && c.chance(20):
		return "join", c.either(c.regulars[3]), fmt.Sprintf(`{"character_id": %q}`, c.regulars[3]), 0
	case between && c.chance(2):
		return "disqualifyFrom", c.gm, fmt.Sprintf(`{"forfeit_to": %q}`, []string{"house", "table"}[c.random.IntN(2)]), anySeat
	case between && c.chance(6):
		return "leave", c.either(gambler), "{}", anySeat
	case between && state.Get("book_open").Bool() && c.chance(50):
		return "betOn", c.either(gambler), fmt.Sprintf(`{"character_id": %q, "seat": %d, "stake": 20}`, gambler, anySeat), 0
	case !awaited.Get("seat").Exists() || c.chance(30):
		return "play", c.gm, "{}", 0
	}
	mover := awaited.Get("seat").Int()
	body = fmt.Sprintf(`{"seats": [{"seat": %d}]}`, mover)
	if awaited.Get("need").Str == "spends" {
		body = fmt.Sprintf(`{"expected_version": %d, "seats": [{"seat": %d, "spends": []}]}`, version, mover)
	}
	return "move", c.either(characterAt(mover)), body, 0
}

// arrange changes an open game's settings. Nobody else is at the table, so that must make exactly one event.
func (c *client) arrange(t *table, g *playedGame) {
	var r reply
	var changes map[string]int64
	switch name := fmt.Sprintf(`{"name": %q}`, c.unique("Name")); {
	case t.kind == "tournaments" && c.chance(30):
		verb := map[bool]string{false: "share", true: "unshare"}[g.shared]
		c.do(verb+t.noun, c.gm, "", g.id)
		c.note(g.id, verb+"d", nil)
		g.shared = !g.shared
		return
	case g.state.Get("book_open").Bool() && c.chance(50):
		changes = c.refundsBy(g, "close"+t.noun+"Book", "")
	case t.kind != "sessions" && !g.state.Get("book_open").Bool() && c.chance(50):
		changes = c.refundsBy(g, "open"+t.noun+"Book", "{}")
	case t.kind == "pots" && c.chance(40):
		seat := g.state.Get("seats.0")
		body := fmt.Sprintf(`{"sitting_out": %t}`, !seat.Get("sitting_out").Bool())
		if r = c.try("updatePotSeat", c.either(seat.Get("character_id").Str), body, g.id, 1); !r.ok() {
			return
		}
	case c.chance(50):
		r = c.do("update"+t.noun, c.gm, name, g.id)
	default:
		if r = c.try("update"+t.noun+"Seat", c.gm, name, g.id, 1); !r.ok() {
			return
		}
	}
	if changes == nil {
		changes = changesOf(r.Result)
	} else {
		r = c.get(http.StatusOK, c.gm, g.path)
	}
	switch got, want := r.Get("version").Int(), g.version+1; {
	case got < want:
		c.failf("an answered action was lost: %s is at version %d, and by its answers at %d", g.id, got, want)
	case got > want:
		c.failf("an action was doubled, or made and refused: %s is at version %d, and by its answers at %d", g.id, got, want)
	}
	c.noteVersion(g, r.Result, changes)
}

// refundsBy opens or closes a game's book, and returns what that gave back to each purse. Like any action, it refunds the bets
// that have become void since the last one, as they can when the game takes new dice. But its answer has no purses.
func (c *client) refundsBy(g *playedGame, operation, body string) map[string]int64 {
	refunds := map[string]int64{}
	count := func(sign int64) {
		for _, bet := range c.get(http.StatusOK, c.gm, g.path+"/book").Get(`bets.#(status=="refunded")#`).Array() {
			refunds[bet.Get("character_id").Str] += sign * bet.Get("stake").Int()
		}
	}
	count(-1)
	c.do(operation, c.gm, body, g.id)
	count(1)
	return refunds
}

func (c *client) nextGame(t *table) {
	if last := t.game; last != nil && last.state.Get("fairness.chosen_by").Str == "server" {
		// This is refused if an imported copy of the game is still open.
		if c.try("reveal"+t.noun, c.gm, "", last.id).ok() {
			c.note(last.id, "revealed", nil)
		}
	}
	// Only the server's own seeds can be cut and revealed.
	seed := fmt.Sprintf(`"external_id": %q`, c.unique("Game"))
	if c.chance(60) {
		seed += fmt.Sprintf(`, "seed": %q`, c.unique("Seed"))
	}
	fields := gameFields(t.kind, c.regulars, c.random.IntN(len(c.regulars)))
	if names := ruleset.Names(); c.chance(50) {
		name := names[c.random.IntN(len(names))]
		fields = fmt.Sprintf(`"ruleset": %q, `, name) + plainGameFields(t.kind, c.regulars)
	}
	if t.kind == "sessions" {
		c.do("previewSessionOdds", c.gm, "{"+fields+"}")
	} else if c.chance(30) {
		fields += `, "open_seating": true`
	}
	var r reply
	if t.kind == "tournaments" && c.chance(25) {
		r = c.do("startPreset", c.gm, "{"+seed+"}", c.cup)
	} else {
		r = c.do("create"+t.noun, c.gm, "{"+seed+", "+fields+"}")
	}
	t.game = &playedGame{id: r.id(), path: "/v1/" + t.kind + "/" + r.id()}
	c.noteGame(t.game)
	c.noteVersion(t.game, r.Result, changesOf(r.Result))
	if !r.Get("new_rounds").Exists() { // A preset answers with less than the game.
		t.game.state = c.get(http.StatusOK, c.gm, t.game.path).Result
	}
}

// plainGameFields are those of a game that fits every ruleset.
func plainGameFields(kind string, characters []string) string {
	seat := func(i int) string { return fmt.Sprintf(`{"character_id": %q}`, characters[i]) }
	seats := fmt.Sprintf(`[%s, %s, %s, {"name": "Vargan"}]`, seat(0), seat(1), seat(2))
	return map[string]string{
		"sessions":    `"max_rounds": 30, "seat": ` + seat(0),
		"pots":        `"max_rounds": 10, "wager": 10, "seats": ` + seats,
		"tournaments": `"name": "Cup", "buy_in": 50, "table_size": 4, "npcs": {"count": 3}, "seats": ` + seats,
	}[kind]
}

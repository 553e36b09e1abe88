//go:build faults && soak && linux

package faults

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/tidwall/gjson"
)

// minutes are what a campaign's answers say has happened.
type minutes struct {
	noting sync.Mutex
	// told counts the actions of each description.
	told     map[string]int
	balances map[string]int64
	played   []*playedGame
}

// note records an answered action that made an event about a game, a character or neither.
func (m *minutes) note(subject, what string, changes map[string]int64) {
	m.noting.Lock()
	defer m.noting.Unlock()
	m.told[describeAction(subject, what, changes)]++
	for id, change := range changes {
		m.balances[id] += change
	}
}

func (m *minutes) noteGame(g *playedGame) {
	m.noting.Lock()
	defer m.noting.Unlock()
	m.played = append(m.played, g)
}

func describeAction(subject, what string, changes map[string]int64) string {
	maps.DeleteFunc(changes, func(_ string, change int64) bool { return change == 0 })
	return fmt.Sprint(subject, " ", what, " ", changes)
}

// shelf is what a list should hold: one field of each item, by its id.
type shelf struct {
	mu    sync.Mutex
	items map[string]string
	// strays is how many more it may hold, from attempts that had no key and no answer.
	strays int
}

func (s *shelf) put(id, field string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.items == nil {
		s.items = map[string]string{}
	}
	s.items[strings.Clone(id)] = field // The id alone, and not the answer that it is part of.
}

// add records what was created without a key.
func (s *shelf) add(created reply, field string) {
	s.put(created.id(), field)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.strays += created.doubts
}

// remove keeps the id, so that its return is not taken for a stray.
func (s *shelf) remove(id string) { s.put(id, "") }

func (c *client) checkShelf(s *shelf, token, path, field string) (items []gjson.Result) {
	items, listed, strays := c.list(token, path), map[string]string{}, 0
	for _, item := range items {
		id := item.Get("id").Str
		if _, known := s.items[id]; known || strays == s.strays {
			listed[id] = cmp.Or(item.Get(field).Str, "no "+field)
		} else {
			strays++
		}
	}
	maps.DeleteFunc(s.items, func(_, field string) bool { return field == "" })
	c.want(path, listed, s.items)
	return items
}

func (c *client) want(what string, stored, answered any) {
	if !gocmp.Equal(answered, stored, cmpopts.EquateEmpty()) {
		c.failf("%s in %s (-answered +stored):\n%.3000s", what, c.id, gocmp.Diff(answered, stored))
	}
}

// seal is all that is kept of a campaign that has been checked.
type seal struct {
	campaign, gm, hook string
	lastEvent          string
	events             trail
}

// reckonCampaign holds a campaign to what its clients were told.
func (c *client) reckonCampaign(stream *group) {
	events, ledger := c.list(c.gm, "/v1/events"), c.list(c.gm, "/v1/ledger")
	c.checkActions(events, ledger)
	for _, g := range c.played {
		c.checkGame(g)
	}
	balances := map[string]int64{}
	for _, character := range c.checkShelf(&c.characters, c.gm, "/v1/characters", "name") {
		balances[character.Get("id").Str] = character.Get("balance").Int()
	}
	c.want("the purses", balances, c.balances)
	path := "/v1/campaigns/" + c.id
	c.checkShelf(&c.tokens, c.gm, path+"/tokens", "label")
	c.checkShelf(&c.presets, c.gm, "/v1/presets", "name")
	c.checkShelf(&c.webhooks, c.gm, "/v1/webhooks", "status")
	c.want("the campaign's link", c.get(http.StatusOK, c.gm, path).Get("share.url").Str, c.shareURL)
	c.get(http.StatusNotFound, c.gm, path+"/invitation")
	if stream != nil {
		c.checkStream(stream, events)
	}

	sealed := seal{campaign: c.id, gm: c.gm, hook: c.hook, lastEvent: strings.Clone(events[len(events)-1].Raw)}
	for _, event := range events {
		sealed.events = sealed.events.with(event)
	}
	c.events.Add(int64(len(events)))
	c.ledgerLines.Add(int64(len(ledger)))
	c.games.Add(int64(len(c.played)))
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sealed = append(c.sealed, sealed)
}

// checkActions pairs each answer with one event, whose ledger lines move each purse as the answer said.
func (c *client) checkActions(events, ledger []gjson.Result) {
	moved := movedBy(events, ledger)
	for _, event := range events {
		game := event.Get("game_id").Str
		_, what, _ := strings.Cut(event.Get("type").Str, ".")
		if game != "" && !slices.Contains([]string{"cut", "rerolled", "revealed", "shared", "unshared"}, what) {
			what = "version " + event.Get("version").Raw
		}
		c.told[describeAction(cmp.Or(game, event.Get("character_id").Str), what, moved[event.Get("seq").Int()])]--
	}
	var lost, doubled []string
	for action, surplus := range c.told {
		lost = append(lost, slices.Repeat([]string{action}, max(surplus, 0))...)
		doubled = append(doubled, slices.Repeat([]string{action}, max(-surplus, 0))...)
	}
	if len(lost)+len(doubled) > 0 {
		c.failf("in %s, %d answered actions were lost, and %d stored ones were doubled or never answered\nlost: %.1500s\ndoubled: %.1500s",
			c.id, len(lost), len(doubled), strings.Join(lost, "; "), strings.Join(doubled, "; "))
	}
}

// checkGame works out from the answers alone how a game stands, and which rounds do.
func (c *client) checkGame(g *playedGame) {
	slices.SortFunc(g.steps, func(a, b gameStep) int { return cmp.Compare(a.version, b.version) })
	rounds := []string{}
	for _, step := range g.steps {
		rounds = append(rounds, step.rounds...)
		rounds = rounds[:min(len(rounds), int(step.roundsPlayed))]
	}
	c.want("the rounds of "+g.id, summaries(c.list(c.gm, g.path+"/rounds")), rounds)

	// What every role sees alike, since the last answer may have been a player's.
	const public = "[name,status,rounds_played,book_open,seat.name,seat.net,seats.#.name,seats.#.status,seats.#.net,open_round.number]"
	stored := c.get(http.StatusOK, c.gm, g.path)
	c.want(g.id, []any{stored.Get("version").Int(), stored.Get("share").Exists(), stored.Get(public).Raw}, []any{g.version, g.shared, g.state.Get(public).Raw})
}

func summaries(rounds []gjson.Result) []string {
	texts := make([]string, len(rounds))
	for i, round := range rounds {
		texts[i] = round.Get("number").Raw + " " + round.Get("summary").Str
	}
	return texts
}

func (c *client) checkStream(stream *group, events []gjson.Result) {
	var heard []string
	c.advances(new(atomic.Int64), func() bool {
		stream.mu.Lock()
		defer stream.mu.Unlock()
		heard = stream.heard
		return len(heard) >= len(events)
	})
	if !slices.Equal(heard, raw(events)) {
		c.want("the stream", raw(events), heard)
	}
	c.streamed.Add(int64(len(heard)))
}

// checkSeal finds a campaign as it was when it was checked. A crash can take only the newest writes, so its last event tells.
func (c *client) checkSeal(sealed seal) {
	c.id = sealed.campaign
	c.want("the last event", c.get(http.StatusOK, sealed.gm, "/v1/events?order=newest&limit=1").Get("items.0").Raw, sealed.lastEvent)
}

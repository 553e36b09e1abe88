//go:build faults && linux

package faults

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/testkit/apitest"
)

// reckon lets every player settle its last action, and holds the servers to what they told the crowd.
func (c *crowd) reckon() {
	t := c.t
	c.enough.Store(true)
	settled := make(chan struct{})
	go func() { c.players.Wait(); close(settled) }()
	apitest.Eventually(t, "every action is settled", func() bool { return closed(settled) })
	t.Logf("%d actions; %d attempts cut off and %d answered 503; %d retries replayed and %d done afresh; %d streams resumed",
		c.answered.Load(), c.cut.Load(), c.unavailable.Load(), c.replayed.Load(), c.redone.Load(), c.resumed.Load())

	types := map[string]bool{}
	for _, g := range c.groups {
		gm := apitest.NewClient(t, c.fleet.servers[0].Load().URL, g.token)
		events := gm.List("/v1/events", 200)
		g.checkActions(t, events, gm.List("/v1/ledger", 200))
		g.checkGames(t, gm)
		g.checkPurses(t, gm)
		g.checkStream(t, events)
		for _, event := range events {
			types[event.Get("type").Str] = true
		}
	}
	for _, want := range []string{
		"session.played", "session.undone", "pot.moved", "pot.played", "pot.undone", "tournament.moved", "tournament.played", "tournament.undone",
		"pot.bet", "character.transferred",
	} {
		if !types[want] {
			t.Errorf("the crowd never caused a %s", want)
		}
	}
	wantEqual(t, "the audit", c.fleet.program.Run("audit").OK(), "The books balance.")
}

func closed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// checkActions pairs each answer with one event, whose ledger lines move each purse as the answer said.
func (g *group) checkActions(t *testing.T, events, ledger []gjson.Result) {
	moved := movedBy(events, ledger)
	describe := func(game string, version gjson.Result, changes map[string]int64) string {
		maps.DeleteFunc(changes, func(_ string, change int64) bool { return change == 0 })
		return fmt.Sprint(game, " version ", version, " ", changes)
	}
	var recorded, told []string
	for _, event := range events {
		if kind := event.Get("type").Str; kind != "character.created" && !strings.HasSuffix(kind, ".updated") {
			recorded = append(recorded, describe(path.Base(event.Get("game_id").Str), event.Get("version"), moved[event.Get("seq").Int()]))
		}
	}
	for game, answers := range g.told {
		for _, answer := range answers {
			told = append(told, describe(path.Base(game), answer.Get("version"), changesOf(answer)))
		}
	}
	slices.Sort(recorded)
	slices.Sort(told)
	wantEqual(t, "the actions recorded, against those answered", recorded, told)
}

// movedBy has what the ledger says that each event did to each purse.
func movedBy(events, ledger []gjson.Result) map[int64]map[string]int64 {
	moved := map[int64]map[string]int64{}
	for _, event := range events {
		moved[event.Get("seq").Int()] = map[string]int64{}
	}
	for _, line := range ledger {
		for side, sign := range map[string]int64{"from": -1, "to": 1} {
			if line.Get(side+".kind").Str == "purse" {
				moved[line.Get("event_seq").Int()][line.Get(side+".id").Str] += sign * line.Get("amount").Int()
			}
		}
	}
	return moved
}

func changesOf(answer gjson.Result) map[string]int64 {
	changes := map[string]int64{}
	for _, purse := range answer.Get("purses").Array() {
		changes[purse.Get("character_id").Str] = purse.Get("change").Int()
	}
	return changes
}

// checkGames works out from the answers alone how each game stands, and which rounds do.
func (g *group) checkGames(t *testing.T, gm *apitest.Client) {
	for game, answers := range g.told {
		if game == "" {
			continue
		}
		// Bets and presets answer with less than the game.
		answers = slices.DeleteFunc(slices.Clone(answers), func(a gjson.Result) bool { return !a.Get("new_rounds").Exists() })
		slices.SortFunc(answers, func(a, b gjson.Result) int { return cmp.Compare(a.Get("version").Int(), b.Get("version").Int()) })
		rounds := []string{}
		for _, answer := range answers {
			rounds = append(rounds, raw(answer.Get("new_rounds").Array())...)
			rounds = rounds[:min(len(rounds), int(answer.Get("rounds_played").Int()))]
		}
		wantEqual(t, "the rounds of "+game, raw(gm.List(game+"/rounds", 200)), rounds)

		if len(answers) > 0 {
			last, now := answers[len(answers)-1].Value().(map[string]any), gm.Get(game).JSON.Value().(map[string]any)
			for _, field := range []string{"new_rounds", "purses", "version", "can_undo", "book_open", "bets_open"} {
				delete(last, field)
				delete(now, field)
			}
			wantEqual(t, game, now, last)
		}
	}
}

func raw(values []gjson.Result) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.Raw
	}
	return texts
}

func (g *group) checkPurses(t *testing.T, gm *apitest.Client) {
	for _, id := range g.characters {
		balance := int64(openingBalance)
		for _, answers := range g.told {
			for _, answer := range answers {
				balance += changesOf(answer)[id]
			}
		}
		wantEqual(t, "the purse of "+id, int64(gm.Balance(id)), balance)
	}
}

func (g *group) checkStream(t *testing.T, events []gjson.Result) {
	var heard []string
	last := events[len(events)-1].Get("seq").Int()
	apitest.Eventually(t, "the stream catches up", func() bool {
		g.mu.Lock()
		defer g.mu.Unlock()
		heard = g.heard
		return len(heard) > 0 && gjson.Get(heard[len(heard)-1], "seq").Int() >= last
	})
	wantEqual(t, "the events heard, against those listed", heard, raw(events))
}

package httpapi_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

func lastEvent(c *apitest.Client) *apitest.Answer { return c.Get("/v1/events?order=newest&limit=1") }

func TestEventsSayWhatHappened(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	run := func(name string, test func(*party)) { t.Run(name, func(t *testing.T) { test(partyOn(t, server)) }) }

	run("purses are as each reader may see them", func(p *party) {
		p.ann.Post(p.session("")+"/rounds", hourWon)
		seen := p.fill(`[{"character_id": "$ann", "change": 400, "balance": 1400}]`)
		lastEvent(p.gm).Want("items.0.[by,status,rounds]", `["player", "open", {"first": 1, "last": 1}]`).Want("items.0.purses", seen)
		lastEvent(p.ann).Want("items.0.purses", seen)
		lastEvent(p.bob).Want("items.0.purses", p.fill(`[{"character_id": "$ann", "change": 400}]`))
	})
	run("a pot's round has its winners", func(p *party) {
		pot := p.pot("")
		p.gm.Post(pot+"/rounds", potCarried)
		lastEvent(p.bob).Want("items.0.winners", "")
		p.gm.Post(pot+"/rounds", annWinsPot)
		lastEvent(p.bob).Want("items.0.[by,winners]", `["gm", ["Ann"]]`)
	})
	run("only the event that ends a tournament has its winners", func(p *party) {
		cup := p.tournament("")
		p.gm.Post(cup+"/rounds", varganOut)
		lastEvent(p.bob).Want("items.0.winners", "")
		p.bob.Post(cup+"/seats/2/leave", "")
		lastEvent(p.bob).Want("items.0.[type,status,winners]", `["tournament.left", "finished", ["Ann"]]`)
		p.gm.Patch(cup, `{"name": "Renamed"}`)
		lastEvent(p.bob).Want("items.0.winners", "")
	})
	run("an undo says what it took back, and whether the dice fall anew", func(p *party) {
		session := p.session("")
		p.gm.Post(session+"/rounds", hourLost)
		p.gm.Post(session+"/rounds", `{"stake": 1, "hours": 3}`)
		played := lastEvent(p.bob)
		p.gm.Post(session+"/undo", "")
		lastEvent(p.bob).Want("items.0.[undoes,new_dice,rounds]", fmt.Sprintf(`[%d, true, {"first": 2, "last": 4}]`, played.Int("items.0.seq"))).
			Want("items.0.summary", fmt.Sprintf(`"Taken back: %s The dice will fall anew."`, played.Text("items.0.summary")))
		p.gm.Post(session+"/undo", `{"reroll": false}`)
		lastEvent(p.bob).Want("items.0.[new_dice,summary]", `[false, "Taken back: Hour 1: Ann stakes $100. Luck is fumbled: Ann loses $100."]`)
	})
	run("an overwritten roll is told", func(p *party) {
		const told = "The game master replaces the roll of Ann in round 1."
		for game, c := range map[string]struct{ first, second, finish string }{
			p.pot(""):        {`"check": {"result": {"success": 2}}`, `"check": {"result": {"failure": 1}}`, annWinsPot},
			p.tournament(""): {`"luck": {"roll": 2}`, `"luck": {"roll": 99}`, varganOut},
		} {
			p.ann.Post(game+"/moves", `{"seats": [{"seat": 1, %s}]}`, c.first)
			lastEvent(p.bob).Want("items.0.replaced_seats", "")
			p.gm.Post(game+"/moves", `{"seats": [{"seat": 1, %s}]}`, c.second)
			lastEvent(p.bob).Want("items.0.[replaced_seats,summary]", `[[1], "`+told+`"]`)
			round := p.gm.Post(game+"/rounds", "%s", c.finish).Text("new_rounds.0.summary")
			lastEvent(p.bob).Want("items.0.[replaced_seats,summary]", `[[1], "`+told+" "+round+`"]`)
		}
	})
	run("a change of settings is an event, unless nothing changes", func(p *party) {
		for range 2 {
			p.gm.Patch(p.campaign(), `{"name": "Delta", "currency": {"symbol": "£"}, "open_dice": true}`)
			lastEvent(p.bob).Want("items.0.[seq,type,summary]", `[3, "campaign.updated",
				"The campaign is now called Delta. The campaign's money is now written as in £1,250. Everyone may now see all skills and dice."]`)
		}
	})
	run("type narrows the list and the stream", func(p *party) {
		stream := p.bob.Stream("/v1/events/stream?type=pot,session.played")
		defer stream.Close()
		p.gm.Post(p.session("")+"/rounds", hourLost)
		p.tournament("")
		p.pot("")
		stream.Next().Want("type", `"session.played"`)
		stream.Next().Want("type", `"pot.created"`)
		p.bob.Get("/v1/events?type=pot,+session.played").Want("items.#.type", `["session.played", "pot.created"]`)
		for _, route := range []string{"/v1/events", "/v1/events/stream"} {
			p.bob.Do("GET", route+"?type=pot.won", "").Refused(400, "invalid_request")
		}
	})
}

// listener knows only what a stream has told it.
type listener struct {
	client *apitest.Client
	stream *apitest.Stream
	seq    int
	// chat has the lines that stand, by game and then by seq.
	chat   map[string]map[int]gjson.Result
	purses map[string]int
	// changes adds up what it hears of every purse, its own or not.
	changes map[string]int
}

func (l *listener) hearUpTo(seq int) {
	if l.stream == nil {
		l.stream = l.client.Stream("/v1/events/stream", "Last-Event-ID", fmt.Sprint(l.seq))
	}
	for l.seq < seq {
		event := l.stream.Next().JSON
		l.seq = int(event.Get("seq").Int())
		for _, purse := range event.Get("purses").Array() {
			id := purse.Get("character_id").Str
			if l.changes[id] += int(purse.Get("change").Int()); purse.Get("balance").Exists() {
				l.purses[id] = int(purse.Get("balance").Int())
			}
		}
		game := event.Get("game_id").Str
		if undone := event.Get("undoes"); undone.Exists() {
			delete(l.chat[game], int(undone.Int()))
		} else if event.Get("rounds").Exists() {
			if l.chat[game] == nil {
				l.chat[game] = map[int]gjson.Result{}
			}
			l.chat[game][l.seq] = event
		}
	}
}

// wantChat checks that the lines about a game are of its rounds, each once.
func (l *listener) wantChat(t *testing.T, game string) {
	t.Helper()
	rounds, next, lines := l.client.List(game+"/rounds", 2), 1, l.chat[idOf(game)]
	for _, seq := range slices.Sorted(maps.Keys(lines)) {
		first, last := int(lines[seq].Get("rounds.first").Int()), int(lines[seq].Get("rounds.last").Int())
		if first != next || last > len(rounds) || first == last && !strings.HasSuffix(lines[seq].Get("summary").Str, rounds[last-1].Get("summary").Str) {
			t.Fatalf("the chat has %s, where the rounds are %v", lines[seq], rounds)
		}
		next = last + 1
	}
	wantEqual(t, "the rounds in the chat", next-1, len(rounds))
}

func TestAStreamAloneKeepsAChatAndPursesRight(t *testing.T) {
	t.Parallel()
	p, r := newParty(t), rand.New(rand.NewPCG(13, 1))
	late, undos := p.gm.Character("Late", 1000), 0
	l := &listener{client: p.ann, chat: map[string]map[int]gjson.Result{}, purses: map[string]int{}, changes: map[string]int{}}
	bobsFunding := p.gm.Balance(p.bobID) // Others hear only of what play does to his purse.
	for turn := range 4 {
		bobsFunding += 2000 - p.gm.Balance(p.bobID)
		seed := fmt.Sprintf(`"seed": "%d"`, turn)
		for _, id := range []string{p.annID, p.bobID} {
			p.gm.Post("/v1/characters/"+id+"/adjustments", `{"balance": 2000}`)
		}
		games := []string{p.session(seed), p.pot(seed), p.tournament(seed)}
		for range 60 {
			game := games[r.IntN(len(games))]
			method, path, body := randomAction(r, strings.Split(game, "/")[2], late)
			if r.IntN(5) == 0 {
				method, path, body = "POST", "/undo", ""
			}
			if p.gm.Do(method, game+path, body).Status == 200 && path == "/undo" {
				undos++
			}
			if r.IntN(6) == 0 && l.stream != nil {
				l.stream.Close()
				l.stream = nil
			} else if l.stream != nil || r.IntN(4) == 0 {
				l.hearUpTo(lastEvent(p.gm).Int("items.0.seq"))
				l.wantChat(t, game)
				wantEqual(t, "its own purses", l.purses, map[string]int{p.annID: p.gm.Balance(p.annID)})
				wantEqual(t, "the sum of Bob's changes", l.changes[p.bobID], p.gm.Balance(p.bobID)-bobsFunding)
			}
		}
	}
	if undos < 20 {
		t.Errorf("only %d actions were undone", undos)
	}
}

func TestACharacterWhoBecomesAnNPCIsHiddenEverywhere(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	p.gm.Patch("/v1/characters/"+p.annID, `{"external_id": "Actor.ann"}`)
	session, pot, cup := p.session(""), p.pot(""), p.tournament("")
	p.gm.Post(session+"/rounds", hourWon)
	bracket := strings.TrimPrefix(p.gm.Post(cup+"/share", "").Text("json_url"), p.URL)
	for _, kind := range []string{"pc", "npc", "pc"} {
		p.gm.Patch("/v1/characters/"+p.annID, `{"kind": %q}`, kind)
		for _, path := range []string{session, pot, cup, bracket, "/v1/events?game_id=" + idOf(session), "/v1/leaderboard"} {
			body := p.spectator.Get(path).Body
			wantEqual(t, kind+" shown in "+path, strings.Contains(body, p.annID) || strings.Contains(body, "Actor.ann"), kind == "pc")
		}
		wantEqual(t, kind+" shown in a move's answer", strings.Contains(p.bob.Post(pot+"/moves", `{"seats": [{"seat": 2}]}`).Body, p.annID), kind == "pc")
		p.gm.Post(pot+"/undo", "")
		p.ann.Get(session).Want("seat.character_id", p.fill(`"$ann"`))
	}
}

func TestTheContractListsEveryEventType(t *testing.T) {
	t.Parallel()
	var listed []string
	for _, eventType := range apitest.Contract().Components.Schemas["EventType"].Value.Enum {
		listed = append(listed, eventType.(string))
	}
	wantEqual(t, "the types", slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(saved.EventTypes)))
}

package service

import (
	"context"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// Event is an event as one caller sees it.
type Event struct {
	store.Event
	Purses []PurseChange
	// Game is its game as it is now, with the event's rounds, if that was asked for and is not too large.
	Game *Update
}

// EventFilter narrows events to a game, and to a list of types and nouns with commas between. Either may be empty.
func EventFilter(gameID, types string) (store.EventFilter, error) {
	filter := store.EventFilter{GameID: gameID}
	for asked := range strings.FieldsSeq(strings.ReplaceAll(types, ",", " ")) {
		before := len(filter.Types)
		for _, known := range saved.EventTypes {
			if known == asked || strings.HasPrefix(known, asked+".") {
				filter.Types = append(filter.Types, known)
			}
		}
		if len(filter.Types) == before {
			return filter, fault.New(fault.InvalidRequest,
				"No event has the type %q. Give a noun such as pot, or one of: %s.", asked, strings.Join(saved.EventTypes, ", "))
		}
	}
	return filter, nil
}

// EventQuery is which events a caller wants, and whether with their games.
type EventQuery struct {
	store.EventFilter
	IncludeGame bool
}

func (q EventQuery) matches(e store.Event) bool {
	return (q.GameID == "" || q.GameID == e.GameID) && (q.Types == nil || slices.Contains(q.Types, e.Type))
}

// maxGamesAtOnce bounds the games that are included in one page of events, or one write to a stream.
const maxGamesAtOnce = 8

// Events lists the campaign's events.
func (s *Service) Events(ctx context.Context, c *Caller, q EventQuery, page store.Page) (store.List[Event], error) {
	found, err := s.store.Events(ctx, c.Campaign.ID, q.EventFilter, page)
	seen := mapList(found, c.viewer().redactEvent)
	if err != nil || !q.IncludeGame {
		return seen, err
	}
	seen.Items, err = includeGames(seen.Items, func(e store.Event) (*Update, error) {
		g, err := s.store.EventGame(ctx, c.Campaign.ID, e)
		if err != nil {
			return nil, orNoSuch("campaign", err)
		}
		return c.viewer().eventGame(g)
	})
	if count := len(seen.Items); count > 0 && count < len(found.Items) {
		seen.Next = seen.Items[count-1].Seq
	}
	return seen, err
}

// includeGames adds each game to the latest of its events. If there are too many games, it returns only the earlier events.
func includeGames(events []Event, read func(store.Event) (*Update, error)) (_ []Event, err error) {
	latest := map[string]*Event{}
	for i := range events {
		e := &events[i]
		other, listed := latest[e.GameID]
		if e.GameID == "" || listed && other.Seq > e.Seq {
			continue
		}
		if !listed && len(latest) == maxGamesAtOnce {
			events = events[:i]
			break
		}
		latest[e.GameID] = e
	}
	for _, e := range latest {
		e.Game, err = read(e.Event)
		if err != nil {
			return nil, err
		}
		if e.Game != nil {
			e.Game = &Update{Game: e.Game.Game, NewRounds: e.Game.NewRounds, Purses: e.Purses}
		}
	}
	return events, nil
}

// eventGame is the viewer's own copy of an event's game, or nil if that was too large to read.
func (v viewer) eventGame(g store.EventGame) (*Update, error) {
	if g.Game == nil {
		return nil, nil
	}
	decoded, err := saved.Decode(g.Game)
	if err != nil {
		return nil, err
	}
	rounds, err := decoded.Kind.DecodeRounds(g.Rounds)
	v.openDice = g.OpenDice // A stream outlasts the setting that it was opened under.
	return new(v.update(newGame(g.Game, decoded, g.Purses.Balances()), g.Purses, rounds, nil)), err
}

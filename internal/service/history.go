package service

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/service/saved"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/store"
)

// Ledger lists the lines that the caller may see, of one character or game if one is named.
func (s *Service) Ledger(ctx context.Context, c *Caller, characterID, gameID string, page store.Page) (store.List[store.Line], error) {
	filter := store.LedgerFilter{CharacterIDs: c.viewer().ledger(), GameID: gameID}
	if characterID != "" {
		if !c.viewer().runs(characterID) {
			return store.List[store.Line]{}, fault.New(fault.Forbidden, "Only the game master and a character's own player may read its ledger.")
		}
		filter.CharacterIDs = []string{characterID}
	}
	return s.store.Ledger(ctx, c.Campaign.ID, filter, page)
}

// Leaderboard ranks the characters that the caller knows.
func (s *Service) Leaderboard(ctx context.Context, c *Caller, page store.Page) (store.List[store.Standing], error) {
	return s.store.Leaderboard(ctx, c.Campaign.ID, c.viewer().cast(), page)
}

// Event is an event as one caller sees it.
type Event struct {
	store.Event
	Purses []PurseChange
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
			return filter, fault.New(fault.InvalidRequest, "No event has the type %q. Give a noun such as pot, or one of: %s.", asked, strings.Join(saved.EventTypes, ", "))
		}
	}
	return filter, nil
}

// Events lists the campaign's events.
func (s *Service) Events(ctx context.Context, c *Caller, filter store.EventFilter, page store.Page) (store.List[Event], error) {
	found, err := s.store.Events(ctx, c.Campaign.ID, filter, page)
	return mapList(found, c.viewer().redactEvent), err
}

// Stream is some of a campaign's events as they come, as one viewer sees them. It must be closed.
type Stream struct {
	*feed.Follower
	viewer viewer
	filter store.EventFilter
}

// Follow opens a stream of the campaign's events after a seq, or with nil, from now on.
func (s *Service) Follow(ctx context.Context, c *Caller, filter store.EventFilter, after *int64) (Stream, error) {
	follower, err := s.feed.Follow(ctx, c.Campaign.ID, c.ID, resumeAt(after, c.Campaign.EventSeq))
	return Stream{follower, c.viewer(), filter}, err
}

// Next waits for the next events that pass the filter. It returns none if idle fires first.
func (s Stream) Next(ctx context.Context, idle <-chan time.Time) (seen []Event, err error) {
	for len(seen) == 0 {
		events, err := s.Follower.Next(ctx, idle)
		if len(events) == 0 {
			return nil, err
		}
		for _, e := range events {
			if f := s.filter; (f.GameID == "" || f.GameID == e.GameID) && (f.Types == nil || slices.Contains(f.Types, e.Type)) {
				seen = append(seen, s.viewer.redactEvent(e))
			}
		}
	}
	return seen, nil
}

// resumeAt never starts past the last event. A client can be ahead of a
// database that was restored from a backup, and would otherwise hear nothing.
func resumeAt(after *int64, last int64) int64 {
	if after == nil {
		return last
	}
	return min(*after, last)
}

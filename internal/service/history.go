package service

import (
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/store"
)

// Ledger lists the lines that the caller may see.
func (s *Service) Ledger(ctx context.Context, c *Caller, filter store.LedgerFilter, page store.Page) (store.List[store.Line], error) {
	if filter.CharacterID != "" && !c.viewer().Runs(filter.CharacterID) {
		return store.List[store.Line]{}, fault.New(fault.Forbidden, "Only the game master and a character's own player may read its ledger.")
	}
	return s.store.Ledger(ctx, c.Campaign.ID, c.viewer(), filter, page)
}

// Leaderboard ranks the characters that the caller knows.
func (s *Service) Leaderboard(ctx context.Context, c *Caller, page store.Page) (store.List[store.Standing], error) {
	return s.store.Leaderboard(ctx, c.Campaign.ID, c.viewer(), page)
}

// Events lists the campaign's events, or with a gameID one game's.
func (s *Service) Events(ctx context.Context, c *Caller, gameID string, page store.Page) (store.List[store.Event], error) {
	return s.store.Events(ctx, c.Campaign.ID, gameID, page)
}

// Follow opens a stream of the campaign's events after a seq, or with nil, from now on.
func (s *Service) Follow(ctx context.Context, c *Caller, after *int64) (*feed.Follower, error) {
	return s.feed.Follow(ctx, c.Campaign.ID, c.ID, resumeAt(after, c.Campaign.EventSeq))
}

// resumeAt never starts past the last event. A client can be ahead of a
// database that was restored from a backup, and would otherwise hear nothing.
func resumeAt(after *int64, last int64) int64 {
	if after == nil {
		return last
	}
	return min(*after, last)
}

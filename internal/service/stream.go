package service

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/store"
)

// Stream is some of a campaign's events as they come, as one viewer sees them. It must be closed.
type Stream struct {
	*feed.Follower
	store      *store.Store
	campaignID string
	viewer     viewer
	// playerToken is the id of the reader's token, if its characters can change.
	playerToken string
	// viewerAsOf is the campaign's count of revocations when the viewer was last read.
	viewerAsOf int64
	query      EventQuery
	// pending are events that the follower has given, and that did not fit in the last batch.
	pending []Event
}

// Follow opens a stream of the campaign's events after a seq, or with nil, from now on.
func (s *Service) Follow(ctx context.Context, c *Caller, q EventQuery, after *int64) (*Stream, error) {
	follower, err := s.feed.Follow(ctx, c.Campaign.ID, c.ID, resumeAt(after, c.Campaign.EventSeq))
	stream := &Stream{
		Follower: follower, store: s.store, campaignID: c.Campaign.ID, query: q,
		viewer: c.viewer(), viewerAsOf: c.Campaign.Revocations,
	}
	if c.Role == store.Player {
		stream.playerToken = c.ID
	}
	return stream, err
}

// refreshViewer reads a player's characters again if they may have changed. Every such change counts as a revocation,
// and the follower's count is never older than its events, so no event is shown under rights that were lost before it.
func (s *Stream) refreshViewer(ctx context.Context) error {
	if s.playerToken == "" || s.Revocations() == s.viewerAsOf {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, store.LookupTimeout)
	defer cancel()
	token, err := s.store.Token(ctx, s.campaignID, s.playerToken)
	if errors.Is(err, store.ErrNotFound) {
		return feed.ErrEnded
	}
	if err != nil {
		return err
	}
	s.viewer.characterIDs, s.viewerAsOf = token.CharacterIDs, s.Revocations()
	return nil
}

// Next waits for the next events that pass the filter. It returns none if idle fires first.
func (s *Stream) Next(ctx context.Context, idle <-chan time.Time) (batch []Event, err error) {
	for len(s.pending) == 0 {
		events, err := s.Follower.Next(ctx, idle)
		if len(events) == 0 {
			return nil, err
		}
		if err := s.refreshViewer(ctx); err != nil {
			return nil, err
		}
		for _, e := range events {
			if s.query.matches(e) {
				s.pending = append(s.pending, s.viewer.redactEvent(e))
			}
		}
	}
	batch = s.pending
	if s.query.IncludeGame {
		batch, err = includeGames(batch, s.gameOf)
	}
	s.pending = slices.Clone(s.pending[len(batch):])
	return batch, err
}

// sharedGame is an event's game, read once for all the streams that follow its campaign.
type sharedGame struct {
	store.EventGame
	err error
	// forSpectators is shared too, since a popular page can have a thousand.
	forSpectators func() (*Update, error)
}

func (s *Stream) gameOf(e store.Event) (*Update, error) {
	shared := feed.Shared(s.Follower, e.Seq, func() (g sharedGame) {
		// One reader hanging up must not fail the rest.
		ctx, cancel := context.WithTimeout(context.Background(), store.LookupTimeout)
		defer cancel()
		g.EventGame, g.err = s.store.EventGame(ctx, s.campaignID, e)
		g.forSpectators = sync.OnceValues(func() (*Update, error) { return viewer{}.eventGame(g.EventGame) })
		return g
	})
	switch {
	case shared.err != nil || shared.Revocations != s.Revocations():
		// The game may be later than a revocation or a change of this stream's token.
		// Without it, the reader asks, and is checked.
		return nil, nil
	case s.viewer.isSpectator():
		return shared.forSpectators()
	}
	return s.viewer.eventGame(shared.EventGame)
}

// resumeAt never starts past the last event. A client can be ahead of a
// database that was restored from a backup, and would otherwise hear nothing.
func resumeAt(after *int64, last int64) int64 {
	if after == nil {
		return last
	}
	return min(*after, last)
}

package service

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/store"
)

func newSlug() string { return strings.ToLower(rand.Text()) }

// Share gives a tournament a slug if it has none, and returns its name and slug. Sharing is not a move in the game,
// so it does not raise the version and cannot be undone.
func (g Tournaments) Share(ctx context.Context, c *Caller, id string) (store.GameInfo, error) {
	return g.setShare(ctx, c, id, newSlug(), game.VerbShared)
}

// Unshare revokes a tournament's slug, if it has one.
func (g Tournaments) Unshare(ctx context.Context, c *Caller, id string) error {
	_, err := g.setShare(ctx, c, id, "", game.VerbUnshared)
	return err
}

func (g Tournaments) setShare(ctx context.Context, c *Caller, id, slug string, verb game.Verb) (store.GameInfo, error) {
	a, err := g.begin(ctx, c, Ref{ID: id}, store.Load{})
	if err != nil {
		return replayOr[store.GameInfo](err)
	}
	defer a.end()
	row, change := *a.oldRow, store.Change{}
	if (row.ShareSlug == "") != (slug == "") {
		row.ShareSlug = slug
		a.exemptFromQuota = slug == ""
		summary := a.language().T(row.Kind+"."+string(verb), "game", locale.Isolate(row.Name))
		change = store.Change{Game: &row, Event: a.newEvent(&row, verb, summary)}
	}
	return commitAnswer(a.write, change, store.GameInfo{Name: row.Name, ShareSlug: row.ShareSlug})
}

func orNotShared(err error) error {
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrRevoked) {
		return fault.New(fault.NotFound, "Nothing is shared at this link. Ask the game master for a new one.")
	}
	return err
}

// Shared looks up the tournament behind a slug, and its version. It is cheap enough to call on every request.
func (g Tournaments) Shared(ctx context.Context, slug string) (store.Shared, error) {
	shared, _, err := g.service.store.Shared(ctx, slug)
	return shared, orNotShared(err)
}

// Bracket is a shared tournament with all its rounds, as a spectator sees them.
type Bracket struct {
	Game
	// Tournament is the game's State.
	Tournament *tournament.Tournament
	Rounds     []*tournament.Round
	Campaign   store.Settings
}

// Bracket reads a shared tournament.
func (g Tournaments) Bracket(ctx context.Context, shared store.Shared) (Bracket, error) {
	row, stored, err := g.service.store.SharedGame(ctx, shared)
	if err != nil {
		return Bracket{}, orNotShared(err)
	}
	decoded, err := g.decode(&row)
	if err != nil {
		return Bracket{}, err
	}
	campaign, err := g.service.store.Campaign(ctx, shared.CampaignID)
	if err != nil {
		return Bracket{}, orNotShared(err)
	}
	_, purses, err := g.service.store.Game(ctx, shared.CampaignID, shared.GameID)
	if err != nil {
		return Bracket{}, err
	}
	rounds, err := g.kind.DecodeRounds(stored)
	return Bracket{
		Game:       viewer{openDice: campaign.OpenDice}.redactGame(newGame(&row, decoded, nil), purses, rounds),
		Tournament: decoded.State.(*tournament.Tournament),
		Rounds:     game.RoundsAs[*tournament.Round](rounds),
		Campaign:   campaign.Settings,
	}, err
}

// FollowShared opens a stream of the events of the tournament behind a slug.
func (g Tournaments) FollowShared(ctx context.Context, slug string, after *int64) (*Stream, error) {
	shared, seq, err := g.service.store.Shared(ctx, slug)
	if err != nil {
		return nil, orNotShared(err)
	}
	follower, err := g.service.feed.Follow(ctx, shared.CampaignID, slug, resumeAt(after, seq))
	query := EventQuery{EventFilter: store.EventFilter{GameID: shared.GameID}}
	return &Stream{Follower: follower, query: query}, orNotShared(err)
}

// SharedName returns the name of the tournament, or the campaign, behind a slug.
func (s *Service) SharedName(ctx context.Context, slug string, ofTournament bool) (string, error) {
	name, err := s.store.SharedName(ctx, slug, ofTournament)
	return name, orNotShared(err)
}

// endedStage reports whether the tournament has moved past the stage of an event's first round.
func (g Tournaments) endedStage(ctx context.Context, campaignID string, row *store.Game, e Event) (bool, error) {
	decoded, err := g.decode(row)
	if err != nil {
		return false, err
	}
	_, stored, err := g.service.store.EventWithRounds(ctx, campaignID, e.Seq)
	if err != nil {
		return false, err
	}
	first, err := codec.Decode[tournament.Round](g.kind.RoundFormat, stored[0])
	return err == nil && first.Stage < len(decoded.State.(*tournament.Tournament).Stages), err
}

package service

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/feed"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/store"
)

// Share returns a tournament's slug, making one if it has none. Sharing is no
// move in the game: it leaves the version alone, and undo passes over it.
func (g Tournaments) Share(ctx context.Context, c *Caller, id string) (store.GameInfo, error) {
	return g.setShare(ctx, c, id, strings.ToLower(rand.Text()), "shared", " has a public bracket.")
}

// Unshare revokes a tournament's slug, if it has one.
func (g Tournaments) Unshare(ctx context.Context, c *Caller, id string) error {
	_, err := g.setShare(ctx, c, id, "", "unshared", " no longer has a public bracket.")
	return err
}

func (g Tournaments) setShare(ctx context.Context, c *Caller, id, slug, verb, predicate string) (store.GameInfo, error) {
	return write(ctx, g.service, c, store.Load{GameID: id}, func(tx *store.Tx) (store.GameInfo, error) {
		row := tx.Game
		if row == nil || row.Kind != g.kind {
			return store.GameInfo{}, errNoSuch(g.kind)
		}
		if (row.ShareSlug == "") != (slug == "") {
			tx.SetShare(slug)
			tx.Record(store.Event{Type: g.kind + "." + verb, GameID: id, Version: row.Version, Summary: row.Name + predicate}, nil, nil)
		}
		return row.GameInfo, nil
	})
}

func orNotShared(err error) error {
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrRevoked) {
		return fault.New(fault.NotFound, "This bracket is not shared, or no longer is. Ask the game master for its link.")
	}
	return err
}

// Shared says how the tournament behind a slug stands, cheaply enough to ask on every request.
func (g Tournaments) Shared(ctx context.Context, slug string) (store.Shared, error) {
	shared, _, err := g.service.store.Shared(ctx, slug)
	return shared, orNotShared(err)
}

// Bracket is a shared tournament with all its rounds, as a spectator sees them.
type Bracket struct {
	Game[*tournament.Tournament]
	Rounds []*tournament.Round
}

// Bracket reads a shared tournament.
func (g Tournaments) Bracket(ctx context.Context, shared store.Shared) (Bracket, error) {
	row, stored, err := g.service.store.SharedGame(ctx, shared.Slug)
	if err != nil {
		return Bracket{}, orNotShared(err)
	}
	state, err := g.open(row)
	if err != nil {
		return Bracket{}, err
	}
	rounds, err := g.openRounds(stored)
	return Bracket{Game: see(game.Viewer{OpenDice: shared.OpenDice}, row.GameInfo, state, nil, rounds), Rounds: rounds}, err
}

// FollowShared opens a stream for a slug, and returns the id of the one game whose events it may send.
func (g Tournaments) FollowShared(ctx context.Context, slug string, after *int64) (*feed.Follower, string, error) {
	shared, seq, err := g.service.store.Shared(ctx, slug)
	if err != nil {
		return nil, "", orNotShared(err)
	}
	follower, err := g.service.feed.Follow(ctx, shared.CampaignID, slug, resumeAt(after, seq))
	return follower, shared.GameID, orNotShared(err)
}

package service

import (
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// State is what the service asks of any game's rules.
type State interface {
	Standing() game.Progress
	AllSeats() []*game.Seat
	WaitingFor(game.Books) []game.Wait
	// Held is what the game's account should hold.
	Held() money.Amount
	Hide(game.Sight)
}

// Round is what the service asks of any game's finished rounds.
type Round interface {
	Heading() game.Record
	Hide(game.Sight)
}

// Games does what is the same for every kind of game: reading, listing,
// history, undo, and the path that an action takes.
type Games[S State, R Round] struct {
	service      *Service
	kind, prefix string
	// rerolls is whether an undo takes a new seed by default.
	rerolls bool
	// waitsOnPurses is whether WaitingFor needs the books.
	waitsOnPurses bool
}

// Game is a game as one caller sees it.
type Game[S State] struct {
	Info       store.GameInfo `json:"info"`
	State      S              `json:"state"`
	WaitingFor []game.Wait    `json:"waiting_for,omitempty"`
}

// see removes from a game, and from any rounds of it, what a viewer may not
// see. Every game that leaves the service comes through here.
func see[S State, R Round](v game.Viewer, info store.GameInfo, state S, books game.Books, rounds []R) Game[S] {
	seen := Game[S]{Info: info, State: state, WaitingFor: state.WaitingFor(books)}
	if v.GM {
		return seen
	}
	seats := state.AllSeats()
	sight := v.Sight(seats)
	state.Hide(sight)
	for _, seat := range seats {
		seat.Hide(v)
	}
	for i := range seen.WaitingFor {
		seen.WaitingFor[i].Hide(sight)
	}
	for _, round := range rounds {
		round.Hide(sight)
	}
	return seen
}

// open decodes a game's row, if it is there and of this kind.
func (g Games[S, R]) open(row *store.Game) (state S, err error) {
	if row == nil || row.Kind != g.kind {
		return state, errNoSuch(g.kind)
	}
	return store.Decode[S](row.State)
}

// read loads a game outside the campaign's lock.
func (g Games[S, R]) read(ctx context.Context, c *Caller, id string) (row *store.Game, state S, books game.Books, err error) {
	if row, err = g.service.store.Game(ctx, c.Campaign.ID, id); err == nil {
		state, err = g.open(row)
	}
	if err == nil && g.waitsOnPurses {
		books, err = g.service.store.Purses(ctx, id)
	}
	return row, state, books, err
}

// Get reads a game.
func (g Games[S, R]) Get(ctx context.Context, c *Caller, id string) (Game[S], error) {
	row, state, books, err := g.read(ctx, c, id)
	if err != nil {
		return Game[S]{}, err
	}
	return see[S, R](c.viewer(), row.GameInfo, state, books, nil), nil
}

// List lists the campaign's games of this kind.
func (g Games[S, R]) List(ctx context.Context, c *Caller, filter store.GameFilter, page store.Page) (store.List[store.GameInfo], error) {
	if filter.CharacterID != "" && !c.viewer().Runs(filter.CharacterID) {
		// Searching by an NPC's id would tell which seats are that NPC's.
		if _, err := g.service.Character(ctx, c, filter.CharacterID); fault.CodeOf(err) == fault.NotFound {
			return store.List[store.GameInfo]{}, nil
		} else if err != nil {
			return store.List[store.GameInfo]{}, err
		}
	}
	return g.service.store.Games(ctx, c.Campaign.ID, g.kind, filter, page)
}

// Rounds lists a game's rounds.
func (g Games[S, R]) Rounds(ctx context.Context, c *Caller, id string, page store.Page) (store.List[R], error) {
	row, state, books, err := g.read(ctx, c, id)
	if err != nil {
		return store.List[R]{}, err
	}
	stored, err := g.service.store.Rounds(ctx, row.ID, row.RoundsPlayed, page)
	if err != nil {
		return store.List[R]{}, err
	}
	rounds, err := g.openRounds(stored.Items)
	see(c.viewer(), row.GameInfo, state, books, rounds)
	return store.List[R]{Items: rounds, Next: stored.Next}, err
}

func (Games[S, R]) openRounds(stored [][]byte) (rounds []R, err error) {
	rounds = make([]R, len(stored))
	for i, body := range stored {
		if rounds[i], err = store.Decode[R](body); err != nil {
			return nil, err
		}
	}
	return rounds, nil
}

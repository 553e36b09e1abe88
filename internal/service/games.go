package service

import (
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/store"
)

// State is what the service asks of any game's rules.
type State interface {
	SoFar() game.Progress
	AllSeats() []*game.Seat
	WaitingFor(game.Books) []game.Wait
	// Equip follows a change to a seat's skills.
	Equip(seat int) error
	// Held is what the game's account should hold.
	Held() money.Amount
	// Valid checks a state that play did not make.
	Valid() error
	Hide(game.Sight)
}

// Round is what the service asks of any game's finished rounds.
type Round interface {
	Heading() *game.Record
	Hide(game.Sight)
}

// Games does what is the same for every kind of game: reading, listing,
// history, undo, and the path that an action takes.
type Games[S State, R Round] struct {
	service      *Service
	kind, prefix string
	stateFormat  store.Format[S]
	roundFormat  store.Format[R]
	reopen       store.Reopen
	// drawn lists what one call drew from the seed.
	drawn func(before, after S, rounds []R) proof.Step
	// chosenSkills lists the skills that seats chose for single rolls. It is nil if the game gives no such choice.
	chosenSkills func(state S, finished []R) []game.SeenSkill
	// validAfter checks the rounds between two valid states.
	validAfter func(after, before S, rounds []R) error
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
	// SittingOut are a pot's seats that cannot ante.
	SittingOut []int `json:"-"`
	// BookOpen is nil if the game never had a book.
	BookOpen *bool `json:"-"`
}

// newGame adds to a game's row and state what follows from the books.
func newGame[S State](row *store.Game, state S, books game.Books) Game[S] {
	g := Game[S]{Info: row.GameInfo, State: state, WaitingFor: state.WaitingFor(books)}
	if anted, ok := any(state).(interface{ SittingOut(game.Books) []int }); ok {
		g.SittingOut = anted.SittingOut(books)
	}
	if b, _ := openBook(row); b != nil {
		g.BookOpen = new(b.Open && row.Status == game.Open)
	}
	return g
}

// open decodes a game's row, if it is there and of this kind.
func (g Games[S, R]) open(row *store.Game) (state S, err error) {
	if row == nil || row.Kind != g.kind {
		return state, errNoSuch(g.kind)
	}
	return g.stateFormat.Decode(row.State)
}

// read loads a game and its purses, outside the campaign's lock.
func (g Games[S, R]) read(ctx context.Context, c *Caller, id string) (row *store.Game, state S, purses store.Purses, err error) {
	if row, purses, err = g.service.store.Game(ctx, c.Campaign.ID, id); err == nil {
		state, err = g.open(row)
	}
	return row, state, purses, err
}

// Get reads a game.
func (g Games[S, R]) Get(ctx context.Context, c *Caller, id string) (Game[S], error) {
	row, state, purses, err := g.read(ctx, c, id)
	if err != nil {
		return Game[S]{}, err
	}
	return redact[S, R](c.viewer(), newGame(row, state, purses.Books()), purses, nil), nil
}

// List lists the campaign's games of this kind.
func (g Games[S, R]) List(ctx context.Context, c *Caller, filter store.GameFilter, page store.Page) (store.List[store.GameInfo], error) {
	if filter.CharacterID != "" && !c.viewer().runs(filter.CharacterID) {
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
	row, state, purses, err := g.read(ctx, c, id)
	if err != nil {
		return store.List[R]{}, err
	}
	stored, err := g.service.store.Rounds(ctx, c.Campaign.ID, row.GameInfo, page)
	if err != nil {
		return store.List[R]{}, err
	}
	rounds, err := g.roundFormat.DecodeAll(stored.Items)
	redact(c.viewer(), Game[S]{State: state}, purses, rounds)
	return store.List[R]{Items: rounds, Next: stored.Next}, err
}

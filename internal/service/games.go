package service

import (
	"context"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// Games does what is the same for every kind of game: creating, reading, listing, undo, dice and side bets.
// What is particular to a kind is in a file named for it, on a type that embeds this one.
type Games struct {
	service *Service
	kind    *game.Kind
}

// Games returns the operations on games of one kind.
func (s *Service) Games(kind *game.Kind) Games { return Games{s, kind} }

// Game is a game as one caller sees it.
type Game struct {
	Info       store.GameInfo
	State      game.State
	WaitingFor []game.Wait
	// SittingOut are the seats that cannot ante.
	SittingOut []int
	// BookOpen is nil if the game never had a book.
	BookOpen *bool
	// BetsOpen is set while any side bet is unsettled.
	BetsOpen bool
}

// newGame builds a Game from its row and state. Whom it waits for, and who sits out, can depend on the balances.
func newGame(row *store.Game, s saved.Game, balances game.Balances) Game {
	g := Game{Info: row.GameInfo, State: s.State, WaitingFor: s.State.WaitingFor(balances)}
	if anted, ok := s.State.(game.AnteGame); ok {
		g.SittingOut = anted.SittingOut(balances)
	}
	if chooser, ok := s.State.(game.SkillChooser); ok && row.DiceKnown() {
		chooser.RequireSeenSkills(g.WaitingFor, row.SeenSkills)
	}
	if s.Book != nil {
		g.BookOpen = new(s.Book.Open && row.Status == game.Open)
		g.BetsOpen = s.Book.Held() > 0
	}
	return g
}

// decode reads a game's row, if it is there and of this kind.
func (g Games) decode(row *store.Game) (saved.Game, error) {
	if row == nil || row.Kind != g.kind.Name {
		return saved.Game{}, errNoSuch(g.kind.Name)
	}
	return saved.Decode(row)
}

// loaded is a game with its row and its characters' purses.
type loaded struct {
	saved.Game
	row    *store.Game
	purses store.Purses
}

// read loads a game outside the campaign's lock.
func (g Games) read(ctx context.Context, c *Caller, id string) (loaded, error) {
	row, purses, err := g.service.store.Game(ctx, c.Campaign.ID, id)
	if err != nil {
		return loaded{}, err
	}
	decoded, err := g.decode(row)
	return loaded{Game: decoded, row: row, purses: purses}, err
}

// Get reads a game.
func (g Games) Get(ctx context.Context, c *Caller, id string) (Game, error) {
	current, err := g.read(ctx, c, id)
	if err != nil {
		return Game{}, err
	}
	return c.viewer().redactGame(newGame(current.row, current.Game, current.purses.Balances()), current.purses, nil), nil
}

// List lists the campaign's games of this kind.
func (g Games) List(
	ctx context.Context, c *Caller, filter store.GameFilter, page store.Page,
) (store.List[store.GameInfo], error) {
	return g.service.listGames(ctx, c, []string{g.kind.Name}, filter, page)
}

// Rounds lists a game's rounds.
func (g Games) Rounds(ctx context.Context, c *Caller, id string, page store.Page) (none store.List[game.Round], err error) {
	current, err := g.read(ctx, c, id)
	if err != nil {
		return none, err
	}
	stored, err := g.service.store.Rounds(ctx, c.Campaign.ID, current.row.GameInfo, page)
	if err != nil {
		return none, err
	}
	rounds, err := g.kind.DecodeRounds(stored.Items)
	c.viewer().redactGame(Game{State: current.State}, current.purses, rounds)
	return store.List[game.Round]{Items: rounds, Next: stored.Next}, err
}

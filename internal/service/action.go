package service

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/store"
)

// Ref names a game, and how the caller believes it stands.
type Ref struct {
	ID             string
	Version, Round *int
}

func (r Ref) check(row *store.Game) error {
	switch {
	case r.Version != nil && *r.Version != row.Version:
		return fault.New(fault.Stale, "The game is at version %d, not %d. Read it again, then retry.", row.Version, *r.Version).At("/expected_version")
	case r.Round != nil && *r.Round != row.RoundsPlayed+1:
		return fault.New(fault.Stale, "The round to play is %d, not %d. Look at the game again, then retry.", row.RoundsPlayed+1, *r.Round).At("/expected_round")
	}
	return nil
}

// action is one call on one game. The use case has the rules change its state,
// and fill its step with transfers and facts; finish makes a Change of those.
type action[S State, R Round] struct {
	*write
	games Games[S, R]
	step  *game.Step
	row   store.Game
	state S
	// book is nil if the game never had one. before is how the game stood for it.
	book   *book.Book
	before book.Moment
	// rounds are those that the call finished.
	rounds []R
	change store.Change
}

// NewGame is what any game is created with. Without a Seed its dice come from secure randomness.
type NewGame struct {
	Name       string `json:"name,omitempty"`
	Notes      string `json:"notes,omitempty"`
	ExternalID string `json:"-"`
	Seed       string `json:"-"`
}

// blueprint is a game to create. Building it fills in its seats.
type blueprint[S State] interface {
	seats() []*game.Seat
	build(*write, *game.Step) (S, error)
}

func (g Games[S, R]) create(ctx context.Context, c *Caller, in NewGame, from blueprint[S]) (Update[S, R], error) {
	w, err := g.service.beginWrite(ctx, c, store.Load{CharacterIDs: characterIDs(from.seats()...)})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer w.end()
	row := store.Game{GameInfo: store.GameInfo{ID: store.NewID(g.prefix), Kind: g.kind, Name: in.Name, Notes: in.Notes, ExternalID: in.ExternalID, CreatedAt: w.Now}}
	sow(&row, in.Seed)
	a := g.newAction(w, row)
	a.step.Emit(game.Opened{})
	a.state, err = from.build(w, a.step)
	return a.finish(err)
}

// begin starts an action on a game, with any seats that are to join it. The caller must end it.
func (g Games[S, R]) begin(ctx context.Context, c *Caller, ref Ref, joining ...*game.Seat) (*action[S, R], error) {
	return g.beginWith(ctx, c, ref, store.Load{CharacterIDs: characterIDs(joining...)})
}

func (g Games[S, R]) beginWith(ctx context.Context, c *Caller, ref Ref, load store.Load) (*action[S, R], error) {
	load.GameID, load.Reopen = ref.ID, g.reopen
	w, err := g.service.beginWrite(ctx, c, load)
	if err != nil {
		return nil, err
	}
	state, err := g.open(w.Game)
	var bets *book.Book
	if err == nil {
		bets, err = openBook(w.Game)
		err = cmp.Or(err, ref.check(w.Game))
	}
	if err != nil {
		w.end()
		return nil, err
	}
	a := g.newAction(w, *w.Game)
	a.state, a.book, a.change.SeatsBefore = state, bets, seatRows(state, bets)
	a.before, a.row.LastAction = a.moment(), w.NextEvent()
	return a, nil
}

func (g Games[S, R]) newAction(w *write, row store.Game) *action[S, R] {
	return &action[S, R]{
		write: w, games: g, row: row, step: &game.Step{Seed: row.Seed, SeenSkills: row.SeenSkills, Books: w.Books()},
		change: store.Change{Event: &store.Event{GameID: row.ID}},
	}
}

// Labels are a game's new name and notes, each if there is one.
type Labels struct{ Name, Notes *string }

func (a *action[S, R]) label(l Labels) {
	set(&a.row.Name, l.Name)
	set(&a.row.Notes, l.Notes)
	a.step.Emit(game.Renamed{})
}

// finish commits the action, unless the rules refused it, and returns the caller's view of it.
func (a *action[S, R]) finish(refusal error) (none Update[S, R], err error) {
	if refusal != nil {
		return none, a.withMoney(refusal)
	}
	if err := a.prepare(); err != nil {
		return none, err
	}
	return a.commitUpdate()
}

// commitUpdate commits the action's change, and returns the caller's view of it.
func (a *action[S, R]) commitUpdate() (none Update[S, R], err error) {
	g := newGame(&a.row, a.state, a.step.Books)
	if a.change.Answer, err = keep(a.caller, receiptFormat, a.games.receiptFor(a.caller, g, a.Purses)); err != nil {
		return none, err
	}
	purses, err := a.commit(a.change)
	if err != nil {
		return none, err
	}
	return newUpdate(a.caller.viewer(), g, a.Purses, a.rounds, purses), nil
}

// prepare encodes the game, and works out the change unless the game is as it was.
func (a *action[S, R]) prepare() (err error) {
	if a.row.State, err = a.games.stateFormat.Encode(a.state); err != nil {
		return err
	}
	bets := a.settleBets()
	if a.book != nil {
		if a.row.Book, err = bookFormat.Encode(a.book); err != nil {
			return err
		}
	}
	if was, is := a.Game, &a.row; was != nil && a.change.Event.Undoes == 0 &&
		bytes.Equal(is.State, was.State) && bytes.Equal(is.Book, was.Book) && is.Name == was.Name && is.Notes == was.Notes &&
		slices.Equal(is.SeenSkills, was.SeenSkills) {
		a.row, a.change = *was, store.Change{}
		return nil
	}
	return a.record(bets)
}

// record works out the change: the game's row, its seats, the transfers, the rounds and the event.
func (a *action[S, R]) record(bets book.Tally) error {
	row, event, facts := &a.row, a.change.Event, a.step.Facts
	progress, seats := a.state.SoFar(), a.state.AllSeats()
	wasOpen := row.Status == game.Open
	row.Version++
	row.Status, row.RoundsPlayed, row.SeatCount, row.Winners = progress.Status, progress.RoundsPlayed, len(seats), winners(seats)
	if row.Status == game.Open {
		row.FinishedAt = nil
	} else if row.FinishedAt == nil {
		row.FinishedAt = new(a.Now)
	}
	a.change.Game, a.change.Seats = row, seatRows(a.state, a.book)
	a.change.Transfers = append(a.change.Transfers, a.inWords(a.step.Transfers)...)

	verb := facts[len(facts)-1].Verb()
	a.windsDown = a.windsDown || verb == game.VerbClosed
	narrator := locale.Narrator{Locale: a.words(), Currency: a.Campaign.Currency, Kind: row.Kind, Name: row.Name, Seats: seats}
	event.Type, event.Summary = row.Kind+"."+string(verb), narrator.Sentences(narrator.Summarize(facts), narrator.Bets(bets))
	event.Version, event.Status = row.Version, row.Status
	if wasOpen {
		event.Winners = row.Winners
	}
	for _, fact := range facts {
		switch fact := fact.(type) {
		case game.RollsReplaced:
			event.ReplacedSeats = fact.Seats
		case game.WinningFact:
			for _, number := range fact.WinningSeats() {
				event.Winners = append(event.Winners, seats[number-1].Name)
			}
		}
	}
	for _, round := range a.rounds {
		body, err := a.games.roundFormat.Encode(round)
		if err != nil {
			return err
		}
		a.change.Rounds = append(a.change.Rounds, body)
		event.Rounds = store.RoundRange{First: a.rounds[0].Heading().Number, Last: row.RoundsPlayed}
	}
	return nil
}

// inWords gives transfers their reasons in the campaign's language.
func (w *write) inWords(transfers []game.Transfer) (worded []store.Transfer) {
	for _, t := range transfers {
		worded = append(worded, store.Transfer{From: t.From, To: t.To, Amount: t.Amount, Reason: w.words().T("reason." + string(t.Reason))})
	}
	return worded
}

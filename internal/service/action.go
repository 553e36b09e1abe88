package service

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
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

// Update is a game after an action, with what the action did.
type Update[S State, R Round] struct {
	Game[S]
	NewRounds []R           `json:"new_rounds,omitempty"`
	Purses    []PurseChange `json:"purses,omitempty"`
}

// PurseChange is what an action did to one purse. Balance is nil if it is hidden.
type PurseChange struct {
	CharacterID string        `json:"character_id"`
	Change      money.Amount  `json:"change"`
	Balance     *money.Amount `json:"balance,omitempty"`
}

// action is one call on one game, under the campaign's lock.
type action[S State, R Round] struct {
	*game.Step
	tx    *store.Tx
	kind  string
	state S

	// What the call did, for the log.
	rounds        []R
	verb, summary string
}

// The verbs of the two actions that cannot be undone.
const (
	created = "created"
	undone  = "undone"
)

// did says what the action did: the second half of its event's type, and a
// summary, which must hold no secret.
func (a *action[S, R]) did(verb, format string, args ...any) {
	a.verb, a.summary = verb, fmt.Sprintf(format, args...)
}

// title names the game at the start of a summary.
func (a *action[S, R]) title() string { return cmp.Or(a.tx.Game.Name, "The "+a.kind) }

// played says that the action finished some rounds, or failing that, that some seats moved.
func (a *action[S, R]) played(rounds []R, moved []int) {
	a.rounds = rounds
	switch n := len(rounds); n {
	case 0:
		all := a.state.AllSeats()
		seats := make([]*game.Seat, len(moved))
		for i, number := range moved {
			seats[i] = all[number-1]
		}
		a.did("moved", "Round %d: %s %s.", a.state.Standing().NextRound(), game.Names(seats), game.Plural(len(seats), "makes a move", "make their moves"))
	case 1:
		a.did("played", "%s", rounds[0].Heading().Summary)
	default:
		a.did("played", "%d rounds are played. %s", n, rounds[n-1].Heading().Summary)
	}
}

// NewGame is what any game is created with. Without a Seed its dice come from secure randomness.
type NewGame struct{ Name, ExternalID, Seed string }

// create starts a game. build sets the action's state.
func (g Games[S, R]) create(ctx context.Context, c *Caller, in NewGame, characterIDs []string, build func(*action[S, R]) error) (Update[S, R], error) {
	return write(ctx, g.service, c, store.Load{CharacterIDs: characterIDs}, func(tx *store.Tx) (Update[S, R], error) {
		tx.Game = &store.Game{
			GameInfo: store.GameInfo{ID: store.NewID(g.prefix), Kind: g.kind, Name: in.Name, ExternalID: in.ExternalID, CreatedAt: tx.Now},
			Seed:     dice.NewSeed(),
		}
		if in.Seed != "" {
			tx.Game.Seed = dice.SeedFrom(in.Seed)
		}
		a := g.begin(tx)
		if err := build(a); err != nil {
			return Update[S, R]{}, err
		}
		a.did(created, "%s opens, with %s.", a.title(), game.Names(a.state.AllSeats()))
		return a.finish(c, store.Game{}, nil)
	})
}

// act loads a game, lets apply change it, and saves what it did.
func (g Games[S, R]) act(ctx context.Context, c *Caller, ref Ref, load store.Load, apply func(*action[S, R]) error) (Update[S, R], error) {
	load.GameID = ref.ID
	return write(ctx, g.service, c, load, func(tx *store.Tx) (none Update[S, R], err error) {
		state, err := g.open(tx.Game)
		if err != nil {
			return none, err
		}
		if err := ref.check(tx.Game); err != nil {
			return none, err
		}
		before, seatsBefore := *tx.Game, seatRows(state)
		a := g.begin(tx)
		a.state = state
		if err := apply(a); err != nil {
			return none, err
		}
		return a.finish(c, before, seatsBefore)
	})
}

func (g Games[S, R]) begin(tx *store.Tx) *action[S, R] {
	return &action[S, R]{Step: &game.Step{Seed: tx.Game.Seed, Currency: tx.Campaign.Currency, Books: tx.Books()}, tx: tx, kind: g.kind}
}

// finish saves the action, unless it changed nothing, and returns the caller's view of it.
func (a *action[S, R]) finish(c *Caller, before store.Game, seatsBefore map[string]store.Seat) (none Update[S, R], err error) {
	row := a.tx.Game
	if row.State, err = store.Encode(a.state); err != nil {
		return none, err
	}
	if !bytes.Equal(row.State, before.State) || row.Name != before.Name || a.verb == undone {
		if err := a.save(&before, seatsBefore); err != nil {
			return none, err
		}
	}
	return Update[S, R]{
		Game:      see(c.viewer(), row.GameInfo, a.state, a.Books, a.rounds),
		NewRounds: a.rounds,
		Purses:    purseChanges(c.viewer(), a.Transfers, a.tx.Characters),
	}, nil
}

func (a *action[S, R]) save(before *store.Game, seatsBefore map[string]store.Seat) error {
	row, progress, seats := a.tx.Game, a.state.Standing(), a.state.AllSeats()
	row.Version++
	row.Status, row.RoundsPlayed, row.SeatCount, row.Winners = progress.Status, progress.RoundsPlayed, len(seats), winners(seats)
	if row.Status == game.Open {
		row.FinishedAt = nil
	} else if row.FinishedAt == nil {
		row.FinishedAt = &a.tx.Now
	}
	if a.verb == created || a.verb == undone {
		before = nil
	} else {
		row.LastAction = a.tx.NextEvent()
	}
	a.tx.Record(store.Event{Type: a.kind + "." + a.verb, GameID: row.ID, Version: row.Version, Summary: a.summary}, a.Transfers, before)
	a.tx.SaveGame()
	a.tx.SaveSeats(seatsBefore, seatRows(a.state))
	for _, round := range a.rounds {
		body, err := store.Encode(round)
		if err != nil {
			return err
		}
		a.tx.AddRound(round.Heading().Number, body)
	}
	return nil
}

// purseChanges adds up transfers that have been posted, purse by purse.
func purseChanges(v game.Viewer, transfers []game.Transfer, characters map[string]*store.Character) []PurseChange {
	var changes []PurseChange
	index := map[string]int{}
	for _, t := range transfers {
		id, amount := t.To.CharacterID, t.Amount
		if id == "" {
			id, amount = t.From.CharacterID, -amount
		}
		if id == "" || !v.Knows(id, characters[id].Kind) {
			continue
		}
		if _, listed := index[id]; !listed {
			index[id] = len(changes)
			changes = append(changes, PurseChange{CharacterID: id})
			if v.Runs(id) {
				changes[index[id]].Balance = &characters[id].Balance
			}
		}
		changes[index[id]].Change += amount
	}
	return changes
}

// update renames a game, and has change make any other changes that its kind allows.
func (g Games[S, R]) update(ctx context.Context, c *Caller, ref Ref, name *string, change func(*action[S, R]) error) (Update[S, R], error) {
	return g.act(ctx, c, ref, store.Load{}, func(a *action[S, R]) error {
		set(&a.tx.Game.Name, name)
		a.did("updated", "%s was updated.", a.title())
		return change(a)
	})
}

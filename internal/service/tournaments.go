package service

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/store"
)

// Tournaments runs games of elimination.
type Tournaments struct {
	Games[*tournament.Tournament, *tournament.Round]
}

// TournamentUpdate is a tournament after an action.
type TournamentUpdate = Update[*tournament.Tournament, *tournament.Round]

type tournamentAction = action[*tournament.Tournament, *tournament.Round]

func newTournaments(s *Service) Tournaments {
	return Tournaments{Games[*tournament.Tournament, *tournament.Round]{service: s, kind: "tournament", prefix: "trn"}}
}

// Create starts a tournament.
func (g Tournaments) Create(ctx context.Context, c *Caller, in NewGame, rules tournament.Rules, seats []tournament.Seat, extras tournament.Extras) (TournamentUpdate, error) {
	asked := (&tournament.Tournament{Seats: seats}).AllSeats()
	return g.create(ctx, c, in, characterIDs(asked...), func(a *tournamentAction) (err error) {
		if err := fillAll(a.tx, asked); err != nil {
			return err
		}
		rules.Ruleset = cmp.Or(rules.Ruleset, a.tx.Campaign.Ruleset)
		a.state, err = tournament.New(a.Step, rules, seats, extras)
		return err
	})
}

// Update renames a tournament.
func (g Tournaments) Update(ctx context.Context, c *Caller, ref Ref, name *string) (TournamentUpdate, error) {
	return g.update(ctx, c, ref, name, func(*tournamentAction) error { return nil })
}

// Play hands in inputs, and either finishes the round and plays on as far as
// until says, or waits for the rest.
func (g Tournaments) Play(ctx context.Context, c *Caller, ref Ref, inputs []tournament.Input, finish bool, until tournament.Until) (TournamentUpdate, error) {
	return g.act(ctx, c, ref, store.Load{}, func(a *tournamentAction) error {
		var moved []int
		seats := a.state.AllSeats()
		for i, in := range inputs {
			if err := cmp.Or(
				c.checkRunsNumber(seats, in.Seat),
				c.checkEnters(in.Luck.Entered(), "/luck"),
				c.checkEnters(in.Gambling.Entered(), "/gambling"),
				c.checkGM(in.LosesDraw != nil, "record a coin flip", "/loses_draw"),
			); err != nil {
				return fault.Under(err, "/seats/%d", i)
			}
			moved = append(moved, in.Seat)
		}
		rounds, err := a.state.Play(a.Step, inputs, c.mode(finish), until)
		if err == nil {
			a.played(rounds, moved)
		}
		return err
	})
}

// Join adds a seat.
func (g Tournaments) Join(ctx context.Context, c *Caller, ref Ref, seat tournament.Seat) (TournamentUpdate, error) {
	return g.join(ctx, c, ref, &seat.Seat, func(a *tournamentAction) error { return a.state.Join(a.Step, seat) })
}

// Leave takes a seat out.
func (g Tournaments) Leave(ctx context.Context, c *Caller, ref Ref, number int) (TournamentUpdate, error) {
	return g.actOnSeat(ctx, c, ref, number, func(a *tournamentAction, seat *game.Seat) error {
		stage := len(a.state.Stages)
		err := a.state.Leave(a.Step, number)
		if place := a.state.Seat(number).Place; place > 0 {
			a.did("left", "%s leaves, in %s place. %s", seat.Name, game.Ordinal(place), a.state.Outlook(stage, a.Currency))
		} else {
			a.did("left", "%s withdraws before play begins.", seat.Name)
		}
		return err
	})
}

// Close stops a tournament early.
func (g Tournaments) Close(ctx context.Context, c *Caller, ref Ref, settle game.Settlement) (TournamentUpdate, error) {
	return g.act(ctx, c, ref, store.Load{}, func(a *tournamentAction) error {
		err := a.state.Close(a.Step, settle)
		switch settle {
		case game.Refund:
			a.did("closed", "%s is called off, and every buy-in is returned.", a.title())
		case game.Forfeit:
			a.did("closed", "%s is called off, and the house takes all the money.", a.title())
		case game.Split:
			a.did("closed", "%s ends in a deal. %s", a.title(), a.state.Outlook(len(a.state.Stages), a.Currency))
		}
		return err
	})
}

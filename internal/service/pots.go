package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// Pots runs games of narrative dice.
type Pots struct{ Games[*pot.Pot, *pot.Round] }

// PotUpdate is a pot after an action.
type PotUpdate = Update[*pot.Pot, *pot.Round]

type potAction = action[*pot.Pot, *pot.Round]

func newPots(s *Service) Pots {
	return Pots{Games[*pot.Pot, *pot.Round]{service: s, kind: "pot", prefix: "pot", waitsOnPurses: true}}
}

// Create starts a pot.
func (g Pots) Create(ctx context.Context, c *Caller, in NewGame, rules pot.Rules, seats []pot.Seat) (PotUpdate, error) {
	asked := (&pot.Pot{Seats: seats}).AllSeats()
	return g.create(ctx, c, in, characterIDs(asked...), func(a *potAction) (err error) {
		if err := fillAll(a.tx, asked); err != nil {
			return err
		}
		a.state, err = pot.New(rules, seats)
		return err
	})
}

// Update renames a pot or changes its wager.
func (g Pots) Update(ctx context.Context, c *Caller, ref Ref, name *string, wager *money.Amount) (PotUpdate, error) {
	return g.update(ctx, c, ref, name, func(a *potAction) error {
		if wager == nil || *wager == a.state.Wager {
			return nil
		}
		a.did("updated", "%s now has a wager of %s.", a.title(), a.Currency.Format(*wager))
		return a.state.SetWager(*wager)
	})
}

// Play hands in inputs, and either finishes the round or waits for the rest.
func (g Pots) Play(ctx context.Context, c *Caller, ref Ref, inputs []pot.Input, finish bool) (PotUpdate, error) {
	return g.act(ctx, c, ref, store.Load{}, func(a *potAction) error {
		var moved []int
		for i, in := range inputs {
			if err := checkPotInput(c, a.state, in); err != nil {
				return fault.Under(err, "/seats/%d", i)
			}
			moved = append(moved, in.Seat)
		}
		rounds, err := a.state.Play(a.Step, inputs, c.mode(finish))
		if err == nil {
			a.played(rounds, moved)
		}
		return err
	})
}

func checkPotInput(c *Caller, p *pot.Pot, in pot.Input) error {
	check := cmp.Or(in.Check, &pot.CheckInput{})
	aimsHarm := slices.ContainsFunc(in.Spends, func(s pot.SpendInput) bool { return !s.Symbol.Favourable() })
	return cmp.Or(
		c.checkRunsNumber(p.AllSeats(), in.Seat),
		c.checkEnters(check.Result != nil, "/check/result"),
		c.checkGM(check.Modifiers != nil, "set modifiers", "/check/modifiers"),
		c.checkGM(aimsHarm, "aim threats and Despairs", "/spends"),
	)
}

// Join adds a seat.
func (g Pots) Join(ctx context.Context, c *Caller, ref Ref, seat pot.Seat) (PotUpdate, error) {
	return g.join(ctx, c, ref, &seat.Seat, func(a *potAction) error { return a.state.Join(seat) })
}

// UpdateSeat changes a seat, and its standing choice of check.
func (g Pots) UpdateSeat(ctx context.Context, c *Caller, ref Ref, number int, change game.SeatChange, choice pot.Choice) (PotUpdate, error) {
	return g.actOnSeat(ctx, c, ref, number, func(a *potAction, seat *game.Seat) error {
		if err := a.changeSeat(seat, change); err != nil {
			return err
		}
		return a.state.Choose(number, choice)
	})
}

// Leave takes a seat out.
func (g Pots) Leave(ctx context.Context, c *Caller, ref Ref, number int, force bool) (PotUpdate, error) {
	return g.actOnSeat(ctx, c, ref, number, func(a *potAction, seat *game.Seat) error {
		if err := c.checkGM(force, "force a seat out", "/force"); err != nil {
			return err
		}
		err := a.state.Leave(a.Books, number, force)
		if seat.Status == game.Bailed {
			a.did("left", "%s bails out before the agreed rounds are played.", seat.Name)
		} else {
			a.did("left", "%s leaves the table.", seat.Name)
		}
		return err
	})
}

// Close ends a pot.
func (g Pots) Close(ctx context.Context, c *Caller, ref Ref, settle game.Settlement, force bool) (PotUpdate, error) {
	return g.act(ctx, c, ref, store.Load{}, func(a *potAction) error {
		held, house := a.state.Held(), a.Books[game.House].Balance
		err := a.state.Close(a.Step, settle, force)
		switch taken := a.Books[game.House].Balance - house; {
		case held == 0:
			a.did("closed", "%s is closed.", a.title())
		case taken == held:
			a.did("closed", "%s is closed, and the house takes the %s on the table.", a.title(), a.Currency.Format(held))
		case taken == 0:
			a.did("closed", "%s is closed, and the %s on the table goes back to those who paid it.", a.title(), a.Currency.Format(held))
		default:
			a.did("closed", "%s is closed. %s goes back to those who paid it, and the house takes the %s of those who bailed out.",
				a.title(), a.Currency.Format(held-taken), a.Currency.Format(taken))
		}
		return err
	})
}

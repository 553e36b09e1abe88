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
type Tournaments struct{ Games }

// Tournaments returns the operations on tournaments.
func (s *Service) Tournaments() Tournaments { return Tournaments{s.Games(tournament.Kind)} }

// Update renames a tournament, or changes its pacing or its seating.
func (g Tournaments) Update(
	ctx context.Context, c *Caller, ref Ref, labels Labels, pacing game.PacingChange, openSeating *bool,
) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, t *tournament.Tournament) error {
		if err := a.label(labels); err != nil {
			return err
		}
		return cmp.Or(t.Pace(a.step, t.Progress, pacing), t.OpenSeats(a.step, openSeating))
	})
}

// Move submits some seats' inputs. The round stays open until the other seats have moved.
func (g Tournaments) Move(ctx context.Context, c *Caller, ref Ref, inputs []tournament.Input) (Update, error) {
	return g.play(ctx, c, ref, inputs, game.PlayOptions{GM: c.IsGM()}, tournament.UntilRound)
}

// Finish submits any last inputs, and has the server finish the round and play on as far as until says.
func (g Tournaments) Finish(
	ctx context.Context, c *Caller, ref Ref, inputs []tournament.Input, until tournament.Until,
) (Update, error) {
	return g.play(ctx, c, ref, inputs, game.PlayOptions{GM: c.IsGM(), Finish: true}, until)
}

func (g Tournaments) play(
	ctx context.Context, c *Caller, ref Ref, inputs []tournament.Input, call game.PlayOptions, until tournament.Until,
) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, t *tournament.Tournament) error {
		seats := t.AllSeats()
		for i, in := range inputs {
			if err := checkTournamentInput(c, seats, in); err != nil {
				return fault.PrefixPointer(err, "/seats/%d", i)
			}
		}
		const starting = "start a tournament that has open seats, since nobody can join after that"
		if err := c.checkGM(t.TakingSeats(), starting, ""); err != nil {
			return err
		}
		rounds, err := t.Play(a.step, inputs, call, until)
		return played(a, rounds, err)
	})
}

// checkTournamentInput refuses an input that the caller may not submit.
func checkTournamentInput(c *Caller, seats []*game.Seat, in tournament.Input) error {
	if err := c.checkControlsNumber(seats, in.Seat); err != nil {
		return err
	}
	if err := c.checkRoll(in.Luck, "/luck"); err != nil {
		return err
	}
	if err := c.checkRoll(in.Gambling, "/gambling"); err != nil {
		return err
	}
	return c.checkGM(in.LosesDraw != nil, "record a coin flip", "/loses_draw")
}

// Join adds a seat.
func (g Tournaments) Join(ctx context.Context, c *Caller, ref Ref, seat tournament.Seat) (Update, error) {
	load := withDebts(c, store.Load{CharacterIDs: game.CharacterIDs(&seat.Seat)})
	return act(ctx, g.Games, c, ref, load, func(a *action, t *tournament.Tournament) error {
		if err := cmp.Or(a.admitSeat(&seat.Seat, t.Seating), c.checkGM(seat.Pin != 0, "choose a table", "/table")); err != nil {
			return err
		}
		if err := t.Join(a.step, seat); err != nil {
			return err
		}
		if t.BuyIn == 0 {
			return nil
		}
		// A buy-in can be taken back until play begins, so it is held to the rule for transfers.
		return a.checkKeepsEnough(a.Characters[seat.CharacterID], a.step.Balances)
	})
}

// Leave takes a seat out.
func (g Tournaments) Leave(ctx context.Context, c *Caller, ref Ref, number int) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, t *tournament.Tournament) error {
		if err := a.checkMayLeave(number); err != nil {
			return err
		}
		return t.Leave(a.step, number)
	})
}

// Disqualify puts a seat out, without the prize for its place.
func (g Tournaments) Disqualify(
	ctx context.Context, c *Caller, ref Ref, number int, why game.Disqualification,
) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, t *tournament.Tournament) error {
		if err := a.checkOwnSeat(number); err != nil {
			return err
		}
		return t.Disqualify(a.step, number, why)
	})
}

// Close stops a tournament early.
func (g Tournaments) Close(
	ctx context.Context, c *Caller, ref Ref, settle game.Settlement, deal []tournament.DealPart, items []tournament.DealtItem,
) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, t *tournament.Tournament) error {
		if err := t.DealItems(settle, items); err != nil {
			return err
		}
		return t.Close(a.step, settle, deal...)
	})
}

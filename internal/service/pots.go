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

// Pots runs games in which the best check collects.
type Pots struct{ Games }

// Pots returns the operations on pots.
func (s *Service) Pots() Pots { return Pots{s.Games(pot.Kind)} }

// Update renames a pot, or changes its pacing, its seating or its wager.
func (g Pots) Update(
	ctx context.Context, c *Caller, ref Ref, labels Labels, pacing game.PacingChange, openSeating *bool,
	wager *money.Amount,
) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, p *pot.Pot) error {
		if err := a.label(labels); err != nil {
			return err
		}
		if err := p.Pace(a.step, p.Progress, pacing); err != nil {
			return err
		}
		if err := p.OpenSeats(a.step, openSeating); err != nil {
			return err
		}
		if wager == nil || *wager == p.Wager {
			return nil
		}
		return p.SetWager(a.step, *wager)
	})
}

// Move submits some seats' inputs. The round stays open until the other seats have moved.
func (g Pots) Move(ctx context.Context, c *Caller, ref Ref, inputs []pot.Input) (Update, error) {
	return g.play(ctx, c, ref, inputs, game.PlayOptions{GM: c.IsGM()})
}

// Finish submits any last inputs, and has the server finish the round.
func (g Pots) Finish(ctx context.Context, c *Caller, ref Ref, inputs []pot.Input) (Update, error) {
	return g.play(ctx, c, ref, inputs, game.PlayOptions{GM: c.IsGM(), Finish: true})
}

func (g Pots) play(ctx context.Context, c *Caller, ref Ref, inputs []pot.Input, call game.PlayOptions) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, p *pot.Pot) error {
		for i, in := range inputs {
			if err := checkPotInput(a, p, in); err != nil {
				return fault.PrefixPointer(err, "/seats/%d", i)
			}
		}
		rounds, err := p.Play(a.step, inputs, call)
		return played(a, rounds, err)
	})
}

// checkPotInput refuses an input that the caller may not submit.
func checkPotInput(a *action, p *pot.Pot, in pot.Input) error {
	c, check := a.caller, cmp.Or(in.Check, &pot.CheckInput{})
	if err := c.checkControlsNumber(p.AllSeats(), in.Seat); err != nil {
		return err
	}
	if err := c.checkMayEnterDice(check.Result != nil, "/check/result"); err != nil {
		return err
	}
	if c.IsGM() {
		return nil
	}
	if err := c.checkRoll(&check.Input, "/check"); err != nil {
		return err
	}
	aimsHarm := slices.ContainsFunc(in.Spends, func(s pot.SpendInput) bool { return !s.Symbol.Favourable() })
	if err := c.checkGM(aimsHarm, "aim threats and Despairs", "/spends"); err != nil {
		return err
	}
	if a.row.DiceKnown() {
		// This leaves one skill, which side bets must not rule out as well.
		return fault.PrefixPointer(p.CheckSameSkill(a.step, in.Seat, check.Skill), "/check")
	}
	if a.Book != nil && a.Book.Held() > 0 && !p.KeepsOdds(in.Seat, check.Skill) {
		return fault.New(fault.Forbidden, "Side bets were priced on this seat's standing skill, so it must roll that one. "+
			"Changing the seat's skill before the round's first roll gives the stakes back.").At("/check/skill")
	}
	return nil
}

// Join adds a seat.
func (g Pots) Join(ctx context.Context, c *Caller, ref Ref, seat pot.Seat) (Update, error) {
	load := withDebts(c, store.Load{CharacterIDs: game.CharacterIDs(&seat.Seat)})
	return act(ctx, g.Games, c, ref, load, func(a *action, p *pot.Pot) error {
		if err := a.admitSeat(&seat.Seat, p.Seating); err != nil {
			return err
		}
		if err := p.Join(a.step, seat); err != nil {
			return err
		}
		return a.checkAffordsNewSeat(p)
	})
}

// UpdateSeat changes a seat, and unless sittingOut is nil, has it sit out or come back. A player may only do the latter.
func (g Pots) UpdateSeat(
	ctx context.Context, c *Caller, ref Ref, number int, change SeatChange, sittingOut *bool,
) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{Seated: change.Refresh}, func(a *action, p *pot.Pot) error {
		if err := c.checkGM(change.Refresh || !change.IsEmpty(), "change a seat, other than by sitting_out", ""); err != nil {
			return err
		}
		if err := a.changeSeat(number, change); err != nil {
			return err
		}
		if sittingOut == nil || *sittingOut == p.Seats[number-1].SittingOut {
			return nil
		}
		return cmp.Or(p.SitOut(a.step, number, *sittingOut), a.checkMayChangeField())
	})
}

// Disqualify puts a seat out, and takes back what it collected in the last round.
func (g Pots) Disqualify(ctx context.Context, c *Caller, ref Ref, number int, why game.Disqualification) (Update, error) {
	load := store.Load{LastRound: true}
	return act(ctx, g.Games, c, ref, load, func(a *action, p *pot.Pot) error {
		if err := a.checkOwnSeat(number); err != nil {
			return err
		}
		var last *pot.Round
		if a.LastRound != nil {
			last = &pot.Round{}
			if err := g.kind.RoundFormat.Decode(a.LastRound, last); err != nil {
				return err
			}
		}
		return p.Disqualify(a.step, number, why, last)
	})
}

// Leave takes a seat out.
func (g Pots) Leave(ctx context.Context, c *Caller, ref Ref, number int, force bool) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, p *pot.Pot) error {
		if err := a.checkMayLeave(number); err != nil {
			return err
		}
		if err := c.checkGM(force, "force a seat out", "/force"); err != nil {
			return err
		}
		return p.Leave(a.step, number, force)
	})
}

// Close ends a pot. Its money is refunded unless settle says otherwise.
func (g Pots) Close(ctx context.Context, c *Caller, ref Ref, settle game.Settlement, force bool) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, p *pot.Pot) error {
		return p.Close(a.step, settle, force)
	})
}

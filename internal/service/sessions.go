package service

import (
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// Sessions runs games against the house.
type Sessions struct{ Games }

// Sessions returns the operations on sessions.
func (s *Service) Sessions() Sessions { return Sessions{s.Games(session.Kind)} }

// Update renames a session or changes its maximum stake. Zero means no maximum.
func (g Sessions) Update(ctx context.Context, c *Caller, ref Ref, labels Labels, maxStake *money.Amount) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, s *session.Session) error {
		if err := a.label(labels); err != nil {
			return err
		}
		if maxStake == nil || *maxStake == s.MaxStake {
			return nil
		}
		return s.SetMaxStake(a.step, *maxStake)
	})
}

// Play plays an hour or more.
func (g Sessions) Play(ctx context.Context, c *Caller, ref Ref, in session.Input) (Update, error) {
	return act(ctx, g.Games, c, ref, withDebts(c, store.Load{}), func(a *action, s *session.Session) error {
		if err := c.checkControls(&s.Seat); err != nil {
			return err
		}
		if err := c.checkRoll(in.Luck, "/luck"); err != nil {
			return err
		}
		if err := c.checkRoll(in.Gambling, "/gambling"); err != nil {
			return err
		}
		for i := range in.Checks {
			if err := c.checkRoll(&in.Checks[i], fmt.Sprint("/checks/", i)); err != nil {
				return err
			}
		}
		owed, err := a.checkStake(&s.Seat, s.Risk(in.Stake))
		if err != nil {
			return err
		}
		a.step.Balances.Reserve(s.Seat.Account(), owed) // A run of several hours must not spend this money either.
		rounds, err := s.Play(a.step, in)
		return played(a, rounds, err)
	})
}

// UndoneHour returns the coming hour as it was last played, before an undo.
func (g Sessions) UndoneHour(ctx context.Context, c *Caller, id string) (*session.Round, error) {
	current, err := g.read(ctx, c, id)
	if err != nil {
		return nil, err
	}
	stored, err := g.service.store.UndoneRound(ctx, c.Campaign.ID, id, current.row.RoundsPlayed+1)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fault.New(fault.NotFound, "The coming hour has not been played and undone.")
	}
	round := &session.Round{}
	if err == nil {
		err = g.kind.RoundFormat.Decode(stored, round)
	}
	c.viewer().redactGame(Game{State: current.State}, current.purses, []game.Round{round})
	return round, err
}

// Close ends a session.
func (g Sessions) Close(ctx context.Context, c *Caller, ref Ref) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, s *session.Session) error {
		if err := a.checkMayLeave(s.Seat.Number); err != nil {
			return err
		}
		return s.Close(a.step)
	})
}

// Odds returns the odds of the next hour.
func (g Sessions) Odds(ctx context.Context, c *Caller, id string) (session.Odds, error) {
	current, err := g.read(ctx, c, id)
	if err != nil {
		return session.Odds{}, err
	}
	s := current.State.(*session.Session)
	if !c.viewer().seesDice(s.Seat.CharacterID) {
		return session.Odds{}, errOddsHidden
	}
	return s.Odds(), nil
}

// PreviewOdds returns the odds that a session would have, without creating it.
func (g Sessions) PreviewOdds(ctx context.Context, c *Caller, plan *session.Plan) (session.Odds, error) {
	characters := map[string]store.Character{}
	for _, id := range game.CharacterIDs(&plan.Seat) {
		character, err := g.service.store.Character(ctx, c.Campaign.ID, id)
		if err != nil {
			return session.Odds{}, fault.PrefixPointer(orNoSuch("character", err), "/seat/character_id")
		}
		characters[id] = character
	}
	if err := fillSeat(&plan.Seat, characters); err != nil {
		return session.Odds{}, fault.PrefixPointer(err, "/seat")
	}
	state, err := plan.Start(nil, c.Campaign.Ruleset)
	if err != nil {
		return session.Odds{}, err
	}
	return state.(*session.Session).Odds(), nil
}

package service

import (
	"cmp"
	"context"
	"errors"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"

	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// Sessions runs games against the house.
type Sessions struct{ Games }

// Sessions returns the service's.
func (s *Service) Sessions() Sessions { return Sessions{s.Games(session.Kind)} }

// Update renames a session or changes its limit, which zero lifts.
func (g Sessions) Update(ctx context.Context, c *Caller, ref Ref, labels Labels, maxStake *money.Amount) (Update, error) {
	return act(ctx, g.Games, c, ref, store.Load{}, func(a *action, s *session.Session) error {
		a.label(labels)
		if maxStake == nil || *maxStake == s.MaxStake {
			return nil
		}
		return s.SetMaxStake(a.step, *maxStake)
	})
}

// Play plays an hour or more.
func (g Sessions) Play(ctx context.Context, c *Caller, ref Ref, in session.Input) (Update, error) {
	return act(ctx, g.Games, c, ref, withDebts(c, store.Load{}), func(a *action, s *session.Session) error {
		if err := cmp.Or(c.checkControls(&s.Seat), c.checkRoll(in.Luck, "/luck"), c.checkRoll(in.Gambling, "/gambling")); err != nil {
			return err
		}
		owed, err := a.checkStake(&s.Seat, in.Stake)
		if err != nil {
			return err
		}
		a.step.Balances.Reserve(s.Seat.Account(), owed) // So that a run of hours stops short of it too.
		rounds, err := s.Play(a.step, in)
		return played(a, rounds, err)
	})
}

// UndoneHour returns the coming hour as it was last played, before an undo.
func (g Sessions) UndoneHour(ctx context.Context, c *Caller, id string) (*session.Round, error) {
	l, err := g.read(ctx, c, id)
	if err != nil {
		return nil, err
	}
	stored, err := g.service.store.UndoneRound(ctx, c.Campaign.ID, id, l.row.RoundsPlayed+1)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fault.New(fault.NotFound, "The coming hour has not been played and undone.")
	}
	round := &session.Round{}
	if err == nil {
		err = g.kind.RoundFormat.Decode(stored, round)
	}
	c.viewer().redactGame(Game{State: l.State}, l.purses, []game.Round{round})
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

// Odds returns those of the next hour.
func (g Sessions) Odds(ctx context.Context, c *Caller, id string) (session.Odds, error) {
	l, err := g.read(ctx, c, id)
	if err != nil {
		return session.Odds{}, err
	}
	s := l.State.(*session.Session)
	if !c.viewer().seesDice(s.Seat.CharacterID) {
		return session.Odds{}, errOddsHidden
	}
	return s.Odds(s.Seat.LuckCheck(), s.Seat.GamblingCheck()), nil
}

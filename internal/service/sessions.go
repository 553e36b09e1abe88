package service

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/money"
)

// Sessions runs games against the house.
type Sessions struct {
	Games[*session.Session, *session.Round]
}

// SessionUpdate is a session after an action.
type SessionUpdate = Update[*session.Session, *session.Round]

type sessionAction = action[*session.Session, *session.Round]

func newSessions(s *Service) Sessions {
	// An undo rerolls, since whoever has seen an hour's dice could stake on them.
	return Sessions{Games[*session.Session, *session.Round]{service: s, kind: "session", prefix: "ses", rerolls: true}}
}

// Create starts a session.
func (g Sessions) Create(ctx context.Context, c *Caller, in NewGame, rules session.Rules, seat game.Seat) (SessionUpdate, error) {
	return g.create(ctx, c, in, characterIDs(&seat), func(a *sessionAction) (err error) {
		if err := fill(a.tx, &seat); err != nil {
			return fault.Under(err, "/seat")
		}
		rules.Ruleset = cmp.Or(rules.Ruleset, a.tx.Campaign.Ruleset)
		a.state, err = session.New(rules, seat)
		return err
	})
}

// Update renames a session or changes its limit, which zero lifts.
func (g Sessions) Update(ctx context.Context, c *Caller, ref Ref, name *string, maxStake *money.Amount) (SessionUpdate, error) {
	return g.update(ctx, c, ref, name, func(a *sessionAction) error {
		switch {
		case maxStake == nil || *maxStake == a.state.MaxStake:
			return nil
		case *maxStake == 0:
			a.did("updated", "%s no longer has a highest stake.", a.title())
		default:
			a.did("updated", "%s now has a highest stake of %s.", a.title(), a.Currency.Format(*maxStake))
		}
		return a.state.SetMaxStake(*maxStake)
	})
}

// Play plays an hour or more.
func (g Sessions) Play(ctx context.Context, c *Caller, ref Ref, in session.Input) (SessionUpdate, error) {
	return g.actOnSeat(ctx, c, ref, 1, func(a *sessionAction, seat *game.Seat) error {
		if err := cmp.Or(c.checkEnters(in.Luck.Entered(), "/luck"), c.checkEnters(in.Gambling.Entered(), "/gambling")); err != nil {
			return err
		}
		before := seat.Net
		rounds, err := a.state.Play(a.Step, in)
		if err != nil {
			return err
		}
		if a.played(rounds, nil); len(rounds) > 1 {
			a.did("played", "Hours %d to %d: %s stakes %s an hour, and comes out %s.",
				rounds[0].Number, a.state.RoundsPlayed, seat.Name, a.Currency.Format(in.Stake), upOrDown(a.Currency, seat.Net-before))
		}
		return nil
	})
}

// Close ends a session.
func (g Sessions) Close(ctx context.Context, c *Caller, ref Ref) (SessionUpdate, error) {
	return g.actOnSeat(ctx, c, ref, 1, func(a *sessionAction, seat *game.Seat) error {
		a.did("closed", "%s leaves the table %s, after %s.", seat.Name, upOrDown(a.Currency, seat.Net), game.Count(a.state.RoundsPlayed, "hour", "hours"))
		return a.state.Close()
	})
}

func upOrDown(currency money.Currency, net money.Amount) string {
	switch {
	case net > 0:
		return currency.Format(net) + " up"
	case net < 0:
		return currency.Format(-net) + " down"
	}
	return "even"
}

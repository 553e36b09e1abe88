package service

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/store"
)

// Sessions runs games against the house.
type Sessions struct {
	Games[*session.Session, *session.Round]
}

// SessionUpdate is a session after an action.
type SessionUpdate = Update[*session.Session, *session.Round]

func newSessions(s *Service) Sessions {
	// An undo rerolls, since whoever has seen an hour's dice could stake on them.
	return Sessions{Games[*session.Session, *session.Round]{
		service: s, kind: "session", prefix: "ses", stateFormat: 1, roundFormat: 1, rerolls: true,
		drawn: proof.OfSession, validAfter: (*session.Session).ValidAfter,
	}}
}

// NewSession is a session to create. Without a ruleset it takes the campaign's.
type NewSession struct {
	NewGame
	session.Rules
	Seat game.Seat `json:"seat"`
}

func (in *NewSession) seats() []*game.Seat { return []*game.Seat{&in.Seat} }

func (in *NewSession) build(w *write, _ *game.Step) (*session.Session, error) {
	in.Ruleset = cmp.Or(in.Ruleset, w.Campaign.Ruleset)
	if err := w.fill(&in.Seat); err != nil {
		return nil, fault.Under(err, "/seat")
	}
	return session.New(in.Rules, in.Seat)
}

// Create starts a session.
func (g Sessions) Create(ctx context.Context, c *Caller, in NewSession) (SessionUpdate, error) {
	return g.create(ctx, c, in.NewGame, &in)
}

// Update renames a session or changes its limit, which zero lifts.
func (g Sessions) Update(ctx context.Context, c *Caller, ref Ref, labels Labels, maxStake *money.Amount) (SessionUpdate, error) {
	a, err := g.begin(ctx, c, ref)
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if a.label(labels); maxStake != nil && *maxStake != a.state.MaxStake {
		err = a.state.SetMaxStake(a.step, *maxStake)
	}
	return a.finish(err)
}

// Play plays an hour or more.
func (g Sessions) Play(ctx context.Context, c *Caller, ref Ref, in session.Input) (SessionUpdate, error) {
	a, err := g.beginOnSeat(ctx, c, ref, 1, g.service.withDebts(c, store.Load{}))
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	owed, err := a.checkStake(&a.state.Seat, in.Stake)
	if err = cmp.Or(c.checkRoll(in.Luck, "/luck"), c.checkRoll(in.Gambling, "/gambling"), err); err == nil {
		a.step.Books.Reserve(a.state.Seat.Account(), owed) // So that a run of hours stops short of it too.
		a.rounds, err = a.state.Play(a.step, in)
	}
	return a.finish(err)
}

// Close ends a session.
func (g Sessions) Close(ctx context.Context, c *Caller, ref Ref) (SessionUpdate, error) {
	a, err := g.beginOnSeat(ctx, c, ref, 1, store.Load{})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if err = a.checkMayLeave(); err == nil {
		err = a.state.Close(a.step)
	}
	return a.finish(err)
}

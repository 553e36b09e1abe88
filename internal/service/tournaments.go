package service

import (
	"cmp"
	"context"
	"errors"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/store"
)

const defaultTableSize = 6

// Tournaments runs games of elimination.
type Tournaments struct {
	Contests[*tournament.Tournament, *tournament.Round]
}

// TournamentUpdate is a tournament after an action.
type TournamentUpdate = Update[*tournament.Tournament, *tournament.Round]

func newTournaments(s *Service) Tournaments {
	g := Games[*tournament.Tournament, *tournament.Round]{
		service: s, kind: "tournament", prefix: "trn", stateFormat: 1, roundFormat: 1,
		drawn: proof.OfTournament, validAfter: (*tournament.Tournament).ValidAfter,
	}
	g.reopen = func(state, finished []byte) ([]byte, error) {
		t, stateErr := g.stateFormat.Decode(state)
		round, roundErr := g.roundFormat.Decode(finished)
		if err := errors.Join(stateErr, roundErr); err != nil {
			return nil, err
		}
		t.Reopen(round)
		return g.stateFormat.Encode(t)
	}
	return Tournaments{Contests[*tournament.Tournament, *tournament.Round]{Games: g, chances: tournamentChances}}
}

// NewTournament is a tournament to create. What is left zero takes its default, but for the prizes.
type NewTournament struct {
	NewGame
	tournament.Rules
	Seats  []tournament.Seat `json:"seats"`
	Extras tournament.Extras `json:"extras,omitzero"`
}

func (in *NewTournament) seats() []*game.Seat {
	return (&tournament.Tournament{Seats: in.Seats}).AllSeats()
}

func (in *NewTournament) build(w *write, step *game.Step) (*tournament.Tournament, error) {
	in.Ruleset, in.TableSize, in.Ties = cmp.Or(in.Ruleset, w.Campaign.Ruleset), cmp.Or(in.TableSize, defaultTableSize), cmp.Or(in.Ties, tournament.DrawTies)
	if err := w.fillAll(in.seats()); err != nil {
		return nil, err
	}
	return tournament.New(step, in.Rules, in.Seats, in.Extras)
}

// Create starts a tournament.
func (g Tournaments) Create(ctx context.Context, c *Caller, in NewTournament) (TournamentUpdate, error) {
	return g.create(ctx, c, in.NewGame, &in)
}

// Update renames a tournament, or changes its pacing.
func (g Tournaments) Update(ctx context.Context, c *Caller, ref Ref, labels Labels, pacing game.PacingChange) (TournamentUpdate, error) {
	a, err := g.begin(ctx, c, ref)
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	a.label(labels)
	return a.finish(a.state.Pace(a.step, a.state.Progress, pacing))
}

// Move hands in inputs, and waits for the rest.
func (g Tournaments) Move(ctx context.Context, c *Caller, ref Ref, inputs []tournament.Input) (TournamentUpdate, error) {
	return g.play(ctx, c, ref, inputs, game.Call{GM: c.IsGM()}, tournament.UntilRound)
}

// Finish hands in any last inputs, and has the server finish the round and play on as far as until says.
func (g Tournaments) Finish(ctx context.Context, c *Caller, ref Ref, inputs []tournament.Input, until tournament.Until) (TournamentUpdate, error) {
	return g.play(ctx, c, ref, inputs, game.Call{GM: c.IsGM(), Finish: true}, until)
}

func (g Tournaments) play(ctx context.Context, c *Caller, ref Ref, inputs []tournament.Input, call game.Call, until tournament.Until) (TournamentUpdate, error) {
	a, err := g.begin(ctx, c, ref)
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if err = checkTournamentInputs(c, a.state.AllSeats(), inputs); err == nil {
		a.rounds, err = a.state.Play(a.step, inputs, call, until)
	}
	return a.finish(err)
}

func checkTournamentInputs(c *Caller, seats []*game.Seat, inputs []tournament.Input) error {
	for i, in := range inputs {
		if err := cmp.Or(
			c.checkRunsNumber(seats, in.Seat),
			c.checkRoll(in.Luck, "/luck"),
			c.checkRoll(in.Gambling, "/gambling"),
			c.checkGM(in.LosesDraw != nil, "record a coin flip", "/loses_draw"),
		); err != nil {
			return fault.Under(err, "/seats/%d", i)
		}
	}
	return nil
}

// Join adds a seat.
func (g Tournaments) Join(ctx context.Context, c *Caller, ref Ref, seat tournament.Seat) (TournamentUpdate, error) {
	a, err := g.begin(ctx, c, ref, &seat.Seat)
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if err = a.fill(&seat.Seat); err == nil {
		err = a.state.Join(a.step, seat)
	}
	return a.finish(err)
}

// Leave takes a seat out.
func (g Tournaments) Leave(ctx context.Context, c *Caller, ref Ref, number int) (TournamentUpdate, error) {
	a, err := g.beginOnSeat(ctx, c, ref, number, store.Load{})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if err = a.checkMayLeave(); err == nil {
		err = a.state.Leave(a.step, number)
	}
	return a.finish(err)
}

// Close stops a tournament early.
func (g Tournaments) Close(ctx context.Context, c *Caller, ref Ref, settle game.Settlement, deal ...tournament.DealPart) (TournamentUpdate, error) {
	a, err := g.begin(ctx, c, ref)
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	return a.finish(a.state.Close(a.step, settle, deal...))
}

package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/store"
)

// DefaultDifficulty is that of a gambling check: Average.
const DefaultDifficulty = 2

// Pots runs games of narrative dice.
type Pots struct{ Contests[*pot.Pot, *pot.Round] }

// PotUpdate is a pot after an action.
type PotUpdate = Update[*pot.Pot, *pot.Round]

func newPots(s *Service) Pots {
	g := Games[*pot.Pot, *pot.Round]{
		service: s, kind: "pot", prefix: "pot", stateFormat: 1, roundFormat: 1, waitsOnPurses: true,
		drawn: proof.OfPot, validAfter: (*pot.Pot).ValidAfter,
		chosenSkills: (*pot.Pot).ChosenSkills,
	}
	return Pots{Contests[*pot.Pot, *pot.Round]{Games: g, chances: potChances}}
}

// NewPot is a pot to create. What is left zero takes its default.
type NewPot struct {
	NewGame
	pot.Rules
	// Difficulty stands in for that of the rules, since zero is a difficulty too.
	Difficulty *int       `json:"difficulty,omitempty"`
	Seats      []pot.Seat `json:"seats"`
}

func (in *NewPot) seats() []*game.Seat { return (&pot.Pot{Seats: in.Seats}).AllSeats() }

func (in *NewPot) build(w *write, _ *game.Step) (*pot.Pot, error) {
	rules := in.Rules
	rules.Mode, rules.Ties, rules.Difficulty = cmp.Or(rules.Mode, pot.Competitive), cmp.Or(rules.Ties, pot.SplitTies), DefaultDifficulty
	set(&rules.Difficulty, in.Difficulty)
	if err := w.fillAll(in.seats()); err != nil {
		return nil, err
	}
	return pot.New(rules, in.Seats)
}

// Create starts a pot.
func (g Pots) Create(ctx context.Context, c *Caller, in NewPot) (PotUpdate, error) {
	return g.create(ctx, c, in.NewGame, &in)
}

// Update renames a pot, or changes its pacing or its wager.
func (g Pots) Update(ctx context.Context, c *Caller, ref Ref, labels Labels, pacing game.PacingChange, wager *money.Amount) (PotUpdate, error) {
	a, err := g.begin(ctx, c, ref)
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	a.label(labels)
	if err = a.state.Pace(a.step, a.state.Progress, pacing); err == nil && wager != nil && *wager != a.state.Wager {
		err = a.state.SetWager(a.step, *wager)
	}
	return a.finish(err)
}

// Move hands in inputs, and waits for the rest.
func (g Pots) Move(ctx context.Context, c *Caller, ref Ref, inputs []pot.Input) (PotUpdate, error) {
	return g.play(ctx, c, ref, inputs, game.Call{GM: c.IsGM()})
}

// Finish hands in any last inputs, and has the server finish the round.
func (g Pots) Finish(ctx context.Context, c *Caller, ref Ref, inputs []pot.Input) (PotUpdate, error) {
	return g.play(ctx, c, ref, inputs, game.Call{GM: c.IsGM(), Finish: true})
}

func (g Pots) play(ctx context.Context, c *Caller, ref Ref, inputs []pot.Input, call game.Call) (PotUpdate, error) {
	a, err := g.begin(ctx, c, ref)
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if err = checkPotInputs(a, inputs); err == nil {
		a.rounds, err = a.state.Play(a.step, inputs, call)
	}
	return a.finish(err)
}

func checkPotInputs(a *action[*pot.Pot, *pot.Round], inputs []pot.Input) error {
	c, p := a.caller, a.state
	for i, in := range inputs {
		check := cmp.Or(in.Check, &pot.CheckInput{})
		aimsHarm := slices.ContainsFunc(in.Spends, func(s pot.SpendInput) bool { return !s.Symbol.Favourable() })
		if err := cmp.Or(
			c.checkRunsNumber(p.AllSeats(), in.Seat),
			c.checkEnters(check.Result != nil, "/check/result"),
			c.checkGM(check.Modifiers != nil, "set modifiers", "/check/modifiers"),
			c.checkGM(aimsHarm, "aim threats and Despairs", "/spends"),
		); err != nil {
			return fault.Under(err, "/seats/%d", i)
		}
		if err := cmp.Or(checkSkillStays(a, in.Seat, check.Skill), checkPriceHolds(a, in.Seat, check.Choice)); err != nil {
			return fault.Under(err, "/seats/%d/check", i)
		}
	}
	return nil
}

// checkSkillStays stops a player from choosing a skill once the dice are known.
func checkSkillStays(a *action[*pot.Pot, *pot.Round], number int, skill pot.Skill) error {
	if a.caller.IsGM() || !a.row.DiceKnown() {
		return nil
	}
	return a.state.CheckSameSkill(a.step, number, skill)
}

// checkPriceHolds stops a player from rolling other dice than those that the open bets were priced on.
func checkPriceHolds(a *action[*pot.Pot, *pot.Round], number int, choice pot.Choice) error {
	if a.caller.IsGM() || a.book == nil || a.book.Held() == 0 || a.state.KeepsForm(number, choice) {
		return nil
	}
	return fault.New(fault.Forbidden, "Side bets were priced on this seat's standing skill, so it must roll that one. "+
		"Changing the seat's skill before the round's first roll gives the stakes back.").At("/skill")
}

// Join adds a seat.
func (g Pots) Join(ctx context.Context, c *Caller, ref Ref, seat pot.Seat) (PotUpdate, error) {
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

// UpdateSeat changes a seat, and its standing choice of check.
func (g Pots) UpdateSeat(ctx context.Context, c *Caller, ref Ref, number int, change SeatChange, choice pot.Choice) (PotUpdate, error) {
	a, err := g.beginOnSeat(ctx, c, ref, number, store.Load{Seated: change.Refresh})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if choice.Skill != "" {
		a.forgetSkills(func(seen game.SeenSkill) bool { return seen.Seat == number })
	}
	if err = a.changeSeat(number, change); err == nil {
		err = a.state.Choose(number, choice)
	}
	return a.finish(err)
}

// Leave takes a seat out.
func (g Pots) Leave(ctx context.Context, c *Caller, ref Ref, number int, force bool) (PotUpdate, error) {
	a, err := g.beginOnSeat(ctx, c, ref, number, store.Load{})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	if err = cmp.Or(c.checkGM(force, "force a seat out", "/force"), a.checkMayLeave()); err == nil {
		err = a.state.Leave(a.step, number, force)
	}
	return a.finish(err)
}

// Close ends a pot. Its money is refunded unless settle says otherwise.
func (g Pots) Close(ctx context.Context, c *Caller, ref Ref, settle game.Settlement, force bool) (PotUpdate, error) {
	a, err := g.begin(ctx, c, ref)
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	return a.finish(a.state.Close(a.step, settle, force))
}

package pot

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
)

// DefaultDifficulty is that of a gambling check: Average.
const DefaultDifficulty = 2

// Plan is a pot to create.
type Plan struct {
	game.Basics
	Rules
	// Difficulty shadows that of the rules. It is a pointer because zero is a valid difficulty, not "use the default".
	Difficulty *int   `json:"difficulty,omitempty"`
	Seats      []Seat `json:"seats"`
}

func (*Plan) Kind() *game.Kind { return Kind }

func (p *Plan) AllSeats() []*game.Seat { return (&Pot{Seats: p.Seats}).AllSeats() }

func (*Plan) SeatPointer(index int) string { return fmt.Sprint("/seats/", index) }

func (p *Plan) Invite(characterIDs []string) error {
	for _, seat := range game.Newcomers(p.AllSeats(), characterIDs) {
		p.Seats = append(p.Seats, Seat{Seat: seat})
	}
	return nil
}

func (p *Plan) FillWithGuests() {
	for len(p.Seats) < 2 {
		p.Seats = append(p.Seats, Seat{Seat: game.Guest})
	}
}

func (p *Plan) difficulty() int { return *cmp.Or(p.Difficulty, new(DefaultDifficulty)) }

func (p *Plan) Start(*game.Step, percentile.Ruleset) (game.State, error) {
	rules := p.Rules
	rules.Mode = cmp.Or(rules.Mode, Competitive)
	rules.Ties = cmp.Or(rules.Ties, SplitTies)
	rules.Difficulty = p.difficulty()
	return New(rules, p.Seats)
}

func (p *Plan) Valid() error {
	for _, seat := range p.Seats {
		if err := seat.ValidInput(); err != nil {
			return err
		}
	}
	if err := p.ValidInput(); err != nil {
		return err
	}
	return game.RequireAll("an option", game.Within(0, 5, p.difficulty()), len(p.Seats) <= MaxSeats)
}

// AsPlan copies the pot's rules, and the seats that have not left.
func (p *Pot) AsPlan(planSeat func(game.Seat) (game.Seat, bool)) game.Plan {
	plan := &Plan{Rules: p.Rules, Difficulty: &p.Difficulty}
	for _, seat := range p.Seats {
		planned, ok := planSeat(seat.Seat)
		if ok && seat.Status == game.Playing {
			plan.Seats = append(plan.Seats, Seat{Seat: planned, Choice: seat.Choice})
		}
	}
	return plan
}

package pot

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
)

// Plan is a pot to create.
type Plan struct {
	game.Basics
	Rules
	Seats []Seat `json:"seats"`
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

func (p *Plan) Start(_ *game.Step, campaign ruleset.Name) (game.State, error) {
	if campaign.IsPercentile() {
		campaign = ruleset.Genesys // Programs that name no ruleset in such a campaign expect the source's dice.
	}
	rules := p.Rules
	var err error
	rules.Terms, err = p.Complete(campaign)
	if err != nil {
		return nil, err
	}
	rules.Mode = cmp.Or(rules.Mode, Competitive)
	rules.Ties = cmp.Or(rules.Ties, SplitTies)
	return New(rules, p.Seats)
}

func (p *Plan) Valid() error {
	for _, seat := range p.Seats {
		if err := seat.ValidInput(); err != nil {
			return err
		}
	}
	return cmp.Or(p.ValidInput(), game.RequireAll("an option", len(p.Seats) <= MaxSeats))
}

// AsPlan copies the pot's rules, and the seats that have not left.
func (p *Pot) AsPlan(planSeat func(game.Seat) (game.Seat, bool)) game.Plan {
	plan := &Plan{Rules: p.Rules}
	plan.Terms = p.terms()
	for _, seat := range p.Seats {
		planned, ok := planSeat(seat.Seat)
		if ok && seat.Status == game.Playing {
			plan.Seats = append(plan.Seats, Seat{Seat: planned})
		}
	}
	return plan
}

package tournament

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
)

const defaultTableSize = 6

// Plan is a tournament to create. Its prizes must be given.
type Plan struct {
	game.Basics
	Rules
	Seats  []Seat `json:"seats"`
	Extras Extras `json:"extras,omitzero"`
}

func (*Plan) Kind() *game.Kind { return Kind }

func (p *Plan) AllSeats() []*game.Seat { return (&Tournament{Seats: p.Seats}).AllSeats() }

func (*Plan) SeatPointer(index int) string { return fmt.Sprint("/seats/", index) }

func (p *Plan) Invite(characterIDs []string) error {
	for _, seat := range game.Newcomers(p.AllSeats(), characterIDs) {
		p.Seats = append(p.Seats, Seat{Seat: seat})
	}
	return nil
}

func (p *Plan) tableSize() int { return cmp.Or(p.TableSize, defaultTableSize) }

// FillWithGuests makes the field large enough for its prizes, and for the tables that seats are pinned to.
func (p *Plan) FillWithGuests() {
	field := max(2, p.Prizes.Places())
	for _, seat := range p.Seats {
		field = max(field, min(MaxSeats, seat.Pin*p.tableSize()))
	}
	p.Extras.Count = max(p.Extras.Count, field-len(p.Seats))
}

func (p *Plan) Start(step *game.Step, campaign ruleset.Name) (game.State, error) {
	rules := p.Rules
	var err error
	rules.Terms, err = p.Complete(campaign)
	if err != nil {
		return nil, err
	}
	rules.Ties = cmp.Or(rules.Ties, DrawTies)
	rules.TableSize = p.tableSize()
	return New(step, rules, p.Seats, p.Extras)
}

func (p *Plan) Valid() error {
	for _, seat := range p.Seats {
		if err := seat.ValidInput(); err != nil {
			return err
		}
	}
	if err := game.CheckInOrder(p.ValidInput, p.Extras.Skills.Valid); err != nil {
		return err
	}
	return game.RequireAll("the number of seats", game.Within(0, MaxSeats, p.Extras.Count, len(p.Seats)))
}

// AsPlan copies the tournament's rules, and the seats that have not left.
func (t *Tournament) AsPlan(planSeat func(game.Seat) (game.Seat, bool)) game.Plan {
	plan := &Plan{Rules: t.Rules}
	for _, seat := range t.Seats {
		planned, ok := planSeat(seat.Seat)
		switch {
		case !ok, seat.Status == game.Left:
		case t.IsExtra(seat.Number):
			plan.Extras = Extras{Count: plan.Extras.Count + 1, Skills: seat.Skills}
		default:
			plan.Seats = append(plan.Seats, Seat{Seat: planned, Pin: seat.Pin})
		}
	}
	return plan
}

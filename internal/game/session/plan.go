package session

import (
	"cmp"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
)

// Plan is a session to create. Without a ruleset it takes the campaign's.
type Plan struct {
	game.Basics
	Rules
	Seat game.Seat `json:"seat"`
}

func (*Plan) Kind() *game.Kind { return Kind }

func (p *Plan) AllSeats() []*game.Seat { return []*game.Seat{&p.Seat} }

func (*Plan) SeatPointer(int) string { return "/seat" }

func (p *Plan) seatIsEmpty() bool { return p.Seat.CharacterID == "" && p.Seat.Name == "" }

// Invite puts a character in place of the gambler. A seat that was left empty keeps its skills and modifiers.
func (p *Plan) Invite(characterIDs []string) error {
	if len(characterIDs) > 1 {
		return fault.New(fault.InvalidSeat, "A session has one gambler.").At("/character_ids")
	}
	for _, seat := range game.Newcomers(p.AllSeats(), characterIDs) {
		if p.seatIsEmpty() {
			p.Seat.CharacterID = seat.CharacterID
		} else {
			p.Seat = seat
		}
	}
	return nil
}

func (p *Plan) FillWithGuests() {
	if p.seatIsEmpty() {
		p.Seat.Name = game.Guest.Name
	}
}

func (p *Plan) Start(_ *game.Step, ruleset percentile.Ruleset) (game.State, error) {
	rules := p.Rules
	rules.Ruleset = cmp.Or(rules.Ruleset, ruleset)
	return New(rules, p.Seat)
}

func (p *Plan) Valid() error { return game.CheckInOrder(p.ValidInput, p.Seat.ValidInput) }

// AsPlan copies the session's rules and its gambler.
func (s *Session) AsPlan(planSeat func(game.Seat) (game.Seat, bool)) game.Plan {
	plan := &Plan{Rules: s.Rules}
	if seat, ok := planSeat(s.Seat); ok {
		plan.Seat = seat
	}
	return plan
}

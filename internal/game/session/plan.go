package session

import (
	"github.com/croupier/croupier/internal/dice/total"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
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
			p.Seat.CharacterID, p.Seat.Kind, p.Seat.ExternalID = seat.CharacterID, "", ""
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

func (p *Plan) Start(_ *game.Step, campaign ruleset.Name) (game.State, error) {
	rules := p.Rules
	var err error
	rules.Terms, err = p.Complete(campaign)
	if err != nil {
		return nil, err
	}
	if err := rules.checkOptions(); err != nil {
		return nil, err
	}
	if p.Checks != nil && p.Checks.Target == nil {
		rules.Checks = &Checks{Skills: p.Checks.Skills, Target: &total.Formula{Plus: *rules.Target}, Pays: p.Checks.Pays}
	}
	return New(rules, p.Seat)
}

// checkOptions refuses options that do not go together.
func (r Rules) checkOptions() error {
	if r.Checks != nil && r.PayTable != nil {
		return fault.New(fault.InvalidRequest, "A session with checks is paid by their pays. Leave pay_table out.").At("/pay_table")
	}
	return r.Ruleset.CheckFields(ruleset.Fields{"checks": r.Checks != nil})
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

package pot

import (
	"cmp"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Seat is a place at the pot's table.
type Seat struct {
	game.Seat
	// SittingOut is the player's choice to skip rounds.
	SittingOut bool `json:"sitting_out,omitempty"`
	// InPot is the seat's part of the money now in the pot.
	InPot money.Amount `json:"in_pot,omitempty"`
}

// takesPart reports whether the seat is still in the game, and has not chosen to sit out.
func (s *Seat) takesPart() bool { return s.Status == game.Playing && !s.SittingOut }

// Join seats a gambler between rounds.
func (p *Pot) Join(step *game.Step, seat Seat) error {
	step.Emit(game.Joined{Seat: len(p.Seats) + 1})
	return p.admit(seat)
}

func (p *Pot) admit(seat Seat) error {
	if err := p.checkBetweenRounds(); err != nil {
		return err
	}
	if len(p.Seats) == MaxSeats {
		return fault.New(fault.LimitExceeded,
			"A pot has %d seats at most, counting those that have left. Start another.", MaxSeats)
	}
	if err := seat.Sit(p.AllSeats()); err != nil {
		return err
	}
	if err := p.DiceRules().Prepare(&seat.Seat); err != nil {
		return err
	}
	p.Seats = append(p.Seats, seat)
	return nil
}

// SittingOut returns the seats that did not ante for the open round, or between rounds, would not.
func (p *Pot) SittingOut(balances game.Balances) (numbers []int) {
	for _, seat := range p.Seats {
		if p.Status == game.Open && seat.Status == game.Playing && !p.antes(&seat, balances) {
			numbers = append(numbers, seat.Number)
		}
	}
	return numbers
}

// SitOut has a seat skip the rounds to come, or brings it back.
func (p *Pot) SitOut(step *game.Step, number int, out bool) error {
	seat := p.seat(number)
	if err := cmp.Or(p.checkBetweenRounds(), seat.CheckPlaying()); err != nil {
		return err
	}
	if out && p.committed() {
		return fault.New(fault.Committed,
			"The table is committed to playing through round %d, so nobody may sit out yet.", p.CommittedRounds)
	}
	seat.SittingOut = out
	step.Emit(SatOut{Seat: number, Out: out})
	return nil
}

// Leave takes a seat out of the game between rounds. Its part of a carried pot
// stays there.
func (p *Pot) Leave(step *game.Step, number int, force bool) error {
	seat := p.seat(number)
	if err := cmp.Or(p.checkBetweenRounds(), seat.CheckPlaying()); err != nil {
		return err
	}
	switch {
	case !p.committed() || !step.Balances.Covers(&seat.Seat, p.Wager):
		seat.Status = game.Left
	case force:
		seat.Status = game.Bailed
	default:
		return p.errCommitted()
	}
	seat.SittingOut = false
	step.Emit(SeatLeft{Seat: number, Bailed: seat.Status == game.Bailed})
	return nil
}

// contenders returns the seats that anted in the open round, or between rounds,
// those that would ante now. There are none if no round could be played.
func (p *Pot) contenders(balances game.Balances) []*Seat {
	var seats []*Seat
	for i := range p.Seats {
		if p.antes(&p.Seats[i], balances) {
			seats = append(seats, &p.Seats[i])
		}
	}
	if len(seats) < p.minSeats() {
		return nil
	}
	return seats
}

// antes reports whether a seat is in the open round, or between rounds, would pay for the next.
func (p *Pot) antes(seat *Seat, balances game.Balances) bool {
	if p.RoundOpen() {
		return p.hand(seat.Number) != nil
	}
	return p.Status == game.Open && seat.takesPart() && balances.Covers(&seat.Seat, p.Wager)
}

package tournament

import (
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Seat is an entry in the tournament.
type Seat struct {
	game.Seat
	// Pin is the table that the game master chose for the first stage, or 0.
	Pin   int          `json:"pin,omitempty"`
	Place int          `json:"place,omitempty"`
	Prize money.Amount `json:"prize,omitempty"`
	// OutInRound is 0 for a seat that left, since that happens between rounds.
	OutInRound int `json:"out_in_round,omitempty"`
	OutInStage int `json:"out_in_stage,omitempty"`
}

// Withdrew reports whether the seat left before play began, and so got its buy-in back.
func (s *Seat) Withdrew() bool { return s.Status == game.Left && s.Place == 0 }

// PlaceOf returns a seat's place and prize, which are zero until it has them.
func (t *Tournament) PlaceOf(number int) (place int, prize money.Amount) {
	return t.Seat(number).Place, t.Seat(number).Prize
}

// entrants returns the seats whose buy-ins make up the pool.
func (t *Tournament) entrants() []*Seat {
	seats := make([]*Seat, 0, len(t.Seats))
	for i := range t.Seats {
		if !t.Seats[i].Withdrew() {
			seats = append(seats, &t.Seats[i])
		}
	}
	return seats
}

// admit numbers a seat and takes its buy-in.
func (t *Tournament) admit(step *game.Step, seat *Seat, others []*game.Seat) error {
	if err := seat.Sit(others); err != nil {
		return err
	}
	if err := t.Demands().Prepare(&seat.Seat); err != nil {
		return err
	}
	if err := step.CheckCovers(&seat.Seat, t.BuyIn, "buy-in"); err != nil {
		return err
	}
	step.Pay(&seat.Seat, game.Escrow, t.BuyIn, game.ForBuyIn)
	return nil
}

// Join admits a seat before the first round, and draws the tables again.
func (t *Tournament) Join(step *game.Step, seat Seat) error {
	if err := t.CheckOpen(); err != nil {
		return err
	}
	if t.RoundsPlayed > 0 || t.RoundOpen() {
		return fault.New(fault.AlreadyStarted, "Play has begun. Seats can only join before anything is rolled or entered.")
	}
	if len(t.Seats) == MaxSeats {
		return fault.New(fault.LimitExceeded, "A tournament has %d seats at most, counting those that have left.", MaxSeats)
	}
	if err := t.admit(step, &seat, t.AllSeats()); err != nil {
		return err
	}
	t.Seats = append(t.Seats, seat)
	step.Emit(game.Joined{Seat: seat.Number})
	joined := t.Seat(seat.Number)
	misfits := t.drawFirstStage(step.Seed)
	if slices.Contains(misfits, joined) {
		return t.errPin(joined)
	}
	return t.checkBalanceLimit(step)
}

// Leave takes a seat out between rounds. Once play has begun it takes the last
// place still open; before that it gets its buy-in back.
func (t *Tournament) Leave(step *game.Step, number int) error {
	if err := t.CheckOpen(); err != nil {
		return err
	}
	if t.RoundOpen() {
		return game.ErrRoundOpen
	}
	seat := t.Seat(number)
	if err := seat.CheckPlaying(); err != nil {
		return err
	}
	seat.Status = game.Left
	staying := len(t.seatsWith(game.Playing))
	if t.RoundsPlayed > 0 {
		seat.Place, seat.OutInStage = staying+1, len(t.Stages)
		t.moveOn(step)
		step.Emit(SeatLeft{Seat: number, Place: seat.Place, Outlook: t.outlook(seat.OutInStage)})
		return nil
	}
	needed := max(2, t.Prizes.Places())
	if staying < needed {
		return fault.New(fault.TooFewSeats,
			"This tournament and its prizes need %d seats. Add another first, or close it with a refund.", needed)
	}
	step.Award(&seat.Seat, game.Escrow, t.BuyIn, game.ForRefund)
	t.drawFirstStage(step.Seed)
	step.Emit(SeatLeft{Seat: number})
	return nil
}

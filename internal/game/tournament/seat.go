package tournament

import (
	"cmp"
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

// Begun reports whether anything has been rolled or entered.
func (t *Tournament) Begun() bool { return t.RoundsPlayed > 0 || t.RoundOpen() }

// TakingSeats reports whether players may still sit down. The first roll shuts out whoever has not.
func (t *Tournament) TakingSeats() bool { return t.Status == game.Open && t.OpenSeating && !t.Begun() }

// checkField refuses a field that is too small to play, which only open seating allows.
func (t *Tournament) checkField() error {
	needed := max(2, t.Prizes.Places())
	if len(t.entrants()) < needed {
		return fault.New(fault.TooFewSeats,
			"This tournament and its prizes need %d seats. Add another first, or close it with a refund.", needed)
	}
	return nil
}

// OpenSeats opens the seats to players, or closes them. With nil it leaves them as they are.
func (t *Tournament) OpenSeats(step *game.Step, open *bool) error {
	return t.SetSeating(step, t.Progress, open, t.checkField())
}

// admit numbers a seat and takes its buy-in.
func (t *Tournament) admit(step *game.Step, seat *Seat, others []*game.Seat) error {
	if err := seat.Sit(others); err != nil {
		return err
	}
	if err := t.DiceRules().Prepare(&seat.Seat); err != nil {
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
	if t.Begun() {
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
	unpinned := t.drawFirstStage(step.Seed)
	if slices.Contains(unpinned, joined) {
		return t.errPin(joined)
	}
	return t.checkBalanceLimit(step)
}

// Leave takes a seat out between rounds.
func (t *Tournament) Leave(step *game.Step, number int) error {
	seat, stage := t.Seat(number), len(t.Stages)
	if err := cmp.Or(t.checkBetweenRounds(), seat.CheckPlaying()); err != nil {
		return err
	}
	if err := t.takeOut(step, seat); err != nil {
		return err
	}
	step.Emit(SeatLeft{Seat: number, Place: seat.Place, Standings: t.standings(stage)})
	return nil
}

func (t *Tournament) checkBetweenRounds() error {
	if t.RoundOpen() {
		return game.ErrRoundOpen
	}
	return t.CheckOpen()
}

// takeOut gives a seat the last place still open, or before play has begun, its buy-in back.
func (t *Tournament) takeOut(step *game.Step, seat *Seat) error {
	seat.Status = game.Left
	if t.Begun() {
		seat.Place, seat.OutInStage = len(t.seatsWith(game.Playing))+1, len(t.Stages)
		t.moveOn(step)
		return nil
	}
	tooFew := t.checkField()
	if tooFew != nil && !t.OpenSeating {
		return tooFew
	}
	step.Award(&seat.Seat, game.Escrow, t.BuyIn, game.ForRefund)
	t.drawFirstStage(step.Seed)
	return nil
}

// Disqualify puts a seat out between rounds, if it is not out already. It forfeits the prize for its place.
func (t *Tournament) Disqualify(step *game.Step, number int, why game.Disqualification) error {
	seat, stage := t.Seat(number), len(t.Stages)
	wasPlaying := seat.Status == game.Playing
	if err := cmp.Or(t.checkBetweenRounds(), seat.Disqualify(why)); err != nil {
		return err
	}
	if wasPlaying {
		if err := t.takeOut(step, seat); err != nil {
			return err
		}
	} else if seat.Place > 0 {
		// It drops behind any seats that it tied with, so that the prize which it forfeits is all its own.
		seat.Place += len(t.byPlace(len(t.Seats))[seat.Place]) - 1
	}
	fact := SeatDisqualified{SeatDisqualified: game.SeatDisqualified{Seat: number, ToTable: why.ToTable}}
	if seat.Place > 0 {
		fact.Forfeited = money.Sum(sharedPrizes(t.Prizes.Divide(t.buyIns(), t.finalists()).Payouts, seat.Place, 1))
	}
	if wasPlaying && t.Begun() {
		fact.Standings = new(t.standings(stage))
	}
	step.Emit(fact)
	return nil
}

func numbers(seats []*Seat) []int {
	all := make([]int, len(seats))
	for i, seat := range seats {
		all[i] = seat.Number
	}
	return all
}

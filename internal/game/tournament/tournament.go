// Package tournament is elimination on Luck and Gambling rolls, at one table
// or over stages of many.
package tournament

import (
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// MaxSeats bounds a tournament's seats, those that have left included.
const MaxSeats = 1000

const (
	firstRoundMinutes = 60
	laterRoundMinutes = 30
)

// Ties says what happens to seats that tie last on both Luck and Gambling.
type Ties string

// The tie rules.
const (
	DrawTies Ties = "draw"
	AllTies  Ties = "all"
)

// Rules are the options that the game master chooses for a tournament.
type Rules struct {
	BuyIn money.Amount `json:"buy_in"`
	ruleset.Terms
	TableSize int  `json:"table_size"`
	Ties      Ties `json:"ties"`
	game.Pacing
	game.Seating
	Prizes Prizes `json:"prizes"`
}

var rolledSkills = []ruleset.Skill{ruleset.Luck, ruleset.Gambling}

// DiceRules are the tournament's dice, and the skills that its seats need.
func (r Rules) DiceRules() game.DiceRules {
	return game.DiceRules{Dice: r.Graded(), Skills: rolledSkills, DropUnusedBonuses: true}
}

// Tournament is the state of one tournament.
type Tournament struct {
	game.Progress
	Rules
	Seats  []Seat  `json:"seats"`
	Stages []Stage `json:"stages"`
	// Hands holds what is in so far for the open round, by seat number. It is
	// empty between rounds.
	Hands map[int]*Hand `json:"hands,omitempty"`
	// Settled is how the tournament was stopped, if it was stopped early.
	Settled game.Settlement `json:"settled,omitempty"`
	// Deal is the prizes that those still in agreed on, by seat number.
	Deal map[int]money.Amount `json:"deal,omitempty"`
	// DealtItems says which seat takes a place's item in a split, by place. The items that it lacks are shared.
	DealtItems map[int]int `json:"dealt_items,omitempty"`
	// ExtraSeats are the numbers of the first and the last of the Extras.
	ExtraSeats [2]int `json:"extra_seats,omitzero"`
}

// IsExtra reports whether a seat is one of the Extras.
func (t *Tournament) IsExtra(seat int) bool {
	return seat >= t.ExtraSeats[0] && seat <= t.ExtraSeats[1]
}

// Extras are guests with made-up names, who fill out the field.
type Extras struct {
	Count  int            `json:"count"`
	Skills ruleset.Skills `json:"skills,omitzero"`
}

// New takes every buy-in and draws the first stage's tables.
func New(step *game.Step, rules Rules, seats []Seat, extras Extras) (*Tournament, error) {
	t := &Tournament{Progress: game.Progress{Status: game.Open}, Rules: rules}
	total := len(seats) + extras.Count
	switch {
	case total > MaxSeats:
		return nil, fault.New(fault.LimitExceeded, "A tournament has %d seats at most, and this one would have %d.",
			MaxSeats, total)
	case total < 2 && !rules.OpenSeating:
		return nil, fault.New(fault.TooFewSeats,
			"A tournament needs at least 2 seats. List more in seats, or add some with npcs.count.")
	}
	tooManyPrizes := rules.Prizes.checkPlaces(total)
	if tooManyPrizes != nil && !rules.OpenSeating {
		return nil, tooManyPrizes
	}
	if err := extras.Skills.Check(); err != nil {
		return nil, fault.PrefixPointer(err, "/npcs")
	}
	if extras.Count > 0 {
		t.ExtraSeats = [2]int{len(seats) + 1, total}
	}
	for _, name := range madeUpNames(step.Seed, extras.Count, seats) {
		seats = append(seats, Seat{Seat: game.Seat{Name: name, Kind: game.NPC, Skills: extras.Skills}})
	}
	seated := make([]*game.Seat, 0, total)
	for i := range seats {
		if err := t.admit(step, &seats[i], seated); err != nil {
			return nil, fault.PrefixPointer(err, "/seats/%d", i)
		}
		seated = append(seated, &seats[i].Seat)
	}
	t.Seats = seats
	step.Move(game.Outside, game.Escrow, rules.Prizes.Added, game.ForAdded)
	if err := t.checkBalanceLimit(step); err != nil {
		return nil, err
	}
	unpinned := t.drawFirstStage(step.Seed)
	if len(unpinned) > 0 {
		return nil, fault.PrefixPointer(t.errPin(unpinned[0]), "/seats/%d", unpinned[0].Number-1)
	}
	return t, nil
}

// checkBalanceLimit refuses a pool so large that whoever it went to could not hold it.
func (t *Tournament) checkBalanceLimit(step *game.Step) error {
	accounts := []game.Account{game.House, game.Outside}
	for i := range t.Seats {
		accounts = append(accounts, t.Seats[i].Account())
	}
	fixedPrizes := money.Sum(t.Prizes.Amounts) + t.Prizes.FinalTable*money.Amount(t.TableSize)
	return step.CheckBalanceLimit(t.Held()+fixedPrizes, accounts...)
}

// minutesOf is the game time that a round takes.
func minutesOf(round int) int {
	if round == 1 {
		return firstRoundMinutes
	}
	return laterRoundMinutes
}

// Minutes is the game time spent so far.
func (t *Tournament) Minutes() int {
	if t.RoundsPlayed == 0 {
		return 0
	}
	return firstRoundMinutes + (t.RoundsPlayed-1)*laterRoundMinutes
}

// RoundOpen reports whether something has been submitted for a round that is not yet finished.
func (t *Tournament) RoundOpen() bool { return len(t.Hands) > 0 }

// AllSeats returns every seat, in order.
func (t *Tournament) AllSeats() []*game.Seat {
	seats := make([]*game.Seat, len(t.Seats))
	for i := range t.Seats {
		seats[i] = &t.Seats[i].Seat
	}
	return seats
}

// Seat returns the seat with a number that the tournament has.
func (t *Tournament) Seat(number int) *Seat { return &t.Seats[number-1] }

// seatsWith returns the seats that have a status, in order.
func (t *Tournament) seatsWith(status game.SeatStatus) []*Seat {
	var seats []*Seat
	for i := range t.Seats {
		if t.Seats[i].Status == status {
			seats = append(seats, &t.Seats[i])
		}
	}
	return seats
}

// Hide blanks the numbers rolled in the open round by seats that the viewer may not see.
func (t *Tournament) Hide(visible game.Visibility) {
	for _, hand := range t.Hands {
		hand.hide(visible)
	}
}

// Close stops the tournament early, dropping any open round. A split is even, unless there is a deal.
func (t *Tournament) Close(step *game.Step, settle game.Settlement, deal ...DealPart) error {
	if err := t.CheckOpen(); err != nil {
		return err
	}
	if len(deal) > 0 {
		if settle != game.Split {
			return fault.New(fault.InvalidRequest, `A deal goes with "settle": "split".`).At("/deal")
		}
		if err := t.recordDeal(deal); err != nil {
			return err
		}
	}
	switch settle {
	case game.Split:
		if err := t.checkField(); err != nil {
			return err
		}
		t.finish(step)
	case game.Refund:
		for _, seat := range t.entrants() {
			step.Award(&seat.Seat, game.Escrow, t.BuyIn, game.ForRefund)
		}
		step.Move(game.Escrow, game.Outside, t.Prizes.Added, game.ForRefund)
		t.Status = game.Cancelled
	case game.Forfeit:
		step.Move(game.Escrow, game.House, t.Held(), game.ForForfeit)
		t.Status = game.Cancelled
	}
	t.Hands, t.Settled = nil, settle
	step.Emit(Closed{Settled: settle, Standings: t.standings(len(t.Stages))})
	return nil
}

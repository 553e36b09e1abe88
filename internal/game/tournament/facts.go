package tournament

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// The facts of a tournament.
type (
	// RoundPlayed is one finished round, and the seats that it put out.
	RoundPlayed struct {
		game.Finishing
		*Round
		Ruleset ruleset.Name
		Out     []int
		Place   int
		Outlook Outlook
	}
	// RoundsPlayed sums up a call that played more than one.
	RoundsPlayed struct {
		game.Finishing
		Count int
		Last  *Round
	}
	// SeatLeft is a seat leaving. One that withdrew before play began has no place.
	SeatLeft struct {
		game.Leaving
		Seat, Place int
		Outlook     Outlook
	}
	// SeatDisqualified has an Outlook if it changed who is still in.
	SeatDisqualified struct {
		game.SeatDisqualified
		Outlook *Outlook
	}
	// Closed is an early end.
	Closed struct {
		game.Closing
		Settled game.Settlement
		Outlook Outlook
	}
)

// Outlook is the tournament's standings after an action.
type Outlook struct {
	Playing, Winners []int
	// Prize is what the first of the winners got, and Items are the things that they won together.
	Prize money.Amount
	Items []string
	// Dealt are the things that a deal gave to one of them.
	Dealt []SeatItem
	// NewStage is set if a stage has just been seated.
	NewStage *Stage
}

// SeatItem is a prize item, and the seat that takes it.
type SeatItem struct {
	Seat int
	Item string
}

// outlook returns the standings. stage is the one that was being played, to tell whether another has begun since.
func (t *Tournament) outlook(stage int) Outlook {
	o := Outlook{Playing: numbers(t.seatsWith(game.Playing)), Winners: numbers(t.seatsWith(game.Winner))}
	if len(o.Winners) > 0 {
		o.Prize = t.Seat(o.Winners[0]).Prize
	}
	for i, item := range sharedPrizes(t.Prizes.Items, 1, len(o.Winners)) {
		if seat := t.DealtItems[i+1]; seat != 0 {
			o.Dealt = append(o.Dealt, SeatItem{Seat: seat, Item: item})
		} else if item != "" {
			o.Items = append(o.Items, item)
		}
	}
	if len(t.Stages) > stage {
		o.NewStage = new(t.CurrentStage())
	}
	return o
}

func numbers(seats []*Seat) []int {
	all := make([]int, len(seats))
	for i, seat := range seats {
		all[i] = seat.Number
	}
	return all
}

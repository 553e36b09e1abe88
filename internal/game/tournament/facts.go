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
		Ruleset   ruleset.Name
		Out       []int
		Place     int
		Standings Standings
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
		Standings   Standings
	}
	// SeatDisqualified has Standings if it changed who is still in.
	SeatDisqualified struct {
		game.SeatDisqualified
		Standings *Standings
	}
	// Closed is an early end.
	Closed struct {
		game.Closing
		Settled   game.Settlement
		Standings Standings
	}
)

// Standings say who is still in after an action, and who has won what.
type Standings struct {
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

// standings takes the number of the stage that was being played, to tell whether another has begun since.
func (t *Tournament) standings(stage int) Standings {
	s := Standings{Playing: numbers(t.seatsWith(game.Playing)), Winners: numbers(t.seatsWith(game.Winner))}
	if len(s.Winners) > 0 {
		s.Prize = t.Seat(s.Winners[0]).Prize
	}
	for i, item := range sharedPrizes(t.Prizes.Items, 1, len(s.Winners)) {
		seat := t.DealtItems[i+1]
		if seat != 0 {
			s.Dealt = append(s.Dealt, SeatItem{Seat: seat, Item: item})
		} else if item != "" {
			s.Items = append(s.Items, item)
		}
	}
	if len(t.Stages) > stage {
		s.NewStage = new(t.CurrentStage())
	}
	return s
}

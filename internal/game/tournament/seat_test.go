package tournament_test

import (
	"testing"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
)

func TestRefusedTournaments(t *testing.T) {
	unskilled := tournament.Seat{Seat: game.Seat{Name: "Zed", Kind: game.PC}}
	for _, tt := range []struct {
		name    string
		rules   rules
		seats   []tournament.Seat
		npcs    int
		code    fault.Code
		pointer string
	}{
		{"one seat", rules{}, pcs(1), 0, fault.TooFewSeats, ""},
		{"1,001 seats", rules{}, pcs(1), 1000, fault.LimitExceeded, ""},
		{"more shares than seats", rules{Prizes: prizes(t, "", 0, "1/3", "1/3", "1/3")}, pcs(2), 0, fault.InvalidPrizes, "/prizes/shares"},
		{"a short purse", rules{BuyIn: 101}, pcs(2), 0, fault.InsufficientFunds, "/seats/0"},
		{"a character twice", rules{}, append(pcs(1), pcs(1)...), 0, fault.InvalidSeat, "/seats/1/character_id"},
		{"a PC without skills", rules{}, append(pcs(1), unskilled), 0, fault.MissingSkill, "/seats/1/skills"},
		{"no such table", rules{}, pcs(2, 1, 2), 0, fault.InvalidSeat, "/seats/1/table"},
		{"too many pins", rules{}, pcs(4, 2, 2, 2, 2), 3, fault.InvalidSeat, "/seats/3/table"},
		{"a prize would not fit", rules{Prizes: prizes(t, "", money.MaxBalance)}, pcs(2), 0, fault.LimitExceeded, ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			gt.Refused(t, newTable(t).create(tt.rules, tt.seats, tt.npcs), tt.code, tt.pointer)
		})
	}
}

func TestJoiningDrawsTheTablesAgain(t *testing.T) {
	tb := start(t, rules{BuyIn: 10}, pcs(6, 1, 1, 1, 1, 1), 0)
	gt.Refused(t, tb.join(gt.PC("Gus"), 1), fault.InvalidSeat, "/table")
	gt.OK(t, tb.join(gt.PC("Gus"), 0))
	gt.Equal(t, "the pins that still fit", tb.Game.Stages, []tournament.Stage{{Number: 1, Tables: []tournament.Table{
		{Number: 1, Advance: 2, Seats: []int{1, 2, 3, 4}}, {Number: 2, Advance: 2, Seats: []int{5, 6, 7}},
	}}})
	gt.Equal(t, "pool", tb.Game.Division().PrizePool, 70)

	tb.play(gt.PlayerMove, input{Seat: 1})
	gt.Refused(t, tb.join(gt.PC("Hal"), 0), fault.AlreadyStarted, "")
	gt.Refused(t, tb.leave(2), fault.RoundOpen, "")
	tb.play(gt.GMRound)
	gt.Refused(t, tb.join(gt.PC("Hal"), 0), fault.AlreadyStarted, "")
}

func TestLeavingBeforePlayReturnsTheBuyIn(t *testing.T) {
	tb := start(t, rules{BuyIn: 30, Prizes: prizes(t, "", 0, "1/2", "1/3", "1/6")}, pcs(4), 0)
	gt.OK(t, tb.leave(2))
	gt.Equal(t, "purses", tb.Purses("Ada", "Bo"), amounts{70, 100})
	gt.Equal(t, "table", tb.Game.Stages[0].Tables[0].Seats, []int{1, 3, 4})
	gt.Refused(t, tb.leave(2), fault.InvalidSeat, "")
	gt.Refused(t, tb.leave(1), fault.TooFewSeats, "")

	gt.OK(t, tb.close(game.Split))
	gt.Equal(t, "places", tb.places(), []int{1, 0, 1, 1})
	gt.Refused(t, start(t, rules{}, pcs(2), 0).leave(1), fault.TooFewSeats, "")
}

func TestLeavingDuringPlay(t *testing.T) {
	const in, out = "success", "failure"
	tb := start(t, rules{BuyIn: 100, Prizes: prizes(t, "", 0, "1/2", "1/4", "1/8")}, pcs(8, 1, 1, 1, 1, 2, 2, 2, 2), 0)
	tb.round(out, in, in, in, out, in, in, in)
	gt.OK(t, tb.leave(2))
	tb.WantWaits(game.NeedLuck, 6, 7, 8) // Bo counted toward the first table's half.

	for _, seat := range []int{3, 4, 6, 7} {
		gt.OK(t, tb.leave(seat))
	}
	gt.Equal(t, "places", tb.places(), []int{7, 6, 5, 4, 7, 3, 2, 1})
	gt.Equal(t, "purses", tb.Purses("Flo", "Gus", "Hal"), amounts{100, 200, 400})
	gt.Equal(t, "status", tb.Game.Status, game.Finished)
}

package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
)

func TestTableSizes(t *testing.T) {
	for seats, want := range map[int][]int{2: {2}, 6: {6}, 7: {4, 3}, 13: {5, 4, 4}, 17: {6, 6, 5}} {
		gt.Equal(t, fmt.Sprint(seats, " seats"), tournament.TableSizes(seats, 6), want)
	}
}

func TestStageSizes(t *testing.T) {
	for _, want := range [][]int{{6}, {7, 4}, {13, 7, 4}, {18, 9, 5}, {24, 12, 6}, {100, 51, 27, 15, 9, 5}} {
		for _, ties := range []tournament.Ties{tournament.DrawTies, tournament.AllTies} {
			tb := start(t, rules{Ties: ties}, nil, want[0])
			tb.playUntil(tournament.UntilEnd)
			got := make([]int, len(tb.Game.Stages))
			for i, stage := range tb.Game.Stages {
				for _, table := range stage.Tables {
					got[i] += len(table.Seats)
				}
			}
			gt.Equal(t, "seats in each stage", got, want)
		}
	}
}

func TestTablesOfSixPlayThreeRoundsOnOneClock(t *testing.T) {
	tb := start(t, rules{}, nil, 24)
	rounds := tb.playUntil(tournament.UntilStage)
	gt.Equal(t, "rounds and minutes", []int{len(rounds), tb.Game.Minutes()}, []int{3, 120})
	_, outlook, _ := strings.Cut(tb.Summary, " place. ")
	gt.Equal(t, "outlook", outlook, "12 players go on to stage 2, at 2 tables.")
}

func TestTwoTablesPlayDownToAFinal(t *testing.T) {
	const in, out = "success", "failure"
	tb := start(t, rules{}, pcs(7, 1, 1, 1, 1, 2, 2, 2), 0)
	gt.Equal(t, "summary", tb.round(out, in, in, in, out, in, in).Summary, "Round 1: Ada and Ed go out, sharing 6th place. 5 players remain.")
	tb.WantWaits(game.NeedLuck, 2, 3, 4)
	stage := tb.Game.Stages[0]
	gt.Equal(t, "statuses", fmt.Sprint(tb.Game.Statuses(stage, stage.Tables[0]), tb.Game.Statuses(stage, stage.Tables[1])),
		"[out playing playing playing] [out advanced advanced]")
	_, err := tb.try(gt.GMRound, tournament.UntilRound, input{Seat: 1})
	gt.Refused(t, err, fault.InvalidSeat, "/seats/0/seat")

	gt.Equal(t, "summary", tb.round("", out, in, in).Summary,
		"Round 2: Bo goes out in 5th place, with the worst Luck. Cy, Di, Flo and Gus go to the final table.")
	gt.Equal(t, "final", tb.Game.Stages[1].Tables, []tournament.Table{{Number: 1, Advance: 1, Seats: []int{3, 4, 6, 7}}})
	gt.Equal(t, "places", tb.places(), []int{6, 5, 0, 0, 6, 0, 0})
}

func TestATableOfOneHasABye(t *testing.T) {
	tb := start(t, rules{TableSize: 2}, pcs(3, 2), 0)
	tb.WantWaits(game.NeedLuck, 2, 3)
	tb.round("", "failure", "success")
	gt.Equal(t, "summary", tb.round("success", "", "fumble").Summary,
		"Round 2: Cy goes out in 2nd place, with the worst Luck. Ada wins the tournament!")
}

func TestUnpinnedSeatsAreSeatedByLot(t *testing.T) {
	together := 0
	for n := range 40 {
		tb := newTable(t)
		tb.Seed = tb.Seed.Reroll(n)
		gt.OK(t, tb.create(rules{}, pcs(2, 2), 10))
		second := tb.Game.Stages[0].Tables[1].Seats
		gt.Equal(t, "Ada is at her table", second[0], 1)
		if slices.Contains(second, 2) {
			together++
		}
	}
	if together < 8 || together > 30 {
		t.Errorf("Bo sat with Ada %d times in 40", together)
	}
}

func TestMadeUpNamesAreDistinct(t *testing.T) {
	taken := start(t, rules{}, nil, 2).Game.Seat(1).Name
	tb := start(t, rules{}, []tournament.Seat{{Seat: gt.NPC(taken)}}, tournament.MaxSeats-1)
	seen := map[string]bool{}
	for _, seat := range tb.Game.Seats {
		seen[seat.Name] = true
	}
	gt.Equal(t, "names", len(seen), tournament.MaxSeats)
	gt.Refused(t, tb.join(gt.PC("Ada"), 0), fault.LimitExceeded, "")
}

package tournament_test

import (
	"testing"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/ruleset"
)

func TestSixSeatsAtOneTable(t *testing.T) {
	tb := start(t, rules{BuyIn: 100}, pcs(6), 0)
	gt.Equal(t, "minutes", tb.Game.Minutes(), 0)
	round := tb.round("critical", "special", "special", "success", "fumble/success", "fumble/failure")
	gt.Equal(t, "summary", round.Summary, "Round 1: Flo goes out in 6th place, on Gambling, after a tie on Luck. 5 players remain.")
	gt.Equal(t, "minutes", []int{round.Minutes, tb.Game.Minutes()}, []int{60, 60})

	rest := tb.playUntil(tournament.UntilEnd)
	gt.Equal(t, "minutes", []int{rest[0].Minutes, tb.Game.Minutes()}, []int{30, 180})
	gt.Equal(t, "Flo's round", tb.Game.Seat(6).OutInRound, 1)
	for _, seat := range tb.Game.Seats {
		gt.Equal(t, seat.Name+" wins everything", seat.Prize == 600, seat.Status == game.Winner)
	}
}

func TestWhoGoesOut(t *testing.T) {
	const tied = "failure/failure"
	for _, tt := range []struct {
		name    string
		ties    tournament.Ties
		levels  []string
		flipped []int
		out     []int
		by      tournament.Decider
		summary string
	}{
		{
			"the worst Luck, though it succeeded", tournament.DrawTies,
			[]string{"critical", "success/critical", "special"},
			[]int{1},
			[]int{2},
			tournament.ByLuck, "Round 1: Bo goes out in 3rd place, with the worst Luck. 2 players remain.",
		},
		{
			"only the tied roll Gambling", tournament.DrawTies,
			[]string{"success/fumble", "failure/success", "failure/special"},
			[]int{3},
			[]int{2},
			tournament.ByGambling, "Round 1: Bo goes out in 3rd place, on Gambling, after a tie on Luck. 2 players remain.",
		},
		{
			"a coin flipped at the table", tournament.DrawTies,
			[]string{tied, tied, tied, tied},
			[]int{3},
			[]int{3},
			tournament.ByDraw, "Round 1: Cy goes out in 4th place, by lot, after ties on Luck and Gambling. 3 players remain.",
		},
		{
			"all the tied", tournament.AllTies,
			[]string{tied, "success", tied, "success"},
			nil,
			[]int{1, 3},
			tournament.ByGambling, "Round 1: Ada and Cy go out, sharing 3rd place, on Gambling, after a tie on Luck. 2 players remain.",
		},
		{
			"all but the one who must stay", tournament.AllTies,
			[]string{tied, tied, tied},
			[]int{1, 3},
			[]int{1, 3},
			tournament.ByDraw, "Round 1: Ada and Cy go out, sharing 2nd place, by lot, after ties on Luck and Gambling. Bo wins the tournament and 30 coins!",
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			var inputs []input
			for i, levels := range tt.levels {
				inputs = append(inputs, rolled(i+1, levels))
			}
			for _, seat := range tt.flipped {
				inputs[seat-1].LosesDraw = new(true)
			}
			round := start(t, rules{BuyIn: 10, Ties: tt.ties}, pcs(len(inputs)), 0).play(gt.GMRound, inputs...)
			gt.Equal(t, "out", round.Tables[0].Eliminated, tt.out)
			gt.Equal(t, "decided by", round.Tables[0].DecidedBy, tt.by)
			gt.Equal(t, "summary", round.Summary, tt.summary)
		})
	}
}

func TestLevelsCountAndNumbersDoNot(t *testing.T) {
	out := map[int]int{}
	for n := range 90 {
		tb := start(t, rules{}, pcs(3), 0)
		tb.Seed = tb.Seed.Reroll(n)
		var inputs []input
		for i, roll := range []int{70, 80, 90} {
			inputs = append(inputs, input{Seat: i + 1, Luck: &ruleset.Input{Roll: roll}, Gambling: &ruleset.Input{Roll: roll}})
		}
		out[tb.play(gt.GMRound, inputs...).Tables[0].Eliminated[0]]++
	}
	if min(out[1], out[2], out[3]) < 18 {
		t.Errorf("three failures should be drawn about evenly, got %v", out)
	}
}

func TestEarlyGamblingIsDroppedIfNotNeeded(t *testing.T) {
	tb := start(t, rules{}, pcs(4), 0)
	for _, levels := range [][]string{
		{"success/fumble", "failure/special", "failure/special", "failure/failure"},
		{"failure/critical", "success", "success"},
	} {
		gt.Equal(t, "Ada's Gambling", tb.round(levels...).Tables[0].Rolls[0].Gambling, nil)
	}
}

func TestARoundWaitsForLuckThenGamblingThenTheGM(t *testing.T) {
	tb := start(t, rules{Pacing: game.Pacing{WaitForGM: true}}, pcs(3), 1)
	tb.WantWaits(game.NeedLuck, 1, 2, 3)
	gt.Equal(t, "Luck to roll", *tb.Game.WaitingFor(nil)[0].Chance, 65)

	tb.play(gt.PlayerMove, rolled(1, "fumble"), rolled(3, "fumble/critical"))
	gt.Equal(t, "the NPC's hand", tb.Game.Hands[4], nil)
	tb.WantWaits(game.NeedLuck, 2)

	tb.play(gt.PlayerMove, rolled(2, "fumble"))
	gt.Equal(t, "the NPC's Luck", tb.Game.Hands[4].Luck.Source, dice.Server)
	tb.WantWaits(game.NeedGambling, 1, 2)
	gt.Equal(t, "Gambling to roll", *tb.Game.WaitingFor(nil)[0].Chance, 50)

	tb.play(gt.PlayerMove, input{Seat: 1})
	tb.WantWaits(game.NeedGambling, 2)
	tb.play(gt.GMMove, rolled(2, "success"))
	tb.WantWaits(game.NeedGM)

	round := tb.play(gt.GMRound, input{Seat: 1, Gambling: gt.Level(dice.Fumble)}, input{Seat: 2})
	gt.Equal(t, "out", round.Tables[0].Eliminated, []int{1})
	tb.WantWaits(game.NeedLuck, 2, 3)
}

func TestAMoveFinishesOneRoundAtMost(t *testing.T) {
	tb := start(t, rules{}, pcs(1), 5)
	rounds, err := tb.try(gt.GMMove, tournament.UntilEnd, rolled(1, "fumble/fumble"))
	gt.OK(t, err)
	gt.Equal(t, "rounds", len(rounds), 1)
	tb.WantWaits(game.NeedGM)
}

func TestTheServersDiceDoNotDependOnOtherSeats(t *testing.T) {
	first := start(t, rules{}, pcs(1), 5).round("critical").Tables[0].Rolls
	second := start(t, rules{}, pcs(1), 5).round("fumble").Tables[0].Rolls
	for i := 1; i < len(first); i++ {
		gt.Equal(t, "an NPC's Luck", second[i].Luck, first[i].Luck)
	}
}

func TestRefusedMoves(t *testing.T) {
	for _, tt := range []struct {
		name    string
		inputs  []input
		code    fault.Code
		pointer string
	}{
		{"no such seat", []input{{Seat: 6}}, fault.InvalidSeat, "/seats/0/seat"},
		{"a seat with a bye", []input{{Seat: 5}}, fault.InvalidSeat, "/seats/0/seat"},
		{"a seat listed twice", []input{{Seat: 2}, {Seat: 2}}, fault.InvalidSeat, "/seats/1/seat"},
		{"no roll owed", []input{{Seat: 1}}, fault.AlreadyRolled, "/seats/0"},
		{"none owed before this call's dice", []input{{Seat: 2}, {Seat: 3}, {Seat: 4}, {Seat: 1}}, fault.AlreadyRolled, "/seats/3"},
		{"a second Luck roll", []input{rolled(1, "critical")}, fault.AlreadyRolled, "/seats/0"},
		{"a second Gambling roll", []input{{Seat: 1, Gambling: &ruleset.Input{}}}, fault.AlreadyRolled, "/seats/0"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			tb := start(t, rules{TableSize: 2}, pcs(5, 1, 1, 2, 2, 3), 0)
			tb.play(gt.PlayerMove, rolled(1, "failure/failure"))
			_, err := tb.try(gt.PlayerMove, tournament.UntilRound, tt.inputs...)
			gt.Refused(t, err, tt.code, tt.pointer)
		})
	}
}

func TestHideLeavesTheLevels(t *testing.T) {
	tb := start(t, rules{Pacing: game.Pacing{WaitForGM: true}}, pcs(2), 0)
	roll := &ruleset.Input{Roll: 70}
	tb.play(gt.PlayerMove, input{Seat: 1, Luck: roll, Gambling: roll}, input{Seat: 2, Luck: roll, Gambling: roll})
	open := tb.Game
	round := tb.play(gt.GMRound)

	visible := func(seat int) bool { return seat == 1 }
	open.Hide(visible)
	round.Hide(visible)
	hidden := &ruleset.Roll{Level: dice.Failure, Source: dice.Table}
	for _, hands := range [][]*tournament.Hand{{open.Hands[1], open.Hands[2]}, round.Tables[0].Rolls} {
		gt.Equal(t, "in sight", hands[0].Luck.Roll, 70)
		gt.Equal(t, "out of sight", hands[1], &tournament.Hand{Seat: 2, Luck: hidden, Gambling: hidden})
	}
}

func TestNamesakesAreToldApart(t *testing.T) {
	tb := start(t, rules{}, []tournament.Seat{{Seat: gt.NPC("Guard")}, {Seat: gt.NPC("guard ")}, {Seat: gt.NPC("Cook")}}, 0)
	gt.Equal(t, "a name of its own", tb.round("success", "success", "fumble").Summary,
		"Round 1: Cook goes out in 3rd place, with the worst Luck. 2 players remain.")
	gt.Equal(t, "a shared name", tb.round("success", "fumble").Summary,
		"Round 2: guard  (seat 2) goes out in 2nd place, with the worst Luck. Guard (seat 1) wins the tournament!")
}

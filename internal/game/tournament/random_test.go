package tournament_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
)

// The table itself checks the balances, the waits and the refusals at every step.
func TestRandomTournaments(t *testing.T) {
	endings := map[game.Settlement]bool{}
	rapid.Check(t, func(t *rapid.T) {
		tb := anyTournament(t)
		for i := 0; i < 20 && tb.Game.Status == game.Open; i++ {
			anyAction(t, tb)
		}
		// Every round puts a seat out, so there cannot be as many rounds as seats.
		for tb.Game.Status == game.Open && tb.Game.RoundsPlayed < len(tb.Game.Seats) {
			tb.play(gt.GMRound)
		}
		endings[tb.Game.Settled] = true
		if tb.Game.Status != game.Cancelled {
			gt.Equal(t, "status", tb.Game.Status, game.Finished)
			checkPlaces(t, tb)
		}
	})
	gt.Equal(t, "kinds of ending reached", len(endings), 4)
}

func anyTournament(t *rapid.T) table {
	r := rules{
		BuyIn:     gt.OneOf[money.Amount](t, "buy-in", 7, 11, 0),
		TableSize: rapid.IntRange(2, 12).Draw(t, "table size"),
		Ties:      gt.OneOf(t, "ties", tournament.DrawTies, tournament.AllTies),
		Pacing:    game.Pacing{WaitForGM: rapid.Bool().Draw(t, "wait for GM"), NPCDice: gt.OneOf(t, "NPC dice", dice.Server, dice.Table)},
		Prizes: prizes(t, gt.OneOf(t, "cut", "", "1/7", "1"), gt.OneOf[money.Amount](t, "added", 0, 101),
			gt.OneOf(t, "shares", []string{"1/2", "1/3", "1/6"}, []string{"45%", "1/8"}, nil)...),
	}
	tb := newTable(t)
	tb.Seed = dice.SeedFrom(rapid.String().Draw(t, "seed"))
	gt.OK(t, tb.create(r, pcs(rapid.IntRange(1, 4).Draw(t, "PCs")), rapid.IntRange(2, 10).Draw(t, "NPCs")))
	for range rapid.IntRange(0, 2).Draw(t, "latecomers") {
		anyJoin(t, tb)
	}
	return tb
}

func anyJoin(t *rapid.T, tb table) {
	_ = tb.join(gt.AnySeat(t, fmt.Sprint("Seat ", len(tb.Game.Seats)+1), tb.Balances), rapid.IntRange(0, 2).Draw(t, "pin"))
}

// anyAction ignores refusals, except of what the tournament said it was waiting for.
func anyAction(t *rapid.T, tb table) {
	seats := rapid.IntRange(1, len(tb.Game.Seats))
	switch gt.OneOf(t, "action", "input", "answer", "leave", "input", "answer", "input", "answer", "join", "close") {
	case "input":
		inputs := make([]input, rapid.IntRange(1, 2).Draw(t, "inputs"))
		for i := range inputs {
			inputs[i] = input{Seat: seats.Draw(t, "seat"), Luck: gt.AnyRoll(t), Gambling: gt.AnyRoll(t), LosesDraw: gt.OneOf(t, "flip", nil, nil, new(true))}
		}
		_, _ = tb.try(gt.OneOf(t, "mode", gt.PlayerMove, gt.GMMove, gt.GMRound),
			gt.OneOf(t, "until", tournament.UntilRound, tournament.UntilRound, tournament.UntilStage), inputs...)
	case "answer":
		if wait := gt.OneOf(t, "wait", tb.Waits()...); wait.Need == game.NeedGM {
			tb.play(gt.GMRound)
		} else {
			tb.play(gt.PlayerMove, input{Seat: wait.Seat})
		}
	case "leave":
		if err := tb.leave(seats.Draw(t, "seat")); fault.CodeOf(err) == fault.TooFewSeats && tb.Game.RoundsPlayed > 0 {
			t.Fatalf("a seat was kept in once play had begun: %v", err)
		}
	case "join":
		anyJoin(t, tb)
	case "close":
		if rapid.Bool().Draw(t, "really") {
			gt.OK(t, tb.close(gt.OneOf(t, "settle", game.Split, game.Refund, game.Forfeit)))
		}
	}
}

// checkPlaces checks that a place is one more than the number of seats ahead of it.
func checkPlaces(t *rapid.T, tb table) {
	winners := 0
	for _, seat := range tb.Game.Seats {
		ahead := 0
		for _, other := range tb.Game.Seats {
			if other.Place > 0 && other.Place < seat.Place {
				ahead++
			}
		}
		if !seat.Withdrew() && (seat.Place != ahead+1 || seat.Net != seat.Prize-tb.Game.BuyIn) {
			t.Fatalf("%+v, among places %v", seat, tb.places())
		}
		if seat.Status == game.Winner {
			winners++
		}
	}
	if winners != 1 && tb.Game.Settled != game.Split {
		t.Fatalf("%d winners", winners)
	}
	gt.Equal(t, "the house's take", tb.Balance(game.House), tb.Game.Division().HouseTake)
}

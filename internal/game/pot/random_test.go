package pot_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/money"
)

// The table itself checks the balances, the waits and the refusals at every step.
func TestRandomPots(t *testing.T) {
	outcomes := map[pot.Outcome]bool{}
	rapid.Check(t, func(t *rapid.T) {
		tb := anyPot(t)
		var last *pot.Round
		for i := 0; i < 30 && tb.Game.Status == game.Open; i++ {
			carried := tb.Game.Carried
			if round := anyAction(t, tb, last); round != nil {
				last = round
				outcomes[round.Outcome] = true
				checkRound(t, round, carried)
			}
		}
		if tb.Game.Status == game.Open {
			gt.OK(t, tb.close(gt.OneOf(t, "settle", game.Refund, game.Forfeit), true))
		}
	})
	gt.Equal(t, "kinds of outcome reached", len(outcomes), 4)
}

func anyPot(t *rapid.T) table {
	rules := gt.OneOf(t, "mode", pot.Rules{}, pot.Rules{}, simplified(1), simplified(5))
	rules.Wager = gt.OneOf[money.Amount](t, "wager", 10, 7, 1, 25)
	rules.Ties = gt.OneOf(t, "ties", pot.SplitTies, pot.CarryTies)
	rules.CommittedRounds, rules.MaxRounds = gt.OneOf(t, "committed", 0, 3), gt.OneOf(t, "max rounds", 0, 4)
	rules.WaitForGM = rapid.Bool().Draw(t, "wait for GM")

	tb := table{gt.NewTable[pot.Pot](t, game.Balances{})}
	tb.Seed = dice.SeedFrom(rapid.String().Draw(t, "seed"))
	seats := make([]pot.Seat, rapid.IntRange(2, 5).Draw(t, "seats"))
	for i := range seats {
		seats[i].Seat = gt.AnySeat(t, fmt.Sprint("Seat ", i+1), tb.Balances)
	}
	gt.OK(t, tb.Start(func(*game.Step) (*pot.Pot, error) { return pot.New(usual(rules), seats) }))
	return tb
}

// anyAction ignores refusals, except of what the pot said it was waiting for.
func anyAction(t *rapid.T, tb table, last *pot.Round) (round *pot.Round) {
	seat := rapid.IntRange(1, len(tb.Game.Seats)).Draw(t, "seat")
	force := rapid.Bool().Draw(t, "force")
	switch gt.OneOf(t, "action", "input", "answer", "input", "answer", "input", "input", "join", "leave", "sit out", "disqualify", "wager", "close") {
	case "input":
		in := gt.OneOf(t, "input", pot.Input{Seat: seat}, rolled(seat, rapid.StringMatching("[sfahtd]{0,6}").Draw(t, "symbols")))
		if rapid.IntRange(0, 3).Draw(t, "aims") == 3 {
			symbol := gt.OneOf(t, "symbol", pot.Advantage, pot.Triumph, pot.Threat, pot.Despair)
			in.Spends = []pot.SpendInput{aim(symbol, gt.OneOf(t, "count", 1, 0, 2), rapid.IntRange(0, 3).Draw(t, "target"))}
		}
		round, _ = tb.try(gt.OneOf(t, "mode", gt.GMRound, gt.PlayerMove, gt.GMMove), in)
	case "answer":
		switch wait := gt.OneOf(t, "wait", tb.Waits()...); {
		case wait.Need == game.NeedCheck:
			round = tb.play(gt.PlayerMove, pot.Input{Seat: wait.Seat})
		case wait.Need == game.NeedSpends:
			round = tb.play(gt.PlayerMove, aims(wait.Seat))
		case tb.Game.RoundOpen():
			round = tb.play(gt.GMRound)
		}
	case "join":
		_ = tb.join(gt.AnySeat(t, fmt.Sprint("Seat ", len(tb.Game.Seats)+1), tb.Balances))
	case "leave":
		_ = tb.leave(seat, force)
	case "sit out":
		_ = tb.Do(func(p *pot.Pot, step *game.Step) error { return p.SitOut(step, seat, force) })
	case "disqualify":
		_ = tb.Do(func(p *pot.Pot, step *game.Step) error {
			return p.Disqualify(step, seat, game.Disqualification{ToTable: force}, last)
		})
	case "wager":
		_ = tb.setWager(rapid.Int64Range(1, 30).Draw(t, "wager"))
	case "close":
		_ = tb.close(game.Refund, force)
	}
	return round
}

func checkRound(t *rapid.T, round *pot.Round, carried money.Amount) {
	putIn, paidOut := carried, money.Amount(0)
	if round.NPCPool != nil {
		putIn += *round.NPCPool
	}
	for _, seat := range round.Seats {
		if seat.Wager < 0 || seat.Wager > 3*round.Wager {
			t.Fatalf("a wager of %d became %d", round.Wager, seat.Wager)
		}
		putIn += seat.Wager
		paidOut += seat.Net + seat.Wager
	}
	gt.Equal(t, "pot", round.Pot, putIn)
	if len(round.Winners) == 0 {
		putIn = 0
	}
	gt.Equal(t, "paid to seats", paidOut, putIn)
}

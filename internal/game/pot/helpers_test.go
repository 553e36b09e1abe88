package pot_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

func TestMain(m *testing.M) { gt.Main(m) }

type amounts = []money.Amount

var names = []string{"Buck", "Declan", "Vargan", "Wilhelm"}

type table struct{ *gt.Table[pot.Pot] }

// usual fills in a competitive pot of Average difficulty, at a wager of 10.
func usual(rules pot.Rules) pot.Rules {
	rules.Mode, rules.Ties = cmp.Or(rules.Mode, pot.Competitive), cmp.Or(rules.Ties, pot.SplitTies)
	rules.Wager, rules.Difficulty = cmp.Or(rules.Wager, 10), cmp.Or(rules.Difficulty, new(2))
	return rules
}

func simplified(npcs int) pot.Rules { return pot.Rules{Mode: pot.Simplified, NPCCount: npcs} }

func pcs(count int) []pot.Seat {
	var seats []pot.Seat
	for _, name := range names[:count] {
		seats = append(seats, pot.Seat{Seat: gt.PC(name)})
	}
	return seats
}

// start opens a pot at which every named character has a purse of 100.
func start(t gt.T, rules pot.Rules, seats ...pot.Seat) table {
	t.Helper()
	tb := table{gt.NewTable[pot.Pot](t, gt.Purses(100, names...))}
	gt.OK(t, tb.Start(func(*game.Step) (*pot.Pot, error) { return pot.New(usual(rules), seats) }))
	return tb
}

func (tb table) setPurse(name string, balance money.Amount) {
	tb.Balances[game.Purse(name)] = game.Funds{Balance: balance, Limited: true}
}

// rolled is a seat's check as made at the table: s is a success, a an
// advantage, t a Triumph, f a failure, h a threat and d a Despair.
func rolled(seat int, symbols string, spends ...pot.SpendInput) pot.Input {
	n := func(symbol string) int { return strings.Count(symbols, symbol) }
	result := narrative.Result{Success: n("s"), Advantage: n("a"), Triumph: n("t"), Failure: n("f"), Threat: n("h"), Despair: n("d")}
	return pot.Input{Seat: seat, Check: &pot.CheckInput{Input: ruleset.Input{Result: &result}}, Spends: spends}
}

func aim(symbol pot.Symbol, count, target int) pot.SpendInput {
	return pot.SpendInput{Symbol: symbol, Count: count, Target: &target}
}

func aims(seat int, spends ...pot.SpendInput) pot.Input {
	return pot.Input{Seat: seat, Spends: append([]pot.SpendInput{}, spends...)}
}

// try returns the round that the call finished, if it finished one.
func (tb table) try(mode game.PlayOptions, inputs ...pot.Input) (*pot.Round, error) {
	tb.T.Helper()
	var rounds []*pot.Round
	err := tb.Do(func(p *pot.Pot, step *game.Step) (err error) {
		rounds, err = p.Play(step, inputs, mode)
		return err
	})
	if len(rounds) == 0 {
		return nil, err
	}
	gt.Equal(tb.T, "rounds finished by one call", len(rounds), 1)
	return rounds[0], err
}

func (tb table) play(mode game.PlayOptions, inputs ...pot.Input) *pot.Round {
	tb.T.Helper()
	round, err := tb.try(mode, inputs...)
	gt.OK(tb.T, err)
	return round
}

// round plays a whole round, from each seat's symbols in order.
func (tb table) round(symbols ...string) *pot.Round {
	tb.T.Helper()
	var inputs []pot.Input
	for i, s := range symbols {
		inputs = append(inputs, rolled(i+1, s))
	}
	return tb.play(gt.GMRound, inputs...)
}

func (tb table) join(seat game.Seat) error {
	return tb.Do(func(p *pot.Pot, step *game.Step) error { return p.Join(step, pot.Seat{Seat: seat}) })
}

func (tb table) leave(seat int, force bool) error {
	return tb.Do(func(p *pot.Pot, step *game.Step) error { return p.Leave(step, seat, force) })
}

func (tb table) choose(seat int, choice game.Choice) error {
	return tb.Do(func(p *pot.Pot, step *game.Step) error {
		return p.DiceRules().ChangeSeat(step, p.Progress, p.AllSeats()[seat-1], game.SeatChange{Choice: choice})
	})
}

func (tb table) setWager(wager money.Amount) error {
	return tb.Do(func(p *pot.Pot, step *game.Step) error { return p.SetWager(step, wager) })
}

func (tb table) close(settle game.Settlement, force bool) error {
	return tb.Do(func(p *pot.Pot, step *game.Step) error { return p.Close(step, settle, force) })
}

func wagers(round *pot.Round) (all amounts) {
	for _, seat := range round.Seats {
		all = append(all, seat.Wager)
	}
	return all
}

func nets(round *pot.Round) (all amounts) {
	for _, seat := range round.Seats {
		all = append(all, seat.Net)
	}
	return all
}

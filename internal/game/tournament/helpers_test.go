package tournament_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
)

func TestMain(m *testing.M) { gt.Main(m) }

type (
	amounts = []money.Amount
	rules   = tournament.Rules
	input   = tournament.Input
)

var names = []string{"Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"}

type table struct {
	*gt.Table[tournament.Tournament]
}

// pcs returns PCs' seats, the first of them pinned to the tables given.
func pcs(count int, pins ...int) []tournament.Seat {
	seats := make([]tournament.Seat, count)
	for i := range seats {
		seats[i].Seat = gt.PC(names[i])
	}
	for i, pin := range pins {
		seats[i].Pin = pin
	}
	return seats
}

func prizes(t gt.T, cut string, added money.Amount, shares ...string) tournament.Prizes {
	t.Helper()
	parsed, err := tournament.PrizesInput{Shares: shares, HouseCut: cut, Added: added}.Parse()
	gt.OK(t, err)
	return parsed
}

// newTable gives every named character a purse of 100.
func newTable(t gt.T) table {
	return table{gt.NewTable[tournament.Tournament](t, gt.Purses(100, names...))}
}

func (tb table) create(r rules, seats []tournament.Seat, npcs int) error {
	r.Ruleset, r.TableSize, r.Ties = cmp.Or(r.Ruleset, "brp"), cmp.Or(r.TableSize, 6), cmp.Or(r.Ties, tournament.DrawTies)
	if r.Prizes.Shares == nil {
		r.Prizes = prizes(tb.T, "", 0)
	}
	return tb.Start(func(step *game.Step) (*tournament.Tournament, error) {
		// New takes over the slice, and Start calls it twice.
		return tournament.New(step, r, append([]tournament.Seat{}, seats...), tournament.Extras{Count: npcs})
	})
}

func start(t gt.T, r rules, seats []tournament.Seat, npcs int) table {
	t.Helper()
	tb := newTable(t)
	gt.OK(t, tb.create(r, seats, npcs))
	return tb
}

// rolled is a seat's rolls as made at the table: "failure" or "failure/success".
func rolled(seat int, levels string) input {
	luck, gambling, both := strings.Cut(levels, "/")
	in := input{Seat: seat, Luck: gt.Level(dice.Level(luck))}
	if both {
		in.Gambling = gt.Level(dice.Level(gambling))
	}
	return in
}

func (tb table) try(mode game.PlayOptions, until tournament.Until, inputs ...input) (rounds []*tournament.Round, err error) {
	tb.T.Helper()
	err = tb.Do(func(t *tournament.Tournament, step *game.Step) (err error) {
		rounds, err = t.Play(step, inputs, mode, until)
		return err
	})
	return rounds, err
}

// play returns the round that the call finished, if it finished one.
func (tb table) play(mode game.PlayOptions, inputs ...input) *tournament.Round {
	tb.T.Helper()
	rounds, err := tb.try(mode, tournament.UntilRound, inputs...)
	gt.OK(tb.T, err)
	if len(rounds) == 0 {
		return nil
	}
	gt.Equal(tb.T, "rounds finished by one call", len(rounds), 1)
	return rounds[0]
}

// round plays a whole round from each seat's levels in order; "" skips a seat.
func (tb table) round(levels ...string) *tournament.Round {
	tb.T.Helper()
	var inputs []input
	for i, l := range levels {
		if l != "" {
			inputs = append(inputs, rolled(i+1, l))
		}
	}
	return tb.play(gt.GMRound, inputs...)
}

func (tb table) playUntil(until tournament.Until) []*tournament.Round {
	tb.T.Helper()
	rounds, err := tb.try(gt.GMRound, until)
	gt.OK(tb.T, err)
	return rounds
}

func (tb table) join(seat game.Seat, pin int) error {
	return tb.Do(func(t *tournament.Tournament, step *game.Step) error {
		return t.Join(step, tournament.Seat{Seat: seat, Pin: pin})
	})
}

func (tb table) leave(seat int) error {
	return tb.Do(func(t *tournament.Tournament, step *game.Step) error { return t.Leave(step, seat) })
}

func (tb table) close(settle game.Settlement) error {
	return tb.Do(func(t *tournament.Tournament, step *game.Step) error { return t.Close(step, settle) })
}

func (tb table) places() (places []int) {
	for _, seat := range tb.Game.Seats {
		places = append(places, seat.Place)
	}
	return places
}

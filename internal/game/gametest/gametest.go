// Package gametest runs a game in tests as the service runs it, and checks the
// balances after every action.
package gametest

import (
	"errors"
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// T is what testing.T and rapid.T have in common.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Main runs a package's tests with the same random games every time. The
// command line is parsed later, so -rapid.seed still overrides the seed.
func Main(m *testing.M) {
	Seed()
	os.Exit(m.Run())
}

// Seed is for a package that has a TestMain of its own.
func Seed() {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
}

// Equal stops the test unless the two are the same. Empty and nil are alike,
// as they are once stored.
func Equal[V any](t T, what string, got, want V) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// OK stops the test on an error.
func OK(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("refused as %s: %v", fault.CodeOf(err), err)
	}
}

// Refused stops the test unless err has this code and blames this field.
func Refused(t T, err error, code fault.Code, pointer string) {
	t.Helper()
	if got, ok := errors.AsType[*fault.Error](err); !ok || got.Code != code || got.Pointer != pointer {
		t.Fatalf("got %#v, want %s at %q", err, code, pointer)
	}
}

// PC returns a player character's seat, with every skill but Deception.
// Its name is also its id.
func PC(name string) game.Seat {
	return game.Seat{Name: name, Kind: game.PC, CharacterID: name, Skills: ruleset.Skills{
		Luck: new(65), Gambling: new(50), Bonuses: map[ruleset.Skill]int{"gambling": 3, "insight": 1},
		Cool: &narrative.Rating{Characteristic: 3, Ranks: 2}, Skulduggery: &narrative.Rating{Characteristic: 2},
	}}
}

// NPC returns a guest's seat, with no skills.
func NPC(name string) game.Seat { return game.Seat{Name: name, Kind: game.NPC} }

// Purses returns balances in which each character has a balance and no credit.
func Purses(balance money.Amount, names ...string) game.Balances {
	balances := game.Balances{}
	for _, name := range names {
		balances[game.Purse(name)] = game.Funds{Balance: balance, Limited: true}
	}
	return balances
}

// Terms returns a ruleset's usual terms.
func Terms(name ruleset.Name) ruleset.Terms {
	terms, _ := ruleset.Terms{}.Complete(name) // Terms that set nothing fit every ruleset.
	return terms
}

// Level returns a roll that was made at the table.
func Level(level dice.Level) *ruleset.Input { return &ruleset.Input{Level: level} }

// AnyRoll draws a percentile input of any form, or none.
func AnyRoll(t *rapid.T) *ruleset.Input {
	switch rapid.IntRange(0, 4).Draw(t, "form") {
	case 2:
		return &ruleset.Input{}
	case 3:
		return &ruleset.Input{Roll: rapid.IntRange(1, percentile.Sides).Draw(t, "roll")}
	case 4:
		return Level(OneOf(t, "level", dice.Levels[:]...))
	}
	return nil
}

// AnySeat draws a PC, an NPC with a purse or a guest, and opens its purse in
// the balances: empty, short, ample or on credit.
func AnySeat(t *rapid.T, name string, balances game.Balances) game.Seat {
	seat := PC(name)
	switch OneOf(t, "kind", "pc", "pc", "npc", "guest") {
	case "guest":
		return NPC(name)
	case "npc":
		seat.Kind = game.NPC
	}
	balances[seat.Account()] = OneOf(t, "funds",
		game.Funds{Balance: 500, Limited: true}, game.Funds{Balance: 26, Limited: true},
		game.Funds{Balance: 11, Limited: true}, game.Funds{}, game.Funds{Limited: true})
	return seat
}

// OneOf draws one of the values.
func OneOf[V any](t *rapid.T, label string, values ...V) V {
	return rapid.SampledFrom(values).Draw(t, label)
}

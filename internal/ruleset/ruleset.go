// Package ruleset supplies the games' dice. A game asks it what a seat must roll, has it roll or grade that check,
// and ranks what comes back. So no game knows which dice it is played with.
package ruleset

import (
	"cmp"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/dice/total"
	"github.com/croupier/croupier/internal/fault"
)

// Name names a ruleset.
type Name string

// The rulesets.
const (
	BRP      Name = "brp"
	BRPTable Name = "brp_table"
	CoC6     Name = "coc6"
	CoC7     Name = "coc7"
	DnD5e    Name = "dnd5e"
	PF2e     Name = "pf2e"
	TwoD6    Name = "2d6"
	Genesys  Name = "genesys"
)

// systems has every ruleset. They follow "Rulesets" in docs/rules.md.
var systems = map[Name]system{
	BRP:      d100{percentile.BRP},
	BRPTable: d100{percentile.BRPTable},
	CoC6:     d100{percentile.CoC6},
	CoC7:     d100{percentile.CoC7},
	DnD5e:    newTotals(total.Rules{Dice: 1, Sides: 20, SpecialBy: 10}, d20Defaults),
	PF2e:     newTotals(total.Rules{Dice: 1, Sides: 20, SpecialBy: 10, FumbleBy: 10, NaturalsShift: true}, d20Defaults),
	TwoD6:    newTotals(total.Rules{Dice: 2, Sides: 6, SpecialBy: 4}, defaults{target: 8, npcBonus: 0, perOpponent: 1}),
	Genesys:  symbols{},
}

var d20Defaults = defaults{target: 15, npcBonus: 2, perOpponent: 2}

// Names lists the rulesets, so that tests cover a new one without being told of it.
func Names() []Name { return slices.Sorted(maps.Keys(systems)) }

// Known reports whether Croupier has this ruleset. The other methods need one that is known.
func (n Name) Known() bool { return systems[n] != nil }

// IsPercentile reports whether the ruleset rolls a d100. Only such rulesets have a Luck score.
func (n Name) IsPercentile() bool {
	_, is := systems[n].(d100)
	return is
}

// Takes reports whether an optional field of a request makes sense with the ruleset's dice.
func (n Name) Takes(field string) bool { return slices.Contains(systems[n].fields(), field) }

// Fields says which optional fields a request has, by their names.
type Fields map[string]bool

// CheckFields refuses a field that the ruleset's dice have no use for.
func (n Name) CheckFields(given Fields) error {
	for _, field := range slices.Sorted(maps.Keys(given)) {
		if given[field] && !n.Takes(field) {
			return fault.New(fault.InvalidRequest, "The ruleset %s has no use for %s. %s",
				n, field, systems[n].hint()).At("/" + field)
		}
	}
	return nil
}

// Terms are the dice that a game is played with, and how hard its checks are.
type Terms struct {
	Ruleset Name `json:"ruleset,omitempty"`
	// Target is for rulesets of totals, and Difficulty for narrative dice.
	Target     *int `json:"target,omitempty"`
	Difficulty *int `json:"difficulty,omitempty"`
}

// Complete fills in what the terms leave out, taking the given ruleset if they name none.
func (t Terms) Complete(fallback Name) (Terms, error) {
	t.Ruleset = cmp.Or(t.Ruleset, fallback)
	if err := t.Ruleset.CheckFields(Fields{"target": t.Target != nil, "difficulty": t.Difficulty != nil}); err != nil {
		return t, err
	}
	usual := systems[t.Ruleset].usualTerms()
	t.Target, t.Difficulty = cmp.Or(t.Target, usual.Target), cmp.Or(t.Difficulty, usual.Difficulty)
	return t, nil
}

// Dice make and grade the checks of one game.
type Dice struct {
	Terms
	system system
	// plain is set if the game asks only whether a check passed, and by how much.
	plain bool
}

// Graded returns the dice of a game that goes by levels. The terms must be complete.
func (t Terms) Graded() Dice { return Dice{Terms: t, system: systems[t.Ruleset]} }

// Plain returns the dice of a game in which a check passes or fails. Natural rolls then count for nothing special.
func (t Terms) Plain() Dice { return Dice{Terms: t, system: systems[t.Ruleset], plain: true} }

// Package kinds lists the kinds of game. It is the one place that a new kind is added to.
package kinds

import (
	"fmt"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/game/tournament"
)

// All are the kinds of game.
var All = []*game.Kind{session.Kind, pot.Kind, tournament.Kind}

// Named returns the kind with a name. An unknown name is an error.
func Named(name string) (*game.Kind, error) {
	for _, kind := range All {
		if kind.Name == name {
			return kind, nil
		}
	}
	return nil, fmt.Errorf("there is no kind of game named %q", name)
}

// Names returns the names of all the kinds.
func Names() []string { return NamesWhere(func(*game.Kind) bool { return true }) }

// NamesWhere returns the names of the kinds that pass a test.
func NamesWhere(test func(*game.Kind) bool) []string {
	names := []string{}
	for _, kind := range All {
		if test(kind) {
			names = append(names, kind.Name)
		}
	}
	return names
}

package saved

import (
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/store"
)

// These are the bounds of a den's settings.
const (
	MaxVisits   = 100
	MaxOpenings = 1_000_000_000
)

// DenKind is the kind of game that a den can have, which is the one that a character plays alone.
var DenKind = session.Kind

// CheckDen refuses a preset that is open to players, unless they could play it alone.
func CheckDen(p store.Preset) error {
	if p.OpenToPlayers && p.Kind != DenKind.Name {
		return fault.New(fault.InvalidRequest,
			"Only a %s's preset can be open to players, and this is a %s's.", DenKind.Name, p.Kind).At("/open_to_players")
	}
	return nil
}

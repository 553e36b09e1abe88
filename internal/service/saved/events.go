package saved

import (
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/kinds"
)

// Restored is the type of the event that follows a restore from a backup. Only it may skip numbers.
const Restored = "campaign.restored"

// EventTypes are all the types that an event can have.
var EventTypes = func() []string {
	types := []string{
		"campaign.updated", Restored, "character.created", "character.updated", "character.adjusted", "character.transferred",
		"token.updated", "preset.opened", "preset.updated", "preset.closed",
	}
	for _, kind := range kinds.All {
		for _, verb := range slices.Concat(game.CommonVerbs, kind.Verbs) {
			types = append(types, kind.Name+"."+string(verb))
		}
	}
	return types
}()

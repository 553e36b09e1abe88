package saved

import (
	"encoding/json"
	"errors"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/kinds"
)

// MaxPresets bounds a campaign's presets.
const MaxPresets = 200

// planFormat is that of a preset's body: an object with one member, the plan under the name of its kind.
var planFormat = codec.Format{Number: 2, Upgrades: map[int]codec.Upgrade{1: keepNarrativeDice}}

// keepNarrativeDice names the only dice that a pot of format 1 could have. Its options are for those, so it would no
// longer start once its campaign had taken a ruleset of totals.
func keepNarrativeDice(byKind map[string]any) error {
	pot, isPot := byKind["pot"].(map[string]any)
	if isPot && pot["ruleset"] == nil {
		pot["ruleset"] = "genesys"
	}
	return nil
}

// EncodePlan returns a plan as a preset stores it.
func EncodePlan(plan game.Plan) ([]byte, error) {
	return planFormat.Encode(map[string]game.Plan{plan.Kind().Name: plan})
}

// DecodePlan reads what EncodePlan wrote.
func DecodePlan(stored []byte) (game.Plan, error) {
	byKind, err := codec.Decode[map[string]json.RawMessage](planFormat, stored)
	if err != nil {
		return nil, err
	}
	for name, text := range byKind {
		if len(byKind) == 1 {
			return UnmarshalPlan(name, text)
		}
	}
	return nil, errors.New("a preset must have exactly one game")
}

// UnmarshalPlan reads the JSON of a plan of some kind.
func UnmarshalPlan(kindName string, text []byte) (game.Plan, error) {
	kind, err := kinds.Named(kindName)
	if err != nil {
		return nil, err
	}
	plan := kind.NewPlan()
	return plan, json.Unmarshal(text, plan)
}

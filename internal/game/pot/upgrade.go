package pot

import (
	"fmt"

	"github.com/croupier/croupier/internal/codec"
)

// Format 1 had a check's faces as a list of {die, face}, and format 2 has them as text. The data may come from an import,
// so whatever has another shape is left for decoding or validation to refuse.

func upgradeHands(state map[string]any) error {
	for _, hand := range codec.ObjectsIn(state["hands"]) {
		check, _ := hand["check"].(map[string]any)
		upgradeFaces(check)
	}
	return nil
}

func upgradeRoundSeats(round map[string]any) error {
	for _, seat := range codec.ObjectsIn(round["seats"]) {
		upgradeFaces(seat)
	}
	return nil
}

func upgradeFaces(check map[string]any) {
	var text []byte
	for _, face := range codec.ObjectsIn(check["faces"]) {
		text = fmt.Appendf(text, "%v %v ", face["die"], face["face"])
	}
	if _, isList := check["faces"].([]any); isList {
		check["faces"] = string(text)
	}
}

package tournament

import (
	"strconv"
)

// reopen is the tournament's game.Reopen. It restores the round's hands, and the seats that the round eliminated.
// The result is only the base that an undo delta is applied to. Stored deltas depend on it, so it must never change.
func reopen(state, round map[string]any) {
	hands := map[string]any{}
	for _, table := range objectsIn(round["tables"]) {
		for _, hand := range objectsIn(table["rolls"]) {
			seat, _ := hand["seat"].(float64)
			hands[strconv.Itoa(int(seat))] = hand
		}
	}
	state["hands"] = hands

	number, _ := round["number"].(float64)
	for _, seat := range objectsIn(state["seats"]) {
		if number == 1 {
			delete(seat, "played")
		}
		outInRound, _ := seat["out_in_round"].(float64)
		if outInRound == number {
			seat["status"] = "playing"
			delete(seat, "place")
			delete(seat, "out_in_round")
			delete(seat, "out_in_stage")
		}
	}
}

// objectsIn returns the objects in a decoded JSON array.
func objectsIn(array any) (objects []map[string]any) {
	items, _ := array.([]any)
	for _, item := range items {
		if object, ok := item.(map[string]any); ok {
			objects = append(objects, object)
		}
	}
	return objects
}

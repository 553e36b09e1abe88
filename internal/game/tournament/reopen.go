package tournament

import (
	"strconv"

	"github.com/croupier/croupier/internal/codec"
)

// reopen is the tournament's game.Reopen. It restores the round's hands, and the seats that the round eliminated.
// The result is only the base that an undo delta is applied to. Stored deltas depend on it, so it must never change.
func reopen(state, round map[string]any) {
	hands := map[string]any{}
	for _, table := range codec.ObjectsIn(round["tables"]) {
		for _, hand := range codec.ObjectsIn(table["rolls"]) {
			seat, _ := hand["seat"].(float64)
			hands[strconv.Itoa(int(seat))] = hand
		}
	}
	state["hands"] = hands

	number, _ := round["number"].(float64)
	for _, seat := range codec.ObjectsIn(state["seats"]) {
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

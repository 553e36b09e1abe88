package tournament

import (
	"cmp"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/game"
)

var _ game.Mendable = (*Tournament)(nil)

// RecallHands gives each seat the Luck and the Gambling that were last taken back from it.
func (t *Tournament) RecallHands(calls []game.UndoneCall) bool {
	t.Hands = nil
	for _, call := range calls {
		if call.Round != nil {
			t.Hands = nil // A finished round has everything that was still in when it ended.
		}
		for _, undone := range t.handsAfter(call) {
			hand := t.hand(undone.Seat)
			hand.Luck = cmp.Or(undone.Luck, hand.Luck)
			hand.Gambling = cmp.Or(undone.Gambling, undone.UnusedGambling, hand.Gambling)
			hand.LosesDraw = undone.LosesDraw
		}
		maps.DeleteFunc(t.Hands, func(seat int, _ *Hand) bool { return call.Added(seat) })
	}
	return len(t.Hands) > 0
}

// handsAfter returns the hands that the coming round had after a call.
func (t *Tournament) handsAfter(call game.UndoneCall) (hands []*Hand) {
	if round, finished := call.Round.(*Round); finished {
		for _, table := range round.Tables {
			hands = append(hands, table.Rolls...)
		}
		return hands
	}
	after := call.After.(*Tournament)
	if after.NextRound() != t.NextRound() {
		return nil
	}
	return slices.Collect(maps.Values(after.Hands))
}

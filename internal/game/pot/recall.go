package pot

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/game"
)

// RecallHands gives each seat the check and the aims that were last taken back from it.
func (p *Pot) RecallHands(calls []game.UndoneCall) bool {
	hands := map[int]*Hand{}
	for _, call := range calls {
		for _, hand := range p.handsAfter(call) {
			if hand.Check != nil {
				hands[hand.Seat] = hand
			}
		}
		maps.DeleteFunc(hands, func(seat int, _ *Hand) bool { return call.Added(seat) })
	}
	p.Hands = slices.SortedFunc(maps.Values(hands), func(a, b *Hand) int { return a.Seat - b.Seat })
	return len(p.Hands) > 0
}

// handsAfter returns the hands that the coming round had after a call.
func (p *Pot) handsAfter(call game.UndoneCall) (hands []*Hand) {
	if round, finished := call.Round.(*Round); finished {
		for _, entry := range round.Seats {
			hands = append(hands, &Hand{Seat: entry.Seat, Check: &entry.Check, Spends: entry.Aims})
		}
		return hands
	}
	after := call.After.(*Pot)
	if after.NextRound() != p.NextRound() {
		return nil
	}
	return after.Hands
}

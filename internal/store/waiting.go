package store

import (
	"maps"
	"math/big"
	"slices"

	"github.com/croupier/croupier/internal/game"
)

// Waiting is whom a game waits for, as an event stores it: for each need, a bit for each seat. The game master is seat
// 0. A list of seats would make each move in a large tournament store kilobytes.
type Waiting map[game.Need][]byte

// NewWaiting packs the seats and needs of some waits. It returns nil for none.
func NewWaiting(waits []game.Wait) Waiting {
	if len(waits) == 0 {
		return nil
	}
	w := Waiting{}
	for _, wait := range waits {
		seats := new(big.Int).SetBytes(w[wait.Need])
		w[wait.Need] = seats.SetBit(seats, wait.Seat, 1).Bytes()
	}
	return w
}

// Waits unpacks the waits, sorted by need and then by seat.
func (w Waiting) Waits() (waits []game.Wait) {
	for _, need := range slices.Sorted(maps.Keys(w)) {
		seats := new(big.Int).SetBytes(w[need])
		for seat := range seats.BitLen() {
			if seats.Bit(seat) == 1 {
				waits = append(waits, game.Wait{Seat: seat, Need: need})
			}
		}
	}
	return waits
}

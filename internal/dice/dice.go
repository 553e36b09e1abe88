// Package dice is the seeded source of every roll and lot that the server makes.
//
// A roll follows from a game's seed and from what is being rolled, never from
// the rolls before it. Playing a round again therefore leaves the dice as they fell.
package dice

import (
	crand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"math/rand/v2"
)

// Seed is a game's secret. Whoever knows it knows every roll to come.
type Seed [32]byte

// NewSeed returns a seed from secure randomness.
func NewSeed() Seed {
	var seed Seed
	_, _ = crand.Read(seed[:]) // Documented never to fail.
	return seed
}

// SeedFrom returns the seed that a game master's phrase stands for.
func SeedFrom(phrase string) Seed { return sha256.Sum256([]byte(phrase)) }

// Reroll returns a new seed, a different one for each n. It is derived rather
// than drawn, so that the same phrase and the same calls give the same game.
func (s Seed) Reroll(n int) Seed { return s.derive(n, 0, "reroll") }

// Cut returns the seed with a seat's words mixed in.
func (s Seed) Cut(seat int, words string) Seed { return s.derive(0, seat, "cut "+words) }

// Commitment can be shown from the start. It fits this seed alone, and tells nothing of it.
func (s Seed) Commitment() string { return Seed(sha256.Sum256(s[:])).String() }

// String is the seed in hex.
func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// For returns the dice for one purpose, in one round, at one seat or table.
func (s Seed) For(round, who int, purpose string) *Cup {
	return &Cup{source: rand.NewChaCha8(s.derive(round, who, purpose))}
}

func (s Seed) derive(round, who int, purpose string) Seed {
	key := append(make([]byte, 0, 64), s[:]...)
	key = binary.BigEndian.AppendUint64(key, uint64(round))
	key = binary.BigEndian.AppendUint64(key, uint64(who))
	return sha256.Sum256(append(key, purpose...))
}

// Cup throws dice. It does its own sampling because math/rand may change how
// it turns bits into numbers, which would change the dice of stored games.
type Cup struct{ source *rand.ChaCha8 }

// Roll returns 1 to sides, each equally likely.
func (c *Cup) Roll(sides int) int {
	n := uint64(sides)
	// Values in the last, partial run of n would favour the low faces.
	limit := math.MaxUint64 - math.MaxUint64%n
	for {
		if v := c.source.Uint64(); v < limit {
			return int(v%n) + 1
		}
	}
}

// Shuffle puts items in an order chosen by lot.
func Shuffle[T any](c *Cup, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := c.Roll(i+1) - 1
		items[i], items[j] = items[j], items[i]
	}
}

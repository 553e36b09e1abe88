// Package dice is the seeded source of every roll and lot that the server makes.
//
// A roll depends only on the game's seed and on what is being rolled, never on earlier rolls.
// So a round that is undone and played again gets the same dice. docs/dice.md specifies the derivation.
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

// SeedFrom hashes a game master's phrase into a seed.
func SeedFrom(phrase string) Seed { return sha256.Sum256([]byte(phrase)) }

// Reroll returns a new seed, a different one for each n. It is derived rather
// than random, so that the same phrase and the same calls give the same game.
func (s Seed) Reroll(n int) Seed { return s.derive(n, 0, "reroll") }

// MaxReroll is the largest number that a proof can carry exactly, since JavaScript reads JSON's numbers as floats.
const MaxReroll = min(1<<53-1, math.MaxInt)

// RandomReroll returns a number for Reroll that someone who knows the seed cannot work out.
func RandomReroll() int { return 1 + rand.New(rand.NewChaCha8(NewSeed())).IntN(MaxReroll) }

// Cut returns the seed with a seat's words mixed in.
func (s Seed) Cut(seat int, words string) Seed { return s.derive(0, seat, "cut "+words) }

// Commitment is the seed's hash. It is published at the start, to prove later that the seed was not changed.
func (s Seed) Commitment() string { return Seed(sha256.Sum256(s[:])).String() }

// String is the seed in hex.
func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// Stream returns the random numbers for one purpose, in one round, at one seat or table.
func (s Seed) Stream(round, who int, purpose string) *Stream {
	return &Stream{source: rand.NewChaCha8(s.derive(round, who, purpose))}
}

func (s Seed) derive(round, who int, purpose string) Seed {
	key := append(make([]byte, 0, 64), s[:]...)
	key = binary.BigEndian.AppendUint64(key, uint64(round))
	key = binary.BigEndian.AppendUint64(key, uint64(who))
	return sha256.Sum256(append(key, purpose...))
}

// Stream is the random number stream for one roll or lot. It does its own sampling because math/rand may change how
// it turns bits into numbers, which would change the dice of stored games.
type Stream struct{ source *rand.ChaCha8 }

// Roll returns 1 to sides, each equally likely.
func (s *Stream) Roll(sides int) int {
	n := uint64(sides)
	// Values from the last multiple of n upwards are rejected, to avoid modulo bias.
	limit := math.MaxUint64 - math.MaxUint64%n
	for {
		v := s.source.Uint64()
		if v < limit {
			return int(v%n) + 1
		}
	}
}

// Shuffle puts items in random order, by the Fisher-Yates method.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Roll(i+1) - 1
		items[i], items[j] = items[j], items[i]
	}
}

// MoveToFront returns a copy of items that begins with the chosen ones. Both groups keep their order.
func MoveToFront[T any](items []T, chosen func(T) bool) []T {
	var front, rest []T
	for _, item := range items {
		if chosen(item) {
			front = append(front, item)
		} else {
			rest = append(rest, item)
		}
	}
	return append(front, rest...)
}

package tournament

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/croupier/croupier/internal/dice"
)

const (
	// simulationWork bounds a simulation, in random numbers drawn. It is about a second.
	simulationWork = 80_000_000
	// maxTrials lets a small field answer sooner, with a margin under 0.01.
	maxTrials = 100_000
)

// simulate plays the tournament out as many times as the work allows, and
// returns how often each of the seats still in won it.
func (t *Tournament) simulate(seats []*Seat, work int) (wins []float64, margin float64, trials int) {
	sim := t.newSimulation(seats)
	// The number of trials is fixed beforehand, since stopping when the work runs out would bias the result.
	// One extra trial, which eliminates a single seat at a time, measures the most that a trial can cost.
	sim.play(DrawTies)
	trials = max(1, min(maxTrials, work/sim.drawn))
	won := make([]int, len(t.Seats)+1)
	for range trials {
		won[sim.play(t.Ties)]++
	}
	for _, seat := range seats {
		share := float64(won[seat.Number]) / float64(trials)
		wins = append(wins, share)
		margin = max(margin, marginOf(share, trials, len(seats)))
	}
	return wins, margin, trials
}

// marginOf returns how far the true chance may be from one seat's share of the
// trials. It is Chernoff's bound, which unlike the normal curve holds for a
// seat that hardly ever wins, with the 5% risk divided among the seats and
// their two sides.
func marginOf(share float64, trials, seats int) float64 {
	limit := math.Log(2*float64(seats)/0.05) / float64(trials)
	share = min(share, 1-share) // The side toward one half is the wider.
	low, high := share, 1.0
	for range 50 {
		chance := (low + high) / 2
		if divergence(share, chance)+divergence(1-share, 1-chance) < limit {
			low = chance
		} else {
			high = chance
		}
	}
	return high - share
}

// divergence is one term of the Kullback-Leibler divergence.
func divergence(seen, chance float64) float64 {
	if seen == 0 {
		return 0
	}
	return seen * math.Log(seen/chance)
}

// simulation plays on from one state again and again, keeping nothing but who is in.
type simulation struct {
	// random has a constant seed, so that every server gives the same odds.
	random rand.PCG
	drawn  int

	// gamblers are by seat number.
	gamblers  []gambler
	tableSize int
	// seated are the current stage's tables, less the seats that are out.
	seated []Table
	// sizes remembers TableSizes by the number of seats.
	sizes map[int][]int

	// These buffers are reused by every trial, to avoid allocating.
	in, scores, tied []int
}

// gambler is a seat's two rolls.
type gambler struct{ luck, gambling thresholds }

// thresholds divide the numbers of 32 bits among the levels, in proportion to their chances.
// Each is the first number that belongs to the next level.
type thresholds [levels - 1]int64

func newThresholds(odds dice.LevelOdds) (t thresholds) {
	soFar := 0.0
	for rank := range t {
		soFar += odds.Ways[rank]
		t[rank] = int64(math.Round(soFar / odds.OutOf * (1 << 32)))
	}
	return t
}

// rank returns the rank of the level that a random number stands for. The sign bit of each difference says whether
// the number has reached that threshold, which avoids unpredictable branches in the simulation's hot loop.
func (t *thresholds) rank(random uint32) int {
	next := int64(random) + 1
	return int(uint64(t[0]-next)>>63 + uint64(t[1]-next)>>63 + uint64(t[2]-next)>>63 + uint64(t[3]-next)>>63)
}

func (t *Tournament) newSimulation(seats []*Seat) *simulation {
	sim := &simulation{
		random:    *rand.NewPCG(1, 2),
		gamblers:  make([]gambler, len(t.Seats)+1),
		tableSize: t.TableSize,
		sizes:     map[int][]int{},
		scores:    make([]int, t.TableSize),
		tied:      make([]int, t.TableSize),
	}
	for i, odds := range t.oddsOf(seats) {
		sim.gamblers[seats[i].Number] = gambler{luck: newThresholds(odds.luck), gambling: newThresholds(odds.gambling)}
	}
	for _, table := range t.CurrentStage().Tables {
		sim.seated = append(sim.seated, Table{Advance: table.Advance, Seats: numbers(t.playingAt(table))})
	}
	return sim
}

func (s *simulation) draw() uint64 {
	s.drawn++
	return s.random.Uint64()
}

// below returns a number from 0 to n-1. Its bias, n in 2^64, is far inside any margin.
func (s *simulation) below(n int) int {
	high, _ := bits.Mul64(s.draw(), uint64(n))
	return int(high)
}

// play plays one trial, and returns the winner's seat number.
func (s *simulation) play(ties Ties) int {
	in := s.in[:0]
	for _, table := range s.seated {
		start := len(in)
		in = append(in, table.Seats...)
		in = in[:start+len(s.playTable(in[start:], table.Advance, ties))]
	}
	for len(in) > 1 {
		in = s.playStage(in, ties)
	}
	s.in = in
	return in[0]
}

// playStage seats everyone by lot, and returns those who go on, in the same memory.
func (s *simulation) playStage(in []int, ties Ties) []int {
	for i := len(in) - 1; i > 0; i-- {
		j := s.below(i + 1)
		in[i], in[j] = in[j], in[i]
	}
	sizes := s.sizes[len(in)]
	if sizes == nil {
		sizes = TableSizes(len(in), s.tableSize)
		s.sizes[len(in)] = sizes
	}
	through := in[:0]
	for _, size := range sizes {
		through = append(through, s.playTable(in[:size], advancing(size, len(sizes)), ties)...)
		in = in[size:]
	}
	return through
}

// playTable returns the seats that a table sends on, in the same memory.
func (s *simulation) playTable(seats []int, advance int, ties Ties) []int {
	for len(seats) > advance {
		tied := s.tiedLast(seats)
		going := ties.eliminations(len(tied), len(seats)-advance)
		// Pick the seats that go out uniformly from the tied ones. Working backwards means that filling a gap with the
		// last seat never moves a seat that has yet to be considered.
		for i := len(tied) - 1; going > 0; i-- {
			if going > i || s.below(i+1) < going {
				last := len(seats) - 1
				seats[tied[i]], seats = seats[last], seats[:last]
				going--
			}
		}
	}
	return seats
}

// tiedLast rolls for every seat, and returns the positions of those that did worst.
func (s *simulation) tiedLast(seats []int) []int {
	scores, bottom := s.scores[:len(seats)], 0
	for i, number := range seats {
		g, random := &s.gamblers[number], s.draw()
		scores[i] = score(g.luck.rank(uint32(random>>32)), g.gambling.rank(uint32(random)))
		bottom = max(bottom, scores[i])
	}
	n := 0
	for i, score := range scores {
		s.tied[n] = i // Writing unconditionally avoids an unpredictable branch in this hot loop.
		if score == bottom {
			n++
		}
	}
	return s.tied[:n]
}

package pot

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
)

// OddsFingerprint hashes the dice of each seat that would ante. Open bets store the hash, so the text that is
// hashed must never change.
func (p *Pot) OddsFingerprint(balances game.Balances) string {
	var seats []string
	for _, seat := range p.contenders(balances) {
		pool := p.standingPool(seat)
		var dice []string
		add := func(die string, count int) {
			if count != 0 {
				dice = append(dice, fmt.Sprintf(`"%s":%d`, die, count))
			}
		}
		add("ability", pool.Ability)
		add("proficiency", pool.Proficiency)
		add("boost", pool.Boost)
		add("difficulty", pool.Difficulty)
		add("challenge", pool.Challenge)
		add("setback", pool.Setback)
		seats = append(seats, fmt.Sprintf(`"%d":{%s}`, seat.Number, strings.Join(dice, ",")))
	}
	slices.Sort(seats)
	return game.Fingerprint("[{" + strings.Join(seats, ",") + "}]")
}

// OddsAreSlow is false: even the largest pot's odds take milliseconds.
func (p *Pot) OddsAreSlow() bool { return false }

// KeepsOdds reports whether a choice gives a seat the same dice that the odds were computed for.
func (p *Pot) KeepsOdds(number int, choice Choice) bool {
	_, pool, err := p.pool(p.seat(number), choice)
	return err != nil || reflect.DeepEqual(pool, p.standingPool(p.seat(number)))
}

// Odds returns the exact odds of a round in which each contender makes its standing check.
// No seat wins if the pot is carried, or goes to the NPCs.
func (p *Pot) Odds(balances game.Balances) game.Odds {
	contenders := p.contenders(balances)
	wins := p.wins(p.passes(contenders))
	odds := game.Odds{Method: game.Exact, NoWinner: 1}
	for _, seat := range p.Seats {
		if seat.Status != game.Playing || p.Status != game.Open {
			continue
		}
		entry := game.SeatOdds{Seat: seat.Number}
		i := slices.Index(contenders, p.seat(seat.Number))
		if i >= 0 {
			entry.Win = min(1, wins[i])
		}
		odds.Seats = append(odds.Seats, entry)
		odds.NoWinner = max(0, odds.NoWinner-entry.Win)
	}
	return odds
}

func (p *Pot) passes(seats []*Seat) []narrative.Passes {
	known := map[narrative.Pool]narrative.Passes{}
	passes := make([]narrative.Passes, len(seats))
	for i, seat := range seats {
		pool := *p.standingPool(seat)
		if _, ok := known[pool]; !ok {
			known[pool] = pool.Passes()
		}
		passes[i] = known[pool]
	}
	return passes
}

// wins returns each seat's chance to win. It goes through the passing results, worst first, and gives each seat its
// share of the rounds in which that result is the best.
func (p *Pot) wins(seats []narrative.Passes) []float64 {
	n := len(seats)
	c := contest{below: make([]float64, n), tied: make([]float64, n), wins: make([]float64, n)}
	for i, passes := range seats {
		c.below[i] = 1 - passes.Total()
		if p.outcome(true, i+1).hasWinners() {
			c.shares[i] = 1 / float64(i+1)
		}
	}
	for _, result := range narrative.RankedResults(seats) {
		for i, passes := range seats {
			c.below[i] += c.tied[i]
			c.tied[i] = passes.Chance(result)
		}
		c.award()
	}
	return c.wins
}

// contest holds the seats' chances relative to one result.
type contest struct {
	// below and tied are each seat's chances to do worse than the result, and to match it.
	below, tied []float64
	// shares[k] is the part of the pot that a seat wins if it ties for first with k others.
	shares [MaxSeats]float64
	wins   []float64
	// worth[i][k] is what seat i can expect from the result, over the rolls of
	// the seats after it, if k of those before it are tied and the rest below.
	worth [MaxSeats][MaxSeats]float64
}

// award adds what each seat wins with the result. The number of seats that are
// tied follows the product of the polynomials below + tied*x. One pass from
// each end leaves every seat out of it in turn, without dividing.
func (c *contest) award() {
	last := len(c.wins) - 1
	c.worth[last] = c.shares
	for i := last; i > 0; i-- {
		below, tied, from, to := c.below[i], c.tied[i], &c.worth[i], &c.worth[i-1]
		for k := range i {
			to[k] = below*from[k] + tied*from[k+1]
		}
	}
	// before[k] is the chance that k of the seats so far are tied, and the rest below.
	before := [MaxSeats]float64{1}
	for i := range c.wins {
		below, tied := c.below[i], c.tied[i]
		var expected, carry float64
		for k, worth := range c.worth[i][:i+1] {
			expected += before[k] * worth
			before[k], carry = below*before[k]+carry, tied*before[k]
		}
		if i < last {
			before[i+1] = carry
		}
		c.wins[i] += tied * expected
	}
}

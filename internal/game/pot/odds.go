package pot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
)

// OddsFingerprint hashes the dice of each seat that would ante. Open bets store the hash, so the text that is
// hashed must never change.
func (p *Pot) OddsFingerprint(balances game.Balances) string {
	var seats []string
	for _, seat := range p.contenders(balances) {
		seats = append(seats, fmt.Sprintf(`"%d":%s`, seat.Number, p.DiceRules().Fingerprint(p.standingCheck(seat))))
	}
	slices.Sort(seats)
	return game.Fingerprint("[{" + strings.Join(seats, ",") + "}]")
}

// OddsAreSlow is false: even the largest pot's odds take milliseconds.
func (p *Pot) OddsAreSlow() bool { return false }

// KeepsOdds reports whether a skill gives a seat the same dice that the odds were computed for.
// It is also true for a skill that the seat cannot use, since the rules will refuse that with a better message.
func (p *Pot) KeepsOdds(number int, skill ruleset.Skill) bool {
	seat, diceRules := p.seat(number), p.DiceRules()
	return diceRules.CheckApproach(&seat.Seat, skill) != nil ||
		diceRules.Fingerprint(p.CheckOf(&seat.Seat, CheckInput{Skill: skill})) == diceRules.Fingerprint(p.standingCheck(seat))
}

// Odds returns the exact odds of a round in which each contender makes its standing check.
// No seat wins if the pot is carried, or goes to the NPCs.
func (p *Pot) Odds(balances game.Balances) game.Odds {
	contenders := p.contenders(balances)
	var wins []float64
	if len(contenders) > 0 {
		wins = p.wins(contenders)
	}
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

// wins returns each seat's chance to win. It goes through the passing results, worst first, and gives each seat its
// share of the rounds in which that result is the best.
func (p *Pot) wins(seats []*Seat) []float64 {
	n, diceRules := len(seats), p.DiceRules()
	c := contest{below: make([]float64, n), tied: make([]float64, n), wins: make([]float64, n)}
	checks := make([]ruleset.Check, n)
	for i, seat := range seats {
		checks[i] = p.standingCheck(seat)
		c.below[i] = 1 - diceRules.Pass(checks[i])
		if p.outcome(true, i+1).hasWinners() {
			c.shares[i] = 1 / float64(i+1)
		}
	}
	for chances := range diceRules.PassingChances(checks) {
		for i, chance := range chances {
			c.below[i] += c.tied[i]
			c.tied[i] = chance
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

// award adds what each seat wins with the result. The chance that k seats tie at the top is the coefficient of x^k in
// the product of every seat's (below + tied*x). Each seat needs that product without its own factor. A backward pass
// multiplies out the seats after it, and a forward pass those before it, so that nothing has to be divided.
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

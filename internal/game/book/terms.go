package book

import (
	"math"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/money"
)

// Terms are the conditions on which the house takes bets. A zero MaxStake is no limit.
type Terms struct {
	Margin   money.Fraction `json:"margin"`
	MaxStake money.Amount   `json:"max_stake,omitempty"`
}

// ParseTerms reads a margin as people write it.
func ParseTerms(margin string, maxStake money.Amount) (Terms, error) {
	share, err := money.ParseShare(margin)
	if err != nil {
		return Terms{}, fault.New(fault.InvalidRequest, "%q is not a margin: %v.", margin, err).At("/margin")
	}
	if share.Num == share.Den {
		return Terms{}, fault.New(fault.InvalidRequest,
			`A margin of %q would keep the whole payout. For one part in a hundred, write "1%%".`, margin).At("/margin")
	}
	return Terms{Margin: share, MaxStake: maxStake}, nil
}

// roundingSlack offsets floating-point error, which could otherwise round a payout down by one coin.
const roundingSlack = 1 + 1e-14

// Price is what a stake of 1 pays on a seat with a chance. A seat has no price, and gets 0, if it has
// almost no chance, or is so sure to win that the margin would leave a winner with less than their stake.
func (t Terms) Price(chance float64) float64 {
	if chance*maxOddsAgainst < 1 {
		return 0
	}
	price := (1 - t.Margin.Float()) / chance
	if price*roundingSlack < 1 {
		return 0
	}
	return max(1, price)
}

// Payout is what a whole win returns, stake included, or 0 if the seat has no price.
func (t Terms) Payout(stake money.Amount, chance float64) money.Amount {
	return money.Amount(math.Floor(float64(stake) * t.Price(chance) * roundingSlack))
}

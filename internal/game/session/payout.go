package session

import (
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/money"
)

// quarters is the usual pay table: the change to the purse, in quarters of the
// stake. A row is a level of Luck, a column a level of Gambling.
var quarters = map[percentile.Level][5]int64{
	// Gambling:         critical, special, success, failure, fumble
	percentile.Critical: {+16, +8, +4, +4, +4},
	percentile.Special:  {+16, +8, +2, 0, 0},
	percentile.Success:  {+16, +8, +2, 0, 0},
	percentile.Failure:  {0, -1, -2, -4, -4},
	percentile.Fumble:   {-4, -4, -4, -4, -4},
}

// payout returns the change to the purse, in stakes.
func (t PayTable) payout(luck, gambling percentile.Level) money.Fraction {
	if stakes, own := t[luck][gambling]; own {
		return stakes
	}
	return money.Fraction{Num: quarters[luck][gambling.Rank()], Den: 4}
}

// bestPayout is the most that an hour usually can win.
var bestPayout = PayTable{}.payout(percentile.Critical, percentile.Critical)

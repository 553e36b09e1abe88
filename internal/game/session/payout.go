package session

import (
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/money"
)

// quarters is the payout table: the change to the purse, in quarters of the
// stake. A row is a level of Luck, a column a level of Gambling.
var quarters = map[percentile.Level][5]int64{
	// Gambling:         critical, special, success, failure, fumble
	percentile.Critical: {+16, +8, +4, +4, +4},
	percentile.Special:  {+16, +8, +2, 0, 0},
	percentile.Success:  {+16, +8, +2, 0, 0},
	percentile.Failure:  {0, -1, -2, -4, -4},
}

// payout returns the change to the purse, in stakes. After fumbled Luck the
// stake is lost, and gambling is not looked at.
func payout(luck, gambling percentile.Level) money.Fraction {
	if luck == percentile.Fumble {
		return money.Fraction{Num: -1, Den: 1}
	}
	return money.Fraction{Num: quarters[luck][gambling.Rank()], Den: 4}
}

// bestPayout is the most that an hour can win.
var bestPayout = payout(percentile.Critical, percentile.Critical)

package session

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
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

// maxStakes bounds what a cell pays.
const maxStakes = 1000

// PayTable holds the cells that override the default pay table, by level of Luck and then of Gambling.
type PayTable map[percentile.Level]map[percentile.Level]money.Fraction

// ParsePayTable reads cells as people write them.
func ParsePayTable(cells map[string]map[string]string) (PayTable, error) {
	var table PayTable
	for _, luck := range slices.Sorted(maps.Keys(cells)) {
		if err := checkLevel(luck); err != nil {
			return nil, err.At("/pay_table")
		}
		row := map[percentile.Level]money.Fraction{}
		for _, gambling := range slices.Sorted(maps.Keys(cells[luck])) {
			if err := checkLevel(gambling); err != nil {
				return nil, err.At("/pay_table/" + luck)
			}
			stakes, err := parseCell(cells[luck][gambling])
			if err != nil {
				return nil, fault.PrefixPointer(err, "/pay_table/%s/%s", luck, gambling)
			}
			row[percentile.Level(gambling)] = stakes
		}
		if table == nil {
			table = PayTable{}
		}
		table[percentile.Level(luck)] = row
	}
	return table, nil
}

func checkLevel(name string) *fault.Error {
	if percentile.Level(name).Rank() < 0 {
		return fault.New(fault.InvalidRequest, "%.40q is not a level. A pay table has %v.", name, percentile.Levels)
	}
	return nil
}

func parseCell(text string) (money.Fraction, error) {
	stakes, err := money.ParseNumber(text)
	if err != nil {
		return stakes, fault.New(fault.InvalidRequest, "%q is not a number of stakes: %v.", text, err)
	}
	if !stakes.Within(-1, maxStakes) {
		return stakes, fault.New(fault.InvalidRequest,
			"An hour can lose one stake at most, and win %d at most. %q is outside that range.", maxStakes, text)
	}
	return stakes, nil
}

// payout returns the change to the purse, in stakes.
func (t PayTable) payout(luck, gambling percentile.Level) money.Fraction {
	if stakes, own := t[luck][gambling]; own {
		return stakes
	}
	return money.Fraction{Num: quarters[luck][gambling.Rank()], Den: 4}
}

// whole returns the table with the usual cells filled in.
func (t PayTable) whole() PayTable {
	whole := PayTable{}
	for _, luck := range percentile.Levels {
		whole[luck] = map[percentile.Level]money.Fraction{}
		for _, gambling := range percentile.Levels {
			whole[luck][gambling] = t.payout(luck, gambling)
		}
	}
	return whole
}

// rollsGambling reports whether Gambling is rolled after a level of Luck. After a fumble it is rolled only if it can
// change the payout.
func (t PayTable) rollsGambling(luck percentile.Level) bool {
	return luck != percentile.Fumble || slices.ContainsFunc(percentile.Levels[:], func(gambling percentile.Level) bool {
		return t.payout(luck, gambling).Float() != t.payout(luck, percentile.Fumble).Float()
	})
}

// best is an upper bound on what an hour can win at a stake.
func (t PayTable) best(stake money.Amount) money.Amount {
	most := PayTable{}.payout(percentile.Critical, percentile.Critical).Of(stake) // The best of the usual cells.
	for _, row := range t {
		for _, stakes := range row {
			most = max(most, stakes.Of(stake))
		}
	}
	return most
}

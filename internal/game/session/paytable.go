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

// mostStakes bounds what a cell pays.
const mostStakes = 1000

// PayTable is the cells that a house has in place of the usual ones, by Luck and then Gambling.
type PayTable map[percentile.Level]map[percentile.Level]money.Fraction

// ParsePayTable reads cells as people write them.
func ParsePayTable(cells map[string]map[string]string) (table PayTable, err error) {
	for _, luck := range slices.Sorted(maps.Keys(cells)) {
		if err := checkLevel(luck); err != nil {
			return nil, err.At("/pay_table")
		}
		row := map[percentile.Level]money.Fraction{}
		for _, gambling := range slices.Sorted(maps.Keys(cells[luck])) {
			if err := checkLevel(gambling); err != nil {
				return nil, err.At("/pay_table/" + luck)
			}
			if row[percentile.Level(gambling)], err = parseCell(cells[luck][gambling]); err != nil {
				return nil, fault.PrefixPointer(err, "/pay_table/%s/%s", luck, gambling)
			}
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
	if !stakes.Within(-1, mostStakes) {
		return stakes, fault.New(fault.InvalidRequest, "An hour loses one stake at most, and wins %d at most. %q is past that.", mostStakes, text)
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

// rollsGambling reports whether Gambling follows a level of Luck. After a fumble it does only if it can matter.
func (t PayTable) rollsGambling(luck percentile.Level) bool {
	return luck != percentile.Fumble || slices.ContainsFunc(percentile.Levels[:], func(gambling percentile.Level) bool {
		return t.payout(luck, gambling).Float() != t.payout(luck, percentile.Fumble).Float()
	})
}

// best is no less than the most that an hour can win at a stake.
func (t PayTable) best(stake money.Amount) money.Amount {
	most := PayTable{}.payout(percentile.Critical, percentile.Critical).Of(stake) // The best of the usual cells.
	for _, row := range t {
		for _, stakes := range row {
			most = max(most, stakes.Of(stake))
		}
	}
	return most
}

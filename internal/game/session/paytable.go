package session

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/money"
)

// quarters is the usual pay table: the change to the purse, in quarters of the
// stake. A row is a level of Luck, a column a level of Gambling.
var quarters = map[dice.Level][5]int64{
	// Gambling:         critical, special, success, failure, fumble
	dice.Critical: {+16, +8, +4, +4, +4},
	dice.Special:  {+16, +8, +2, 0, 0},
	dice.Success:  {+16, +8, +2, 0, 0},
	dice.Failure:  {0, -1, -2, -4, -4},
	dice.Fumble:   {-4, -4, -4, -4, -4},
}

// These bound what one round can lose and win, in stakes.
const maxStakesLost, maxStakesWon = 10, 1000

func isPayout(stakes money.Fraction) bool { return stakes.Within(-maxStakesLost, maxStakesWon) }

// PayTable holds the cells that override the default pay table, by level of Luck and then of Gambling.
type PayTable map[dice.Level]map[dice.Level]money.Fraction

// ParsePayTable reads cells as people write them.
func ParsePayTable(cells map[string]map[string]string) (PayTable, error) {
	var table PayTable
	for _, luck := range slices.Sorted(maps.Keys(cells)) {
		if err := checkLevel(luck); err != nil {
			return nil, err.At("/pay_table")
		}
		row := map[dice.Level]money.Fraction{}
		for _, gambling := range slices.Sorted(maps.Keys(cells[luck])) {
			if err := checkLevel(gambling); err != nil {
				return nil, err.At("/pay_table/" + luck)
			}
			stakes, err := parsePayout(cells[luck][gambling])
			if err != nil {
				return nil, fault.PrefixPointer(err, "/pay_table/%s/%s", luck, gambling)
			}
			row[dice.Level(gambling)] = stakes
		}
		if table == nil {
			table = PayTable{}
		}
		table[dice.Level(luck)] = row
	}
	return table, nil
}

func checkLevel(name string) *fault.Error {
	if dice.Level(name).Rank() < 0 {
		return fault.New(fault.InvalidRequest, "%.40q is not a level. A pay table has %v.", name, dice.Levels)
	}
	return nil
}

func parsePayout(text string) (money.Fraction, error) {
	stakes, err := money.ParseNumber(text)
	if err != nil {
		return stakes, fault.New(fault.InvalidRequest, "%q is not a number of stakes: %v.", text, err)
	}
	if !isPayout(stakes) {
		return stakes, fault.New(fault.InvalidRequest,
			"A round can lose %d stakes at most, and win %d at most. %q is outside that range.", maxStakesLost, maxStakesWon, text)
	}
	return stakes, nil
}

// payout returns the change to the purse, in stakes.
func (t PayTable) payout(luck, gambling dice.Level) money.Fraction {
	if stakes, own := t[luck][gambling]; own {
		return stakes
	}
	return money.Fraction{Num: quarters[luck][gambling.Rank()], Den: 4}
}

// withDefaults returns the table with the usual cells filled in.
func (t PayTable) withDefaults() PayTable {
	whole := PayTable{}
	for _, luck := range dice.Levels {
		whole[luck] = map[dice.Level]money.Fraction{}
		for _, gambling := range dice.Levels {
			whole[luck][gambling] = t.payout(luck, gambling)
		}
	}
	return whole
}

// rollsGambling reports whether Gambling is rolled after a level of Luck. After a fumble it is rolled only if it can
// change the payout.
func (t PayTable) rollsGambling(luck dice.Level) bool {
	return luck != dice.Fumble || slices.ContainsFunc(dice.Levels[:], func(gambling dice.Level) bool {
		return t.payout(luck, gambling).Float() != t.payout(luck, dice.Fumble).Float()
	})
}

func (t PayTable) payouts() (all []money.Fraction) {
	for _, luck := range dice.Levels {
		for _, gambling := range dice.Levels {
			all = append(all, t.payout(luck, gambling))
		}
	}
	return all
}

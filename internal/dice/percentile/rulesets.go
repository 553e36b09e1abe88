package percentile

// Ruleset names one game's way of grading a roll.
type Ruleset string

// The rulesets.
const (
	BRP      Ruleset = "brp"
	BRPTable Ruleset = "brp_table"
	CoC6     Ruleset = "coc6"
	CoC7     Ruleset = "coc7"
)

// rulesets gives each ruleset's thresholds for a chance. They follow the table under
// "Percentile rolls" in docs/rules.md.
var rulesets = map[Ruleset]func(chance int) thresholds{
	BRP:      brp,
	BRPTable: brpTable,
	CoC6:     coc6,
	CoC7:     coc7,
}

// thresholds are the rolls at which each level starts or ends, for one chance. All are inclusive.
type thresholds struct{ criticalTo, specialTo, successTo, failureFrom, fumbleFrom int }

// never is a threshold that no roll reaches.
const never = Sides + 1

// Known reports whether Croupier has this ruleset.
func (r Ruleset) Known() bool { return rulesets[r] != nil }

// Grade returns the level of a roll against a chance. The ruleset must be Known.
func (r Ruleset) Grade(chance, roll int) Level {
	t := rulesets[r](chance)
	switch {
	case roll >= t.fumbleFrom:
		return Fumble
	case roll >= t.failureFrom:
		return Failure
	case roll <= t.criticalTo:
		return Critical
	case roll <= t.specialTo:
		return Special
	case roll <= t.successTo:
		return Success
	}
	return Failure
}

func brp(chance int) thresholds {
	fumbles := max(1, divideToNearest(max(0, 100-chance), 20))
	return thresholds{
		criticalTo:  max(1, divideToNearest(chance, 20)),
		specialTo:   divideToNearest(chance, 5),
		successTo:   max(5, chance),
		failureFrom: 96,
		fumbleFrom:  101 - fumbles,
	}
}

func brpTable(chance int) thresholds {
	criticals := max(1, divideUp(chance, 20))
	return thresholds{
		criticalTo:  criticals,
		specialTo:   divideUp(chance, 5),
		successTo:   max(5, chance),
		failureFrom: 96,
		fumbleFrom:  min(100, 95+criticals),
	}
}

func coc6(chance int) thresholds {
	return thresholds{
		criticalTo:  min(1, chance),
		specialTo:   chance / 5,
		successTo:   chance,
		failureFrom: never,
		fumbleFrom:  100,
	}
}

func coc7(chance int) thresholds {
	t := thresholds{criticalTo: 1, specialTo: chance / 5, successTo: chance, failureFrom: never, fumbleFrom: 100}
	if chance < 50 {
		t.fumbleFrom = 96
	}
	return t
}

// divideToNearest rounds halves up.
func divideToNearest(n, by int) int { return (2*n + by) / (2 * by) }

func divideUp(n, by int) int { return (n + by - 1) / by }

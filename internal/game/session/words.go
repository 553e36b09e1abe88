package session

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

func (f RoundPlayed) Describe(n game.Narrator) string {
	return describeNet(n, "session."+f.Unit, f.Net, f.Unit, f.Number, "stake", n.Money(f.Stake), "rolls", f.describeRolls(n))
}

func (f RoundPlayed) describeRolls(n game.Narrator) string {
	if len(f.Checks) > 0 {
		return n.T("session.successes", "count", f.successes(), "checks", len(f.Checks))
	}
	if !f.Ruleset.IsPercentile() {
		first := n.Level(f.Ruleset, f.Luck.Level)
		if f.Gambling == nil {
			return n.T("session.one_check", "first", first)
		}
		return n.T("session.two_checks", "first", first, "second", n.Level(f.Ruleset, f.Gambling.Level))
	}
	luck := n.Under(f.Ruleset, "session.luck."+string(f.Luck.Level))
	if f.Gambling == nil {
		return luck
	}
	return n.Clauses(luck, n.Under(f.Ruleset, "session.gambling."+string(f.Gambling.Level)))
}

func (f RoundsPlayed) Describe(n game.Narrator) string {
	return describeNet(n, "session."+f.Unit+"s", f.Net, "first", f.First, "last", f.Last, "stake", n.Money(f.Stake))
}

func (f Closed) Describe(n game.Narrator) string {
	return describeNet(n, "session.closed."+f.Unit+"s", f.Net, "count", f.Rounds)
}

func (f LimitSet) Describe(n game.Narrator) string {
	if f.MaxStake == 0 {
		return n.T("session.limit_lifted", "game", n.Title())
	}
	return n.T("session.limit_set", "game", n.Title(), "amount", n.Money(f.MaxStake))
}

// describeNet picks one of a message's three forms, by whether the gambler won, lost or broke even.
func describeNet(n game.Narrator, key string, net money.Amount, args ...any) string {
	form := ".even"
	if net > 0 {
		form = ".up"
	} else if net < 0 {
		form = ".down"
	}
	return n.T(key+form, append(args, "name", n.SeatName(1), "amount", n.Money(money.Abs(net)))...)
}

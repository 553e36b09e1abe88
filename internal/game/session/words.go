package session

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

func (f HourPlayed) Describe(n game.Narrator) string {
	rolls := n.T("session.luck." + locale.LevelKey(f.Ruleset, f.Luck.Level))
	if f.Gambling != nil {
		rolls = n.Clauses(rolls, n.T("session.gambling."+locale.LevelKey(f.Ruleset, f.Gambling.Level)))
	}
	return describeNet(n, "session.hour", f.Net, "hour", f.Number, "stake", n.Money(f.Stake), "rolls", rolls)
}

func (f HoursPlayed) Describe(n game.Narrator) string {
	return describeNet(n, "session.hours", f.Net, "first", f.First, "last", f.Last, "stake", n.Money(f.Stake))
}

func (f Closed) Describe(n game.Narrator) string {
	return describeNet(n, "session.closed", f.Net, "count", f.Hours)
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

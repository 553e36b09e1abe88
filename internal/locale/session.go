package locale

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/money"
)

func (n Narrator) tellSession(fact game.Fact) string {
	switch f := fact.(type) {
	case session.HourPlayed:
		rolls := n.T("session.luck." + levelKey(f.Ruleset, f.Luck.Level))
		if f.Gambling != nil {
			rolls = n.join("list.middle", rolls, n.T("session.gambling."+levelKey(f.Ruleset, f.Gambling.Level)))
		}
		return n.upOrDown("session.hour", f.Net, "hour", f.Number, "stake", n.sum(f.Stake), "rolls", rolls)
	case session.HoursPlayed:
		return n.upOrDown("session.hours", f.Net, "first", f.First, "last", f.Last, "stake", n.sum(f.Stake))
	case session.Closed:
		return n.upOrDown("session.closed", f.Net, "count", f.Hours)
	case session.LimitSet:
		if f.MaxStake == 0 {
			return n.T("session.limit_lifted", "game", n.Title())
		}
		return n.T("session.limit_set", "game", n.Title(), "amount", n.sum(f.MaxStake))
	}
	return ""
}

// upOrDown picks among a message's three forms by how the gambler came out.
func (n Narrator) upOrDown(key string, net money.Amount, args ...any) string {
	form := ".even"
	if net > 0 {
		form = ".up"
	} else if net < 0 {
		form = ".down"
	}
	return n.T(key+form, append(args, "name", n.name(1), "amount", n.sum(money.Abs(net)))...)
}

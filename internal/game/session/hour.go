package session

import (
	"cmp"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// The source's rule: in each hour the gambler rolls Luck and then Gambling, and the pay table says what that is worth.

func (PayTable) diceRules(terms ruleset.Terms) game.DiceRules {
	return game.DiceRules{Dice: terms.Graded(), Skills: []ruleset.Skill{ruleset.Luck, ruleset.Gambling}}
}

func (PayTable) unit() string { return "hour" }
func (PayTable) minutes() int { return 60 }

func (PayTable) checkInput(d ruleset.Dice, in Input) error {
	if in.Checks != nil {
		return fault.New(fault.InvalidRequest, "This session has no checks. Send its rolls as luck and gambling.").At("/checks")
	}
	return cmp.Or(
		fault.PrefixPointer(d.CheckInput(in.Luck), "/luck"),
		fault.PrefixPointer(d.CheckInput(in.Gambling), "/gambling"),
	)
}

func (t PayTable) roll(roller game.Roller, seat *game.Seat, in Input, round *Round) {
	round.Luck = roller.RollSkill(seat, ruleset.Luck, in.Luck)
	if t.rollsGambling(round.Luck.Level) {
		round.Gambling = roller.RollSkill(seat, ruleset.Gambling, in.Gambling)
	} else if in.Gambling.Entered() {
		round.UnusedGambling = roller.RollSkill(seat, ruleset.Gambling, in.Gambling)
	}
}

func (t PayTable) payoutOf(round *Round) money.Fraction {
	if round.Gambling == nil {
		return t.payout(round.Luck.Level, dice.Fumble)
	}
	return t.payout(round.Luck.Level, round.Gambling.Level)
}

func (t PayTable) odds(diceRules game.DiceRules, seat *game.Seat) Odds {
	luckCheck, gamblingCheck := diceRules.CheckOf(seat, ruleset.Luck), diceRules.CheckOf(seat, ruleset.Gambling)
	luck, gambling := diceRules.Odds(luckCheck), diceRules.Odds(gamblingCheck)
	ways := map[float64]float64{}
	for i, luckLevel := range dice.Levels {
		for j, gamblingLevel := range dice.Levels {
			ways[t.payout(luckLevel, gamblingLevel).Float()] += luck.Ways[i] * gambling.Ways[j]
		}
	}
	odds := newOdds(ways, luck.OutOf*gambling.OutOf)
	odds.PayTable = t.withDefaults()
	odds.Rolls = []game.Wait{
		{Need: game.NeedLuck, Check: luckCheck, Pass: new(luck.Pass())},
		{Need: game.NeedGambling, Check: gamblingCheck, Pass: new(gambling.Pass())},
	}
	return odds
}

func (t PayTable) validRolls(round *Round) bool {
	return round.Luck != nil && len(round.Checks) == 0 && t.rollsGambling(round.Luck.Level) == (round.Gambling != nil)
}

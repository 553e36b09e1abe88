package session_test

import (
	"fmt"
	"testing"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/ruleset"
)

func oddsOf(name ruleset.Name, luck, gambling int) session.Odds {
	s := session.Session{Rules: session.Rules{Terms: gt.Terms(name)}}
	s.Seat.Skills = ruleset.Skills{Luck: &luck, Gambling: &gambling}
	odds := s.Odds()
	return session.Odds{Expected: odds.Expected, Outcomes: odds.Outcomes}
}

func TestOddsUnderHouseRulesAgainstSeededPlay(t *testing.T) {
	t.Parallel()
	table, err := session.ParsePayTable(map[string]map[string]string{"success": {"success": "1/5"}, "failure": {"critical": "-1/10"}, "fumble": {"success": "3"}})
	gt.OK(t, err)
	for bonus := -2; bonus <= 2; bonus++ {
		seat := gt.NPC("Ada")
		seat.RollModifiers = game.RollModifiers{Luck: ruleset.RollModifier{Modifier: -20, BonusDice: bonus}, Gambling: ruleset.RollModifier{Modifier: 30, BonusDice: -bonus}}
		s, err := session.New(session.Rules{Terms: gt.Terms(ruleset.CoC7), PayTable: table}, seat)
		gt.OK(t, err)
		const stake, hours = 20, 20_000
		rounds, err := s.Play(&game.Step{Balances: game.Balances{}}, session.Input{Stake: stake, Hours: hours})
		gt.OK(t, err)
		seen := map[float64]float64{}
		for _, round := range rounds {
			seen[float64(round.Net)/stake] += 1.0 / hours
		}
		for _, o := range s.Odds().Outcomes {
			gt.Near(t, fmt.Sprint(o.Stakes, " stakes with ", bonus, " bonus dice"), seen[o.Stakes], o.Probability, gt.Noise(o.Probability, hours)+1.0/hours)
			delete(seen, o.Stakes)
		}
		gt.Equal(t, "what happened against all odds", seen, nil)
	}
}

func TestOddsOfKnownGamblers(t *testing.T) {
	t.Parallel()
	for skills, want := range map[[2]int]float64{{50, 50}: -0.1162, {65, 50}: 0.0632, {75, 75}: 0.3834} {
		gt.Near(t, fmt.Sprint(skills), oddsOf(ruleset.BRP, skills[0], skills[1]).Expected, want, 0.00005)
	}
	// With no chance at all, and no roll that succeeds regardless, only one thing can happen.
	gt.Equal(t, "a hopeless gambler", oddsOf(ruleset.CoC6, 0, 0),
		session.Odds{Expected: -1, Outcomes: []session.Outcome{{Stakes: -1, Probability: 1}}})
}

func TestOddsAgainstEveryPairOfRolls(t *testing.T) {
	t.Parallel()
	for _, name := range []ruleset.Name{ruleset.BRP, ruleset.BRPTable, ruleset.CoC6, ruleset.CoC7} {
		seat := gt.NPC("Ada")
		seat.Skills = ruleset.Skills{Luck: new(43), Gambling: new(121)}
		s, err := session.New(session.Rules{Terms: gt.Terms(name)}, seat)
		gt.OK(t, err)
		const stake, pairs = 4, 100 * 100
		hours := map[float64]float64{}
		for pair := range pairs {
			rounds, err := s.Play(&game.Step{Balances: game.Balances{}},
				session.Input{Stake: stake, Luck: &ruleset.Input{Roll: pair/100 + 1}, Gambling: &ruleset.Input{Roll: pair%100 + 1}})
			gt.OK(t, err)
			hours[float64(rounds[0].Net)/stake]++
		}

		want := session.Odds{Expected: float64(s.Seat.Net) / stake / pairs}
		for stakes := -1.0; stakes <= 4; stakes += 0.25 {
			if hours[stakes] > 0 {
				want.Outcomes = append(want.Outcomes, session.Outcome{Stakes: stakes, Probability: hours[stakes] / pairs})
			}
		}
		gt.Equal(t, string(name), oddsOf(name, 43, 121), want)
	}
}

func TestEveryRulesetKeepsTheEconomy(t *testing.T) {
	t.Parallel()
	bonus := func(n int) ruleset.Skills { return ruleset.Skills{Bonuses: map[ruleset.Skill]int{ruleset.Gambling: n}} }
	cool := func(characteristic, ranks int) ruleset.Skills {
		return ruleset.Skills{Cool: &narrative.Rating{Characteristic: characteristic, Ranks: ranks}}
	}
	for _, c := range []struct {
		name         ruleset.Name
		skills       ruleset.Skills
		want, within float64
	}{
		{ruleset.DnD5e, bonus(2), -0.2875, 0},
		{ruleset.DnD5e, bonus(5), -0.0475, 0},
		{ruleset.TwoD6, bonus(0), -0.311, 0.0005},
		{ruleset.TwoD6, bonus(2), 0.322, 0.0005},
		{ruleset.Genesys, cool(2, 1), -0.19, 0.005},
		{ruleset.Genesys, cool(3, 2), 0.33, 0.005},
	} {
		s, err := session.New(session.Rules{Terms: gt.Terms(c.name)}, game.Seat{Name: "Ada", Kind: game.PC, Skills: c.skills})
		gt.OK(t, err)
		gt.Near(t, string(c.name), s.Odds().Expected, c.want, c.within)
	}
}

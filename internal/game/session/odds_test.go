package session_test

import (
	"fmt"
	"testing"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/session"
)

func oddsOf(ruleset percentile.Ruleset, luck, gambling int) session.Odds {
	odds := session.Rules{Ruleset: ruleset}.Odds(percentile.SkillCheck{Chance: luck}, percentile.SkillCheck{Chance: gambling})
	odds.PayTable = nil
	return odds
}

func TestOddsUnderHouseRulesAgainstSeededPlay(t *testing.T) {
	t.Parallel()
	table, err := session.ParsePayTable(map[string]map[string]string{"success": {"success": "1/5"}, "failure": {"critical": "-1/10"}, "fumble": {"success": "3"}})
	gt.OK(t, err)
	for bonus := -2; bonus <= 2; bonus++ {
		seat := gt.NPC("Ada")
		seat.RollModifiers = game.RollModifiers{Luck: game.RollModifier{Modifier: -20, BonusDice: bonus}, Gambling: game.RollModifier{Modifier: 30, BonusDice: -bonus}}
		s, err := session.New(session.Rules{Ruleset: percentile.CoC7, PayTable: table}, seat)
		gt.OK(t, err)
		const stake, hours = 20, 20_000
		rounds, err := s.Play(&game.Step{Balances: game.Balances{}}, session.Input{Stake: stake, Hours: hours})
		gt.OK(t, err)
		seen := map[float64]float64{}
		for _, round := range rounds {
			seen[float64(round.Net)/stake] += 1.0 / hours
		}
		for _, o := range s.Odds(s.Seat.LuckCheck(), s.Seat.GamblingCheck()).Outcomes {
			gt.Near(t, fmt.Sprint(o.Stakes, " stakes with ", bonus, " bonus dice"), seen[o.Stakes], o.Probability, gt.Noise(o.Probability, hours)+1.0/hours)
			delete(seen, o.Stakes)
		}
		gt.Equal(t, "what happened against all odds", seen, nil)
	}
}

func TestOddsOfKnownGamblers(t *testing.T) {
	t.Parallel()
	for skills, want := range map[[2]int]float64{{50, 50}: -0.1162, {65, 50}: 0.0632, {75, 75}: 0.3834} {
		gt.Near(t, fmt.Sprint(skills), oddsOf(percentile.BRP, skills[0], skills[1]).Expected, want, 0.00005)
	}
	// With no chance at all, and no roll that succeeds regardless, only one thing can happen.
	gt.Equal(t, "a hopeless gambler", oddsOf(percentile.CoC6, 0, 0),
		session.Odds{Expected: -1, Outcomes: []session.Outcome{{Stakes: -1, Probability: 1}}})
}

func TestOddsAgainstEveryPairOfRolls(t *testing.T) {
	t.Parallel()
	for _, ruleset := range []percentile.Ruleset{percentile.BRP, percentile.BRPTable, percentile.CoC6, percentile.CoC7} {
		seat := gt.NPC("Ada")
		seat.Skills = game.Skills{Luck: new(43), Gambling: new(121)}
		s, err := session.New(session.Rules{Ruleset: ruleset}, seat)
		gt.OK(t, err)
		const stake, pairs = 4, 100 * 100
		hours := map[float64]float64{}
		for pair := range pairs {
			rounds, err := s.Play(&game.Step{Balances: game.Balances{}},
				session.Input{Stake: stake, Luck: &game.RollInput{Roll: pair/100 + 1}, Gambling: &game.RollInput{Roll: pair%100 + 1}})
			gt.OK(t, err)
			hours[float64(rounds[0].Net)/stake]++
		}

		want := session.Odds{Expected: float64(s.Seat.Net) / stake / pairs}
		for stakes := -1.0; stakes <= 4; stakes += 0.25 {
			if hours[stakes] > 0 {
				want.Outcomes = append(want.Outcomes, session.Outcome{Stakes: stakes, Probability: hours[stakes] / pairs})
			}
		}
		gt.Equal(t, string(ruleset), oddsOf(ruleset, 43, 121), want)
	}
}

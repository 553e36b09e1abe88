package session_test

import (
	"testing"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

var threeSkills = []string{"Insight", " deception", "intimidation"}

func downtime(t *testing.T, purse money.Amount, target string, pays ...string) table {
	t.Helper()
	checks, err := session.ParseChecks(threeSkills, &target, pays)
	gt.OK(t, err)
	seat := gt.PC("Ada")
	seat.Skills.Bonuses = map[ruleset.Skill]int{"insight": 5, "deception": 5, "intimidation": 5}
	tb := table{gt.NewTable[session.Session](t, gt.Purses(purse, "Ada"))}
	gt.OK(t, tb.Start(func(*game.Step) (*session.Session, error) {
		return session.New(session.Rules{Terms: gt.Terms(ruleset.DnD5e), Checks: checks}, seat)
	}))
	return tb
}

func (tb table) downtimeRounds(in session.Input) error {
	return tb.Do(func(s *session.Session, step *game.Step) error {
		_, err := s.Play(step, in)
		return err
	})
}

func TestDowntimePaysByTheNumberOfSuccesses(t *testing.T) {
	for summary, rolls := range map[string][]ruleset.Input{
		"Round 1: Ada stakes 100 coins. 0 of 3 checks succeed: Ada loses 200 coins.": {{Roll: 9}, {Roll: 1}, {Roll: 20, Total: new(14)}},
		"Round 1: Ada stakes 100 coins. 1 of 3 checks succeeds: Ada loses 50 coins.": {{Roll: 10}, {Roll: 9}, {Roll: 2}},
		"Round 1: Ada stakes 100 coins. 2 of 3 checks succeed: Ada wins 150 coins.":  {{Roll: 1, Total: new(15)}, {Roll: 3, Modifier: new(7)}, {Roll: 2}},
		"Round 1: Ada stakes 100 coins. 3 of 3 checks succeed: Ada wins 200 coins.":  {{Roll: 10}, {Roll: 20}, {Roll: 15}},
	} {
		tb := downtime(t, 200, "15", "-2", "-1/2", "3/2", "2")
		err := tb.downtimeRounds(session.Input{Stake: 100, Checks: rolls})
		gt.OK(t, err)
		gt.Equal(t, "the summary", tb.Summary, summary)
		gt.Equal(t, "minutes", tb.Game.Minutes(), 0)
	}
}

func TestThePurseMustCoverTheWorstLoss(t *testing.T) {
	tb := downtime(t, 199, "2d10+5", "-2", "-1/2", "3/2", "2")
	err := tb.downtimeRounds(session.Input{Stake: 100})
	gt.Refused(t, err, fault.InsufficientFunds, "/stake")

	tb = downtime(t, 2500, "99", "-10", "0", "0", "0")
	err = tb.downtimeRounds(session.Input{Stake: 100, Hours: 5})
	gt.OK(t, err)
	gt.Equal(t, "the purse, once it can no longer cover a round", tb.Purses("Ada"), []money.Amount{500})
}

func TestTheOddsOfDowntime(t *testing.T) {
	gt.Near(t, "with the stake kept", downtime(t, 0, "2d10+5", "-2", "-1/2", "3/2", "2").Game.Odds().Expected, 0.375, 1e-12)
	gt.Near(t, "with the stake included", downtime(t, 0, "2W10 + 5", "-2", "-1/2", "1/2", "1").Game.Odds().Expected, -0.125, 1e-12)
}

func TestChecksThatMakeNoSenseAreRefused(t *testing.T) {
	for _, target := range []string{"", "0", "100", "d1", "0d6", "11d6", "d101", "2d10+100", "2d10+", "1 5", "hard", "2d6+1d4"} {
		_, err := session.ParseChecks([]string{"insight"}, &target, []string{"0", "1"})
		gt.Refused(t, err, fault.InvalidRequest, "/target")
	}
	_, err := session.ParseChecks(threeSkills, nil, []string{"0", "1"})
	gt.Refused(t, err, fault.InvalidRequest, "/pays")
	_, err = session.ParseChecks([]string{"insight"}, nil, []string{"-11", "1"})
	gt.Refused(t, err, fault.InvalidRequest, "/pays/0")
	_, err = session.ParseChecks([]string{" "}, nil, []string{"0", "1"})
	gt.Refused(t, err, fault.InvalidRequest, "/skills/0")
}

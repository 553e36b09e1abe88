package session_test

import (
	"cmp"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

func TestMain(m *testing.M) { gt.Main(m) }

const (
	critical = dice.Critical
	special  = dice.Special
	success  = dice.Success
	failure  = dice.Failure
	fumble   = dice.Fumble
)

type table struct{ *gt.Table[session.Session] }

func sit(t gt.T, rules session.Rules, seat game.Seat, balances game.Balances) table {
	rules.Ruleset = cmp.Or(rules.Ruleset, ruleset.BRP)
	tb := table{gt.NewTable[session.Session](t, balances)}
	gt.OK(t, tb.Start(func(*game.Step) (*session.Session, error) { return session.New(rules, seat) }))
	return tb
}

func start(t gt.T, rules session.Rules, purse money.Amount) table {
	return sit(t, rules, gt.PC("Ada"), gt.Purses(purse, "Ada"))
}

func (tb table) try(in session.Input) (rounds []*session.Round, err error) {
	err = tb.Do(func(s *session.Session, step *game.Step) (err error) {
		rounds, err = s.Play(step, in)
		return err
	})
	return rounds, err
}

func (tb table) hour(stake money.Amount, luck, gambling dice.Level) *session.Round {
	tb.T.Helper()
	rounds, err := tb.try(session.Input{Stake: stake, Luck: gt.Level(luck), Gambling: gt.Level(gambling)})
	gt.OK(tb.T, err)
	return rounds[0]
}

func TestPayoutTable(t *testing.T) {
	for _, tt := range []struct {
		luck  dice.Level
		stake money.Amount
		want  [5]money.Amount // By level of Gambling, best first.
	}{
		{critical, 100, [5]money.Amount{400, 200, 100, 100, 100}},
		{special, 100, [5]money.Amount{400, 200, 50, 0, 0}},
		{success, 100, [5]money.Amount{400, 200, 50, 0, 0}},
		{failure, 100, [5]money.Amount{0, -25, -50, -100, -100}},
		{fumble, 100, [5]money.Amount{-100, -100, -100, -100, -100}},
		{success, 25, [5]money.Amount{100, 50, 12, 0, 0}},
		{failure, 25, [5]money.Amount{0, -6, -12, -25, -25}},
	} {
		for i, gambling := range dice.Levels {
			tb := start(t, session.Rules{}, 100)
			round := tb.hour(tt.stake, tt.luck, gambling)
			name := fmt.Sprintf("%s/%s at %d", tt.luck, gambling, tt.stake)
			gt.Equal(t, name, []money.Amount{round.Net, -tb.Balance(game.House)}, []money.Amount{tt.want[i], tt.want[i]})
			gt.Equal(t, name+": Gambling is dropped", round.Gambling == nil, tt.luck == fumble)
		}
	}
}

func TestAnEveningOfFourHours(t *testing.T) {
	tb := start(t, session.Rules{}, 100)
	for _, tt := range []struct {
		stake          money.Amount
		luck, gambling dice.Level
		purse          money.Amount
		summary        string
	}{
		{100, failure, success, 50, "Hour 1: Ada stakes 100 coins. Luck fails, Gambling succeeds: Ada loses 50 coins."},
		{50, success, critical, 250, "Hour 2: Ada stakes 50 coins. Luck succeeds, Gambling is critical: Ada wins 200 coins."},
		{100, success, failure, 250, "Hour 3: Ada stakes 100 coins. Luck succeeds, Gambling fails: Ada breaks even."},
		{100, failure, failure, 150, "Hour 4: Ada stakes 100 coins. Luck fails, Gambling fails: Ada loses 100 coins."},
	} {
		gt.Equal(t, "summary", tb.hour(tt.stake, tt.luck, tt.gambling).Summary, tt.summary)
		gt.Equal(t, "purse", tb.Balance(game.Purse("Ada")), tt.purse)
	}
	gt.Equal(t, "net", tb.Game.Seat.Net, 50)
	gt.Equal(t, "minutes", tb.Game.Minutes(), 240)
}

func TestSummariesOfRareRolls(t *testing.T) {
	tb := start(t, session.Rules{}, 100)
	gt.Equal(t, "fumble", tb.hour(1, fumble, critical).Summary, "Hour 1: Ada stakes 1 coin. Luck is fumbled: Ada loses 1 coin.")
	gt.Equal(t, "special", tb.hour(2, special, fumble).Summary, "Hour 2: Ada stakes 2 coins. Luck is special, Gambling is fumbled: Ada breaks even.")
}

func TestExpectedChangePerStake(t *testing.T) {
	for _, tt := range []struct {
		luck, gambling int
		want           string
	}{{50, 50, "-0.1162"}, {65, 50, "+0.0632"}, {75, 75, "+0.3834"}} {
		seat := gt.PC("Ada")
		seat.Skills = ruleset.Skills{Luck: &tt.luck, Gambling: &tt.gambling}
		s, err := session.New(session.Rules{Terms: gt.Terms(ruleset.BRP)}, seat)
		gt.OK(t, err)
		const stake, pairs = 4, 100 * 100 // No quarter of this stake is cut.
		step := &game.Step{Balances: game.Balances{}}
		for i := range pairs {
			_, err := s.Play(step, session.Input{Stake: stake, Luck: &ruleset.Input{Roll: i/100 + 1}, Gambling: &ruleset.Input{Roll: i%100 + 1}})
			gt.OK(t, err)
		}
		gt.Equal(t, fmt.Sprint(tt.luck, "/", tt.gambling), fmt.Sprintf("%+.4f", float64(s.Seat.Net)/stake/pairs), tt.want)
	}
}

func TestRefusals(t *testing.T) {
	for _, tt := range []struct {
		name    string
		purse   money.Amount
		in      session.Input
		code    fault.Code
		pointer string
	}{
		{"over the limit", 100, session.Input{Stake: 51}, fault.StakeOverLimit, "/stake"},
		{"over the purse", 49, session.Input{Stake: 50}, fault.InsufficientFunds, "/stake"},
		{"hours beside a roll", 100, session.Input{Stake: 1, Hours: 2, Luck: gt.Level(success)}, fault.InvalidRequest, "/hours"},
		{"a win would not fit", money.MaxBalance - 399, session.Input{Stake: 50, Hours: 2}, fault.LimitExceeded, ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			_, err := start(t, session.Rules{MaxStake: 50}, tt.purse).try(tt.in)
			gt.Refused(t, err, tt.code, tt.pointer)
		})
	}
	_, err := session.New(session.Rules{Terms: gt.Terms(ruleset.BRP)}, game.Seat{Name: "Ada", Kind: game.PC})
	gt.Refused(t, err, fault.MissingSkill, "/seat/skills")
}

func TestLimitAndClose(t *testing.T) {
	tb := start(t, session.Rules{MaxStake: 10}, 100)
	gt.OK(t, tb.Game.SetMaxStake(&game.Step{}, 20))
	tb.hour(20, success, success)
	gt.OK(t, tb.Game.Close(&game.Step{}))

	_, err := tb.try(session.Input{Stake: 1})
	for _, err := range []error{err, tb.Game.Close(&game.Step{}), tb.Game.SetMaxStake(&game.Step{}, 5)} {
		gt.Refused(t, err, fault.GameOver, "")
	}
}

func TestHoursRollTheSameDiceAsSingleRounds(t *testing.T) {
	atOnce, err := start(t, session.Rules{}, 1000).try(session.Input{Stake: 10, Hours: 8})
	gt.OK(t, err)
	tb := start(t, session.Rules{}, 1000)
	var singly []*session.Round
	for range 8 {
		rounds, err := tb.try(session.Input{Stake: 10})
		gt.OK(t, err)
		singly = append(singly, rounds...)
	}
	gt.Equal(t, "rounds", atOnce, singly)
}

func TestHideLeavesTheLevels(t *testing.T) {
	rounds, err := start(t, session.Rules{}, 100).try(session.Input{Stake: 1, Luck: &ruleset.Input{Roll: 60}, Gambling: &ruleset.Input{Roll: 60}})
	gt.OK(t, err)
	round := rounds[0]
	round.Hide(func(int) bool { return true })
	gt.Equal(t, "in sight", round.Luck.Roll, 60)
	round.Hide(func(int) bool { return false })
	gt.Equal(t, "out of sight", []*ruleset.Roll{round.Luck, round.Gambling},
		[]*ruleset.Roll{{Level: success, Source: dice.Table}, {Level: failure, Source: dice.Table}})
}

func TestRandomSessions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		balances := game.Balances{}
		rules := session.Rules{
			Terms:     gt.Terms(gt.OneOf(t, "ruleset", ruleset.BRP, ruleset.BRPTable, ruleset.CoC6, ruleset.CoC7)),
			MaxRounds: gt.OneOf(t, "max rounds", 0, 3, 30),
		}
		tb := sit(t, rules, gt.AnySeat(t, "Ada", balances), balances)
		tb.Seed = dice.SeedFrom(rapid.String().Draw(t, "seed"))
		for range 15 {
			in := session.Input{Stake: rapid.Int64Range(1, 30).Draw(t, "stake"), Hours: gt.OneOf(t, "hours", 0, 0, 10)}
			if in.Hours == 0 {
				in.Luck, in.Gambling = gt.AnyRoll(t), gt.AnyRoll(t)
			}
			rounds, err := tb.try(in)
			s := tb.Game
			canPlayOn := s.Status == game.Open && tb.Balances.Covers(&s.Seat, in.Stake)
			if asked := max(1, in.Hours); len(rounds) > asked || len(rounds) < asked && canPlayOn {
				t.Fatalf("played %d of %d hours: %v", len(rounds), asked, err)
			}
			gt.Equal(t, "the house's side", tb.Balance(game.House), -s.Seat.Net)
			gt.Equal(t, "finished", s.Status == game.Finished, rules.MaxRounds > 0 && s.RoundsPlayed == rules.MaxRounds)
		}
	})
}

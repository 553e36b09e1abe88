package pot_test

import (
	"testing"

	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

func TestOutcomes(t *testing.T) {
	for _, tt := range []struct {
		name         string
		rules        pot.Rules
		symbols      []string
		outcome      pot.Outcome
		wagers, nets amounts
		summary      string
	}{
		{
			"the competitive example",
			pot.Rules{},
			[]string{"ssa", "saa", "ssh", "a"},
			pot.Won,
			amounts{10, 8, 12, 9},
			amounts{29, -8, -12, -9},
			"Round 1: Buck takes the pot of 39 coins with 2 successes and 1 advantage, for a profit of 29 coins.",
		},
		{
			"the simplified example, won", simplified(4),
			[]string{"sad"},
			pot.Won,
			amounts{10},
			amounts{36},
			"Round 1: Buck takes the pot of 46 coins with 1 success, 1 advantage and 1 Despair, for a profit of 36 coins.",
		},
		{
			"the simplified example, lost", simplified(4),
			[]string{"fad"},
			pot.NPCsWon,
			amounts{14},
			amounts{-14},
			"Round 1: Buck fails the check and loses 14 coins. The other gamblers take the pot of 54 coins.",
		},
		{
			"a Triumph outranks advantages",
			pot.Rules{},
			[]string{"saaa", "sth"},
			pot.Won,
			amounts{11, 10},
			amounts{-11, 11},
			"Round 1: Declan takes the pot of 21 coins with 1 success, 1 Triumph and 1 threat, for a profit of 11 coins.",
		},
		{
			"a Despair does not break a tie",
			pot.Rules{},
			[]string{"h", "sd", "s", "ff"},
			pot.Split,
			amounts{6, 10, 10, 10},
			amounts{-6, 8, 8, -10},
			"Round 1: Declan and Vargan tie on 1 success, and split the pot of 36 coins.",
		},
		{
			"the odd unit goes to the lower seat",
			pot.Rules{},
			[]string{"h", "s", "s"},
			pot.Split,
			amounts{11, 10, 10},
			amounts{-11, 6, 5},
			"Round 1: Declan and Vargan tie on 1 success, and split the pot of 31 coins.",
		},
		{
			"a tie carries, and each aims at itself",
			pot.Rules{Ties: pot.CarryTies},
			[]string{"sa", "sa"},
			pot.Carried,
			amounts{9, 9},
			amounts{-9, -9},
			"Round 1: The best hands tie on 1 success and 1 advantage, so the pot of 18 coins stays on the table.",
		},
		{
			"nobody passes",
			pot.Rules{},
			[]string{"sfaa", "fh"},
			pot.Carried,
			amounts{8, 11},
			amounts{-8, -11},
			"Round 1: Nobody passes the check, so the pot of 19 coins stays on the table.",
		},
		{
			"simplified, two seats", simplified(2),
			[]string{"sa", "ssa"},
			pot.Won,
			amounts{9, 10},
			amounts{-9, 30},
			"Round 1: Declan takes the pot of 40 coins with 2 successes and 1 advantage, for a profit of 30 coins.",
		},
		{
			"simplified, nobody passes", simplified(2),
			[]string{"", "f"},
			pot.NPCsWon,
			amounts{10, 10},
			amounts{-10, -10},
			"Round 1: Nobody passes the check. The other gamblers take the pot of 40 coins.",
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			round := start(t, tt.rules, pcs(len(tt.symbols))...).round(tt.symbols...)
			gt.Equal(t, "outcome", round.Outcome, tt.outcome)
			gt.Equal(t, "wagers", wagers(round), tt.wagers)
			gt.Equal(t, "nets", nets(round), tt.nets)
			gt.Equal(t, "summary", round.Summary, tt.summary)
		})
	}
}

func TestSpends(t *testing.T) {
	for _, tt := range []struct {
		name   string
		wager  money.Amount
		inputs []pot.Input
		want   amounts
	}{
		{"at the seat itself", 10, []pot.Input{rolled(1, "s"), rolled(2, "at"), rolled(3, "hd")}, amounts{10, 4, 16}},
		{"at the lower of two level losers", 10, []pot.Input{rolled(1, "sat"), rolled(2, ""), rolled(3, "")}, amounts{10, 16, 10}},
		{"at the best loser, by signed successes", 10, []pot.Input{rolled(1, "shd"), rolled(2, "ff"), rolled(3, "f")}, amounts{10, 10, 4}},
		{"at chosen seats", 10, []pot.Input{
			rolled(1, "saaa", aim(pot.Advantage, 1, 1), aim(pot.Advantage, 2, 3)), rolled(2, "d", aim(pot.Despair, 1, 1)), rolled(3, "f"),
		}, amounts{4, 10, 12}},
		{"percentages are summed, then cut", 5, []pot.Input{rolled(1, "sa"), rolled(2, "h")}, amounts{5, 6}},
		{"a fall is cut toward zero", 15, []pot.Input{rolled(1, "s"), rolled(2, "a")}, amounts{15, 14}},
		{"never below zero", 10, []pot.Input{rolled(1, "s"), rolled(2, "ttt")}, amounts{10, 0}},
		{"two wagers up at most", 10, []pot.Input{rolled(1, "sttt"), rolled(2, "dd")}, amounts{10, 30}},
		{"within the purse", 80, []pot.Input{rolled(1, "s"), rolled(2, "d")}, amounts{80, 100}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			round := start(t, pot.Rules{Wager: tt.wager}, pcs(len(tt.inputs))...).play(gt.GMRound, tt.inputs...)
			gt.Equal(t, "wagers", wagers(round), tt.want)
		})
	}
}

func TestTheNPCsPoolMovesBySingleWagers(t *testing.T) {
	for symbols, want := range map[string]money.Amount{"s": 40, "sad": 36, "sttttt": 60, "sddddddddd": 0, "faa": 40} {
		gt.Equal(t, symbols, *start(t, simplified(4), pcs(1)...).round(symbols).NPCPool, want)
	}
}

func TestUnspentSymbolsAreReported(t *testing.T) {
	tb := start(t, pot.Rules{}, pcs(2)...)
	first := tb.play(gt.GMRound,
		rolled(1, "saaatd", pot.SpendInput{Symbol: pot.Advantage, Count: 1}, pot.SpendInput{Symbol: pot.Despair}), rolled(2, "")).Seats[0]
	gt.Equal(t, "spends", first.Spends, []pot.Spend{{Symbol: pot.Advantage, Count: 1, Target: 2}, {Symbol: pot.Triumph, Count: 1, Target: 2}})
	gt.Equal(t, "held back", first.Unspent, map[pot.Symbol]int{pot.Advantage: 2, pot.Despair: 1})

	gt.Equal(t, "with no loser to aim at", tb.round("sa", "sa").Seats[0].Unspent, map[pot.Symbol]int{pot.Advantage: 1})
}

func TestACarriedPotOutlastsMaxRounds(t *testing.T) {
	tb := start(t, pot.Rules{MaxRounds: 1}, pcs(2)...)
	tb.round("", "")
	tb.round("", "")
	gt.Equal(t, "carried", tb.Game.Carried, 40)
	gt.Equal(t, "pot", tb.round("", "s").Pot, 60)
	gt.Equal(t, "purses", tb.Purses("Buck", "Declan"), amounts{70, 130})
	gt.Equal(t, "status", tb.Game.Status, game.Finished)
}

func TestAPotFinishesAtMaxRounds(t *testing.T) {
	tb := start(t, pot.Rules{MaxRounds: 2}, pcs(2)...)
	for _, want := range []game.Status{game.Open, game.Finished} {
		tb.round("s", "")
		gt.Equal(t, "status", tb.Game.Status, want)
	}
}

func TestASeatThatCannotAnteSitsOut(t *testing.T) {
	tb := start(t, pot.Rules{}, pcs(3)...)
	tb.setPurse("Declan", 10)
	tb.setPurse("Vargan", 9)
	tb.WantWaits(game.NeedCheck, 1, 2)
	round := tb.round("s", "")
	gt.Equal(t, "sat out", round.SatOut, []int{3})
	gt.Equal(t, "summary", round.Summary, "Round 1: Buck takes the pot of 20 coins with 1 success, for a profit of 10 coins. Vargan sits out.")
	tb.WantWaits(game.NeedGM)
}

func TestOnlyACheatsDespairIsCaught(t *testing.T) {
	seats := pcs(3)
	seats[0].Skill, seats[1].Skill = ruleset.Cheating, ruleset.Cheating
	gt.Equal(t, "summary", start(t, pot.Rules{}, seats...).round("sd", "hh", "fd").Summary,
		"Round 1: Buck takes the pot of 32 coins with 1 success and 1 Despair, for a profit of 22 coins. Buck is caught cheating!")
}

func TestASummaryCountsTheAntesOfCarriedRounds(t *testing.T) {
	t.Run("in a profit", func(t *testing.T) {
		tb := start(t, pot.Rules{}, pcs(3)...)
		tb.round("f", "f", "f")
		tb.round("f", "f", "f")
		gt.Equal(t, "summary", tb.round("s", "f", "f").Summary, "Round 3: Buck takes the pot of 90 coins with 1 success, for a profit of 60 coins.")
		gt.Equal(t, "purse", tb.Purses("Buck"), amounts{160})
	})
	t.Run("in a loss", func(t *testing.T) {
		rules := simplified(1)
		rules.Ties = pot.CarryTies
		tb := start(t, rules, pcs(2)...)
		tb.round("s", "s")
		gt.OK(t, tb.leave(2, false))
		gt.Equal(t, "summary", tb.round("f").Summary, "Round 2: Buck fails the check and loses 20 coins. The other gamblers take the pot of 50 coins.")
		gt.Equal(t, "purse", tb.Purses("Buck"), amounts{80})
	})
}

func TestSomeoneWhoLeftIsNotSaidToHaveASeat(t *testing.T) {
	tb := start(t, pot.Rules{}, pcs(3)...)
	gt.OK(t, tb.leave(1, false))
	gt.Equal(t, "refusal", tb.join(gt.PC("Buck")).Error(),
		"Buck has left seat 1, and cannot join the same game twice. Undo the leaving, or start another game.")
}

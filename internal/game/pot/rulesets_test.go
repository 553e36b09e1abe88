package pot_test

import (
	"testing"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/ruleset"
)

func under(t *testing.T, name ruleset.Name, rules pot.Rules, seats ...pot.Seat) table {
	rules = usual(rules)
	rules.Terms = gt.Terms(name)
	tb := table{gt.NewTable[pot.Pot](t, gt.Purses(100, names...))}
	gt.OK(t, tb.Start(func(*game.Step) (*pot.Pot, error) { return pot.New(rules, seats) }))
	return tb
}

func numbers(rolls ...int) (inputs []pot.Input) {
	for i, roll := range rolls {
		inputs = append(inputs, pot.Input{Seat: i + 1, Check: &pot.CheckInput{Input: ruleset.Input{Roll: roll}}})
	}
	return inputs
}

// The seats have +3, and Gambling 50.
func TestPotsWithoutSymbols(t *testing.T) {
	for _, c := range []struct {
		name    ruleset.Name
		rules   pot.Rules
		rolls   []int
		summary string
	}{
		{ruleset.DnD5e, pot.Rules{}, []int{12, 17}, "Declan takes the pot of 20 coins with a total of 20, for a profit of 10 coins."},
		{ruleset.DnD5e, pot.Rules{}, []int{11, 1}, "Nobody passes the check, so the pot of 20 coins stays on the table."},
		{ruleset.TwoD6, pot.Rules{}, []int{5, 5}, "Buck and Declan tie on a total of 8, and split the pot of 20 coins."},
		{ruleset.CoC7, pot.Rules{}, []int{11, 10}, "Declan takes the pot of 20 coins with an extreme success, for a profit of 10 coins."},
		{ruleset.BRP, pot.Rules{}, []int{20, 50}, "Buck and Declan tie on a success, and split the pot of 20 coins."},
		{ruleset.PF2e, simplified(3), []int{15, 16}, "Declan takes the pot of 50 coins with a total of 19, for a profit of 40 coins."},
		{ruleset.PF2e, simplified(6), []int{20, 20}, "Nobody passes the check. The other gamblers take the pot of 80 coins."},
		{ruleset.TwoD6, simplified(3), []int{6, 7}, "Declan takes the pot of 50 coins with a total of 10, for a profit of 40 coins."},
		{ruleset.CoC6, simplified(3), []int{31, 30}, "Declan takes the pot of 50 coins with a success, for a profit of 40 coins."},
	} {
		tb := under(t, c.name, c.rules, pcs(2)...)
		tb.play(gt.GMRound, numbers(c.rolls...)...)
		gt.Equal(t, string(c.name), tb.Summary, "Round 1: "+c.summary)
	}
}

func TestACheatHasABonusDieAndIsCaughtOnAFailure(t *testing.T) {
	for name, rolls := range map[ruleset.Name][]int{ruleset.DnD5e: {11, 12}, ruleset.TwoD6: {4, 5}, ruleset.CoC7: {51, 50}} {
		seats := pcs(2)
		seats[0].Skill, seats[1].Skill = ruleset.Cheating, ruleset.Cheating
		tb := under(t, name, pot.Rules{}, seats...)
		round := tb.play(gt.GMRound, numbers(rolls...)...)
		gt.Equal(t, "caught", []bool{round.Seats[0].Caught, round.Seats[1].Caught}, []bool{true, false})
		gt.Equal(t, "the server's spare dice", len(tb.play(gt.GMRound).Seats[0].Dropped), 1)
	}
}

func TestACorrectedRollKeepsItsModifier(t *testing.T) {
	tb := under(t, ruleset.DnD5e, pot.Rules{}, pcs(2)...)
	first := numbers(4)
	first[0].Check.Modifier = new(-2)
	tb.play(gt.GMMove, first...)
	gt.Equal(t, "the total", *tb.play(gt.GMRound, numbers(14)...).Seats[0].Total, 15)
}

func TestACheckThatTheServerRollsAgainKeepsItsDice(t *testing.T) {
	standing := game.RollModifiers{Gambling: ruleset.RollModifier{Modifier: 4, BonusDice: 1}}
	for _, c := range []struct {
		ruleset  ruleset.Name
		standing game.RollModifiers
		first    pot.CheckInput
	}{
		{ruleset.DnD5e, game.RollModifiers{}, pot.CheckInput{Input: ruleset.Input{BonusDice: new(-1)}}},
		{ruleset.DnD5e, standing, pot.CheckInput{Input: ruleset.Input{Modifier: new(0), BonusDice: new(0)}}},
		{ruleset.DnD5e, standing, pot.CheckInput{Skill: ruleset.Cheating}},
		{ruleset.CoC7, game.RollModifiers{}, pot.CheckInput{Skill: ruleset.Cheating, Input: ruleset.Input{BonusDice: new(-2)}}},
		{ruleset.Genesys, game.RollModifiers{}, pot.CheckInput{Input: ruleset.Input{Modifiers: &narrative.Modifiers{Boost: 2}}}},
	} {
		seats := pcs(2)
		seats[0].RollModifiers = c.standing
		tb := under(t, c.ruleset, pot.Rules{}, seats...)
		tb.play(gt.GMMove, pot.Input{Seat: 1, Check: &c.first})
		want := *tb.Game.Hands[0].Check
		round := tb.play(gt.GMRound, pot.Input{Seat: 1, Check: &pot.CheckInput{}})
		gt.Equal(t, "the check under "+string(c.ruleset), round.Seats[0].Check, want)
	}
}

func TestOddsWithoutSymbolsAgainstEveryRound(t *testing.T) {
	t.Parallel()
	for name, sides := range map[ruleset.Name]int{ruleset.DnD5e: 20, ruleset.CoC7: 100} {
		tb := under(t, name, pot.Rules{}, pot.Seat{Seat: gt.NPC("Vargan")}, pot.Seat{Seat: gt.PC("Buck")})
		won := make([]float64, 3)
		for pair := range sides * sides {
			tally(t, won, 1/float64(sides*sides), tb.Game, numbers(pair/sides+1, pair%sides+1)...)
		}
		wantOdds(t, tb.Game.Odds(nil), won, exactly)
	}
}

package pot_test

import (
	"fmt"
	"testing"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/ruleset"
)

// guest is a seat with one rating for both Cool and Skulduggery.
func guest(characteristic, ranks int, skill ruleset.Skill, modifiers narrative.Modifiers) pot.Seat {
	seat, rating := gt.NPC("Guest"), &narrative.Rating{Characteristic: characteristic, Ranks: ranks}
	seat.Skills = ruleset.Skills{Cool: rating, Skulduggery: rating}
	seat.Choice = game.Choice{Skill: skill, Modifiers: &modifiers}
	return pot.Seat{Seat: seat}
}

func open(t gt.T, rules pot.Rules, seats ...pot.Seat) *pot.Pot {
	t.Helper()
	p, err := pot.New(rules, seats)
	gt.OK(t, err)
	return p
}

// tally plays a round, and adds its weight to the winners by seat number, or to entry 0 if it has none.
func tally(t *testing.T, won []float64, weight float64, p *pot.Pot, inputs ...pot.Input) {
	rounds, err := p.Play(&game.Step{Seed: dice.SeedFrom("odds"), Balances: game.Balances{}}, inputs, gt.GMRound)
	gt.OK(t, err)
	for _, seat := range rounds[0].Winners {
		won[seat] += weight / float64(len(rounds[0].Winners))
	}
	if len(rounds[0].Winners) == 0 {
		won[0] += weight
	}
}

func wantOdds(t *testing.T, odds game.Odds, won []float64, within func(chance float64) float64) {
	t.Helper()
	gt.Equal(t, "the number of seats", len(odds.Seats), len(won)-1)
	gt.Near(t, "no winner", odds.NoWinner, won[0], within(odds.NoWinner))
	for _, seat := range odds.Seats {
		gt.Near(t, fmt.Sprint("seat ", seat.Seat), seat.Win, won[seat.Seat], within(seat.Win))
	}
}

func exactly(float64) float64 { return 1e-12 }

// throws returns the chance of each result of some dice, none of which shows a failure or a threat.
func throws(pool ...narrative.Die) map[narrative.Result]float64 {
	if len(pool) == 0 {
		return map[narrative.Result]float64{{}: 1}
	}
	all := map[narrative.Result]float64{}
	for rest, chance := range throws(pool[1:]...) {
		for _, face := range pool[0].Faces() {
			sum := narrative.Result{Success: rest.Success + face.Success, Advantage: rest.Advantage + face.Advantage, Triumph: rest.Triumph + face.Triumph}
			all[sum] += chance / float64(len(pool[0].Faces()))
		}
	}
	return all
}

func TestOddsAgainstEveryRound(t *testing.T) {
	t.Parallel()
	for _, ties := range []pot.Ties{pot.SplitTies, pot.CarryTies} {
		p := open(t, pot.Rules{Mode: pot.Competitive, Wager: 10, Ties: ties, Terms: ruleset.Terms{Difficulty: new(0)}},
			guest(1, 0, "", narrative.Modifiers{}), guest(1, 1, "", narrative.Modifiers{}),
			guest(1, 1, "", narrative.Modifiers{Boost: 1}), guest(1, 0, "", narrative.Modifiers{}))
		pools := []map[narrative.Result]float64{
			throws(narrative.Ability), throws(narrative.Proficiency), throws(narrative.Proficiency, narrative.Boost), throws(narrative.Ability),
		}
		won := make([]float64, 1+len(pools))
		var deal func(inputs []pot.Input, weight float64)
		deal = func(inputs []pot.Input, weight float64) {
			if len(inputs) == len(pools) {
				tally(t, won, weight, p, inputs...)
				return
			}
			for result, chance := range pools[len(inputs)] {
				deal(append(inputs, pot.Input{Seat: len(inputs) + 1, Check: &pot.CheckInput{Input: ruleset.Input{Result: &result}}}), weight*chance)
			}
		}
		deal(nil, 1)
		wantOdds(t, p.Odds(nil), won, exactly)
	}
}

func TestOddsAgainstSeededRounds(t *testing.T) {
	t.Parallel()
	for name, rules := range map[string]pot.Rules{
		"competitive": {CheatUpgrades: 3},
		"simplified":  {Mode: pot.Simplified, NPCCount: 4, Ties: pot.CarryTies},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := open(t, usual(rules), guest(3, 2, ruleset.Cool, narrative.Modifiers{}), guest(3, 2, ruleset.Cheating, narrative.Modifiers{}),
				guest(2, 0, ruleset.Cool, narrative.Modifiers{Boost: 2, Setback: 1, Upgrades: 1, DifficultyUpgrades: 1}))
			const rounds = 4000
			odds, won := p.Odds(nil), make([]float64, 4)
			for range rounds {
				tally(t, won, 1.0/rounds, p)
			}
			wantOdds(t, odds, won, func(chance float64) float64 { return gt.Noise(chance, rounds) })
		})
	}
}

func TestAFullTableOfEqualsSharesTheOddsEvenly(t *testing.T) {
	t.Parallel()
	seats, won := make([]pot.Seat, pot.MaxSeats), make([]float64, 1+pot.MaxSeats)
	won[0] = 1
	for i := range seats {
		seats[i] = guest(2, 0, "", narrative.Modifiers{})
		won[0] *= 1 - 891.0/2048
	}
	for i := range seats {
		won[i+1] = (1 - won[0]) / pot.MaxSeats
	}
	wantOdds(t, open(t, usual(pot.Rules{}), seats...).Odds(nil), won, exactly)
}

func TestOddsAreBetweenThoseWhoAnte(t *testing.T) {
	t.Parallel()
	const fail = 1 - 6455.0/9216
	const each = (1 - fail*fail) / 2
	tb := start(t, pot.Rules{}, pcs(4)...)
	gt.OK(t, tb.leave(4, false))
	tb.setPurse("Buck", 10)
	tb.setPurse("Declan", 9)
	wantOdds(t, tb.Game.Odds(tb.Balances), []float64{fail * fail, each, 0, each}, exactly)

	// Buck's last coins are now in the pot, and his roll is no part of the odds.
	tb.play(gt.GMMove, rolled(1, "ssss"))
	wantOdds(t, tb.Game.Odds(tb.Balances), []float64{fail * fail, each, 0, each}, exactly)

	tb.play(gt.GMRound, rolled(1, ""), rolled(3, "s"))
	wantOdds(t, tb.Game.Odds(tb.Balances), []float64{1, 0, 0, 0}, exactly)

	tb.setPurse("Buck", 10)
	gt.OK(t, tb.close(game.Refund, false))
	gt.Equal(t, "an ended pot", tb.Game.Odds(tb.Balances), game.Odds{Method: game.Exact, NoWinner: 1})
}

// No two seats have the same dice, so none of the work is shared.
func BenchmarkLargestPotOdds(b *testing.B) {
	seats := make([]pot.Seat, pot.MaxSeats)
	for i := range seats {
		seats[i] = guest(6, 6, ruleset.Cheating, narrative.Modifiers{Boost: 10 - i%2, Setback: 10 - i/2%2, Upgrades: 10, DifficultyUpgrades: 10 - i/4})
	}
	p := open(b, pot.Rules{Mode: pot.Simplified, Wager: 10, NPCCount: 20, Terms: ruleset.Terms{Difficulty: new(5)}, CheatUpgrades: 10, Ties: pot.SplitTies}, seats...)
	for b.Loop() {
		p.Odds(nil)
	}
}

package tournament_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/ruleset"
)

var tieRules = []tournament.Ties{tournament.DrawTies, tournament.AllTies}

func stepWith(seed int) *game.Step {
	return &game.Step{Seed: dice.Seed{}.Reroll(seed), Balances: game.Balances{}}
}

// field starts a tournament of guests whose skills and modifiers are far apart.
func field(t gt.T, count, tableSize int, ties tournament.Ties) *tournament.Tournament {
	seats := make([]tournament.Seat, count)
	for i := range seats {
		seats[i].Seat = gt.NPC("Guest")
		seats[i].Skills = ruleset.Skills{Luck: new(10 + i*37%90), Gambling: new(95 - i*53%90)}
		seats[i].RollModifiers = game.RollModifiers{Luck: ruleset.RollModifier{Modifier: 10 * (i % 3), BonusDice: 2 - i%5}, Gambling: ruleset.RollModifier{BonusDice: i % 2}}
	}
	r := rules{Terms: gt.Terms(ruleset.CoC7), TableSize: tableSize, Ties: ties, Prizes: prizes(t, "", 0)}
	started, err := tournament.New(stepWith(0), r, seats, tournament.Extras{})
	gt.OK(t, err)
	return started
}

// playedOut returns how often each seat wins when the real rules play on with many seeds.
func playedOut(t *testing.T, from *tournament.Tournament, games int) map[int]float64 {
	won := map[int]float64{}
	for seed := range games {
		g := *from
		g.Seats, g.Stages = slices.Clone(g.Seats), slices.Clone(g.Stages)
		_, err := g.Play(stepWith(seed+1), nil, gt.GMRound, tournament.UntilEnd)
		gt.OK(t, err)
		won[slices.IndexFunc(g.Seats, func(s tournament.Seat) bool { return s.Status == game.Winner })+1] += 1 / float64(games)
	}
	return won
}

// bruteForce lists every level of every roll at a table, and every lot, and returns one seat's chance to win.
func bruteForce(g *tournament.Tournament, in []int, seat int) float64 {
	if len(in) == 1 || !slices.Contains(in, seat) {
		return float64(min(1, slices.Index(in, seat)+1))
	}
	tiedLast := map[[3]bool]float64{}
	var roll func(ranks []int, chance float64)
	roll = func(ranks []int, chance float64) {
		if len(ranks) == len(in) {
			var tied [3]bool
			for i, rank := range ranks {
				tied[i] = rank == slices.Max(ranks)
			}
			tiedLast[tied] += chance
			return
		}
		next := g.Seat(in[len(ranks)])
		luckOdds := g.DiceRules().Odds(g.DiceRules().CheckOf(&next.Seat, ruleset.Luck))
		gamblingOdds := g.DiceRules().Odds(g.DiceRules().CheckOf(&next.Seat, ruleset.Gambling))
		for luck, luckWays := range luckOdds.Ways {
			for gambling, gamblingWays := range gamblingOdds.Ways {
				roll(append(ranks, 10*luck+gambling), chance*luckWays*gamblingWays/luckOdds.OutOf/gamblingOdds.OutOf)
			}
		}
	}
	roll(nil, 1)

	win := 0.0
	for tied, chance := range tiedLast {
		var safe []int
		var lots [][]int
		for i, number := range in {
			if tied[i] {
				lots = append(lots, slices.Delete(slices.Clone(in), i, i+1))
			} else {
				safe = append(safe, number)
			}
		}
		if g.Ties == tournament.AllTies && len(safe) > 0 {
			lots = [][]int{safe}
		} else if g.Ties == tournament.AllTies {
			lots = slices.Collect(slices.Chunk(in, 1))
		}
		for _, left := range lots {
			win += chance / float64(len(lots)) * bruteForce(g, left, seat)
		}
	}
	return win
}

func TestExactOddsAgainstBruteForce(t *testing.T) {
	t.Parallel()
	for _, ties := range tieRules {
		g := field(t, 3, 6, ties)
		odds := g.Odds(nil)
		gt.Near(t, "all the chances", gt.TotalWin(odds.Seats), 1, 1e-12)
		for _, seat := range odds.Seats {
			gt.Near(t, fmt.Sprint(ties, " seat ", seat.Seat), seat.Win, bruteForce(g, []int{1, 2, 3}, seat.Seat), 1e-12)
		}
	}
}

func TestExactOddsAgainstSeededGames(t *testing.T) {
	t.Parallel()
	for _, ties := range tieRules {
		const games = 1500
		g := field(t, 5, 6, ties)
		won := playedOut(t, g, games)
		for _, seat := range g.Odds(nil).Seats {
			gt.Near(t, fmt.Sprint(ties, " seat ", seat.Seat), won[seat.Seat], seat.Win, gt.Noise(seat.Win, games))
		}
	}
}

func TestTheLargestFinalIsExactAndASimulationOfItIsWithinItsMargin(t *testing.T) {
	t.Parallel()
	for _, ties := range tieRules {
		t.Run(string(ties), func(t *testing.T) {
			t.Parallel()
			g := field(t, 12, 12, ties)
			odds := g.Odds(nil)
			gt.Equal(t, "the method and margin", []any{odds.Method, odds.Margin}, []any{game.Exact, 0.0})
			gt.Near(t, "all the chances", gt.TotalWin(odds.Seats), 1, 1e-12)
			wins, margin := g.Simulate(2_000_000)
			gt.Near(t, "the margin", margin, 0.01, 0.005)
			for i, seat := range odds.Seats {
				gt.Near(t, fmt.Sprint("seat ", seat.Seat), wins[i], seat.Win, margin)
			}
		})
	}
}

func TestSimulatedOddsAgainstSeededGames(t *testing.T) {
	t.Parallel()
	for _, ties := range tieRules {
		t.Run(string(ties), func(t *testing.T) {
			t.Parallel()
			// After a round at tables of 4, 3 and 3, two are done, and two stages are to come.
			g := field(t, 10, 4, ties)
			_, err := g.Play(stepWith(0), nil, gt.GMRound, tournament.UntilRound)
			gt.OK(t, err)
			const games = 1500
			won := playedOut(t, g, games)
			wins, margin := g.Simulate(1_000_000)
			for i, seat := range slices.DeleteFunc(g.AllSeats(), func(s *game.Seat) bool { return s.Status != game.Playing }) {
				gt.Near(t, fmt.Sprint("seat ", seat.Number), won[seat.Number], wins[i], max(margin, gt.Noise(wins[i], games)))
			}
		})
	}
}

// The risk of a miss is summed over the binomial distribution, for long shots as for favourites.
func TestTheMarginHoldsForAllSeatsAtOnce(t *testing.T) {
	t.Parallel()
	const trials = 500
	for _, seats := range []int{2, 1000} {
		for _, chance := range []float64{0.0005, 0.01, 0.2, 0.5, 0.7} {
			risk, exactly := 0.0, math.Pow(1-chance, trials)
			for won := 0.0; won <= trials; won++ {
				if math.Abs(won/trials-chance) > tournament.MarginOf(won/trials, trials, seats) {
					risk += exactly
				}
				exactly *= (trials - won) / (won + 1) * chance / (1 - chance)
			}
			gt.Near(t, fmt.Sprint("the risk at a chance of ", chance), risk, 0, 0.05/float64(seats))
		}
	}
}

func TestOddsFollowFinishedRoundsOnly(t *testing.T) {
	t.Parallel()
	tb := start(t, rules{}, pcs(3), 0)
	before := tb.Game.Odds(nil)
	tb.play(gt.GMMove, rolled(1, "fumble"))
	gt.Equal(t, "with a round open", tb.Game.Odds(nil), before)

	tb.round("fumble", "success", "success")
	after := tb.Game.Odds(nil).Seats
	gt.Equal(t, "the seats still in", []int{len(after), after[0].Seat, after[1].Seat}, []int{2, 2, 3})
	gt.Near(t, "one of two equals", after[0].Win, 0.5, 1e-12)

	tb.round("", "fumble", "success")
	gt.Equal(t, "when it is won", tb.Game.Odds(nil), game.Odds{Method: game.Exact, Seats: []game.SeatOdds{{Seat: 3, Win: 1}}})
}

func TestOddsOfATournamentStoppedEarly(t *testing.T) {
	t.Parallel()
	for settle, want := range map[game.Settlement][]game.SeatOdds{
		game.Split: {{Seat: 1, Win: 0.5}, {Seat: 2, Win: 0.5}}, game.Refund: nil, game.Forfeit: nil,
	} {
		tb := start(t, rules{}, pcs(2), 0)
		gt.OK(t, tb.close(settle))
		gt.Equal(t, string(settle), tb.Game.Odds(nil), game.Odds{Method: game.Exact, Seats: want})
	}
}

func BenchmarkTournamentOdds(b *testing.B) {
	for _, size := range [][2]int{{12, 12}, {24, 6}, {1000, 2}, {1000, 3}, {1000, 6}, {1000, 12}} {
		for _, ties := range tieRules {
			b.Run(fmt.Sprintf("seats=%d/table=%d/ties=%s", size[0], size[1], ties), func(b *testing.B) {
				g := field(b, size[0], size[1], ties)
				var odds game.Odds
				for b.Loop() {
					odds = g.Odds(nil)
				}
				b.ReportMetric(odds.Margin, "margin")
			})
		}
	}
}

// No two seats have the same dice, and all have nearly the most that they can.
func BenchmarkLargestNarrativeTournamentOdds(b *testing.B) {
	g := field(b, tournament.MaxSeats, 6, tournament.DrawTies)
	g.Terms = ruleset.Terms{Ruleset: ruleset.Genesys, Difficulty: new(5)}
	for i := range g.Seats {
		g.Seats[i].Skills = ruleset.Skills{Cool: &narrative.Rating{Characteristic: 10, Ranks: 10}}
		g.Seats[i].Modifiers = &narrative.Modifiers{Boost: 10 - i%5, Setback: 10 - i/5%5, Upgrades: 10 - i/25%5, DifficultyUpgrades: 10 - i/125}
	}
	for b.Loop() {
		g.Odds(nil)
	}
}

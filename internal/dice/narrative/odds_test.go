package narrative

import (
	"math"
	"slices"
	"testing"
)

// largestPool is that of a cheat with every limit reached, against 20 NPCs.
var largestPool = NewPool(Rating{10, 10}, 5, Modifiers{Boost: 10, Setback: 10, Upgrades: 10, DifficultyUpgrades: 10 + 10 + 19})

func wantChance(t *testing.T, what any, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-13) {
		t.Errorf("%+v: got %v, want %v", what, got, want)
	}
}

// everyThrow counts the ways to each result, by listing every combination of faces.
func everyThrow(p Pool) (ways map[Result]int, total float64) {
	throws := []Result{{}}
	for i, count := range p.Counts() {
		for range count {
			var longer []Result
			for _, throw := range throws {
				for _, face := range Dice[i].Faces() {
					longer = append(longer, throw.plus(face))
				}
			}
			throws = longer
		}
	}
	ways = map[Result]int{}
	for _, throw := range throws {
		ways[throw.Cancelled()]++
	}
	return ways, float64(len(throws))
}

func TestKnownOdds(t *testing.T) {
	t.Parallel()
	for pool, want := range map[Pool]Odds{
		{Ability: 2, Difficulty: 2}:                 {Pass: 891.0 / 2048},
		{Ability: 1, Proficiency: 2, Difficulty: 2}: {Pass: 6455.0 / 9216, Triumph: 23.0 / 144},
		{Challenge: 1}:                              {Despair: 1.0 / 12},
		{}:                                          {},
	} {
		got := pool.Odds()
		wantChance(t, pool, got.Pass, want.Pass)
		wantChance(t, pool, got.Triumph, want.Triumph)
		wantChance(t, pool, got.Despair, want.Despair)
		wantChance(t, pool, totalOf(pool.Passes()), want.Pass)
	}
}

func TestOddsAgainstEveryThrow(t *testing.T) {
	t.Parallel()
	for _, pool := range []Pool{
		{Ability: 1},
		{Proficiency: 4},
		{Proficiency: 3, Challenge: 1},
		{Proficiency: 1, Difficulty: 3, Setback: 1},
		{Ability: 1, Boost: 2, Challenge: 2},
		{Ability: 1, Proficiency: 1, Boost: 1, Difficulty: 1, Challenge: 1, Setback: 1},
	} {
		ways, total := everyThrow(pool)
		var want Odds
		passing := map[Result]float64{}
		for result, n := range ways {
			chance := float64(n) / total
			want.Triumph += chance * float64(min(1, result.Triumph))
			want.Despair += chance * float64(min(1, result.Despair))
			if result.Despair = 0; result.Passed() {
				want.Pass += chance
				passing[result] += chance
			}
		}
		got, passes := pool.Odds(), pool.Passes()
		wantChance(t, pool, got.Pass, want.Pass)
		wantChance(t, pool, got.Triumph, want.Triumph)
		wantChance(t, pool, got.Despair, want.Despair)

		ranked := RankedResults([]Passes{passes})
		if len(ranked) != len(passing) || !slices.IsSortedFunc(ranked, Compare) {
			t.Errorf("%+v: the ranking is %v, want the %d passing results in order", pool, ranked, len(passing))
		}
		for result, chance := range passing {
			wantChance(t, result, passes.Chance(result), chance)
		}
	}
}

func TestTheLargestPoolLosesNoTail(t *testing.T) {
	t.Parallel()
	passes := largestPool.Passes()
	wantChance(t, "the chance to pass, both ways", totalOf(passes), largestPool.Odds().Pass)

	// Every proficiency die on its Triumph, every boost die on two advantages, and the rest blank.
	p := largestPool
	best := Result{Success: p.Proficiency, Triumph: p.Proficiency, Advantage: 2 * p.Boost}
	want := math.Pow(12, -float64(p.Proficiency+p.Challenge)) * math.Pow(6, -float64(p.Boost)) * math.Pow(3, -float64(p.Setback))
	wantChance(t, "the rarest result, as a share of its chance", passes.Chance(best)/want, 1)
}

func BenchmarkLargestCheckOdds(b *testing.B) {
	for b.Loop() {
		largestPool.Odds()
	}
}

func totalOf(passes Passes) (total float64) {
	for _, result := range RankedResults([]Passes{passes}) {
		total += passes.Chance(result)
	}
	return total
}

func BenchmarkLargestPoolLevelOdds(b *testing.B) {
	for b.Loop() {
		largestPool.LevelOdds()
	}
}

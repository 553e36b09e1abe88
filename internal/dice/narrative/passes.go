package narrative

import "slices"

// Passes is the exact probability of each passing result of a pool, however unlikely.
// Results that Compare ranks equal count as one.
type Passes struct {
	// byTriumphs has a grid for each number of Triumphs, starting at 0.
	byTriumphs []grid
}

// Passes works out the pool's passing results.
//
// Only one face of the proficiency die has a Triumph. So a result with t Triumphs means that t proficiency
// dice show that face and the others do not. The loop counts t down, and each step adds one more die
// without a Triumph to a two-dimensional grid. A third dimension for Triumphs would be ten times slower.
func (p Pool) Passes() Passes {
	withoutTriumph := func(face Result) (Result, bool) { return face, face.Triumph == 0 }
	triumph := Proficiency.outcomes(func(face Result) (Result, bool) { return face, face.Triumph > 0 })[0]
	outcomes := Proficiency.outcomes(withoutTriumph)
	maxPerDie := Proficiency.maxSuccesses()

	others := p
	others.Proficiency = 0
	sum := others.convolve(successesToPass-p.Proficiency*maxPerDie, withoutTriumph)
	var buffer []float64
	byTriumphs := make([]grid, p.Proficiency+1)
	for t := p.Proficiency; t >= 0; t-- {
		triumphs := outcome{success: t * triumph.success, advantage: t * triumph.advantage, chance: 1}
		for i := range t { // This is the Triumph's chance to the power t, times the ways to choose t of the dice.
			triumphs.chance *= triumph.chance * float64(p.Proficiency-i) / float64(i+1)
		}
		byTriumphs[t] = sum.plus([]outcome{triumphs}, successesToPass, nil)
		if t > 0 {
			next := sum.plus(outcomes, successesToPass-(t-1)*maxPerDie, buffer)
			buffer = sum.cells
			sum = next
		}
	}
	return Passes{byTriumphs}
}

// Chance is the chance of passing with a result that ranks equal to r.
func (p Passes) Chance(r Result) float64 {
	if r.Triumph >= len(p.byTriumphs) {
		return 0
	}
	g := &p.byTriumphs[r.Triumph]
	if !g.success.has(r.NetSuccess()) || !g.advantage.has(r.NetAdvantage()) {
		return 0
	}
	return g.row(r.NetSuccess())[r.NetAdvantage()-g.advantage.low]
}

// RankedResults returns the results with which any of the pools can pass, worst
// first. No two of them rank equal.
func RankedResults(pools []Passes) []Result {
	var success, triumph, advantage span
	for _, pool := range pools {
		for t, g := range pool.byTriumphs {
			success = success.union(g.success)
			triumph = triumph.union(span{t, t})
			advantage = advantage.union(g.advantage)
		}
	}
	var ranked []Result
	for s := successesToPass; s <= success.high; s++ {
		for t := range triumph.size() {
			for a := advantage.low; a <= advantage.high; a++ {
				result := Result{Success: s, Triumph: t, Advantage: max(0, a), Threat: max(0, -a)}
				if slices.ContainsFunc(pools, func(p Passes) bool { return p.Chance(result) > 0 }) {
					ranked = append(ranked, result)
				}
			}
		}
	}
	slices.SortFunc(ranked, Compare)
	return ranked
}

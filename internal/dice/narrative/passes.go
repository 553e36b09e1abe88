package narrative

import "slices"

// Passes is the exact chance of each result with which a pool passes, told
// apart as far as Compare does. No tail is dropped.
type Passes struct {
	// byTriumphs has a grid for each number of Triumphs, from none.
	byTriumphs []grid
}

// Passes works out the pool's passing results.
//
// Only one face of one die has a Triumph, so the results with t of them are
// those of the pool with t proficiency dice fixed on that face and the rest
// kept off it. Each t then costs one more die on a flat grid, where convolving
// Triumphs as a third dimension would cost ten times as much.
func (p Pool) Passes() Passes {
	plain := func(face Result) (Result, bool) { return face, face.Triumph == 0 }
	triumph := Proficiency.sides(func(face Result) (Result, bool) { return face, face.Triumph > 0 })[0]
	sides, most := Proficiency.sides(plain), Proficiency.mostSuccesses()

	others := p
	others.Proficiency = 0
	sum, spare := others.convolve(passMark-p.Proficiency*most, plain), []float64(nil)
	byTriumphs := make([]grid, p.Proficiency+1)
	for t := p.Proficiency; t >= 0; t-- {
		fixed := side{success: t * triumph.success, advantage: t * triumph.advantage, chance: 1}
		for i := range t { // Any t of the dice may be the ones.
			fixed.chance *= triumph.chance * float64(p.Proficiency-i) / float64(i+1)
		}
		byTriumphs[t] = sum.plus([]side{fixed}, passMark, nil)
		if t > 0 {
			sum, spare = sum.plus(sides, passMark-(t-1)*most, spare), sum.cells
		}
	}
	return Passes{byTriumphs}
}

// Total is the chance of passing at all.
func (p Passes) Total() (total float64) {
	for _, g := range p.byTriumphs {
		for _, chance := range g.cells {
			total += chance
		}
	}
	return min(1, total)
}

// Chance is the chance of passing with a result that is level with r.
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

// Ladder returns the results with which any of the pools can pass, worst
// first. No two of them are level.
func Ladder(pools []Passes) []Result {
	var success, triumph, advantage span
	for _, pool := range pools {
		for t, g := range pool.byTriumphs {
			success, triumph, advantage = success.with(g.success), triumph.with(span{t, t}), advantage.with(g.advantage)
		}
	}
	var ladder []Result
	for s := passMark; s <= success.high; s++ {
		for t := range triumph.size() {
			for a := advantage.low; a <= advantage.high; a++ {
				result := Result{Success: s, Triumph: t, Advantage: max(0, a), Threat: max(0, -a)}
				if slices.ContainsFunc(pools, func(p Passes) bool { return p.Chance(result) > 0 }) {
					ladder = append(ladder, result)
				}
			}
		}
	}
	slices.SortFunc(ladder, Compare)
	return ladder
}

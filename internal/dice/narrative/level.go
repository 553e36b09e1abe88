package narrative

import (
	"math"

	"github.com/croupier/croupier/internal/dice"
)

// The counts, after cancelling, at which a result's level changes.
const (
	successesForCritical = 3
	successesForSpecial  = 4
	threatsForFumble     = 3
)

// Level grades a result for the games that rank by levels. This grading is Croupier's own.
func (r Result) Level() dice.Level {
	switch {
	case r.Triumph > 0 && r.NetSuccess() >= successesForCritical:
		return dice.Critical
	case r.Triumph > 0 && r.Passed(), r.NetSuccess() >= successesForSpecial:
		return dice.Special
	case r.Passed():
		return dice.Success
	case r.Despair > 0 || -r.NetAdvantage() >= threatsForFumble:
		return dice.Fumble
	}
	return dice.Failure
}

// LevelOdds returns the exact chance of each level.
func (p Pool) LevelOdds() (odds dice.LevelOdds) {
	all := p.convolve(successesToPass, onlySuccesses)
	withoutTriumph := p.convolve(successesToPass, func(face Result) (Result, bool) {
		return Result{Success: face.Success, Failure: face.Failure}, face.Triumph == 0
	})
	for success := successesToPass; success <= all.success.high; success++ {
		plain := withoutTriumph.chanceOf(success)
		odds.Add(Result{Success: success}.Level(), plain)
		if p.Proficiency > 0 {
			odds.Add(Result{Success: success, Triumph: 1}.Level(), max(0, all.chanceOf(success)-plain))
		}
	}
	odds.Add(dice.Failure, p.chanceOfPlainFailure())
	if p.Difficulty+p.Challenge+p.Setback > 0 {
		odds.Add(dice.Fumble, max(0, 1-odds.OutOf))
	}
	return odds
}

// chanceOfPlainFailure is the chance of failing with no Despair, and too few threats for a fumble. The good dice
// and the bad dice get a grid each, since two small grids take far less work than one large one.
func (p Pool) chanceOfPlainFailure() (chance float64) {
	const everyRow = math.MinInt32
	withoutDespair := func(face Result) (Result, bool) { return face, face.Despair == 0 }
	good := Pool{Ability: p.Ability, Proficiency: p.Proficiency, Boost: p.Boost}.convolve(everyRow, withoutDespair)
	bad := Pool{Difficulty: p.Difficulty, Challenge: p.Challenge, Setback: p.Setback}.convolve(everyRow, withoutDespair)

	// cancelled has the chance of each number of advantages, with no more successes than the bad dice's row cancels.
	cancelled := make([]float64, good.advantage.size())
	next := good.success.low
	for badSuccess := bad.success.high; badSuccess >= bad.success.low; badSuccess-- {
		for ; next <= good.success.high && next+badSuccess < successesToPass; next++ {
			for i, cell := range good.row(next) {
				cancelled[i] += cell
			}
		}
		for j, badCell := range bad.row(badSuccess) {
			for i, goodCell := range cancelled {
				if good.advantage.low+i+bad.advantage.low+j > -threatsForFumble {
					chance += goodCell * badCell
				}
			}
		}
	}
	return chance
}

package narrative

import "slices"

// Odds are the chances that a check passes, and that it shows at least one
// Triumph and at least one Despair.
type Odds struct{ Pass, Triumph, Despair float64 }

// Odds returns the pool's exact odds. Advantages play no part in them, which
// keeps the work to microseconds for any pool.
func (p Pool) Odds() Odds {
	nets := p.convolve(passMark, func(face Result) (Result, bool) {
		return Result{Success: face.Success, Failure: face.Failure}, true
	})
	var pass float64
	for success := max(passMark, nets.success.low); success <= nets.success.high; success++ {
		pass += nets.row(success)[0]
	}
	return Odds{
		Pass:    min(1, pass),
		Triumph: p.atLeastOne(func(face Result) bool { return face.Triumph > 0 }),
		Despair: p.atLeastOne(func(face Result) bool { return face.Despair > 0 }),
	}
}

func (p Pool) atLeastOne(shows func(Result) bool) float64 {
	none := 1.0
	for i, count := range p.Counts() {
		faces := Dice[i].Faces()
		without := slices.DeleteFunc(slices.Clone(faces), shows)
		for range count {
			none *= float64(len(without)) / float64(len(faces))
		}
	}
	return 1 - none
}

// convolve adds up the pool's dice as a view shows them, and keeps the sums of
// at least so many net successes.
func (p Pool) convolve(least int, view func(Result) (Result, bool)) grid {
	// toCome is the most successes that the dice not yet added could bring. A
	// sum that even those would leave short is dropped early, at no loss.
	toCome := 0
	for i, count := range p.Counts() {
		toCome += count * Dice[i].mostSuccesses()
	}
	sum, spare := noDice(), []float64(nil)
	for i, count := range p.Counts() {
		sides, most := Dice[i].sides(view), Dice[i].mostSuccesses()
		for range count {
			toCome -= most
			sum, spare = sum.plus(sides, least-toCome, spare), sum.cells
		}
	}
	return sum
}

func (d Die) mostSuccesses() int { return slices.MaxFunc(d.Faces(), Compare).NetSuccess() }

package narrative

import "slices"

// Odds are the chances that a check passes, and that it shows at least one
// Triumph and at least one Despair.
type Odds struct{ Pass, Triumph, Despair float64 }

// Odds returns the pool's exact odds. Advantages play no part in them, which
// keeps the work to microseconds for any pool.
func (p Pool) Odds() Odds {
	nets := p.convolve(successesToPass, onlySuccesses)
	var pass float64
	for success := successesToPass; success <= nets.success.high; success++ {
		pass += nets.chanceOf(success)
	}
	return Odds{
		Pass:    min(1, pass),
		Triumph: p.atLeastOne(func(face Result) bool { return face.Triumph > 0 }),
		Despair: p.atLeastOne(func(face Result) bool { return face.Despair > 0 }),
	}
}

func onlySuccesses(face Result) (Result, bool) {
	return Result{Success: face.Success, Failure: face.Failure}, true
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

// convolve returns the distribution of the sum of the pool's dice, without the rows below minSuccesses.
func (p Pool) convolve(minSuccesses int, filter faceFilter) grid {
	// remaining is the most successes that the dice not yet added could give.
	// A row that cannot reach minSuccesses even with those is dropped early.
	remaining := 0
	for i, count := range p.Counts() {
		remaining += count * Dice[i].maxSuccesses()
	}
	sum := noDice()
	var buffer []float64
	for i, count := range p.Counts() {
		outcomes := Dice[i].outcomes(filter)
		for range count {
			remaining -= Dice[i].maxSuccesses()
			next := sum.plus(outcomes, minSuccesses-remaining, buffer)
			buffer = sum.cells // Two buffers take turns.
			sum = next
		}
	}
	return sum
}

func (d Die) maxSuccesses() int { return slices.MaxFunc(d.Faces(), Compare).NetSuccess() }

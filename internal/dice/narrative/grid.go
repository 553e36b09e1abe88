package narrative

import "slices"

// outcome is a number of net successes and net advantages that one die can add, and its probability.
type outcome struct {
	success, advantage int
	chance             float64
}

// faceFilter returns the symbols of a face that matter to a calculation, or false to leave the face out.
type faceFilter func(face Result) (Result, bool)

// outcomes returns a die's filtered faces, with equal ones merged.
func (d Die) outcomes(filter faceFilter) []outcome {
	var outcomes []outcome
	for _, face := range d.Faces() {
		face, included := filter(face)
		if !included {
			continue
		}
		i := slices.IndexFunc(outcomes, func(o outcome) bool {
			return o.success == face.NetSuccess() && o.advantage == face.NetAdvantage()
		})
		if i < 0 {
			i = len(outcomes)
			outcomes = append(outcomes, outcome{success: face.NetSuccess(), advantage: face.NetAdvantage()})
		}
		outcomes[i].chance++
	}
	for i := range outcomes {
		outcomes[i].chance /= float64(len(d.Faces()))
	}
	return outcomes
}

// span is a range of integers, both ends included.
type span struct{ low, high int }

func (s span) size() int           { return max(0, s.high-s.low+1) }
func (s span) has(n int) bool      { return s.low <= n && n <= s.high }
func (s span) shifted(by int) span { return span{s.low + by, s.high + by} }
func (s span) union(o span) span   { return span{min(s.low, o.low), max(s.high, o.high)} }

// grid is the joint probability distribution of net successes and net advantages.
// It is stored row by row, with one row for each number of successes.
type grid struct {
	success, advantage span
	cells              []float64
}

// noDice is the grid of an empty pool, which always gives no successes and no advantages.
func noDice() grid { return grid{cells: []float64{1}} }

func (g grid) row(success int) []float64 {
	width := g.advantage.size()
	return g.cells[(success-g.success.low)*width:][:width]
}

// chanceOf is the chance of a number of net successes, in a grid that leaves advantages out.
func (g grid) chanceOf(success int) float64 {
	if !g.success.has(success) {
		return 0
	}
	return g.row(success)[0]
}

// plus convolves the grid with one more die, and leaves out the rows below minSuccesses.
// The result reuses buffer if that is large enough.
func (g grid) plus(die []outcome, minSuccesses int, buffer []float64) grid {
	sum := grid{success: g.success.shifted(die[0].success), advantage: g.advantage.shifted(die[0].advantage)}
	for _, added := range die {
		sum.success = sum.success.union(g.success.shifted(added.success))
		sum.advantage = sum.advantage.union(g.advantage.shifted(added.advantage))
	}
	sum.success.low = max(sum.success.low, minSuccesses)
	size := sum.success.size() * sum.advantage.size()
	sum.cells = slices.Grow(buffer[:0], size)[:size]
	clear(sum.cells)

	for success := g.success.low; success <= g.success.high; success++ {
		from, skipped := trimZeros(g.row(success))
		for _, added := range die {
			if !sum.success.has(success + added.success) {
				continue
			}
			start := g.advantage.low + skipped + added.advantage - sum.advantage.low
			to := sum.row(success + added.success)[start:][:len(from)]
			for i, chance := range from {
				to[i] += chance * added.chance
			}
		}
	}
	return sum
}

// trimZeros drops the zeros at both ends of a row, and counts the leading ones. This saves much work,
// because no face has both the most successes and the most advantages, so a grid's corners are empty.
func trimZeros(row []float64) (rest []float64, skipped int) {
	for len(row) > 0 && row[len(row)-1] == 0 {
		row = row[:len(row)-1]
	}
	for skipped < len(row) && row[skipped] == 0 {
		skipped++
	}
	return row[skipped:], skipped
}

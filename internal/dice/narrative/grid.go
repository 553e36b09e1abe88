package narrative

import "slices"

// side is the chance that a die adds so many net successes and net advantages.
type side struct {
	success, advantage int
	chance             float64
}

// sides returns the faces of a die as a view shows them, with equal ones
// merged. The view leaves a face out by returning false.
func (d Die) sides(view func(Result) (Result, bool)) []side {
	var sides []side
	for _, face := range d.Faces() {
		face, counts := view(face)
		if !counts {
			continue
		}
		i := slices.IndexFunc(sides, func(s side) bool { return s.success == face.NetSuccess() && s.advantage == face.NetAdvantage() })
		if i < 0 {
			i, sides = len(sides), append(sides, side{success: face.NetSuccess(), advantage: face.NetAdvantage()})
		}
		sides[i].chance++
	}
	for i := range sides {
		sides[i].chance /= float64(len(d.Faces()))
	}
	return sides
}

// span is a run of whole numbers, both ends included.
type span struct{ low, high int }

func (s span) size() int           { return max(0, s.high-s.low+1) }
func (s span) has(n int) bool      { return s.low <= n && n <= s.high }
func (s span) shifted(by int) span { return span{s.low + by, s.high + by} }
func (s span) with(o span) span    { return span{min(s.low, o.low), max(s.high, o.high)} }

// grid holds a chance for each pair of net successes and net advantages, a
// row for each number of successes.
type grid struct {
	success, advantage span
	cells              []float64
}

// noDice is the grid of an empty pool, whose nets are sure to be zero.
func noDice() grid { return grid{cells: []float64{1}} }

func (g grid) row(success int) []float64 {
	width := g.advantage.size()
	return g.cells[(success-g.success.low)*width:][:width]
}

// plus returns the grid with one more die, in the memory of spare if that has
// room. It leaves out the rows of fewer than least successes.
func (g grid) plus(die []side, least int, spare []float64) grid {
	sum := grid{success: g.success.shifted(die[0].success), advantage: g.advantage.shifted(die[0].advantage)}
	for _, side := range die {
		sum.success = sum.success.with(g.success.shifted(side.success))
		sum.advantage = sum.advantage.with(g.advantage.shifted(side.advantage))
	}
	sum.success.low = max(sum.success.low, least)
	size := sum.success.size() * sum.advantage.size()
	sum.cells = slices.Grow(spare[:0], size)[:size]
	clear(sum.cells)

	for success := g.success.low; success <= g.success.high; success++ {
		from, skipped := trimmed(g.row(success))
		for _, side := range die {
			if !sum.success.has(success + side.success) {
				continue
			}
			start := g.advantage.low + skipped + side.advantage - sum.advantage.low
			to := sum.row(success + side.success)[start:][:len(from)]
			for i, chance := range from {
				to[i] += chance * side.chance
			}
		}
	}
	return sum
}

// trimmed drops the zeros at both ends of a row, and says how many led it. A
// die cannot show its most of both symbols at once, so they are many.
func trimmed(row []float64) (rest []float64, skipped int) {
	for len(row) > 0 && row[len(row)-1] == 0 {
		row = row[:len(row)-1]
	}
	for skipped < len(row) && row[skipped] == 0 {
		skipped++
	}
	return row[skipped:], skipped
}

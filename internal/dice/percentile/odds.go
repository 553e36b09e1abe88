package percentile

// Ways counts the rolls, out of Sides, that reach each level against a chance.
// The counts are in the order of Levels.
func (r Ruleset) Ways(chance int) (ways [len(Levels)]int) {
	for roll := 1; roll <= Sides; roll++ {
		ways[r.Grade(chance, roll).Rank()]++
	}
	return ways
}

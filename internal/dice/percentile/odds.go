package percentile

import "sync"

// Throws is how many ways there are for a d100 and two more tens dice to fall.
const Throws = Sides * 10 * 10

// keptRolls has, for each number of bonus dice, the roll that counts in each of the equally likely throws.
var keptRolls = sync.OnceValue(func() map[int][]int {
	all := map[int][]int{}
	for bonus := -MaxBonusDice; bonus <= MaxBonusDice; bonus++ {
		check := SkillCheck{BonusDice: bonus}
		throws := Sides
		for range check.ExtraDice() {
			throws *= 10
		}
		for throw := range throws {
			// The last two digits of throw stand for the d100, and each digit before them for a tens die.
			roll := throw%Sides + 1
			tens := []int{throw / Sides % 10, throw / Sides / 10}
			kept, _ := check.Keep(roll, tens[:check.ExtraDice()]...)
			all[bonus] = append(all[bonus], kept)
		}
	}
	return all
})

// Ranks lists the Level.Rank of every equally likely throw. A simulation rolls by picking one at random.
func (r Ruleset) Ranks(check SkillCheck) []uint8 {
	var byRoll [Sides + 1]uint8
	for roll := 1; roll <= Sides; roll++ {
		byRoll[roll] = uint8(r.Grade(check.Chance, roll).Rank())
	}
	rolls := keptRolls()[check.BonusDice]
	ranks := make([]uint8, len(rolls))
	for i, roll := range rolls {
		ranks[i] = byRoll[roll]
	}
	return ranks
}

// CountByLevel counts the throws, out of Throws, that reach each level. The counts are in the order of Levels.
func (r Ruleset) CountByLevel(check SkillCheck) (ways [len(Levels)]int) {
	ranks := r.Ranks(check)
	for _, rank := range ranks {
		ways[rank] += Throws / len(ranks)
	}
	return ways
}

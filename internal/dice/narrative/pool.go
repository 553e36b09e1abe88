package narrative

import "github.com/croupier/croupier/internal/dice"

// Rating is how good a character is at one skill.
type Rating struct {
	Characteristic int `json:"characteristic"`
	Ranks          int `json:"ranks"`
}

// Modifiers are the dice and upgrades that circumstances add to a check.
type Modifiers struct {
	Boost              int `json:"boost,omitempty"`
	Setback            int `json:"setback,omitempty"`
	Upgrades           int `json:"upgrades,omitempty"`
	DifficultyUpgrades int `json:"difficulty_upgrades,omitempty"`
}

// Pool is how many dice of each kind a check rolls.
type Pool struct {
	Ability     int `json:"ability,omitempty"`
	Proficiency int `json:"proficiency,omitempty"`
	Boost       int `json:"boost,omitempty"`
	Difficulty  int `json:"difficulty,omitempty"`
	Challenge   int `json:"challenge,omitempty"`
	Setback     int `json:"setback,omitempty"`
}

// NewPool builds the pool for a check.
func NewPool(r Rating, difficulty int, m Modifiers) Pool {
	p := Pool{Boost: m.Boost, Setback: m.Setback}
	count := max(r.Characteristic, r.Ranks)
	upgrades := min(r.Characteristic, r.Ranks) + m.Upgrades
	p.Ability, p.Proficiency = upgrade(count, upgrades)
	p.Difficulty, p.Challenge = upgrade(difficulty, m.DifficultyUpgrades)
	return p
}

// upgrade turns plain dice into better ones. With none left to turn, an
// upgrade adds a plain die.
func upgrade(plain, times int) (left, better int) {
	for range times {
		if plain == 0 {
			plain++
		} else {
			plain--
			better++
		}
	}
	return plain, better
}

// Counts returns how many dice of each kind the pool has, in the order of Dice.
func (p Pool) Counts() [len(Dice)]int {
	return [...]int{p.Ability, p.Proficiency, p.Boost, p.Difficulty, p.Challenge, p.Setback}
}

// Face is the face that one die landed on.
type Face struct {
	Die  Die `json:"die"`
	Face int `json:"face"`
}

// Roll throws the pool for a seat in a round, and returns the cancelled result.
// Each kind of die has its own random stream, so adding a boost die changes no other.
func (p Pool) Roll(seed dice.Seed, round, seat int) (Result, []Face) {
	var total Result
	var rolled []Face
	for i, count := range p.Counts() {
		die := Dice[i]
		stream := seed.Stream(round, seat, string(die))
		for range count {
			face := stream.Roll(len(die.Faces()))
			total = total.plus(die.Faces()[face-1])
			rolled = append(rolled, Face{Die: die, Face: face})
		}
	}
	return total.Cancelled(), rolled
}

// CouldRoll reports whether Roll could have returned these faces, in this order, and whether they add up to result.
func (p Pool) CouldRoll(rolled []Face, result Result) bool {
	var total Result
	for i, count := range p.Counts() {
		for range count {
			if len(rolled) == 0 {
				return false
			}
			next := rolled[0]
			rolled = rolled[1:]
			if next.Die != Dice[i] || next.Face < 1 || next.Face > len(next.Die.Faces()) {
				return false
			}
			total = total.plus(next.Die.Faces()[next.Face-1])
		}
	}
	return len(rolled) == 0 && total.Cancelled() == result
}

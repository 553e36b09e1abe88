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

// Throw rolls the pool.
func (p Pool) Throw(cup dice.Cup) (faces []dice.Face) {
	for i, count := range p.Counts() {
		faces = append(faces, cup.Throw(count, string(Dice[i]), len(Dice[i].Faces()))...)
	}
	return faces
}

// CouldThrow reports whether Throw could have returned these faces, in this order.
func (p Pool) CouldThrow(faces []dice.Face) bool {
	for i, count := range p.Counts() {
		for range count {
			if len(faces) == 0 || Die(faces[0].Die) != Dice[i] || faces[0].Face < 1 || faces[0].Face > len(Dice[i].Faces()) {
				return false
			}
			faces = faces[1:]
		}
	}
	return len(faces) == 0
}

// ResultOf adds up the symbols on some faces, and cancels them.
func ResultOf(faces ...dice.Face) Result {
	var sum Result
	for _, face := range faces {
		sum = sum.plus(Die(face.Die).Faces()[face.Face-1])
	}
	return sum.Cancelled()
}

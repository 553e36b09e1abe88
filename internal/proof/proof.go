// Package proof lists all that a game drew from its seed, and checks such a list. docs/dice.md is its specification.
package proof

import "github.com/croupier/croupier/internal/dice"

// Format numbers the shape of a proof, and the way its dice are derived.
const Format = 1

// Proof is a game's seed, and each call that used or changed it, in order. Seeds and the commitment are in hex.
type Proof struct {
	Format     int    `json:"format"`
	GameID     string `json:"game_id"`
	Commitment string `json:"commitment"`
	Seed       string `json:"seed"`
	Steps      []Step `json:"steps"`
}

// Step is one event: a cut, an undo, a reroll, or play.
type Step struct {
	Seq int64 `json:"seq"`
	Cut *Cut  `json:"cut,omitempty"`
	// Undoes is the event that an undo took back. Reroll is the number from which new dice were derived, if the step took any.
	Undoes int64 `json:"undoes,omitempty"`
	Reroll int   `json:"reroll,omitempty"`
	// Random is set if the server drew that number, because the seed may have become known. Otherwise it is the game's version.
	Random bool `json:"random,omitempty"`
	// Seed is the one that a cut or a reroll made.
	Seed  string `json:"seed,omitempty"`
	Rolls []Roll `json:"rolls,omitempty"`
	Lots  []Lot  `json:"lots,omitempty"`
}

// Cut is words that were mixed into the seed. Its seat is 0 for the game master's.
type Cut struct {
	Seat  int    `json:"seat"`
	Words string `json:"words"`
}

// Roll is a d100, or all of a check's dice of one kind, whose name then ends the Purpose.
// One from the table has no numbers.
type Roll struct {
	Round   int    `json:"round"`
	Seat    int    `json:"seat"`
	Purpose string `json:"purpose"`
	Source  string `json:"source"`
	// Replaces is set if the game master put it in place of an earlier roll.
	Replaces  bool  `json:"replaces,omitempty"`
	Roll      int   `json:"roll,omitempty"`
	BonusDice int   `json:"bonus_dice,omitempty"`
	Dropped   []int `json:"dropped,omitempty"`
	Faces     []int `json:"faces,omitempty"`
}

// ForEachDie returns a copy of the roll for each kind of die among some faces.
func (r Roll) ForEachDie(faces []dice.Face) (rolls []Roll) {
	for i, face := range faces {
		if i == 0 || face.Die != faces[i-1].Die {
			entry := r
			entry.Purpose, entry.Replaces = dice.PurposeOfDie(r.Purpose, face.Die), r.Replaces && i == 0
			rolls = append(rolls, entry)
		}
		last := &rolls[len(rolls)-1]
		last.Faces = append(last.Faces, face.Face)
	}
	return rolls
}

// The purposes of lots.
const (
	Seating = "seating"
	Draw    = "draw"
)

// Lot is a shuffle of the seats in a hat: a stage's seating, or the draw at a table.
type Lot struct {
	Purpose string `json:"purpose"`
	// Round is the stage, for a seating, whose Table is 0.
	Round int   `json:"round"`
	Table int   `json:"table"`
	Hat   []int `json:"hat"`
	// First are those who lost a coin flip at the table, and so come out of the hat first.
	First []int `json:"first,omitempty"`
	// Drawn are the groups that came out of the hat one after another, each in seat order.
	Drawn [][]int `json:"drawn"`
}

// ListSeeds gives each cut and reroll the seed that it made, starting from the first.
func (p Proof) ListSeeds(seed dice.Seed) {
	for i, step := range p.Steps {
		if step.changesSeed() {
			seed = step.nextSeed(seed)
			p.Steps[i].Seed = seed.String()
		}
	}
}

func (s Step) changesSeed() bool { return s.Cut != nil || s.Reroll != 0 }

// nextSeed returns the seed after a step, given the seed before it.
func (s Step) nextSeed(seed dice.Seed) dice.Seed {
	switch {
	case s.Cut != nil:
		return seed.Cut(s.Cut.Seat, s.Cut.Words)
	case s.Reroll != 0:
		return seed.Reroll(s.Reroll)
	}
	return seed
}

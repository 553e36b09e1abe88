package dice

// Face is the face that one die landed on, counted from 1.
type Face struct {
	// Die is a numbered die such as "d20", or one of the narrative dice.
	Die  string `json:"die"`
	Face int    `json:"face"`
}

// Cup holds the dice of one roll, by one seat in one round.
type Cup struct {
	Seed        Seed
	Round, Seat int
	// Purpose tells the roll from the seat's others in that round.
	Purpose string
}

// OnlyRoll is the purpose of a roll that is a seat's only one in a round.
const OnlyRoll = "check"

// PurposeOfDie names the random stream of one kind of die in a roll. Each kind has its own, so that adding a die
// changes none of the others.
func PurposeOfDie(purpose, die string) string {
	if purpose == OnlyRoll {
		return die
	}
	return purpose + " " + die
}

// Throw rolls some dice of one kind.
func (c Cup) Throw(count int, die string, sides int) (faces []Face) {
	if count == 0 {
		return nil // Starting a stream costs more than rolling it.
	}
	stream := c.Seed.Stream(c.Round, c.Seat, PurposeOfDie(c.Purpose, die))
	for range count {
		faces = append(faces, Face{Die: die, Face: stream.Roll(sides)})
	}
	return faces
}

// Numbers returns what the faces show, without the names of their dice.
func Numbers(faces []Face) (numbers []int) {
	for _, face := range faces {
		numbers = append(numbers, face.Face)
	}
	return numbers
}

// Source says who rolled.
type Source string

// The sources of a roll.
const (
	Server Source = "server"
	Table  Source = "table"
)

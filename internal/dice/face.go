package dice

import (
	"errors"
	"strconv"
	"strings"
)

// Face is the face that one die landed on, counted from 1.
type Face struct {
	// Die is a numbered die such as "d20", or one of the narrative dice.
	Die  string
	Face int
}

// Faces are how the dice of one roll fell. They are stored as text, such as "ability 3 8 difficulty 2", because JSON
// objects would make a large tournament's event too big to import.
type Faces []Face

// MarshalText names each kind of die, and follows it with its faces.
func (faces Faces) MarshalText() ([]byte, error) {
	var words []string
	for i, face := range faces {
		if i == 0 || face.Die != faces[i-1].Die {
			words = append(words, face.Die)
		}
		words = append(words, strconv.Itoa(face.Face))
	}
	return []byte(strings.Join(words, " ")), nil
}

// maxFacesText is more than the text of any roll.
const maxFacesText = 500

// UnmarshalText reads what MarshalText wrote. Whether such dice and faces exist is for the roll's ruleset to check.
func (faces *Faces) UnmarshalText(text []byte) error {
	if len(text) > maxFacesText {
		return errors.New("a roll has too many dice")
	}
	*faces = nil
	var die string
	for word := range strings.FieldsSeq(string(text)) {
		number, err := strconv.Atoi(word)
		if err != nil {
			die = word
		} else {
			*faces = append(*faces, Face{Die: die, Face: number})
		}
	}
	return nil
}

// Cup identifies one roll: it has everything that the roll's random streams are derived from.
type Cup struct {
	Seed        Seed
	Round, Seat int
	// Purpose distinguishes the roll from the seat's other rolls in that round.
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

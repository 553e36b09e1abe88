package total

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/dice"
)

// MaxTarget bounds a target, and the number that a formula adds to its dice.
const MaxTarget = 99

const maxFormulaDice, maxFormulaSides = 10, 100

// Formula is a target that may be rolled, such as 2d10+5. One without dice is a plain number.
type Formula struct{ Dice, Sides, Plus int }

// German books write a die as W, for Würfel.
var formulaPattern = regexp.MustCompile(`^(?:(\d{0,3}) ?[dw] ?(\d{1,3})(?: ?([+-]) ?(\d{1,3}))?|(\d{1,3}))$`)

// ParseFormula reads a number such as "15", or dice such as "2d10+5".
func ParseFormula(text string) (Formula, error) {
	text = strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(text, "−", "-"))), " ")
	parts := formulaPattern.FindStringSubmatch(text)
	if parts == nil {
		return Formula{}, errors.New(`write a number such as "15", or dice such as "2d10+5"`)
	}
	count, sides, sign, plus, plain := parts[1], parts[2], parts[3], parts[4], parts[5]
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // The pattern admits only digits, and an empty string gives zero.
		return n
	}
	if plain != "" {
		if number(plain) < 1 || number(plain) > MaxTarget {
			return Formula{}, fmt.Errorf("a number must be from 1 to %d", MaxTarget)
		}
		return Formula{Plus: number(plain)}, nil
	}
	f := Formula{Dice: number(cmp.Or(count, "1")), Sides: number(sides), Plus: number(sign + plus)}
	if f.Dice < 1 || f.Dice > maxFormulaDice || f.Sides < 2 || f.Sides > maxFormulaSides || number(plus) > MaxTarget {
		return Formula{}, fmt.Errorf("it may have 1 to %d dice of 2 to %d sides, and add or take away up to %d",
			maxFormulaDice, maxFormulaSides, MaxTarget)
	}
	return f, nil
}

func (f Formula) String() string {
	switch {
	case f.Dice == 0:
		return strconv.Itoa(f.Plus)
	case f.Plus == 0:
		return fmt.Sprintf("%dd%d", f.Dice, f.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", f.Dice, f.Sides, f.Plus)
}

// MarshalText stores a formula as people write it.
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a stored formula, and so checks its bounds.
func (f *Formula) UnmarshalText(text []byte) (err error) {
	*f, err = ParseFormula(string(text))
	return err
}

// Throw rolls the formula's dice, if it has any.
func (f Formula) Throw(cup dice.Cup) []dice.Face { return cup.Throw(f.Dice, Die(f.Sides), f.Sides) }

// Value is what the formula comes to with these faces.
func (f Formula) Value(faces []dice.Face) int {
	sum := f.Plus
	for _, face := range faces {
		sum += face.Face
	}
	return sum
}

// Chances returns the chance of each sum of the formula's dice, without Plus.
func (f Formula) Chances() []float64 {
	chances := []float64{1}
	for range f.Dice {
		next := make([]float64, len(chances)+f.Sides)
		for sum, chance := range chances {
			for face := 1; face <= f.Sides; face++ {
				next[sum+face] += chance / float64(f.Sides)
			}
		}
		chances = next
	}
	return chances
}

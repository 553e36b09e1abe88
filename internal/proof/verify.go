package proof

import (
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/dice/total"
)

// Tally counts what a proof holds. A check is one roll, whatever kinds of dice it has.
type Tally struct {
	ServerRolls, TableRolls, Replaced, Lots, Cuts, Undos, Rerolls int
	// Seed is the one that the game ended with.
	Seed dice.Seed
}

// Verify derives every roll and lot again. Its error says where the first difference is.
func (p Proof) Verify() (t Tally, err error) {
	if p.Format != Format {
		return t, fmt.Errorf("this is not a proof of format %d, the only one that this release reads", Format)
	}
	if p.Steps == nil {
		return t, errors.New("it has no steps")
	}
	firstSeed, _ := hex.DecodeString(p.Seed) // Bad hex fails the comparison below.
	copy(t.Seed[:], firstSeed)
	if t.Seed.String() != p.Seed || t.Seed.Commitment() != p.Commitment {
		return t, errors.New("the seed is not the one that was committed to")
	}
	var lastSeq int64
	hasCut := map[int]bool{}
	for _, step := range p.Steps {
		switch {
		case step.Seq <= lastSeq || step.Undoes < 0 || step.Undoes >= step.Seq:
			err = errors.New("it is out of order")
		case step.Reroll != 0 && step.Cut != nil:
			err = errors.New("it is both a cut and a reroll")
		case step.Cut != nil && (hasCut[step.Cut.Seat] || t.ServerRolls+t.TableRolls > 0):
			err = errors.New("the cut follows a roll, or is its seat's second, so it could have chosen the dice")
		default:
			err = t.add(step)
		}
		if err != nil {
			return t, fmt.Errorf("event %d: %w", step.Seq, err)
		}
		lastSeq = step.Seq
		if step.Cut != nil {
			hasCut[step.Cut.Seat] = true
		}
	}
	return t, nil
}

// add checks a step against the seed so far, and counts what it holds.
func (t *Tally) add(step Step) error {
	if step.Undoes != 0 {
		t.Undos++
	}
	what := "event"
	if step.Cut != nil {
		what = "cut"
		t.Cuts++
	} else if step.Reroll != 0 {
		what = "reroll"
		t.Rerolls++
	}
	t.Seed = step.nextSeed(t.Seed)
	if (step.changesSeed() || step.Seed != "") && step.Seed != t.Seed.String() {
		return fmt.Errorf("the %s does not give the seed that is listed after it", what)
	}
	for i, roll := range step.Rolls {
		if roll.Replaces {
			t.Replaced++
		}
		if roll.fromTheTable() {
			t.TableRolls++
			continue
		}
		if err := roll.verify(t.Seed); err != nil {
			return fmt.Errorf("round %d, seat %d, %s: %w", roll.Round, roll.Seat, roll.Purpose, err)
		}
		if i == 0 || !roll.sameCheck(step.Rolls[i-1]) {
			t.ServerRolls++
		}
	}
	for _, lot := range step.Lots {
		t.Lots++
		if lot.isWellFormed() && lot.followsFrom(t.Seed) {
			continue
		}
		if lot.Purpose == Seating {
			return fmt.Errorf("the seating of stage %d is not what the seed gives", lot.Round)
		}
		return fmt.Errorf("the draw in round %d, at table %d, is not what the seed gives", lot.Round, lot.Table)
	}
	return nil
}

// purposePattern keeps purposes to plain words, so that two different ones cannot look alike.
var purposePattern = regexp.MustCompile(`^[a-z][a-z0-9]*( [a-z0-9]+){0,2}$`)

// splitPurpose separates the name of a check from that of the die which ends its purpose.
func (r Roll) splitPurpose() (check, die string) {
	lastWord := strings.LastIndex(r.Purpose, " ") + 1
	return r.Purpose[:lastWord], r.Purpose[lastWord:]
}

// sides returns the number of sides of the die that the purpose names, or 0 if it names none.
func (r Roll) sides() int {
	_, die := r.splitPurpose()
	sides, _ := strconv.Atoi(strings.TrimPrefix(die, "d"))
	if sides >= 2 && sides <= maxSides && die == total.Die(sides) {
		return sides
	}
	return len(narrative.Die(die).Faces())
}

const maxSides = 100

// sameCheck reports whether two kinds of dice were rolled together.
func (r Roll) sameCheck(other Roll) bool {
	check, _ := r.splitPurpose()
	otherCheck, _ := other.splitPurpose()
	return len(r.Faces) > 0 && len(other.Faces) > 0 && r.Round == other.Round && r.Seat == other.Seat && check == otherCheck
}

func (r Roll) fromTheTable() bool {
	unnumbered := r.Roll == 0 && len(r.Faces)+len(r.Dropped) == 0
	return r.Source == string(dice.Table) && unnumbered && r.sides() == 0 && purposePattern.MatchString(r.Purpose)
}

var errNoSuchRoll = errors.New("there is no such roll")

// verify checks that a roll is the server's, and shows what the seed gives.
func (r Roll) verify(seed dice.Seed) error {
	stream, sides := seed.Stream(r.Round, r.Seat, r.Purpose), r.sides()
	listed, derived := r.Faces, make([]int, len(r.Faces))
	switch {
	case r.Source != string(dice.Server):
		return errors.New("it is neither the server's roll, nor one from the table")
	case !purposePattern.MatchString(r.Purpose):
		return errNoSuchRoll
	case sides > 0 && len(r.Faces) > 0 && r.Roll == 0 && len(r.Dropped) == 0:
		for i := range derived {
			derived[i] = stream.Roll(sides)
		}
	case sides == 0 && len(r.Faces) == 0 && r.BonusDice >= -percentile.MaxBonusDice && r.BonusDice <= percentile.MaxBonusDice:
		kept, dropped := percentile.Roll(stream, r.BonusDice)
		listed, derived = append([]int{r.Roll}, r.Dropped...), append([]int{kept}, dropped...)
	default:
		return errNoSuchRoll
	}
	if !slices.Equal(listed, derived) {
		return fmt.Errorf("%v is listed, and the seed gives %v", listed, derived)
	}
	return nil
}

// isWellFormed reports whether the hat is in ascending order, and the lot has only the fields of its purpose.
func (l Lot) isWellFormed() bool {
	distinct := slices.Compact(slices.Clone(l.Hat))
	if !slices.IsSorted(l.Hat) || len(distinct) < len(l.Hat) {
		return false
	}
	if l.Purpose == Seating {
		return l.Table == 0 && len(l.First) == 0
	}
	notInHat := func(seat int) bool { return !slices.Contains(l.Hat, seat) }
	return l.Purpose == Draw && !slices.ContainsFunc(l.First, notInHat)
}

func (l Lot) followsFrom(seed dice.Seed) bool {
	hat := slices.Clone(l.Hat)
	dice.Shuffle(seed.Stream(l.Round, l.Table, l.Purpose), hat)
	hat = dice.MoveToFront(hat, func(seat int) bool { return slices.Contains(l.First, seat) })
	for _, group := range l.Drawn {
		if len(group) > len(hat) || !slices.Equal(group, slices.Sorted(slices.Values(hat[:len(group)]))) {
			return false
		}
		hat = hat[len(group):]
	}
	return len(hat) == 0
}

package proof

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
)

// Tally counts what a proof holds.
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
	first, _ := hex.DecodeString(p.Seed)
	if copy(t.Seed[:], first); t.Seed.String() != p.Seed || t.Seed.Commitment() != p.Commitment {
		return t, errors.New("the seed is not the one that was committed to")
	}
	for _, step := range p.Steps {
		if err := t.follow(step); err != nil {
			return t, fmt.Errorf("event %d: %w", step.Seq, err)
		}
	}
	return t, nil
}

func (t *Tally) follow(step Step) error {
	if step.Undoes != 0 {
		t.Undos++
	}
	change := "event"
	if step.Cut != nil {
		t.Cuts, change = t.Cuts+1, "cut"
	} else if step.Reroll != 0 {
		t.Rerolls, change = t.Rerolls+1, "reroll"
	}
	if t.Seed = step.after(t.Seed); (change != "event" || step.Seed != "") && step.Seed != t.Seed.String() {
		return fmt.Errorf("the %s does not give the seed that is listed after it", change)
	}
	for _, roll := range step.Rolls {
		if roll.Replaces {
			t.Replaced++
		}
		if roll.Source == string(game.Table) && roll.Roll == 0 && roll.Faces == nil {
			t.TableRolls++
		} else if err := roll.check(t.Seed); err != nil {
			return fmt.Errorf("round %d, seat %d, %s: %w", roll.Round, roll.Seat, roll.Purpose, err)
		} else {
			t.ServerRolls++
		}
	}
	for _, lot := range step.Lots {
		if t.Lots++; !lot.follows(t.Seed) {
			if lot.Purpose == Seating {
				return fmt.Errorf("the seating of stage %d is not what the seed gives", lot.Round)
			}
			return fmt.Errorf("the draw in round %d, at table %d, is not what the seed gives", lot.Round, lot.Table)
		}
	}
	return nil
}

func (r Roll) check(seed dice.Seed) error {
	cup, sides := seed.For(r.Round, r.Seat, r.Purpose), len(narrative.Die(r.Purpose).Faces())
	listed, derived := r.Faces, make([]int, len(r.Faces))
	switch try := (percentile.Try{BonusDice: r.BonusDice}); {
	case r.Source != string(game.Server):
		return errors.New("it is neither the server's roll, nor one from the table")
	case sides > 0 && len(r.Faces) > 0:
		for i := range derived {
			derived[i] = cup.Roll(sides)
		}
	case (r.Purpose == "luck" || r.Purpose == "gambling") && r.BonusDice >= -percentile.MaxBonusDice && r.BonusDice <= percentile.MaxBonusDice:
		kept, dropped := try.Roll(cup)
		listed, derived = append([]int{r.Roll}, r.Dropped...), append([]int{kept}, dropped...)
	default:
		return errors.New("there is no such roll")
	}
	if !slices.Equal(listed, derived) {
		return fmt.Errorf("%v is listed, and the seed gives %v", listed, derived)
	}
	return nil
}

func (l Lot) follows(seed dice.Seed) bool {
	hat := slices.Clone(l.Hat)
	if !slices.IsSorted(hat) || l.Purpose != Seating && l.Purpose != Draw {
		return false
	}
	dice.Shuffle(seed.For(l.Round, l.Table, l.Purpose), hat)
	flagged := func(seat int) int { return min(0, slices.Index(l.First, seat)) }
	slices.SortStableFunc(hat, func(a, b int) int { return cmp.Compare(flagged(b), flagged(a)) })
	for _, group := range l.Drawn {
		if len(group) > len(hat) || !slices.Equal(group, slices.Sorted(slices.Values(hat[:len(group)]))) {
			return false
		}
		hat = hat[len(group):]
	}
	return len(hat) == 0
}

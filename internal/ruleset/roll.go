package ruleset

import (
	"cmp"
	"reflect"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
)

// Input is a roll as a client submits it: real dice to grade, a level to take as given, or neither,
// which leaves the roll to the server.
type Input struct {
	// Roll is what numbered dice show. Total, if it is given too, replaces the sum that the ruleset would make.
	Roll   int
	Total  *int
	Result *narrative.Result
	Level  dice.Level
	// These each replace the seat's. They do not add up.
	Modifier, BonusDice *int
	Modifiers           *narrative.Modifiers
}

// Entered reports whether the input came from dice at the table.
func (in *Input) Entered() bool {
	return in != nil && (in.Roll != 0 || in.Total != nil || in.Result != nil || in.Level != "")
}

// Replacing prepares an input to replace a roll that has been seen. The input inherits that roll's circumstances,
// and is refused if it asks for others. Either may be nil.
func (in *Input) Replacing(seen *Roll) (*Input, error) {
	if in == nil || seen == nil {
		return in, nil
	}
	kept := seen.Circumstances
	kept.Modifiers = cmp.Or(kept.Modifiers, &narrative.Modifiers{})
	if !reflect.DeepEqual(kept.With(in), kept) {
		return nil, fault.New(fault.AlreadyRolled,
			"A modifier cannot be changed after the dice have been seen. Undo the roll first.")
	}
	replacing := *in
	replacing.Modifier, replacing.BonusDice, replacing.Modifiers = &kept.Modifier, &kept.BonusDice, kept.Modifiers
	return &replacing, nil
}

// CheckInput refuses an input that does not fit the ruleset, or that contradicts itself. A nil input passes.
func (d Dice) CheckInput(in *Input) error {
	if in == nil {
		return nil
	}
	err := d.Ruleset.CheckFields(Fields{
		"roll":       in.Roll != 0,
		"total":      in.Total != nil,
		"result":     in.Result != nil,
		"modifier":   in.Modifier != nil,
		"bonus_dice": in.BonusDice != nil,
		"modifiers":  in.Modifiers != nil,
	})
	if err != nil {
		return err
	}
	if in.Level != "" && (in.Roll != 0 || in.Result != nil) {
		return fault.New(fault.InvalidRequest, "Give a roll to be graded, or a level, but not both.")
	}
	return d.system.checkInput(in, d.plain)
}

// CheckCircumstances refuses standing circumstances that do not fit the ruleset.
func (d Dice) CheckCircumstances(c Circumstances) error {
	in := &Input{Modifiers: c.Modifiers}
	if c.Modifier != 0 {
		in.Modifier = &c.Modifier
	}
	if c.BonusDice != 0 {
		in.BonusDice = &c.BonusDice
	}
	return d.CheckInput(in)
}

// Roll is a check that has been made. It has the fields of its own dice only.
type Roll struct {
	Check
	// Roll is what the numbered dice that were kept show.
	Roll int `json:"roll,omitempty"`
	// Level is empty for a plain roll of narrative dice, whose Result says it all.
	Level  dice.Level  `json:"level,omitempty"`
	Source dice.Source `json:"source"`
	// Dropped are what the server's other dice showed.
	Dropped []int             `json:"dropped,omitempty"`
	Total   *int              `json:"total,omitempty"`
	Result  *narrative.Result `json:"result,omitempty"`
	// Counted are the symbols as the table entered them, if any cancelled each other. Mending the roll starts from these.
	Counted *narrative.Result `json:"counted,omitempty"`
	// Faces are how the server's dice fell, except for a d100.
	Faces dice.Faces `json:"faces,omitempty"`
}

// Roll grades an input that has passed CheckInput. If nothing was entered, it throws the dice in the cup.
func (d Dice) Roll(check Check, in *Input, cup dice.Cup) *Roll {
	roll := &Roll{Check: check, Source: dice.Server}
	if in.Entered() {
		roll = &Roll{Check: check, Source: dice.Table, Roll: in.Roll, Total: in.Total, Result: in.Result, Level: in.Level}
	} else {
		d.system.throw(roll, cup)
	}
	if roll.Level == "" {
		d.system.grade(roll, d.plain)
	}
	return roll
}

// Passed reports whether the roll is a success or better.
func (r *Roll) Passed() bool { return r.Level.Passed() || r.Result != nil && r.Result.Passed() }

// Symbols are the narrative symbols that the roll shows. Other dice have none.
func (r *Roll) Symbols() narrative.Result { return *cmp.Or(r.Result, &narrative.Result{}) }

// Compare ranks two plain rolls. It is positive if the first is the better.
func (d Dice) Compare(a, b *Roll) int { return d.system.compare(a, b) }

// Catches reports whether a gambler who made this roll, by this approach, is caught cheating.
func (d Dice) Catches(approach Skill, roll *Roll) bool {
	return approach == Cheating && d.system.catchesCheat(roll)
}

// Hide blanks all that would give a skill away. A nil roll has nothing to hide.
func (r *Roll) Hide() {
	if r != nil {
		*r = Roll{Check: Check{Target: r.Target}, Source: r.Source, Level: r.Level}
	}
}

// HideAllButScore is Hide for a roll that is ranked against others, and so must still show what it is ranked by.
func (r *Roll) HideAllButScore() {
	total, result := r.Total, r.Result
	r.Hide()
	r.Total, r.Result = total, result
}

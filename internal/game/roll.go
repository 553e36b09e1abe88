package game

import (
	"reflect"
	"strings"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/proof"
)

// Source says who rolled.
type Source string

// The sources of a roll.
const (
	Server Source = "server"
	Table  Source = "table"
)

// RollInput is a percentile roll as a client submits it: a number to grade, a level
// to take as given, or neither, which leaves the roll to the server.
type RollInput struct {
	Roll  int
	Level percentile.Level
	// Modifier and BonusDice each replace the seat's. They do not add up.
	Modifier, BonusDice *int
}

// Entered reports whether the input came from dice at the table.
func (in *RollInput) Entered() bool { return in != nil && (in.Roll != 0 || in.Level != "") }

// Roll is a graded percentile roll.
type Roll struct {
	Chance *int             `json:"chance,omitempty"`
	Roll   int              `json:"roll,omitempty"`
	Level  percentile.Level `json:"level"`
	Source Source           `json:"source"`
	RollModifier
	// Dropped are the rolls that the server's other tens dice would have made.
	Dropped []int `json:"dropped,omitempty"`
}

// Hide blanks all but the level and the source. A nil roll has nothing to hide.
func (r *Roll) Hide() {
	if r != nil {
		*r = Roll{Level: r.Level, Source: r.Source}
	}
}

// Roller makes the Luck and Gambling rolls of one round.
type Roller struct {
	Seed    dice.Seed
	Ruleset percentile.Ruleset
	Round   int
}

// Luck grades the input, or rolls the seat's Luck if there is none.
func (r Roller) Luck(seat *Seat, in *RollInput) *Roll {
	return r.roll(seat, "luck", *seat.Skills.Luck, seat.RollModifiers.Luck.with(in), in)
}

// Gambling grades the input, or rolls the seat's Gambling if there is none.
func (r Roller) Gambling(seat *Seat, in *RollInput) *Roll {
	return r.roll(seat, "gambling", *seat.Skills.Gambling, seat.RollModifiers.Gambling.with(in), in)
}

func (r Roller) roll(seat *Seat, purpose string, skill int, modifier RollModifier, in *RollInput) *Roll {
	check := modifier.On(skill)
	roll := &Roll{Chance: &check.Chance, Source: Table, RollModifier: modifier}
	if in.Entered() {
		roll.Roll, roll.Level = in.Roll, in.Level
	} else {
		roll.Roll, roll.Dropped = check.Roll(r.Seed.Stream(r.Round, seat.Number, purpose))
		roll.Source = Server
	}
	if roll.Level == "" {
		roll.Level = r.Ruleset.Grade(check.Chance, roll.Roll)
	}
	return roll
}

// The default skills of an NPC.
const npcLuck, npcGambling = 50, 25

// GivenSkills are a seat's skills without those that RequirePercentileSkills would supply.
func (s *Seat) GivenSkills() Skills {
	skills := s.Skills
	if s.Kind == NPC && skills.Luck != nil && *skills.Luck == npcLuck {
		skills.Luck = nil
	}
	if s.Kind == NPC && skills.Gambling != nil && *skills.Gambling == npcGambling {
		skills.Gambling = nil
	}
	return skills
}

// RequirePercentileSkills makes sure that a seat has Luck and Gambling. An NPC gets the defaults for those that it
// lacks. A PC that lacks one is refused.
func (s *Seat) RequirePercentileSkills() error {
	if s.Kind == NPC {
		s.Skills = Skills{Luck: new(npcLuck), Gambling: new(npcGambling)}.With(s.Skills)
	}
	var missing []string
	if s.Skills.Luck == nil {
		missing = append(missing, "luck")
	}
	if s.Skills.Gambling == nil {
		missing = append(missing, "gambling")
	}
	if len(missing) > 0 {
		return fault.New(fault.MissingSkill,
			"%s needs %s for this game. Add it to the skills of the character or the seat.",
			s.Name, strings.Join(missing, " and ")).At("/skills")
	}
	return nil
}

// ProofRolls returns the roll as an entry of a fairness proof, or nothing if it is nil or unchanged from before.
// A roll made at the table is listed without its numbers.
func (r *Roll) ProofRolls(round, seat int, purpose string, before *Roll) []proof.Roll {
	if r == nil || reflect.DeepEqual(before, r) {
		return nil
	}
	roll := proof.Roll{Round: round, Seat: seat, Purpose: purpose, Source: string(r.Source), Replaces: before != nil}
	if r.Source == Server {
		roll.Roll, roll.BonusDice, roll.Dropped = r.Roll, r.BonusDice, r.Dropped
	}
	return []proof.Roll{roll}
}

package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// CharacterKind tells player characters, whom a game waits for, from the rest.
type CharacterKind string

// The kinds of character.
const (
	PC  CharacterKind = "pc"
	NPC CharacterKind = "npc"
)

// SeatStatus says whether a seat is still in its game, and if not, why.
type SeatStatus string

// The statuses of a seat.
const (
	Playing SeatStatus = "playing"
	Left    SeatStatus = "left"
	Bailed  SeatStatus = "bailed"
	Out     SeatStatus = "out"
	Winner  SeatStatus = "winner"
)

// Seat is a place in a game. One without a character is a guest's.
type Seat struct {
	Number      int            `json:"seat"`
	Name        string         `json:"name"`
	Kind        CharacterKind  `json:"kind"`
	CharacterID string         `json:"character_id,omitempty"`
	ExternalID  string         `json:"external_id,omitempty"`
	Skills      ruleset.Skills `json:"skills,omitzero"`
	// OwnSkills are the skills that were set for this game only, rather than copied from the character.
	OwnSkills     ruleset.Skills `json:"own_skills,omitzero"`
	RollModifiers RollModifiers  `json:"roll_modifiers,omitzero"`
	Choice
	Status SeatStatus `json:"status"`
	// Disqualified is set beside the Status, which says how the seat went out.
	Disqualified *Disqualification `json:"disqualified,omitempty"`
	// Net is all that the seat has received, less all that it has paid.
	Net money.Amount `json:"net,omitempty"`
	// Played is set once the seat has taken part in a finished round.
	Played bool `json:"played,omitempty"`
}

// Account is where the seat's money comes from and goes to.
func (s *Seat) Account() Account {
	if s.CharacterID == "" {
		return Guests
	}
	return Purse(s.CharacterID)
}

// Sit gives the seat the next free number. It refuses a character that already has a seat among the others.
func (s *Seat) Sit(others []*Seat) error {
	for _, other := range others {
		if s.CharacterID == "" || other.CharacterID != s.CharacterID {
			continue
		}
		format := "%s already has seat %d, and a character takes one seat in a game."
		if other.Disqualified != nil {
			format = "%s was disqualified from seat %d, and cannot join this game again."
		} else if other.Status != Playing {
			format = "%s has left seat %d, and cannot join the same game twice. Undo the leaving, or start another game."
		}
		return fault.New(fault.InvalidSeat, format, s.Name, other.Number).At("/character_id")
	}
	s.Number, s.Status = len(others)+1, Playing
	return nil
}

// HideDice blanks all that says what the seat rolls.
func (s *Seat) HideDice() {
	s.Skills, s.OwnSkills, s.RollModifiers, s.Choice = ruleset.Skills{}, ruleset.Skills{}, RollModifiers{}, Choice{}
}

// SeatChange is what the game master may change about a seat in any game.
type SeatChange struct {
	Name          string
	Skills        ruleset.SkillsChange
	RollModifiers *RollModifiers
	// Choice replaces those parts of the seat's that it has.
	Choice
}

// onlyRenames reports whether the change leaves all that decides the seat's rolls as it is.
func (c SeatChange) onlyRenames() bool {
	return c.Skills.Give.IsZero() && len(c.Skills.Remove) == 0 && c.RollModifiers == nil && c.Choice == Choice{}
}

// IsEmpty reports whether the change asks for nothing.
func (c SeatChange) IsEmpty() bool { return c.Name == "" && c.onlyRenames() }

// change renames the seat and changes its skills, choice and modifiers. Only the name can change once the game has ended.
func (s *Seat) change(step *Step, progress Progress, change SeatChange) error {
	step.Emit(SeatChanged{Seat: s.Number})
	s.Name = cmp.Or(change.Name, s.Name)
	if change.onlyRenames() {
		return nil
	}
	s.RollModifiers = *cmp.Or(change.RollModifiers, &s.RollModifiers)
	s.Choice = Choice{Skill: cmp.Or(change.Skill, s.Skill), Modifiers: cmp.Or(change.Modifiers, s.Modifiers)}
	skills, err := s.Skills.Changed(change.Skills)
	if err != nil {
		return err
	}
	s.Skills = skills
	if s.CharacterID != "" {
		s.OwnSkills, _ = s.OwnSkills.Changed(change.Skills) // The change has just been checked.
	}
	return progress.CheckOpen()
}

// Find returns the seat with a number, given all of a game's seats in order. The caller chooses the error code,
// which depends on whether the number came from a request's path or its body.
func Find[S any](seats []S, number int, code fault.Code) (*S, error) {
	if number < 1 || number > len(seats) {
		return nil, fault.New(code, "There is no seat %d. Seats are numbered from 1, and this game has %d.",
			number, len(seats))
	}
	return &seats[number-1], nil
}

// FindPlaying returns the seat with a number from a request's body. It refuses one that is no longer in the game.
func FindPlaying[S interface{ CheckPlaying() error }](seats []S, number int) (*S, error) {
	seat, err := Find(seats, number, fault.InvalidSeat)
	if err != nil {
		return nil, err
	}
	return seat, (*seat).CheckPlaying()
}

// CheckPlaying refuses a seat that is no longer in its game.
func (s Seat) CheckPlaying() error {
	if s.Status != Playing {
		return fault.New(fault.InvalidSeat, "%s, in seat %d, is no longer in this game.", s.Name, s.Number)
	}
	return nil
}

// ListedSeats is the set of seat numbers that one request has listed so far.
type ListedSeats map[int]bool

// Add adds a seat to the set, and refuses one that is already in it.
func (l ListedSeats) Add(seat int) error {
	if l[seat] {
		return fault.New(fault.InvalidSeat, "Seat %d is listed twice. Put all its inputs in one entry.", seat).At("/seat")
	}
	l[seat] = true
	return nil
}

// CharacterIDs returns the character ids of the seats, skipping guests.
func CharacterIDs(seats ...*Seat) []string {
	var ids []string
	for _, seat := range seats {
		if seat.CharacterID != "" {
			ids = append(ids, seat.CharacterID)
		}
	}
	return ids
}

// Newcomers returns a new seat for each of the characters that is not seated yet.
func Newcomers(seated []*Seat, characterIDs []string) (seats []Seat) {
	taken := CharacterIDs(seated...)
	for _, id := range characterIDs {
		if !slices.Contains(taken, id) {
			seats = append(seats, Seat{CharacterID: id})
			taken = append(taken, id)
		}
	}
	return seats
}

// Guest is a placeholder seat, for checking a preset that does not say who plays.
var Guest = Seat{Name: "guest"}

// GivenSkills are a seat's skills without those that Prepare could have supplied.
func (s *Seat) GivenSkills() ruleset.Skills {
	if s.Kind == NPC {
		return s.Skills.WithoutNPCDefaults()
	}
	return s.Skills
}

// Disqualification is why the game master put a seat out, and who gets what it forfeits.
type Disqualification struct {
	Reason string `json:"reason,omitempty"`
	// ToTable gives the forfeit to other seats, rather than to the house.
	ToTable bool `json:"to_table,omitempty"`
}

// Disqualify marks the seat. Its game must also take it out of play.
func (s *Seat) Disqualify(d Disqualification) error {
	if s.Disqualified != nil {
		return fault.New(fault.InvalidSeat, "%s, in seat %d, is disqualified already.", s.Name, s.Number)
	}
	d.Reason = strings.Join(strings.Fields(d.Reason), " ")
	s.Disqualified = &d
	return nil
}

package game

import (
	"cmp"
	"strings"

	"github.com/croupier/croupier/internal/fault"
)

// Seating says whether players may take their own seats. Such a game may have too few to be played.
type Seating struct {
	OpenSeating bool `json:"open_seating,omitempty"`
}

// HasOpenSeating lets code that does not know a game's kind ask for its seating.
func (s Seating) HasOpenSeating() bool { return s.OpenSeating }

// SetSeating opens or closes the seats, unless open is nil. tooFew is the game's refusal to play with the seats that it
// has, if any. It also refuses closing them.
func (s *Seating) SetSeating(step *Step, progress Progress, open *bool, tooFew error) error {
	if open == nil || *open == s.OpenSeating {
		return nil
	}
	s.OpenSeating = *open
	step.Emit(SeatingSet{Seating: *s})
	if *open {
		return progress.CheckOpen()
	}
	return cmp.Or(progress.CheckOpen(), fault.PrefixPointer(tooFew, "/open_seating"))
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

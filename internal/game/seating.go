package game

import (
	"cmp"

	"github.com/croupier/croupier/internal/fault"
)

// Seating says whether players may take their own seats. Such a game may have too few to be played.
type Seating struct {
	OpenSeating bool `json:"open_seating,omitempty"`
}

// HasOpenSeating lets code that does not know a game's kind ask for its seating.
func (s Seating) HasOpenSeating() bool { return s.OpenSeating }

// SetSeating opens or closes the seats, unless open is nil. If the game has too few seats to be played, tooFew is the
// error that says so, and the seats cannot be closed.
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

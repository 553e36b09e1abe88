package game

import (
	"cmp"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

// Seating says whether players may take their own seats. Such a game may have too few to be played.
type Seating struct {
	OpenSeating bool `json:"open_seating,omitempty"`
}

// SeatingSet is the fact that the seats were opened to players, or closed.
type SeatingSet struct {
	Updating
	Seating
}

func (f SeatingSet) Describe(n Narrator) string {
	if f.OpenSeating {
		return n.T("seating.opened", "game", n.Title())
	}
	return n.T("seating.closed", "game", n.Title())
}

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

// SeatDisqualified is the fact of a disqualification, with what it cost the seat.
type SeatDisqualified struct {
	Seat      int
	Forfeited money.Amount
	ToTable   bool
}

func (SeatDisqualified) Verb() Verb { return VerbDisqualified }

func (f SeatDisqualified) Describe(n Narrator) string {
	told, name := n.Disqualification(f.Seat), n.SeatName(f.Seat)
	switch {
	case f.Forfeited == 0:
		return told
	case f.ToTable:
		return n.Sentences(told, n.T("seating.forfeit_to_table", "name", name, "amount", n.Money(f.Forfeited)))
	}
	return n.Sentences(told, n.T("seating.forfeit_to_house", "name", name, "amount", n.Money(f.Forfeited)))
}

// Disqualification says that a seat is disqualified, and why.
func (n Narrator) Disqualification(seat int) string {
	reason := n.Seats[seat-1].Disqualified.Reason
	if reason == "" {
		return n.T("seating.disqualified", "name", n.SeatName(seat))
	}
	return n.T("seating.disqualified_for", "name", n.SeatName(seat), "reason", locale.Isolate(reason))
}

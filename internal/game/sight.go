package game

// Visibility reports whether someone may see the skills and rolls of a seat, by its
// number. The service decides that, and each type blanks its own secrets.
type Visibility func(seat int) bool

// Hide blanks what the awaited seat must roll, unless that seat is in sight.
func (w *Wait) Hide(sees Visibility) {
	if !sees(w.Seat) {
		*w = Wait{Seat: w.Seat, Need: w.Need}
	}
}

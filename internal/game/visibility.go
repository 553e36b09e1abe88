package game

// Visibility reports whether a viewer may see the skills and rolls of the seat with a number.
// The service decides who sees what, and each type's Hide method blanks its own secrets.
type Visibility func(seat int) bool

// Hide blanks what the awaited seat must roll, unless the viewer may see that seat.
func (w *Wait) Hide(visible Visibility) {
	if !visible(w.Seat) {
		*w = Wait{Seat: w.Seat, Need: w.Need}
	}
}

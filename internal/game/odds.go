package game

// SeatOdds is one seat's chance to win, from 0 to 1.
type SeatOdds struct {
	Seat int
	Win  float64
}

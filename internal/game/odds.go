package game

import (
	"crypto/sha256"
	"encoding/hex"
	"math"
	"slices"
)

// Method says how odds were found.
type Method string

// The methods.
const (
	Exact     Method = "exact"
	Simulated Method = "simulated"
)

// Odds are the chances of a contest's seats.
type Odds struct {
	Method Method
	// Seats are those still in. If three seats share a win, it counts as a third for each.
	Seats []SeatOdds
	// NoWinner is the chance that no seat wins.
	NoWinner float64
	// Margin is how far a simulated chance may be from the true one. It holds for all the seats at once, 95 times in 100.
	Margin float64
	// Trials is how many times a simulation played the game out.
	Trials int
}

// SeatOdds is one seat's chance to win, from 0 to 1.
type SeatOdds struct {
	Seat int
	Win  float64
}

// ChanceOf returns a seat's chance, which is 0 if it is not listed.
func (o Odds) ChanceOf(seat int) float64 {
	if i := slices.IndexFunc(o.Seats, func(s SeatOdds) bool { return s.Seat == seat }); i >= 0 {
		return o.Seats[i].Win
	}
	return 0
}

// ForPricing raises each simulated chance by three standard errors. If they were priced as they came
// out, the seats that happened to do badly in the trials would be a sure profit.
func (o Odds) ForPricing() Odds {
	if o.Method == Simulated {
		o.Seats = slices.Clone(o.Seats)
		for i, seat := range o.Seats {
			o.Seats[i].Win = min(1, seat.Win+3*math.Sqrt(seat.Win*(1-seat.Win)/float64(o.Trials)))
		}
	}
	return o
}

// Fingerprint returns a short hash of a text. A game writes that text by hand, so that no change to a Go type can alter it.
func Fingerprint(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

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
	// Margin is how far a simulated chance may be from the true one, with 95% confidence for all the seats together.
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
	for _, entry := range o.Seats {
		if entry.Seat == seat {
			return entry.Win
		}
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

// Fingerprint returns a short hash of a text. Each game formats its text explicitly, rather than marshalling a
// struct, so that changing a Go type cannot change a stored fingerprint.
func Fingerprint(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

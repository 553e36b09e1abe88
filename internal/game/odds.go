package game

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

// SeatOdds is one seat's chance to win, from 0 to 1.
type SeatOdds struct {
	Seat int
	Win  float64
}

// Form returns a short hash of all that a game's odds depend on. While it is the same, so are they.
func Form(parts ...any) string {
	text, _ := json.Marshal(parts) // They are parts of a state, which always encodes.
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:8])
}

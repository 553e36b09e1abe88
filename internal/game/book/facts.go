package book

import "github.com/croupier/croupier/internal/game"

// The facts of a book.
type (
	// Opened is the book being opened, or given new terms.
	Opened struct{ game.Updating }
	// Closed is the book being closed to new bets.
	Closed struct{ game.Updating }
	// Placed is a new bet. Its summary names the bettor and the amounts only if the bettor is a PC.
	Placed struct {
		Bet
		By game.Seat
	}
)

// Verb returns the verb that is reserved for bets.
func (Placed) Verb() game.Verb { return game.VerbBet }

// Tally counts the bets that an action has ended. Its sentences follow the action's own summary.
// PartlyLost are those on a shared win that paid less than their stake.
type Tally struct{ Won, PartlyLost, Lost, Refunded int }

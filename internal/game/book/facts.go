package book

import "github.com/croupier/croupier/internal/game"

// The facts of a book.
type (
	// Opened is the book being opened, or given new terms.
	Opened struct{ game.Updating }
	// Closed is the end of the taking of bets.
	Closed struct{ game.Updating }
	// Placed is a new bet. Its bettor and its sums may be told only if that is a PC.
	Placed struct {
		Bet
		By game.Seat
	}
)

// Verb is one that no game's own facts have.
func (Placed) Verb() game.Verb { return game.VerbBet }

// Tally counts the bets that an action has ended. It is told after the action's own facts.
type Tally struct{ Won, Lost, Refunded int }

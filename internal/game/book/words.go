package book

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
)

func (Opened) Describe(n game.Narrator) string {
	return n.T("book.opened", "game", n.Title())
}

func (Closed) Describe(n game.Narrator) string {
	return n.T("book.closed", "game", n.Title())
}

func (f Placed) Describe(n game.Narrator) string {
	if f.By.Kind != game.PC {
		return n.T("book.placed_unnamed", "seat", n.SeatName(f.Seat))
	}
	return n.T("book.placed", "name", locale.Isolate(f.By.Name), "stake", n.Money(f.Stake),
		"seat", n.SeatName(f.Seat), "payout", n.Money(f.Payout))
}

// Describe says how many side bets an action has ended, or returns "".
func (t Tally) Describe(n game.Narrator) string {
	count := func(key string, bets int) string {
		if bets == 0 {
			return ""
		}
		return n.T(key, "count", bets)
	}
	return n.Sentences(count("book.refunded", t.Refunded), count("book.won", t.Won),
		count("book.partly_lost", t.PartlyLost), count("book.lost", t.Lost))
}

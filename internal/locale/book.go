package locale

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
)

func (n Narrator) tellBook(fact game.Fact) string {
	switch f := fact.(type) {
	case book.Opened:
		return n.T("book.opened", "game", n.Title())
	case book.Closed:
		return n.T("book.closed", "game", n.Title())
	case book.Placed:
		if f.By.Kind != game.PC {
			return n.T("book.placed_unnamed", "seat", n.name(f.Seat))
		}
		return n.T("book.placed", "name", Isolate(f.By.Name), "stake", n.sum(f.Stake), "seat", n.name(f.Seat), "payout", n.sum(f.Payout))
	}
	return ""
}

// Bets tells how many side bets an action has ended, or returns "".
func (l *Locale) Bets(t book.Tally) string {
	count := func(key string, bets int) string {
		if bets == 0 {
			return ""
		}
		return l.T(key, "count", bets)
	}
	return l.Sentences(count("book.refunded", t.Refunded), count("book.won", t.Won), count("book.lost", t.Lost))
}

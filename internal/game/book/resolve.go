package book

import "github.com/croupier/croupier/internal/game"

// GameState is the part of a game's state that its book needs.
type GameState struct {
	game.Progress
	RoundOpen bool
	// SeenRound is the last round that was undone without new dice.
	SeenRound int
	// OddsFingerprint stays the same for as long as the odds do.
	OddsFingerprint string
}

// LastSeenRound is the last round of which any dice have been seen.
func (g GameState) LastSeenRound() int {
	if g.RoundOpen {
		return max(g.SeenRound, g.NextRound())
	}
	return max(g.SeenRound, g.RoundsPlayed)
}

// Resolve refunds or settles the open bets after an action on the game. decided says whether the round or tournament
// that they are on now has a result. A pot's round can be decided and have no winners.
func (b *Book) Resolve(step *game.Step, before, after GameState, decided bool, winners []int) Tally {
	var tally Tally
	endedWithoutResult := after.Status != game.Open && !decided
	tally.Refunded = b.Refund(step, func(bet Bet) bool { return endedWithoutResult || bet.oddsChanged(before, after) })
	if decided {
		tally.Won, tally.Lost = b.Settle(step, winners)
	}
	return tally
}

// oddsChanged reports whether the odds that priced the bet changed before any of its round's dice were seen.
// Once they have been seen, the bet stands whatever changes.
func (b Bet) oddsChanged(before, after GameState) bool {
	if before.LastSeenRound() >= b.Round {
		return false
	}
	if b.OddsFingerprint != before.OddsFingerprint {
		return true
	}
	return after.LastSeenRound() < b.Round && b.OddsFingerprint != after.OddsFingerprint
}

package book

import "github.com/croupier/croupier/internal/game"

// GameState is as much of a game as its book has to know.
type GameState struct {
	game.Progress
	RoundOpen bool
	// SeenRound is the last round that was undone without new dice.
	SeenRound int
	// OddsFingerprint stays the same for as long as the odds do.
	OddsFingerprint string
}

// LastSeenRound is the last round of which any dice have been seen.
func (m GameState) LastSeenRound() int {
	if m.RoundOpen {
		return max(m.SeenRound, m.NextRound())
	}
	return max(m.SeenRound, m.RoundsPlayed)
}

// Resolve ends the bets that an action on the game has ended. decided says whether
// what they are on has been won, by the winners or, in a pot, perhaps by nobody.
func (b *Book) Resolve(step *game.Step, before, after GameState, decided bool, winners []int) (t Tally) {
	t.Refunded = b.Refund(step, func(bet Bet) bool {
		// A price holds for the field that it was given on. Once the dice fall, the bet stands whatever changes.
		changed := bet.OddsFingerprint != before.OddsFingerprint || after.LastSeenRound() < bet.Round && bet.OddsFingerprint != after.OddsFingerprint
		return before.LastSeenRound() < bet.Round && changed || after.Status != game.Open && !decided
	})
	if decided {
		t.Won, t.Lost = b.Settle(step, winners)
	}
	return t
}

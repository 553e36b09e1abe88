package saved

import (
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/store"
)

// TakeNewDice derives a new seed from a number, so that the rolls to come are not those that were seen.
func TakeNewDice(row *store.Game, number int) {
	row.Seed, row.SeenRound, row.SeenSkills = row.Seed.Reroll(number), 0, nil
	row.Fairness.Rerolls++
}

// TakeRandomDice is for a game that people may have seen go further, perhaps as far as revealing its seed. It returns the
// secret number that it derived the new seed from. The version skips those that the game may have had meanwhile.
func TakeRandomDice(row *store.Game, floor store.Floor) (number int) {
	number = dice.RandomReroll()
	TakeNewDice(row, number)
	row.Version = max(row.Version, floor.Version) + 1
	return number
}

// RerollAtRandom gives an open game random new dice, and returns the event that tells of it.
func (g Game) RerollAtRandom(row *store.Game, floor store.Floor, words *locale.Locale, balances game.Balances) store.Event {
	number := TakeRandomDice(row, floor)
	title := game.Narrator{Locale: words, Kind: row.Kind, Name: row.Name}.Title()
	return store.Event{
		Type: row.Kind + "." + string(game.VerbRerolled), By: store.Admin, Summary: words.T("game.rerolled", "game", title),
		GameID: row.ID, Version: row.Version, Status: row.Status, NewDice: true, Reroll: number,
		Waiting: store.NewWaiting(g.State.WaitingFor(balances)),
	}
}

package service

import (
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// A purse pays a raise only as far as it can, and a seat that cannot ante sits the round out. A player who
// could empty a purse at will would therefore never pay a raise, and could skip any round. So what a seat may
// still owe stays in its purse, unless the game master moves it.

// antedKinds are the kinds of game in which a seat can come to owe money.
var antedKinds = kinds.NamesWhere(func(kind *game.Kind) bool {
	_, anted := kind.NewState().(game.AnteGame)
	return anted
})

// withDebts adds to a load the games in which a player's characters may owe money.
func withDebts(c *Caller, load store.Load) store.Load {
	if !c.IsGM() {
		load.Debtors, load.DebtKinds = c.CharacterIDs, antedKinds
	}
	return load
}

// mayOwe is the most that a character's seats could still have to pay, in the games that withDebts loaded.
// If after is given, it also counts the next round of each game whose ante those balances would cover.
func (w *write) mayOwe(characterID string, after game.Balances) (total money.Amount, err error) {
	for _, row := range w.OpenGames {
		decoded, err := saved.Decode(&row)
		if err != nil {
			return 0, err
		}
		state := decoded.State.(game.AnteGame)
		for _, seat := range state.AllSeats() {
			if seat.CharacterID == characterID {
				owed := seatMayOwe(state, seat.Number, row.SeenRound, after)
				total = min(total+owed, 2*money.MaxBalance) // No purse holds more, and the sum must not overflow.
			}
		}
	}
	return total, nil
}

func seatMayOwe(state game.AnteGame, seat, seenRound int, after game.Balances) money.Amount {
	owed := state.MayOwe(seat, seenRound)
	if owed == 0 && after != nil {
		return state.MayOweNextRound(seat, after)
	}
	return owed
}

// checkAffordsNewSeat refuses a player who has just taken a seat without the money that a seated player must keep.
// They could otherwise give that money away first, and sit down afterwards.
func (a *action) checkAffordsNewSeat(state game.AnteGame) error {
	seats, balances := state.AllSeats(), a.step.Balances
	seat := seats[len(seats)-1]
	owedHere := seatMayOwe(state, seat.Number, a.row.SeenRound, balances)
	if a.caller.IsGM() || owedHere == 0 {
		return nil
	}
	owedElsewhere, err := a.mayOwe(seat.CharacterID, nil)
	if err != nil || balances.Covers(seat, owedHere+owedElsewhere) {
		return err
	}
	balances.Reserve(seat.Account(), owedHere+owedElsewhere)
	return fault.New(fault.InsufficientFunds, "The game master can add money, or seat the character all the same.").
		WithShortfalls(balances.Shortfall(seat, 0))
}

// checkStake refuses a stake that would leave a seat's purse short of what it may owe, and returns that sum.
func (w *write) checkStake(seat *game.Seat, stake money.Amount) (owed money.Amount, err error) {
	owed, err = w.mayOwe(seat.CharacterID, nil)
	if err != nil {
		return 0, err
	}
	// If the purse cannot cover even the stake, the rules refuse it with a more exact message.
	balances := w.Balances()
	if balances.Covers(seat, stake) && !balances.Covers(seat, stake+owed) {
		return 0, errMayOwe(balances, seat, stake, owed).At("/stake")
	}
	return owed, nil
}

// checkKeepsEnough refuses balances in which a character's purse is short of what it may owe.
func (w *write) checkKeepsEnough(character store.Character, after game.Balances) error {
	owed, err := w.mayOwe(character.ID, after)
	if err == nil && after.Affordable(game.Purse(character.ID), owed) < owed {
		return errMayOwe(after, &game.Seat{CharacterID: character.ID, Name: character.Name}, 0, owed)
	}
	return err
}

// errMayOwe refuses a payment that would leave a purse with less than it may owe. It changes the balances.
func errMayOwe(balances game.Balances, seat *game.Seat, payment, owed money.Amount) *fault.Error {
	balances.Reserve(seat.Account(), owed)
	return fault.New(fault.InsufficientFunds, "Finish those rounds or leave the pot first, or ask the game master.").
		WithShortfalls(balances.Shortfall(seat, payment))
}

package pot

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// MayOwe is the most that a seat could still have to pay in the rounds that it cannot avoid: the open one,
// the committed ones, and those up to seenRound, whose dice are known.
func (p *Pot) MayOwe(number, seenRound int) money.Amount {
	if p.Status != game.Open || p.seat(number).Status != game.Playing {
		return 0
	}
	var owed money.Amount
	unpaidRounds := max(p.CommittedRounds, seenRound) - p.RoundsPlayed
	if p.RoundOpen() {
		unpaidRounds--
	}
	if p.hand(number) != nil {
		owed = p.largestRaise()
	}
	return owed + money.Amount(max(0, unpaidRounds))*p.maxRoundCost()
}

// MayOweNextRound is the most that the next round could cost a seat, if its purse lets it ante. A seat that
// cannot ante sits the round out, and owes nothing.
func (p *Pot) MayOweNextRound(number int, balances game.Balances) money.Amount {
	seat := p.seat(number)
	if p.Status != game.Open || seat.Status != game.Playing || !balances.Covers(&seat.Seat, p.Wager) {
		return 0
	}
	return p.maxRoundCost()
}

// maxRoundCost is an ante with the largest raise that symbols can add to it.
func (p *Pot) maxRoundCost() money.Amount { return p.Wager + p.largestRaise() }

// largestRaise is nothing with dice that have no symbols to spend.
func (p *Pot) largestRaise() money.Amount {
	if !p.Dice().Takes("spends") {
		return 0
	}
	return maxRaise * p.Wager
}

package pot

import (
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Disqualify puts a seat out, and takes back what it collected in the last finished round, which is nil if there has
// been none. The seat may have left, and the pot may have ended: a cheat is often caught in the very last round.
func (p *Pot) Disqualify(step *game.Step, number int, why game.Disqualification, last *Round) error {
	seat := p.seat(number)
	if err := seat.Disqualify(why); err != nil {
		return err
	}
	if err := p.dropHand(number); err != nil {
		return err
	}
	if seat.Status == game.Playing {
		seat.Status, seat.SittingOut = game.Left, false
	}
	fact := game.SeatDisqualified{Seat: number}
	if last != nil {
		fact.Forfeited = step.Balances.Affordable(seat.Account(), last.collectedBy(number))
		step.Pay(&seat.Seat, game.Escrow, fact.Forfeited, game.ForForfeit)
		fact.ToTable = why.ToTable && p.shareOut(step, fact.Forfeited, last)
	}
	if !fact.ToTable {
		step.Move(game.Escrow, game.House, fact.Forfeited, game.ForForfeit)
	}
	step.Emit(fact)
	return nil
}

// dropHand takes a seat out of the open round, if it is in it. Its ante stays in the pot, to be won.
func (p *Pot) dropHand(number int) error {
	if p.hand(number) == nil {
		return nil
	}
	if len(p.Hands) == p.minSeats() {
		return game.ErrRoundOpen // The round could not go on without it.
	}
	p.Carried += p.Wager
	p.Hands = slices.DeleteFunc(p.Hands, func(hand *Hand) bool { return hand.Seat == number })
	for _, hand := range p.Hands {
		for i, spend := range hand.Spends {
			if spend.Target != nil && *spend.Target == number {
				hand.Spends[i].Target = nil
			}
		}
	}
	return nil
}

// collectedBy is a seat's share of the round's pot.
func (r *Round) collectedBy(number int) money.Amount {
	for _, entry := range r.Seats {
		if entry.Seat == number {
			return entry.Net + entry.Wager
		}
	}
	return 0
}

// shareOut divides a forfeit evenly among those who played a round and are not disqualified, including a simplified
// pot's NPCs. It reports false if there are none.
func (p *Pot) shareOut(step *game.Step, forfeit money.Amount, round *Round) bool {
	var others []*Seat
	for _, entry := range round.Seats {
		if p.seat(entry.Seat).Disqualified == nil {
			others = append(others, p.seat(entry.Seat))
		}
	}
	if len(others)+p.NPCCount == 0 {
		return false
	}
	shares := money.Split(forfeit, len(others)+p.NPCCount)
	for i, seat := range others {
		step.Award(&seat.Seat, game.Escrow, shares[i], game.ForForfeit)
	}
	step.Move(game.Escrow, game.Guests, money.Sum(shares[len(others):]), game.ForForfeit)
	return true
}

package tournament

import (
	"cmp"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Prizes say how the money is divided.
type Prizes struct {
	// Shares are each place's part of the prize pool, first place first.
	Shares   []money.Fraction `json:"shares"`
	HouseCut money.Fraction   `json:"house_cut"`
	// Added is money put up from outside, on top of the buy-ins.
	Added money.Amount `json:"added,omitempty"`
}

// ParsePrizes reads shares and a cut as people write them. With no shares the
// winner takes all, and with no cut the house takes nothing.
func ParsePrizes(shares []string, houseCut string, added money.Amount) (Prizes, error) {
	if len(shares) == 0 {
		shares = []string{"1"}
	}
	prizes := Prizes{Added: added, Shares: make([]money.Fraction, len(shares))}
	var err error
	if prizes.HouseCut, err = parseShare(cmp.Or(houseCut, "0")); err != nil {
		return Prizes{}, fault.Under(err, "/prizes/house_cut")
	}
	for i, text := range shares {
		if prizes.Shares[i], err = parseShare(text); err != nil {
			return Prizes{}, fault.Under(err, "/prizes/shares/%d", i)
		}
	}
	if money.CompareToWhole(prizes.Shares) > 0 {
		return Prizes{}, fault.New(fault.InvalidPrizes, "The shares add up to more than the whole prize pool. Make them add up to 1 or less.").At("/prizes/shares")
	}
	return prizes, nil
}

func parseShare(text string) (money.Fraction, error) {
	share, err := money.ParseShare(text)
	if err != nil {
		return share, fault.New(fault.InvalidPrizes, "%q is not a share: %v.", text, err)
	}
	return share, nil
}

// Division is where the money goes when a tournament finishes.
type Division struct {
	PrizePool money.Amount
	// Payouts are the prizes by place, first place first.
	Payouts []money.Amount
	// HouseTake is the cut, and what the shares leave of the prize pool.
	HouseTake money.Amount
}

// Divide works out the prizes for a sum of buy-ins.
func (p Prizes) Divide(buyIns money.Amount) Division {
	cut := p.HouseCut.Of(buyIns)
	d := Division{PrizePool: buyIns - cut + p.Added, HouseTake: cut}
	left := d.PrizePool
	for _, share := range p.Shares {
		prize := share.Of(d.PrizePool)
		d.Payouts = append(d.Payouts, prize)
		left -= prize
	}
	if money.CompareToWhole(p.Shares) == 0 {
		d.Payouts[0] += left
	} else {
		d.HouseTake += left
	}
	return d
}

func (t *Tournament) buyIns() money.Amount { return t.BuyIn * money.Amount(len(t.entrants())) }

// Division is how the money will be divided, or was.
func (t *Tournament) Division() Division {
	d := t.Prizes.Divide(t.buyIns())
	switch t.Settled {
	case game.Refund:
		return Division{PrizePool: d.PrizePool}
	case game.Forfeit:
		return Division{PrizePool: d.PrizePool, HouseTake: t.buyIns() + t.Prizes.Added}
	}
	return d
}

// Held is the money that the tournament holds: all of it until it ends.
func (t *Tournament) Held() money.Amount {
	if t.Status != game.Open {
		return 0
	}
	return t.buyIns() + t.Prizes.Added
}

// PrizesWon returns, by seat number, what the places given so far pay. Seats
// that share a place split the prizes of all the places that they fill.
func (t *Tournament) PrizesWon() map[int]money.Amount {
	payouts := t.Division().Payouts
	byPlace := map[int][]int{}
	for _, seat := range t.Seats {
		if seat.Place > 0 && seat.Place <= len(payouts) {
			byPlace[seat.Place] = append(byPlace[seat.Place], seat.Number)
		}
	}
	prizes := map[int]money.Amount{}
	for place, seats := range byPlace {
		var total money.Amount
		for _, prize := range payouts[place-1 : min(len(payouts), place-1+len(seats))] {
			total += prize
		}
		for i, prize := range money.Split(total, len(seats)) {
			prizes[seats[i]] = prize
		}
	}
	return prizes
}

// finish gives first place to whoever is still in, and pays everyone.
func (t *Tournament) finish(step *game.Step) {
	for _, seat := range t.with(game.Playing) {
		seat.Status, seat.Place = game.Winner, 1
	}
	prizes := t.PrizesWon()
	for _, seat := range t.entrants() {
		seat.Prize = prizes[seat.Number]
		step.Award(&seat.Seat, game.Escrow, seat.Prize, game.ForPrize)
	}
	step.Move(game.Escrow, game.House, t.Division().HouseTake, game.ForHouseTake)
	t.Status = game.Finished
}

package bracket

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
)

// Prize is what a place pays, and who has taken it.
type Prize struct{ Place, Amount, Who string }

// mostPrizes is how many prizes are listed. The last then sums up the rest.
const mostPrizes = 8

// award is a run of paid places that go together: one, or as many as the seats that share the first of them fill.
type award struct {
	first, last int
	takers      []*game.Seat
}

func (b *builder) prizeList() []Prize {
	division := b.t.Division()
	if division.PrizePool == 0 {
		return nil
	}
	var awards []award
	for place := 1; place <= len(division.Payouts); place = awards[len(awards)-1].last + 1 {
		takers := b.seatsWhere(func(s *tournament.Seat) bool { return s.Place == place })
		awards = append(awards, award{first: place, last: place + max(1, len(takers)) - 1, takers: takers})
	}
	var prizes []Prize
	for i, a := range awards {
		if i == mostPrizes-1 && len(awards) > mostPrizes {
			return append(prizes, b.rest(a.first, division.Payouts))
		}
		prizes = append(prizes, b.prize(a, division.Payouts[a.first-1]))
	}
	return prizes
}

func (b *builder) prize(a award, payout money.Amount) Prize {
	prize := Prize{Place: b.Ordinal(a.first), Amount: b.amount(payout), Who: b.T("bracket.prize.unwon")}
	if len(a.takers) == 1 {
		prize.Who = b.narrator.NameOf(a.takers[0])
	}
	if len(a.takers) < 2 {
		return prize
	}
	// Odd coins go to the first seats.
	most, least := b.prizes[a.takers[0].Number], b.prizes[a.takers[len(a.takers)-1].Number]
	prize.Amount = b.T("bracket.prize.each", "amount", b.amount(most))
	if least < most {
		prize.Amount = b.T("bracket.prize.uneven", "least", b.amount(least), "most", b.amount(most))
	}
	prize.Who = b.T("bracket.prize.shared", "count", len(a.takers), "names", b.narrator.Names(a.takers))
	return prize
}

// rest adds up the prizes from one place on.
func (b *builder) rest(first int, payouts []money.Amount) Prize {
	var total money.Amount
	for _, payout := range payouts[first-1:] {
		total += payout
	}
	places := b.T("bracket.prize.places", "first", b.Ordinal(first), "last", b.Ordinal(len(payouts)))
	return Prize{Place: places, Amount: b.amount(total), Who: b.T("bracket.prize.in_all")}
}

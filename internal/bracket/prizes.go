package bracket

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
)

// Prize is what a place pays, and who has taken it.
type Prize struct {
	// Amount is empty for a prize that is only Items.
	Place, Amount, Who string
	Items              []string
}

// mostPrizes is how many prizes are listed, and how many parts of a deal. The last then sums up the rest.
const mostPrizes = 8

// award is a run of places that go together: one, or as many as the seats that share the first of them fill.
type award struct {
	first, last int
	takers      []*game.Seat
}

func (b *builder) prizeList() []Prize {
	if b.t.Status == game.Cancelled {
		return nil
	}
	division := b.t.Division()
	payouts := division.Payouts
	if division.PrizePool == 0 {
		payouts = nil
	}
	var awards []award
	for place := 1; place <= max(len(payouts), len(b.items)); place = awards[len(awards)-1].last + 1 {
		takers := b.seatsWhere(func(s *tournament.Seat) bool { return s.Place == place })
		awards = append(awards, award{first: place, last: place + max(1, len(takers)) - 1, takers: takers})
	}
	var prizes []Prize
	for i, a := range awards {
		// Things cannot be summed up, so every place that has one is listed.
		if i >= mostPrizes-1 && i < len(awards)-1 && a.first > len(b.items) {
			prizes = append(prizes, b.rest(a.first, payouts))
			break
		}
		if a.first == 1 && len(b.t.Deal) > 1 {
			prizes = b.deal(a)
		} else if a.first <= len(payouts) || len(b.itemsOf(a)) > 0 {
			prizes = append(prizes, b.prize(a, payouts))
		}
	}
	// An early end divides this money with the rest, whoever got to the final table.
	if reached := b.t.Settled == "" && b.t.CurrentStage().Final(); b.t.Prizes.FinalTable > 0 && (reached || b.t.Status == game.Open) {
		each := b.T("bracket.prize.each", "amount", b.amount(b.t.Prizes.FinalTable))
		prizes = append(prizes, Prize{Place: b.T("bracket.prize.final_table"), Amount: each, Who: b.T("bracket.prize.included")})
	}
	return prizes
}

func (b *builder) itemsOf(a award) (items []string) {
	for _, item := range b.items[min(len(b.items), a.first-1):min(len(b.items), a.last)] {
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (b *builder) who(takers []*game.Seat) string {
	switch len(takers) {
	case 0:
		return b.T("bracket.prize.unwon")
	case 1:
		return b.narrator.NameOf(takers[0])
	}
	return b.T("bracket.prize.shared", "count", len(takers), "names", b.narrator.Names(takers))
}

func (b *builder) prize(a award, payouts []money.Amount) Prize {
	prize := Prize{Place: b.Ordinal(a.first), Who: b.who(a.takers), Items: b.itemsOf(a)}
	if a.first > len(payouts) {
		return prize
	}
	most, least := payouts[a.first-1], payouts[a.first-1]
	if len(a.takers) > 1 {
		// Odd coins go to the first seats.
		most, least = b.prizes[a.takers[0].Number], b.prizes[a.takers[len(a.takers)-1].Number]
	}
	switch {
	case most == 0 && len(prize.Items) > 0:
	case len(a.takers) < 2:
		prize.Amount = b.amount(most)
	case least < most:
		prize.Amount = b.T("bracket.prize.uneven", "least", b.amount(least), "most", b.amount(most))
	default:
		prize.Amount = b.T("bracket.prize.each", "amount", b.amount(most))
	}
	return prize
}

// deal lists what those who share first place agreed on, largest first, and then the things that they share.
func (b *builder) deal(a award) []Prize {
	var prizes []Prize
	takers := slices.Clone(a.takers)
	slices.SortStableFunc(takers, func(x, y *game.Seat) int { return cmp.Compare(b.prizes[y.Number], b.prizes[x.Number]) })
	for i, seat := range takers {
		if i == mostPrizes-1 && len(takers) > mostPrizes {
			var total money.Amount
			for _, other := range takers[i:] {
				total += b.prizes[other.Number]
			}
			prizes = append(prizes, Prize{Place: b.Ordinal(1), Amount: b.amount(total), Who: b.T("bracket.prize.rest_of_deal", "count", len(takers)-i)})
			break
		}
		prizes = append(prizes, Prize{Place: b.Ordinal(1), Amount: b.amount(b.prizes[seat.Number]), Who: b.T("bracket.prize.dealt", "name", b.narrator.NameOf(seat))})
	}
	if items := b.itemsOf(a); len(items) > 0 {
		prizes = append(prizes, Prize{Place: b.Ordinal(1), Who: b.who(a.takers), Items: items})
	}
	return prizes
}

// rest adds up the prizes from one place on.
func (b *builder) rest(first int, payouts []money.Amount) Prize {
	places := b.T("bracket.prize.places", "first", b.Ordinal(first), "last", b.Ordinal(len(payouts)))
	return Prize{Place: places, Amount: b.amount(money.Sum(payouts[first-1:])), Who: b.T("bracket.prize.in_all")}
}

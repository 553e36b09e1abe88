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

// maxPrizes limits the list of prizes, and the list of shares in a deal. The last entry then totals the rest.
const maxPrizes = 8

// award is one place, or the places that tied seats cover: three seats that tie for 2nd cover 2nd to 4th.
type award struct {
	first, last int
	winners     []*game.Seat
}

func (b *builder) prizeList() []Prize {
	if b.tournament.Status == game.Cancelled {
		return nil
	}
	division := b.tournament.Division()
	payouts := division.Payouts
	if division.PrizePool == 0 {
		payouts = nil
	}
	awards := b.awards(max(len(payouts), len(b.items)))
	var prizes []Prize
	for i, a := range awards {
		// Items cannot be totalled, so every place that has one is listed.
		if i >= maxPrizes-1 && i < len(awards)-1 && a.first > len(b.items) {
			prizes = append(prizes, b.remainingPrizes(a.first, payouts))
			break
		}
		if a.first == 1 && len(b.tournament.Deal) > 1 {
			prizes = b.deal(a)
		} else if !b.forfeited(a) && (a.first <= len(payouts) || len(b.itemsOf(a)) > 0) {
			prizes = append(prizes, b.prize(a, payouts))
		}
		if a.first == 1 {
			prizes = append(prizes, b.dealtItems()...)
		}
	}
	// A tournament that is closed early pays nothing for reaching the final table.
	// That money is divided with the rest.
	reached := b.tournament.Settled == "" && b.tournament.CurrentStage().Final()
	if b.tournament.Prizes.FinalTable > 0 && (reached || b.tournament.Status == game.Open) {
		each := b.T("bracket.prize.each", "amount", b.amount(b.tournament.Prizes.FinalTable))
		prizes = append(prizes, Prize{
			Place:  b.T("bracket.prize.final_table"),
			Amount: each,
			Who:    b.T("bracket.prize.included"),
		})
	}
	return prizes
}

// forfeited reports whether a place is that of a disqualified seat, and so pays nothing.
func (b *builder) forfeited(a award) bool {
	return len(a.winners) == 1 && a.winners[0].Disqualified != nil
}

// awards divides the places from first to the given one into awards.
func (b *builder) awards(places int) []award {
	var awards []award
	for place := 1; place <= places; {
		winners := b.seatsWhere(func(s *tournament.Seat) bool { return s.Place == place })
		last := place + max(1, len(winners)) - 1
		awards = append(awards, award{first: place, last: last, winners: winners})
		place = last + 1
	}
	return awards
}

// itemsOf returns the items that an award's winners have together.
func (b *builder) itemsOf(a award) (items []string) {
	for i, item := range b.items[min(len(b.items), a.first-1):min(len(b.items), a.last)] {
		if item != "" && b.tournament.DealtItems[a.first+i] == 0 {
			items = append(items, item)
		}
	}
	return items
}

// dealtItems lists the items that a deal gave to one seat each.
func (b *builder) dealtItems() (prizes []Prize) {
	for i, item := range b.items {
		seat := b.tournament.DealtItems[i+1]
		if seat != 0 {
			who := b.T("bracket.prize.dealt", "name", b.narrator.NameOf(&b.tournament.Seat(seat).Seat))
			prizes = append(prizes, Prize{Place: b.Ordinal(1), Who: who, Items: []string{item}})
		}
	}
	return prizes
}

func (b *builder) who(winners []*game.Seat) string {
	switch len(winners) {
	case 0:
		return b.T("bracket.prize.unwon")
	case 1:
		return b.narrator.NameOf(winners[0])
	}
	return b.T("bracket.prize.shared", "count", len(winners), "names", b.narrator.Names(winners))
}

func (b *builder) prize(a award, payouts []money.Amount) Prize {
	prize := Prize{Place: b.Ordinal(a.first), Who: b.who(a.winners), Items: b.itemsOf(a)}
	if a.first > len(payouts) {
		return prize
	}
	most := payouts[a.first-1]
	least := most
	if len(a.winners) > 1 {
		// Odd coins go to the first seats.
		most = b.prizes[a.winners[0].Number]
		least = b.prizes[a.winners[len(a.winners)-1].Number]
	}
	switch {
	case most == 0 && len(prize.Items) > 0:
		// The items are the whole prize.
	case len(a.winners) < 2:
		prize.Amount = b.amount(most)
	case least < most:
		prize.Amount = b.T("bracket.prize.uneven", "least", b.amount(least), "most", b.amount(most))
	default:
		prize.Amount = b.T("bracket.prize.each", "amount", b.amount(most))
	}
	return prize
}

// deal lists the amounts agreed by the seats that share first place, largest first, and then the items that they share.
func (b *builder) deal(a award) []Prize {
	var prizes []Prize
	winners := slices.Clone(a.winners)
	slices.SortStableFunc(winners, func(x, y *game.Seat) int {
		return cmp.Compare(b.prizes[y.Number], b.prizes[x.Number])
	})
	for i, seat := range winners {
		if i == maxPrizes-1 && len(winners) > maxPrizes {
			var total money.Amount
			for _, other := range winners[i:] {
				total += b.prizes[other.Number]
			}
			who := b.T("bracket.prize.rest_of_deal", "count", len(winners)-i)
			prizes = append(prizes, Prize{Place: b.Ordinal(1), Amount: b.amount(total), Who: who})
			break
		}
		who := b.T("bracket.prize.dealt", "name", b.narrator.NameOf(seat))
		prizes = append(prizes, Prize{Place: b.Ordinal(1), Amount: b.amount(b.prizes[seat.Number]), Who: who})
	}
	items := b.itemsOf(a)
	if len(items) > 0 {
		prizes = append(prizes, Prize{Place: b.Ordinal(1), Who: b.who(a.winners), Items: items})
	}
	return prizes
}

// remainingPrizes adds up the prizes from one place on.
func (b *builder) remainingPrizes(first int, payouts []money.Amount) Prize {
	places := b.T("bracket.prize.places", "first", b.Ordinal(first), "last", b.Ordinal(len(payouts)))
	return Prize{Place: places, Amount: b.amount(money.Sum(payouts[first-1:])), Who: b.T("bracket.prize.in_all")}
}

package tournament

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// DealPart is what one seat takes in a deal.
type DealPart struct {
	Seat   int
	Amount money.Amount
}

// recordDeal records a deal among the seats still in. It must add up to exactly what they would have split.
func (t *Tournament) recordDeal(parts []DealPart) error {
	t.Deal = map[int]money.Amount{}
	for i, part := range parts {
		_, err := game.FindPlaying(t.Seats, part.Seat)
		if _, twice := t.Deal[part.Seat]; twice {
			err = fault.New(fault.InvalidSeat, "Seat %d is listed twice.", part.Seat)
		}
		if err != nil {
			return fault.PrefixPointer(err, "/deal/%d/seat", i)
		}
		t.Deal[part.Seat] = part.Amount
	}
	playing := t.seatsWith(game.Playing)
	for _, seat := range playing {
		if _, listed := t.Deal[seat.Number]; !listed {
			return fault.New(fault.InvalidPrizes,
				"The deal leaves out %s, in seat %d. List everyone still in, with 0 if need be.", seat.Name, seat.Number).At("/deal")
		}
	}
	dealt, toDivide := t.dealTotal(), t.topPrizes(len(playing))
	if dealt != toDivide {
		return fault.New(fault.InvalidPrizes, "The deal adds up to %v, and those still in have %v to divide.",
			fault.Money(dealt), fault.Money(toDivide)).At("/deal")
	}
	return nil
}

func (t *Tournament) dealTotal() money.Amount { return money.Sum(slices.Collect(maps.Values(t.Deal))) }

// topPrizes is the total of the prizes from first place down to places.
func (t *Tournament) topPrizes(places int) money.Amount {
	return money.Sum(sharedPrizes(t.Division().Payouts, 1, places))
}

// DealtItem gives the item of a place to one seat in a split.
type DealtItem struct{ Place, Seat int }

// DealItems records who takes which items in the split that is about to close the tournament.
func (t *Tournament) DealItems(settle game.Settlement, items []DealtItem) error {
	if len(items) == 0 || t.Status != game.Open {
		return t.CheckOpen()
	}
	if settle != game.Split {
		return fault.New(fault.InvalidRequest, `items go with "settle": "split".`).At("/items")
	}
	t.DealtItems = map[int]int{}
	playing := len(t.seatsWith(game.Playing))
	for i, item := range items {
		if !t.hasItemAmong(item.Place, playing) || t.DealtItems[item.Place] != 0 {
			err := fault.New(fault.InvalidPrizes,
				"Place %d is listed twice, or has no item for those still in to share.", item.Place)
			return fault.PrefixPointer(err, "/items/%d/place", i)
		}
		if _, err := game.FindPlaying(t.Seats, item.Seat); err != nil {
			return fault.PrefixPointer(err, "/items/%d/seat", i)
		}
		t.DealtItems[item.Place] = item.Seat
	}
	return nil
}

// hasItemAmong reports whether a place has an item, and is one of the first few places.
func (t *Tournament) hasItemAmong(place, places int) bool {
	return game.Within(1, min(places, len(t.Prizes.Items)), place) && t.Prizes.Items[place-1] != ""
}

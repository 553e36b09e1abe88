package tournament

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Division is where the money goes when a tournament finishes.
type Division struct {
	PrizePool money.Amount
	// Payouts are the prizes by place, first place first.
	Payouts []money.Amount
	// HouseTake is the house's cut plus whatever the prizes leave of the pool. It is negative if the house has to
	// make up fixed prizes.
	HouseTake money.Amount
}

// Divide works out the prizes, given the total of the buy-ins and the number of seats at the final table.
func (p Prizes) Divide(buyIns money.Amount, finalists int) Division {
	pool := buyIns - p.HouseCut.Of(buyIns) + p.Added
	payouts := slices.Clone(p.Amounts)
	toShare := max(0, pool-p.FinalTable*money.Amount(finalists))
	for _, share := range p.Shares {
		payouts = append(payouts, share.Of(toShare))
	}
	if money.CompareToWhole(p.Shares) == 0 {
		payouts[0] += toShare - money.Sum(payouts)
	}
	if p.FinalTable > 0 {
		// Whoever reaches a final table of n takes one of the first n places.
		payouts = append(payouts, make([]money.Amount, max(0, finalists-len(payouts)))...)
		for i := range finalists {
			payouts[i] += p.FinalTable
		}
	}
	total := money.Sum(payouts)
	return Division{PrizePool: max(pool, total), Payouts: payouts, HouseTake: buyIns + p.Added - total}
}

// finalists is how many sat down at the final table, or will unless some leave.
func (t *Tournament) finalists() int {
	stage := t.CurrentStage()
	if stage.Final() {
		return len(stage.Tables[0].Seats)
	}
	fields := t.FieldsAhead()
	if len(fields) > 0 {
		return fields[len(fields)-1]
	}
	return 1 // All the others left before there could be a final.
}

func (t *Tournament) buyIns() money.Amount { return t.BuyIn * money.Amount(len(t.entrants())) }

// Division is how the money will be divided, or was.
func (t *Tournament) Division() Division {
	d := t.Prizes.Divide(t.buyIns(), t.finalists())
	switch t.Settled {
	case game.Refund:
		return Division{PrizePool: d.PrizePool}
	case game.Forfeit:
		return Division{PrizePool: d.PrizePool, HouseTake: t.buyIns() + t.Prizes.Added}
	}
	t.moveForfeits(&d)
	return d
}

// moveForfeits takes the prize from each place that a disqualified seat holds. It goes to the house, or evenly to the
// better places, which are those of the seats that outlasted it.
func (t *Tournament) moveForfeits(d *Division) {
	forfeits := map[int]*game.Disqualification{}
	for i := range t.Seats {
		seat := &t.Seats[i]
		if seat.Disqualified != nil && game.Within(2, len(d.Payouts), seat.Place) {
			forfeits[seat.Place] = seat.Disqualified
		}
	}
	for place, forfeit := range forfeits {
		prize := d.Payouts[place-1]
		d.Payouts[place-1] = 0
		if !forfeit.ToTable {
			d.HouseTake += prize
			continue
		}
		var better []int
		for other := 1; other < place; other++ {
			if forfeits[other] == nil {
				better = append(better, other)
			}
		}
		for i, share := range money.Split(prize, len(better)) {
			d.Payouts[better[i]-1] += share
		}
	}
}

// Held is the money that the tournament holds: all of it until it ends.
func (t *Tournament) Held() money.Amount {
	if t.Status != game.Open {
		return 0
	}
	return t.buyIns() + t.Prizes.Added
}

// byPlace returns the seat numbers that hold each place, from first down to places.
func (t *Tournament) byPlace(places int) map[int][]int {
	seats := map[int][]int{}
	for _, seat := range t.Seats {
		if seat.Place > 0 && seat.Place <= places {
			seats[seat.Place] = append(seats[seat.Place], seat.Number)
		}
	}
	return seats
}

// sharedPrizes returns the prizes that seats share when they tie for a place. Three seats tied for second share the
// prizes for second, third and fourth.
func sharedPrizes[T any](prizes []T, place, seats int) []T {
	return prizes[min(len(prizes), place-1):min(len(prizes), place-1+seats)]
}

// PrizesWon returns, by seat number, what the places given so far pay. Seats
// that share a place split its prizes evenly, unless they have made a deal.
func (t *Tournament) PrizesWon() map[int]money.Amount {
	payouts, prizes := t.Division().Payouts, map[int]money.Amount{}
	for place, seats := range t.byPlace(len(payouts)) {
		for i, prize := range money.Split(money.Sum(sharedPrizes(payouts, place, len(seats))), len(seats)) {
			prizes[seats[i]] = prize
		}
	}
	maps.Copy(prizes, t.Deal)
	return prizes
}

// ItemsWon returns, by seat number, the prize items of the places decided so far. Seats that share a place are each
// listed with all its items, except those that a deal gave to one of them.
func (t *Tournament) ItemsWon() map[int][]string {
	if t.Status == game.Cancelled {
		return nil
	}
	won := map[int][]string{}
	for place, seats := range t.byPlace(len(t.Prizes.Items)) {
		for i, item := range sharedPrizes(t.Prizes.Items, place, len(seats)) {
			taker := t.DealtItems[place+i]
			for _, seat := range seats {
				if item != "" && t.Seat(seat).Disqualified == nil && (taker == 0 || taker == seat) {
					won[seat] = append(won[seat], item)
				}
			}
		}
	}
	return won
}

// finish gives first place to whoever is still in, and pays everyone.
func (t *Tournament) finish(step *game.Step) {
	for _, seat := range t.seatsWith(game.Playing) {
		seat.Status, seat.Place = game.Winner, 1
	}
	prizes, take := t.PrizesWon(), t.Division().HouseTake
	step.Move(game.House, game.Escrow, max(0, -take), game.ForShortfall)
	for _, seat := range t.entrants() {
		seat.Prize = prizes[seat.Number]
		step.Award(&seat.Seat, game.Escrow, seat.Prize, game.ForPrize)
	}
	step.Move(game.Escrow, game.House, max(0, take), game.ForHouseTake)
	t.Status = game.Finished
}

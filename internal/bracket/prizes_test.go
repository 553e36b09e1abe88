package bracket_test

import (
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/bracket"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
)

// checkPrizes holds each prize against what its takers were really paid.
func (c *cup) checkPrizes(t *rapid.T, b *bracket.Bracket) {
	state, l := c.Tournament, c.Locale
	paying := state.Status != game.Cancelled && (state.Division().PrizePool > 0 || len(state.Prizes.Items) > 0)
	gt.Equal(t, "there are prizes", len(b.Prizes) > 0, paying)
	if state.Status != game.Finished || !paying {
		return
	}
	inAll := l.T("bracket.prize.in_all")
	summedUp := slices.ContainsFunc(b.Prizes, func(p bracket.Prize) bool { return p.Who == inAll })
	var unnamed []money.Amount // The parts of a deal that have no card of their own.
	for _, seat := range c.seats(func(s tournament.Seat) bool { return s.Place > 0 }) {
		i := slices.IndexFunc(b.Prizes, func(p bracket.Prize) bool { return p.Place == l.Ordinal(seat.Place) })
		if seat.Place == 1 && len(state.Deal) > 1 {
			if i = slices.IndexFunc(b.Prizes, func(p bracket.Prize) bool { return p.Who == l.T("bracket.prize.dealt", "name", seat.Name) }); i < 0 {
				unnamed = append(unnamed, seat.Prize)
				continue
			}
		}
		if seat.Prize == 0 || i < 0 && summedUp {
			continue
		}
		if i < 0 || !slices.Contains(c.waysToSay(seat.Prize), b.Prizes[i].Amount) {
			t.Fatalf("%s was paid %d in place %d, but the prizes are %v", seat.Name, seat.Prize, seat.Place, b.Prizes)
		}
	}
	for _, prize := range b.Prizes {
		takers := c.seats(func(s tournament.Seat) bool { return s.Place > 0 && l.Ordinal(s.Place) == prize.Place })
		switch {
		case prize.Who == l.T("bracket.prize.rest_of_deal", "count", len(unnamed)):
			var total money.Amount
			for _, part := range unnamed {
				total += part
			}
			gt.Equal(t, "the rest of the deal", prize.Amount, l.Amount(c.Currency, total))
		case prize.Who == inAll, prize.Who == l.T("bracket.prize.included"):
		case !slices.ContainsFunc(takers, func(s tournament.Seat) bool { return strings.Contains(prize.Who, s.Name) }):
			t.Fatalf("nobody who took %v is named", prize)
		}
	}
}

// waysToSay lists what a prize may say if one of its takers was paid an amount.
func (c *cup) waysToSay(paid money.Amount) []string {
	l := c.Locale
	less, same, more := l.Amount(c.Currency, paid-1), l.Amount(c.Currency, paid), l.Amount(c.Currency, paid+1)
	return []string{
		same, l.T("bracket.prize.each", "amount", same),
		l.T("bracket.prize.uneven", "least", less, "most", same), l.T("bracket.prize.uneven", "least", same, "most", more),
	}
}

// checkItems checks that every thing is listed once, at the place that has won it.
func (c *cup) checkItems(t *rapid.T, b *bracket.Bracket) {
	var listed, offered []string
	byPlace := map[string]string{}
	for _, prize := range b.Prizes {
		listed = append(listed, prize.Items...)
		byPlace[prize.Place] += strings.Join(prize.Items, "|")
	}
	for _, item := range c.Tournament.Prizes.Items {
		if item != "" && c.Tournament.Status != game.Cancelled {
			offered = append(offered, item)
		}
	}
	gt.Equal(t, "things", listed, offered)
	for number, items := range c.Tournament.ItemsWon() {
		gt.Equal(t, "things won", byPlace[c.Locale.Ordinal(c.Tournament.Seat(number).Place)], strings.Join(items, "|"))
	}
}

// checkFinalTable checks that the final table's sum is promised while play lasts, and afterwards only if all there got it.
func (c *cup) checkFinalTable(t *rapid.T, b *bracket.Bracket) {
	state, each := c.Tournament, c.Tournament.Prizes.FinalTable
	i := slices.IndexFunc(b.Prizes, func(p bracket.Prize) bool { return p.Place == c.Locale.T("bracket.prize.final_table") })
	if state.Status == game.Open {
		gt.Equal(t, "the final table's sum is promised", i >= 0, each > 0)
	}
	if i < 0 {
		return
	}
	gt.Equal(t, "the final table's sum", b.Prizes[i].Amount, c.Locale.T("bracket.prize.each", "amount", c.Locale.Amount(c.Currency, each)))
	for _, number := range state.Stages[len(state.Stages)-1].Tables[0].Seats {
		if seat := state.Seat(number); state.Status != game.Open && seat.Prize < each {
			t.Fatalf("%s reached the final table, and got %d", seat.Name, seat.Prize)
		}
	}
}

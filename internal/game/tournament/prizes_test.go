package tournament_test

import (
	"testing"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
)

func TestDivide(t *testing.T) {
	for _, tt := range []struct {
		name        string
		prizes      tournament.Prizes
		buyIns      money.Amount
		pool, house money.Amount
		payouts     amounts
	}{
		{"winner takes all", prizes(t, "", 0), 600, 600, 0, amounts{600}},
		{"three places", prizes(t, "", 0, "1/2", "1/3", "1/6"), 600, 600, 0, amounts{300, 200, 100}},
		{"the rest to the house", prizes(t, "", 0, "1/2", "1/4", "1/8"), 600, 600, 75, amounts{300, 150, 75}},
		{"odd units to first place", prizes(t, "", 0, "1/2", "1/3", "1/6"), 100, 100, 0, amounts{51, 33, 16}},
		{"added money is not cut", prizes(t, "10%", 1000), 605, 1545, 60, amounts{1545}},
	} {
		gt.Equal(t, tt.name, tt.prizes.Divide(tt.buyIns, 0), tournament.Division{PrizePool: tt.pool, Payouts: tt.payouts, HouseTake: tt.house})
	}
}

func TestRefusedPrizes(t *testing.T) {
	for _, tt := range []struct {
		shares       []string
		cut, pointer string
	}{
		{[]string{"1/2", "51%"}, "0", "/prizes/shares"},
		{[]string{"1/2", "a third"}, "0", "/prizes/shares/1"},
		{nil, "3/2", "/prizes/house_cut"},
	} {
		_, err := tournament.PrizesInput{Shares: tt.shares, HouseCut: tt.cut}.Parse()
		gt.Refused(t, err, fault.InvalidPrizes, tt.pointer)
	}
}

func TestSeatsThatShareAPlaceSplitItsPrizes(t *testing.T) {
	const tied = "failure/failure"
	tb := start(t, rules{BuyIn: 25, Ties: tournament.AllTies, Prizes: prizes(t, "", 0, "1/2", "1/3", "1/6")}, pcs(4), 0)
	tb.round(tied, tied, "success", tied)
	gt.Equal(t, "places", tb.places(), []int{2, 2, 1, 2})
	gt.Equal(t, "prizes", tb.Game.PrizesWon(), map[int]money.Amount{1: 17, 2: 16, 3: 51, 4: 16})
	gt.Equal(t, "purses", tb.Purses(names[:4]...), amounts{92, 91, 126, 91})
}

func TestStoppingEarly(t *testing.T) {
	for _, tt := range []struct {
		settle game.Settlement
		status game.Status
		want   amounts // Three purses, the house and outside.
	}{
		{game.Refund, game.Cancelled, amounts{100, 100, 100, 0, 0}},
		{game.Forfeit, game.Cancelled, amounts{0, 0, 0, 330, -30}},
		{game.Split, game.Finished, amounts{125, 125, 50, 30, -30}},
	} {
		t.Run(string(tt.settle), func(t *testing.T) {
			tb := start(t, rules{BuyIn: 100, Prizes: prizes(t, "1/10", 30, "1/2", "1/3", "1/6")}, pcs(3), 0)
			tb.round("success", "success", "failure")
			gt.Equal(t, "nothing is paid before the end", tb.Balance(game.Escrow), 330)
			tb.play(gt.PlayerMove, rolled(1, "fumble"))

			gt.OK(t, tb.close(tt.settle))
			gt.Equal(t, "balances", append(tb.Purses(names[:3]...), tb.Balance(game.House), tb.Balance(game.Outside)), tt.want)
			gt.Equal(t, "status", tb.Game.Status, tt.status)
			gt.Equal(t, "round open", tb.Game.RoundOpen(), false)
			if tt.settle == game.Split {
				gt.Equal(t, "summary", tb.Summary, "The Game ends in a deal. Ada and Bo share first place.")
			}

			_, err := tb.try(gt.GMRound, tournament.UntilRound)
			for _, err := range []error{err, tb.close(game.Refund), tb.leave(1), tb.join(gt.PC("Di"), 0)} {
				gt.Refused(t, err, fault.GameOver, "")
			}
		})
	}
}

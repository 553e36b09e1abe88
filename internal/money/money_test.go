package money_test

import (
	"slices"
	"testing"

	"github.com/croupier/croupier/internal/money"
)

func TestSplitGivesOddUnitsToTheFirst(t *testing.T) {
	for total, want := range map[money.Amount][]money.Amount{
		0: {0, 0}, 2: {1, 1, 0}, 7: {7}, 30: {10, 10, 10}, 41: {14, 14, 13},
	} {
		if got := money.Split(total, len(want)); !slices.Equal(got, want) {
			t.Errorf("Split(%d) = %v, want %v", total, got, want)
		}
	}
}

func TestFormat(t *testing.T) {
	dollars := money.Currency{Name: "dollars", Symbol: "$", Decimals: 2}
	for _, tt := range []struct {
		currency money.Currency
		amount   money.Amount
		want     string
	}{
		{money.Coins, 0, "0 coins"},
		{money.Coins, 1, "1 coin"},
		{money.Coins, -1, "-1 coin"},
		{money.Coins, 999, "999 coins"},
		{money.Coins, 1000, "1,000 coins"},
		{money.Coins, money.MaxBalance, "1,000,000,000,000,000 coins"},
		{dollars, 0, "$0.00"},
		{dollars, 5, "$0.05"},
		{dollars, 125050, "$1,250.50"},
		{dollars, -99999, "-$999.99"},
		{money.Currency{Name: "silver"}, 1, "1 silver"},
		{money.Currency{Name: "gold", Symbol: "gp"}, 40, "40 gp"},
		{money.Currency{Name: "złoty", Symbol: "zł"}, 40, "40 zł"},
		{money.Currency{Name: "reais", Symbol: "R$"}, 40, "R$40"},
		{money.Currency{Name: "credits", Decimals: 6}, 1234567, "1.234567 credits"},
	} {
		if got := tt.currency.Format(tt.amount); got != tt.want {
			t.Errorf("%+v writes %d as %q, want %q", tt.currency, tt.amount, got, tt.want)
		}
	}
}

package locale_test

import (
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

func TestAmount(t *testing.T) {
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
		if got := locale.English.Amount(tt.currency, tt.amount); got != tt.want {
			t.Errorf("%+v writes %d as %q, want %q", tt.currency, tt.amount, got, tt.want)
		}
	}
}

func TestOrdinal(t *testing.T) {
	for place, want := range map[int]string{
		1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 10: "10th", 11: "11th", 13: "13th", 21: "21st", 102: "102nd", 112: "112th",
	} {
		gt.Equal(t, "ordinal", locale.English.Ordinal(place), want)
	}
}

func TestANameThatLooksLikeAPlaceholderStaysAName(t *testing.T) {
	gt.Equal(t, "sentence", locale.English.T("tournament.won_prize", "name", "{amount} {{.X}} %s", "amount", "$5"), "{amount} {{.X}} %s wins the tournament and $5!")
}

func TestSmallNumbersAreWrittenAsEachLanguageDoes(t *testing.T) {
	for _, tag := range append([]string{"de-CH", "en-IN", "es-MX", "fr-MA"}, locale.Languages...) {
		printer := message.NewPrinter(language.MustParse(tag))
		for n := -1001; n <= 1001; n++ {
			if got, want := locale.Of(tag).Number(n), printer.Sprintf("%d", n); got != want {
				t.Fatalf("%s: got %q, want %q", tag, got, want)
			}
		}
	}
}

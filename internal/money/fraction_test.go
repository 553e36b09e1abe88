package money_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/money"
)

func over(num, den int64) money.Fraction { return money.Fraction{Num: num, Den: den} }

func TestOfCutsTowardZero(t *testing.T) {
	for _, tt := range []struct {
		fraction     money.Fraction
		amount, want money.Amount
	}{
		{over(1, 2), 25, 12},
		{over(-1, 2), 25, -12},
		{over(1, 2), -25, -12},
		{over(-1, 4), 25, -6},
		{over(2, 3), 5, 3},
		{money.Percent(-10), 9, 0},
		{money.Percent(250), 3, 7},
		{over(999_999, 1_000_000), money.MaxBalance, 999_999e9},
	} {
		if got := tt.fraction.Of(tt.amount); got != tt.want {
			t.Errorf("%v of %d = %d, want %d", tt.fraction, tt.amount, got, tt.want)
		}
	}
}

func TestParseShare(t *testing.T) {
	for text, want := range map[string]string{
		"1": "1", "0": "0", "1/3": "1/3", " 2 / 4 ": "1/2", "25%": "1/4",
		"12.5 %": "1/8", "100%": "1", "0.0001%": "1/1000000", "010/100": "1/10", "1/1000000": "1/1000000",
	} {
		if got, err := money.ParseShare(text); err != nil || got.String() != want {
			t.Errorf("ParseShare(%q) = %#v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "half", "0.5", "2", "3/2", "1/0", "0/0", "-1/2", "100.01%", "1/2/3", "1/9999999", "½"} {
		if got, err := money.ParseShare(text); err == nil {
			t.Errorf("ParseShare(%q) = %#v, want an error", text, got)
		}
	}
}

func TestAShareThatIsTooFineIsToldTheLimit(t *testing.T) {
	for _, text := range []string{"1/1000001", "1/99999999999999999999999", "0.00001%", "33.3333333333333333333333%"} {
		if _, err := money.ParseShare(text); err == nil || !strings.Contains(err.Error(), "1,000,000 at most") {
			t.Errorf("ParseShare(%q): %v, want the limit", text, err)
		}
	}
}

func TestCompareToWholeIsExact(t *testing.T) {
	for _, tt := range []struct {
		shares []money.Fraction
		want   int
	}{
		{nil, -1},
		{[]money.Fraction{over(1, 2), over(1, 3), over(1, 6)}, 0},
		{[]money.Fraction{over(1, 2), over(1, 4), over(1, 8)}, -1},
		{[]money.Fraction{over(999_998, 999_999), over(1, 999_998)}, +1},
	} {
		if got := money.CompareToWhole(tt.shares); got != tt.want {
			t.Errorf("CompareToWhole(%v) = %d, want %d", tt.shares, got, tt.want)
		}
	}
}

func FuzzParseShare(f *testing.F) {
	for _, text := range []string{"1", "1/3", "12.5%", "99.9999%", "999998/999999", "1/0", "101%", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		share, err := money.ParseShare(text)
		if err != nil {
			return
		}
		if share.Den <= 0 || share.Num < 0 || share.Num > share.Den {
			t.Fatalf("%q gave %#v, which is not part of a whole", text, share)
		}
		const pool = money.MaxBalance - 1
		want := new(big.Int).Mul(big.NewInt(pool), big.NewInt(share.Num))
		if got := share.Of(pool); got != want.Quo(want, big.NewInt(share.Den)).Int64() {
			t.Fatalf("%q of %d = %d, want %v", text, pool, got, want)
		}
	})
}

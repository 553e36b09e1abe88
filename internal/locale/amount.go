package locale

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"

	"github.com/croupier/croupier/internal/money"
)

// Amount writes money as people do: "$1,250.50", "40 gp", "1 dollar" or "£1 2s 6d".
func (l *Locale) Amount(c money.Currency, a money.Amount) string {
	if a < 0 {
		return Isolate("-" + l.amount(c, -a))
	}
	return Isolate(l.amount(c, a))
}

// Gain writes a change to a purse, with a plus sign for a gain and a minus sign for a loss.
func (l *Locale) Gain(c money.Currency, a money.Amount) string {
	sign := ""
	if a > 0 {
		sign = "+"
	} else if a < 0 {
		sign = "−"
	}
	return Isolate(sign + l.amount(c, money.Abs(a)))
}

// DecimalSeparator is a point or a comma.
func (l *Locale) DecimalSeparator() string { return l.point }

// Decimal writes an amount as a bare number, which a spreadsheet can add up.
func (l *Locale) Decimal(a money.Amount, decimals int) string {
	unit := money.Amount(math.Pow10(decimals))
	return strings.Replace(big.NewRat(a, unit).FloatString(decimals), ".", l.point, 1)
}

func (l *Locale) amount(c money.Currency, a money.Amount) string {
	if len(c.Denominations) > 0 {
		return l.inDenominations(c.Denominations, a)
	}
	unit := money.Amount(math.Pow10(c.Decimals))
	number := l.Number(a / unit)
	if c.Decimals > 0 {
		number += fmt.Sprintf("%s%0*d", l.point, c.Decimals, a%unit)
	}
	last, _ := utf8.DecodeLastRuneInString(c.Symbol)
	switch {
	case c.Format != "":
		return strings.Replace(c.Format, money.Number, number, 1)
	case unicode.IsLetter(last):
		return l.T("money.named", "n", number, "name", c.Symbol)
	case c.Symbol != "":
		return l.T("money.symbol", "n", number, "symbol", c.Symbol)
	case c.Equal(money.Coins):
		return l.T("money.coins", "count", a, "n", number)
	}
	// MatchPlural takes an int. Plural rules look only at a large number's last digits, so the rest can be cut.
	whole, fraction := int(min(a/unit, a/unit%1e6+1e6)), int(a%unit)
	if plural.Cardinal.MatchPlural(l.tag, whole, c.Decimals, c.Decimals, fraction, fraction) == plural.One {
		c.Name = cmp.Or(c.NameOne, c.Name)
	}
	return l.T("money.named", "n", number, "name", c.Name)
}

func (l *Locale) inDenominations(denominations []money.Denomination, a money.Amount) string {
	var parts []string
	for _, d := range denominations {
		if d.Unwritten {
			continue
		}
		count := a / d.Value
		// An amount of zero is written in the smallest denomination.
		if count > 0 || d.Value == 1 && parts == nil {
			parts = append(parts, strings.Replace(d.Format, money.Number, l.Number(count), 1))
		}
		a %= d.Value
	}
	return strings.Join(parts, " ")
}

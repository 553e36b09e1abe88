package locale

import (
	"fmt"
	"math"
	"unicode"
	"unicode/utf8"

	"github.com/croupier/croupier/internal/money"
)

// Amount writes money as people do: "$1,250.50", "40 gp" or "39 silver".
func (l *Locale) Amount(c money.Currency, a money.Amount) string {
	if a < 0 {
		return "-" + l.Amount(c, -a)
	}
	unit := money.Amount(math.Pow10(c.Decimals))
	number := l.Number(a / unit)
	if c.Decimals > 0 {
		number += fmt.Sprintf(".%0*d", c.Decimals, a%unit)
	}
	switch last, _ := utf8.DecodeLastRuneInString(c.Symbol); {
	case c == money.Coins:
		return l.T("money.coins", "count", a, "n", number)
	case c.Symbol == "":
		return number + " " + c.Name
	case unicode.IsLetter(last):
		return number + " " + c.Symbol
	}
	return c.Symbol + number
}

package money

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Currency says how a campaign's amounts are written.
type Currency struct {
	Name   string
	Symbol string
	// Decimals is how many digits of an amount stand after the point.
	Decimals int
}

// Coins is the currency of a campaign that names none.
var Coins = Currency{Name: "coins"}

// Format writes an amount as people do: "$1,250.50", "40 gp" or "39 silver".
func (c Currency) Format(a Amount) string {
	sign := ""
	if a < 0 {
		sign = "-"
	}
	number := c.number(Abs(a))
	last, _ := utf8.DecodeLastRuneInString(c.Symbol)
	switch {
	case c == Coins && number == "1":
		return sign + "1 coin"
	case c.Symbol == "":
		return sign + number + " " + c.Name
	case unicode.IsLetter(last):
		return sign + number + " " + c.Symbol
	}
	return sign + c.Symbol + number
}

// Digits writes a plain number with its thousands marked: "-1,000".
func Digits(n int64) string {
	if n < 0 {
		return "-" + Digits(-n)
	}
	return Currency{}.number(n)
}

func (c Currency) number(a Amount) string {
	all := fmt.Sprintf("%0*d", c.Decimals+1, a)
	whole := len(all) - c.Decimals
	var out strings.Builder
	for i, digit := range all {
		if i == whole {
			out.WriteByte('.')
		} else if i > 0 && i < whole && (whole-i)%3 == 0 {
			out.WriteByte(',')
		}
		out.WriteRune(digit)
	}
	return out.String()
}
